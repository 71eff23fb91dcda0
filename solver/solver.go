// Package solver plays Schafkopf perfectly with open cards. Its answers are
// exact: no pruning and no table collision can change a value.
//
// It solves any position from the contract on, except in a Ramsch. Points are
// final totals, with those already taken. A Tout is valued as if it were played
// to the end; [Solver.TakesAll] says whether it is made. In a Bettel only
// tricks count: see [Solver.Wins] and [Values].
package solver

import (
	"cmp"
	"context"
	"errors"

	"schafkopf/game"
	"schafkopf/internal/ai/alphabeta"
	"schafkopf/internal/ai/misere"
)

// Refusals of a position.
var (
	ErrNotInPlay   = errors.New("there is nothing to solve: no card is due")
	ErrNoSides     = errors.New("a game in which each plays for himself has no open-card value")
	ErrNoPoints    = errors.New("a Bettel is not played for points or for all tricks")
	ErrHandUnknown = errors.New("solving needs all four hands")
)

var errNoSide = errors.New("the side must be the declaring or the defending one")

// Solver holds the memory of a search, about 1.3 MB, and keeps what it has
// learned from deal to deal. Use one for each goroutine.
type Solver struct {
	search alphabeta.Searcher
	bettel *misere.Searcher
	// undoubled takes a game in which a Kontra or Re must be passed over. Others are not copied, which costs as much as a small ending.
	undoubled game.Game
}

// New returns a solver. Only [Solver.Line] allocates after this.
func New() *Solver { return &Solver{search: *alphabeta.New(), bettel: new(misere.Searcher)} }

// Nodes returns how many tricks the solver has tried in all its searches.
func (s *Solver) Nodes() uint64 { return s.search.Nodes() + s.bettel.Nodes() }

// Reaches reports whether a side can end with at least that many points, whatever the other does.
func (s *Solver) Reaches(ctx context.Context, g *game.Game, side game.Side, points int) (bool, error) {
	position, err := s.prepare(ctx, g)
	if err = cmp.Or(err, checkGoal(g, side)); err != nil {
		return false, err
	}
	return s.search.Reaches(ctx, position, side, points)
}

// TakesAll reports whether a side has every trick so far and can take all the rest.
func (s *Solver) TakesAll(ctx context.Context, g *game.Game, side game.Side) (bool, error) {
	position, err := s.prepare(ctx, g)
	if err = cmp.Or(err, checkGoal(g, side)); err != nil {
		return false, err
	}
	return s.search.TakesAll(ctx, position, side)
}

// Wins reports whether the declarer's side has won, or can win whatever the other does.
func (s *Solver) Wins(ctx context.Context, g *game.Game) (bool, error) {
	contract, _ := g.Contract()
	if result, over := g.Result(); over && contract.HasDeclarer() {
		return result.Payout[contract.Declarer] > 0, nil
	}
	switch position, err := s.prepare(ctx, g); {
	case err != nil:
		return false, err
	case contract.AvoidsTricks():
		return s.bettel.Avoids(ctx, position)
	case contract.Tout:
		return s.search.TakesAll(ctx, position, game.SideDeclaring)
	default:
		return s.search.Reaches(ctx, position, game.SideDeclaring, g.Thresholds().Win)
	}
}

// Values are the final points of the declarer's side after each legal card, when all play for the most points.
// In a Bettel they are 1 where the declarer can then avoid every trick, and else 0.
type Values struct {
	// Cards are the legal cards.
	Cards game.Cards
	// Points is indexed by card.
	Points [32]int
	// Best is a best card for the side on turn.
	Best game.Card
}

// Values values every legal card.
func (s *Solver) Values(ctx context.Context, g *game.Game) (Values, error) {
	position, err := s.prepare(ctx, g)
	if err != nil {
		return Values{}, err
	}
	if contract, _ := g.Contract(); contract.AvoidsTricks() {
		return s.bettelValues(ctx, *position)
	}
	points, best, err := s.search.Values(ctx, position)
	if err != nil {
		return Values{}, err
	}
	return Values{Cards: position.Cards(), Points: points, Best: best}, nil
}

// prepare passes over a Kontra or Re that is being asked for, and refuses what cannot be solved.
// Its result is only to be read, and only until the next call.
func (s *Solver) prepare(ctx context.Context, g *game.Game) (*game.Game, error) {
	if g.Phase() != game.PhasePlay {
		s.undoubled = *g
		g = &s.undoubled
		skipDoubling(g)
	}
	switch contract, _ := g.Contract(); {
	case g.Phase() != game.PhasePlay:
		return nil, ErrNotInPlay
	case !contract.HasDeclarer():
		return nil, ErrNoSides
	}
	for seat := range 4 {
		if (g.Hand(seat)|g.Played(seat)).Len()*4 != g.Rules().Deck().Len() {
			return nil, ErrHandUnknown
		}
	}
	return g, ctx.Err()
}

func skipDoubling(g *game.Game) {
	for g.Phase() == game.PhaseKontra || g.Phase() == game.PhaseRe {
		_ = g.Call(game.Pass) // always legal in these phases
	}
}

func checkGoal(g *game.Game, side game.Side) error {
	if contract, _ := g.Contract(); contract.AvoidsTricks() {
		return ErrNoPoints
	}
	if side != game.SideDeclaring && side != game.SideDefending {
		return errNoSide
	}
	return nil
}
