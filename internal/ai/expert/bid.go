package expert

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

const (
	rareDeals = 64
	// rarePrior is how many deals the network's opinion of a rare contract counts for.
	rarePrior = 6
)

func isRare(o policy.Option) bool { return o.Contract.Tout || o.Contract.AvoidsTricks() }

// Bid returns the best of the options in a decision before there is a contract, and the same one each time. So little is
// known then that the network's average is as good as a search, except for the contracts that it has seldom met.
// Those get a fixed search of some 20 ms, and only a ctx that ends sooner can change their answer.
func Bid(ctx context.Context, v *game.View, judge *policy.Judge, options []policy.Option) (policy.Option, error) {
	reluctance := func(o policy.Option) float64 {
		if v.Phase() == game.PhaseAuction && o.Call == game.Pass {
			return policy.Reluctance
		}
		return 0
	}
	options[0].Value += reluctance(options[0])
	usual := slices.DeleteFunc(slices.Clone(options), isRare)
	if len(usual) == len(options) || len(options) == 1 {
		return *policy.Best(options), nil
	}
	rare := slices.DeleteFunc(slices.Clone(options), func(o policy.Option) bool { return !isRare(o) })
	slices.SortStableFunc(rare, func(a, b policy.Option) int { return cmp.Compare(b.Value, a.Value) })
	tried := rare[:min(len(rare), 2)]
	if len(usual) > 0 {
		tried = append(tried, *policy.Best(usual))
	}
	steps, err := history(v, false)
	if err != nil {
		return policy.Option{}, err
	}
	penalties := make([]float64, len(tried))
	for i, o := range tried {
		tried[i].Value, penalties[i] = o.Value-reluctance(o), -reluctance(o)
	}
	e := newEstimate(tried, penalties, rarePrior, math.Inf(1))
	// One lost deal in twenty turns such a bid, so no option is dropped before the last deal.
	e.enough = math.Inf(1)
	outcomes, left := make([]float64, len(tried)), rareDeals
	for g, weight := range newSampler(v, &steps, judge, rand.New(rand.NewPCG(0, 0))).deals(ctx) {
		for i, o := range tried {
			if outcomes[i], err = judge.PlayOut(*g, o); err != nil {
				return policy.Option{}, err
			}
		}
		e.add(weight, outcomes)
		if left--; left == 0 {
			break
		}
	}
	return tried[e.best()], nil
}
