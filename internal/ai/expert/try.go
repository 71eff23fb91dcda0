package expert

import (
	"context"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/ai/solvers"
	"schafkopf/solver"
)

// exactFrom is the hand size from which the solver gives points, and not only the thresholds reached.
const exactFrom = 4

// try values options in one deal, by looking ahead with the networks and, for a part, with open cards.
// The networks know that players cannot see each other's cards, but count endings badly; open cards do the opposite.
func (s *search) try(ctx context.Context, g *game.Game, live []int, outcomes []float64, judge *policy.Judge) (err error) {
	for _, i := range live {
		if outcomes[i], err = judge.LookAhead(*g, s.estimate.options[i], tricksAhead); err != nil {
			return err
		}
	}
	switch contract, _ := g.Contract(); {
	case g.Phase() == game.PhasePlay && contract.AvoidsTricks():
		return s.solveAvoiding(ctx, g, live, outcomes)
	case g.Phase() == game.PhasePlay && policy.ByPoints(contract):
		return s.solveForPoints(ctx, g, live, outcomes)
	}
	return nil
}

func (s *search) solveForPoints(ctx context.Context, g *game.Game, live []int, outcomes []float64) (err error) {
	weight := cardSearches[s.view.Hand().Len()].solverWeight
	if weight == 0 {
		return nil
	}
	open := solvers.Borrow()
	defer solvers.Return(open)
	var exact solver.Values
	if s.view.Hand().Len() <= exactFrom {
		exact, err = open.Values(ctx, g)
	}
	lean := leaning(g, live, outcomes)
	for _, i := range live {
		card := s.estimate.options[i].Cards.At(0)
		points := exact.Points[card]
		if exact.Cards == 0 && err == nil {
			points, err = typicalPoints(ctx, open, *g, card, lean)
		}
		outcomes[i] += weight * (openValue(g, points) - outcomes[i])
	}
	return err
}

// openValue is the value for the seat on turn if the declarers end with so many points.
// All points or none count as Schwarz, unless the losers already have a trick.
func openValue(g *game.Game, points int) float64 {
	schwarz := points == 0 || points == g.Rules().Deck().Points()
	for seat, declaring := range g.Declaring() {
		schwarz = schwarz && (g.Taken(seat) == 0 || declaring == (points > 0))
	}
	return policy.ValueOfPoints(g, points, schwarz, g.Turn())
}

// solveAvoiding counts open cards for only their [openShare].
func (s *search) solveAvoiding(ctx context.Context, g *game.Game, live []int, outcomes []float64) error {
	open := solvers.Borrow()
	defer solvers.Return(open)
	values, err := open.Values(ctx, g)
	contract, _ := g.Contract()
	for _, i := range live {
		value := float64(policy.Stake)
		if avoids := values.Points[s.estimate.options[i].Cards.At(0)] == 1; avoids != g.Declaring()[g.Turn()] {
			value = -value
		}
		outcomes[i] += openShare(contract) * (value - outcomes[i])
	}
	return err
}

// leaning says which side the networks leave near enough to winning with Schneider for that to be worth a search.
func leaning(g *game.Game, live []int, outcomes []float64) game.Side {
	const near = 24
	if !paysSchneider(g) {
		return game.SideUnknown
	}
	mean := 0.0
	for _, i := range live {
		mean += outcomes[i] / float64(len(live))
	}
	high, low := openValue(g, 60+near), openValue(g, 60-near)
	switch {
	case mean/high >= 1:
		return game.SideDeclaring
	case mean/low >= 1:
		return game.SideDefending
	}
	return game.SideUnknown
}

// typicalPoints finds only who wins after a card and, for the side that leans that way,
// whether with Schneider. That is many times faster than finding by how much.
func typicalPoints(ctx context.Context, open *solver.Solver, g game.Game, card game.Card, lean game.Side) (int, error) {
	if err := g.Play(card); err != nil {
		return 0, err
	}
	const won, lost, wonWithSchneider, lostWithSchneider = 75, 45, 97, 23
	switch needs := g.Thresholds(); lean {
	case game.SideDeclaring:
		if reaches, err := open.Reaches(ctx, &g, game.SideDeclaring, needs.Schneider); reaches || err != nil {
			return wonWithSchneider, err
		}
	case game.SideDefending:
		if reaches, err := open.Reaches(ctx, &g, game.SideDeclaring, needs.OutOfSchneider); !reaches || err != nil {
			return lostWithSchneider, err
		}
	case game.SideUnknown:
	}
	wins, err := open.Wins(ctx, &g)
	if wins {
		return won, err
	}
	return lost, err
}
