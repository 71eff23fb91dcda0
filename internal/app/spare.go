package app

import (
	"context"
	"time"
)

const (
	// spareStretch is how long work that can wait runs before it lets other work in.
	spareStretch = 8 * time.Millisecond
	sparePoll    = 25 * time.Millisecond
	// moveTime is enough for a table's change to be stored and shown.
	moveTime = 150 * time.Millisecond
)

func (p *pool) noteMove() { p.movedAt.Store(time.Now().UnixMilli()) }

// wanted reports whether the cores that spare work holds are needed for other work. With a single thread a move needs it too.
func (a *App) wanted() bool {
	moving := a.Yield != nil && time.Since(time.UnixMilli(a.pool.movedAt.Load())).Abs() < moveTime
	return moving || len(a.pool.cores) > 0 && len(a.pool.cores)+len(a.spare.cores) > cap(a.pool.cores)
}

// givingWay returns the pause for a piece of spare work, which lasts for as long as bots, hints or reviews need its core.
func (a *App) givingWay(ctx context.Context) func() {
	resumed := time.Now()
	return func() {
		if time.Since(resumed) < spareStretch {
			return
		}
		for a.pool.yield(); a.wanted() && ctx.Err() == nil; {
			sleep(ctx, sparePoll)
		}
		resumed = time.Now()
	}
}
