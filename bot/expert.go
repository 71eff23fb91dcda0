package bot

import (
	"cmp"
	"context"
	"runtime"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
)

const (
	// fixedDeals is the expert's work without a move time.
	fixedDeals = 200
	// ampleDeals ends a timed search whose options stay too close to tell apart.
	ampleDeals = 4000
)

func (b Bot) expertMove(ctx context.Context, v *game.View) (game.Move, error) {
	budget, search := expert.Budget{Deals: fixedDeals, Threads: 1, Seed: b.Seed}, ctx
	if b.MoveTime > 0 {
		budget.Deals, budget.Threads = ampleDeals, cmp.Or(max(b.Threads, 0), runtime.GOMAXPROCS(0))
		var cancel context.CancelFunc
		// A twentieth is kept for the deal in progress and the reply.
		search, cancel = context.WithTimeout(ctx, b.MoveTime-b.MoveTime/20)
		defer cancel()
	}
	option, err := expert.Choose(search, v, budget)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return game.Move{}, err
	}
	return expert.MoveOf(v, &option), nil
}
