package bot

import (
	"cmp"
	"context"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
)

// clubMove is the networks' first choice, among the cards that a partner expects. It counts endings out.
func clubMove(ctx context.Context, v *game.View) (game.Move, error) {
	judge := policy.Judge{Nets: policy.Trained()}
	options := slices.Clone(judge.Options(v))
	if expected := heuristic.Expected(v); expected != 0 {
		options = slices.DeleteFunc(options, func(o policy.Option) bool { return o.Cards&expected == 0 })
	}
	if _, named := v.Contract(); !named {
		best, err := expert.Bid(ctx, v, &judge, options)
		return best.Move(), cmp.Or(err, ctx.Err())
	}
	best, err := expert.CountOut(ctx, v, &judge, options)
	if err != nil {
		return game.Move{}, err
	}
	return expert.MoveOf(v, best), nil
}
