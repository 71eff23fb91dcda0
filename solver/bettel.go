package solver

import (
	"context"

	"schafkopf/game"
)

// bettelValues gives 1 for each card after which the declarer can avoid every trick.
func (s *Solver) bettelValues(ctx context.Context, g game.Game) (Values, error) {
	v, declaring, found := Values{Cards: g.Cards()}, g.Declaring()[g.Turn()], false
	for c := range v.Cards.All() {
		after := g
		if err := after.Play(c); err != nil {
			return Values{}, err
		}
		avoids, err := s.Wins(ctx, &after)
		if err != nil {
			return Values{}, err
		}
		if avoids {
			v.Points[c] = 1
		}
		if !found {
			v.Best, found = c, avoids == declaring
		}
	}
	return v, nil
}
