package review

import (
	"context"
	"math"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/ai/solvers"
)

// Open is the grade with all cards open. A card in a Ramsch has none, and one in a Bettel no points.
type Open struct {
	// Points is what a card cost its side, and Best a card that would have cost nothing.
	Points *int       `json:"open_loss,omitempty"`
	Best   *game.Card `json:"open_best,omitempty"`
	// Amount is what a call or a contract cost the seat, at the games' base prices.
	Amount *int `json:"open_cost,omitempty"`
	// Turned says that the seat loses after this move, and need not have.
	Turned bool `json:"turned,omitempty"`
}

func openCardGrade(ctx context.Context, g *game.Game, played game.Card) (o Open, err error) {
	contract, _ := g.Contract()
	if !contract.HasDeclarer() {
		return o, nil
	}
	if !contract.AvoidsTricks() {
		o.Points = new(0)
	}
	if g.Cards().Len() == 1 {
		return o, nil
	}
	s := solvers.Borrow()
	values, err := s.Values(ctx, g)
	if solvers.Return(s); err != nil {
		return o, err
	}
	best, got := values.Points[values.Best], values.Points[played]
	if best != got {
		o.Best = &values.Best
	}
	if contract.AvoidsTricks() {
		o.Turned = best != got
		return o, nil
	}
	*o.Points = max(best-got, got-best)
	if !contract.Tout {
		couldWin, _, couldDraw := g.Thresholds().Judge(best)
		wins, _, draws := g.Thresholds().Judge(got)
		o.Turned = couldWin != wins || couldDraw != draws
		return o, nil
	}
	before, err := solvers.DeclarersWin(ctx, g)
	if err != nil {
		return o, err
	}
	after, err := solvers.DeclarersWinAfter(ctx, *g, played)
	o.Turned = before != after
	return o, err
}

// openCallGrade lets the networks finish the auction after each option, and solves the contract that comes of it.
func openCallGrade(ctx context.Context, g *game.Game, options []policy.Option, made int) (Open, error) {
	gains := make([]float64, len(options))
	for i, option := range options {
		var err error
		if gains[i], err = openGain(ctx, *g, option); err != nil {
			return Open{}, err
		}
	}
	cost := int(math.Round((slices.Max(gains) - gains[made]) / policy.Stake * float64(g.Rules().Options().Tariff.Rufspiel)))
	// Some game or other would often have been won with open cards, so a pass is never called unlucky.
	return Open{Amount: &cost, Turned: cost > 0 && gains[made] < 0 && options[made].Call != game.Pass}, nil
}

func openGain(ctx context.Context, g game.Game, option policy.Option) (float64, error) {
	seat, judge := g.Turn(), policy.Judge{Nets: policy.Trained()}
	after := g
	if err := judge.PlayUntil(&after, option, func(g *game.Game) bool { return g.Phase() == game.PhasePlay }); err != nil {
		return 0, err
	}
	contract, named := after.Contract()
	if !named || !contract.HasDeclarer() || after.Phase() == game.PhaseRedeal {
		return judge.PlayOut(g, option)
	}
	declarersWin, err := solvers.DeclarersWin(ctx, &after)
	gain := math.Ldexp(policy.StakeOf(g.Rules(), contract, seat), policy.Doublings(&after)-policy.Doublings(&g))
	if declarersWin != after.Declaring()[seat] {
		gain = -gain
	}
	return gain, err
}
