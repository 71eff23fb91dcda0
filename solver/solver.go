// Package solver plays Schafkopf perfectly with open cards. Its answers are
// exact: no pruning and no table collision can change a value.
//
// It solves any position from the contract on, except in a Ramsch. Points are
// final totals, with those already taken. A Tout is valued as if it were played
// to the end; [Solver.TakesAll] says whether it is made.
package solver

import (
	"cmp"
	"context"
	"errors"

	"schafkopf/game"
	"schafkopf/internal/ai/alphabeta"
)

// Refusals of a position.
var (
	ErrNotInPlay   = errors.New("there is nothing to solve: no card is due")
	ErrNoSides     = errors.New("a game in which each plays for himself has no open-card value")
	ErrHandUnknown = errors.New("solving needs all four hands")
)

var errNoSide = errors.New("the side must be the declaring or the defending one")

// Solver holds the memory of a search, about 4 MB, and keeps what it has
// learned from deal to deal. Use one for each goroutine.
type Solver struct{ search alphabeta.Searcher }

// New returns a solver. Only [Solver.Line] allocates after this.
func New() *Solver { return &Solver{*alphabeta.New()} }

// Nodes returns how many tricks the solver has tried in all its searches.
func (s *Solver) Nodes() uint64 { return s.search.Nodes() }

// Reaches reports whether a side can end with at least that many points, whatever the other does.
func (s *Solver) Reaches(ctx context.Context, g *game.Game, side game.Side, points int) (bool, error) {
	position := *g
	if err := cmp.Or(prepare(ctx, &position), checkSide(side)); err != nil {
		return false, err
	}
	return s.search.Reaches(ctx, &position, side, points)
}

// TakesAll reports whether a side has every trick so far and can take all the rest.
func (s *Solver) TakesAll(ctx context.Context, g *game.Game, side game.Side) (bool, error) {
	position := *g
	if err := cmp.Or(prepare(ctx, &position), checkSide(side)); err != nil {
		return false, err
	}
	return s.search.TakesAll(ctx, &position, side)
}

// Values are the final points of the declarer's side after each legal card, when all play for the most points.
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
	position := *g
	if err := prepare(ctx, &position); err != nil {
		return Values{}, err
	}
	points, best, err := s.search.Values(ctx, &position)
	if err != nil {
		return Values{}, err
	}
	return Values{Cards: position.Cards(), Points: points, Best: best}, nil
}

// prepare passes over a Kontra or Re that is being asked for, and refuses what cannot be solved.
func prepare(ctx context.Context, g *game.Game) error {
	skipDoubling(g)
	switch contract, _ := g.Contract(); {
	case g.Phase() != game.PhasePlay:
		return ErrNotInPlay
	case !contract.HasDeclarer():
		return ErrNoSides
	}
	for seat := range 4 {
		if (g.Hand(seat)|g.Played(seat)).Len()*4 != g.Rules().Deck().Len() {
			return ErrHandUnknown
		}
	}
	return ctx.Err()
}

func skipDoubling(g *game.Game) {
	for g.Phase() == game.PhaseKontra || g.Phase() == game.PhaseRe {
		_ = g.Call(game.Pass) // always legal in these phases
	}
}

func checkSide(side game.Side) error {
	if side != game.SideDeclaring && side != game.SideDefending {
		return errNoSide
	}
	return nil
}
