package solver

import (
	"context"

	"schafkopf/game"
)

// Line returns the cards with which all players take the most points, from the
// position to the end of the deal. A Tout or a Bettel is made in it exactly if it can be forced.
func (s *Solver) Line(ctx context.Context, g *game.Game) (line []game.Card, err error) {
	for rest := *g; line == nil || !rest.Phase().Ended(); {
		skipDoubling(&rest)
		best, err := s.bestCard(ctx, &rest)
		if err != nil {
			return nil, err
		}
		if err := rest.Play(best); err != nil {
			return nil, err
		}
		line = append(line, best)
	}
	return line, nil
}

func (s *Solver) bestCard(ctx context.Context, g *game.Game) (game.Card, error) {
	v, err := s.Values(ctx, g)
	all := g.Rules().Deck().Points()
	if contract, _ := g.Contract(); err != nil || !contract.Tout || v.Points[v.Best] < all {
		return v.Best, err
	}
	// Points cannot tell a Tout that is made from one that loses a trick without points.
	for _, c := range g.Order().Sort(v.Cards) {
		if v.Points[c] < all {
			continue
		}
		if made, err := s.makesTout(ctx, *g, c); err != nil || made == g.Declaring()[g.Turn()] {
			return c, err
		}
	}
	return v.Best, nil
}

func (s *Solver) makesTout(ctx context.Context, g game.Game, c game.Card) (bool, error) {
	if err := g.Play(c); err != nil {
		return false, err
	}
	return s.Wins(ctx, &g)
}
