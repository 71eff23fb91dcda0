// Package solvers lends out solvers, which are too large to make for each use.
package solvers

import (
	"context"
	"runtime"

	"schafkopf/game"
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

// DeclarersWin reports whether the declarer's side wins with open cards, or has won.
func DeclarersWin(ctx context.Context, g *game.Game) (bool, error) {
	s := Borrow()
	defer Return(s)
	return s.Wins(ctx, g)
}

// DeclarersWinAfter is [DeclarersWin] after a card.
func DeclarersWinAfter(ctx context.Context, g game.Game, c game.Card) (bool, error) {
	if err := g.Play(c); err != nil {
		return false, err
	}
	return DeclarersWin(ctx, &g)
}
