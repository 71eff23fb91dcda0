package engine

import (
	"context"
	"errors"

	"schafkopf/game"
	"schafkopf/internal/ai/solvers"
	"schafkopf/solver"
)

var solverCodes = map[error]game.Code{
	solver.ErrNotInPlay:   game.ErrWrongPhase,
	solver.ErrHandUnknown: game.ErrHandUnknown,
	solver.ErrNoSides:     errNoSides,
}

func solve(ctx context.Context, g *game.Game) (map[game.Card]int, error) {
	s := solvers.Borrow()
	defer solvers.Return(s)
	values, err := s.Values(ctx, g)
	for refusal, code := range solverCodes {
		if errors.Is(err, refusal) {
			return nil, refuse(code, "%v", err)
		}
	}
	points := map[game.Card]int{}
	for c := range values.Cards.All() {
		points[c] = values.Points[c]
	}
	return points, err
}
