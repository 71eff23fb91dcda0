package expert

import (
	"context"
	"math/rand/v2"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/ai/solvers"
	"schafkopf/solver"
)

const (
	// endingHand is the most cards with which a player counts an ending out.
	endingHand  = 5
	endingDeals = 24
	// endingPrior is how many deals the networks' opinion counts for.
	endingPrior = 8
)

// CountOut returns the best of the options once there is a contract. In an ending it plays as one does who has counted, but draws
// no finer conclusions: it solves a few deals that fit the voids and the declarer's bid.
func CountOut(ctx context.Context, v *game.View, judge *policy.Judge, options []policy.Option) (*policy.Option, error) {
	contract, _ := v.Contract()
	penalties, customary := make([]float64, len(options)), heuristic.Customary(v)
	for i := range options {
		if v.Phase() == game.PhasePlay && options[i].Cards&customary == 0 {
			penalties[i] = policy.CustomPenalty
		}
	}
	if v.Phase() != game.PhasePlay || len(options) < 2 || v.Hand().Len() > endingHand || !policy.ByPoints(contract) {
		return &options[newEstimate(options, penalties, 1, 0).best()], nil
	}
	steps, err := history(v, false)
	if err != nil {
		return nil, err
	}
	for seat := range steps {
		if seat != contract.Declarer {
			steps[seat] = nil
		}
	}
	floorValues(options)
	e := newEstimate(options, penalties, endingPrior, 99)
	open, outcomes, left := solvers.Borrow(), make([]float64, len(options)), endingDeals
	defer solvers.Return(open)
	for g, weight := range newSampler(v, &steps, judge, rand.New(rand.NewPCG(0, 0))).deals(ctx) {
		var exact solver.Values
		if v.Hand().Len() <= exactFrom {
			exact, err = open.Values(ctx, g)
		}
		for _, i := range e.live {
			card := options[i].Cards.At(0)
			points := exact.Points[card]
			if exact.Cards == 0 && err == nil {
				points, err = pointsByThresholds(ctx, open, g, card)
			}
			outcomes[i] = openValue(g, points)
		}
		if err != nil {
			return nil, err
		}
		e.add(weight, outcomes)
		if left--; left == 0 || len(e.live) == 1 {
			break
		}
	}
	return &options[e.best()], ctx.Err()
}

// pointsByThresholds finds who wins after a card, and then whether with Schneider.
func pointsByThresholds(ctx context.Context, open *solver.Solver, g *game.Game, card game.Card) (int, error) {
	points, err := typicalPoints(ctx, open, *g, card, game.SideUnknown)
	if err != nil {
		return 0, err
	}
	if points >= g.Thresholds().Win {
		return typicalPoints(ctx, open, *g, card, game.SideDeclaring)
	}
	return typicalPoints(ctx, open, *g, card, game.SideDefending)
}
