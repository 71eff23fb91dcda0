// Package solvers lends out solvers, which are too large to make for each use.
package solvers

import (
	"runtime"

	"schafkopf/solver"
)

// idle is no sync.Pool, which would drop a warm table at every other garbage collection.
var idle = make(chan *solver.Solver, runtime.NumCPU())

// Borrow returns a solver that nobody else uses.
func Borrow() *solver.Solver {
	select {
	case s := <-idle:
		return s
	default:
		return solver.New()
	}
}

// Return takes a borrowed solver back.
func Return(s *solver.Solver) {
	select {
	case idle <- s:
	default:
	}
}
