package server

import (
	"context"
	"sync/atomic"
)

// maxIdle bounds the goroutines that wait for work.
const maxIdle = 64

// crew runs each job at once on a goroutine of its own, but reuses those whose stacks have grown already.
type crew struct {
	jobs   chan func()
	idle   atomic.Int32
	closed <-chan struct{}
	// close ends the idle goroutines.
	close func()
}

func newCrew() *crew {
	ctx, cancel := context.WithCancel(context.Background())
	return &crew{jobs: make(chan func()), closed: ctx.Done(), close: cancel}
}

func (c *crew) run(job func()) {
	select {
	case c.jobs <- job:
	default:
		go func() {
			for ; job != nil; job = c.next() {
				job()
			}
		}()
	}
}

// next returns nil when the goroutine is not needed.
func (c *crew) next() func() {
	defer c.idle.Add(-1)
	if c.idle.Add(1) > maxIdle {
		return nil
	}
	select {
	case job := <-c.jobs:
		return job
	case <-c.closed:
		return nil
	}
}
