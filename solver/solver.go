// Package solver plays Schafkopf perfectly with open cards. Its answers are
// exact: no pruning and no table collision can change a value.
//
// It solves any position from the contract on, except in a Ramsch. Points are
// final totals, with those already taken. A Tout is valued as if it were played
// to the end; [Solver.TakesAll] says whether it is made.
package solver

import (
	"context"
	"errors"

	"schafkopf/game"
)

// Refusals of a position.
var (
	ErrNotInPlay   = errors.New("there is nothing to solve: no card is due")
	ErrNoSides     = errors.New("a game in which each plays for himself has no open-card value")
	ErrHandUnknown = errors.New("solving needs all four hands")
)

// Solver holds the memory of a search, about 4 MB, and keeps what it has
// learned from deal to deal. Use one for each goroutine.
type Solver struct {
	*shape
	shapes []shape
	table  table
	// study, while the weights are being fitted, takes the traits of each slot listed.
	study *[32][3]int

	ctx       context.Context
	cancelled bool
	nodes     uint64
}

// New returns a solver. Only [Solver.Line] allocates after this.
func New() *Solver {
	return &Solver{shapes: make([]shape, 0, maxShapes), table: newTable(tableBits)}
}

// Nodes returns how many tricks the solver has tried in all its searches.
func (s *Solver) Nodes() uint64 { return s.nodes }

// Reaches reports whether a side can end with at least that many points, whatever the other does.
func (s *Solver) Reaches(ctx context.Context, g *game.Game, side game.Side, points int) (bool, error) {
	r, err := s.load(ctx, g, countPoints)
	if err != nil {
		return false, err
	}
	return s.forces(&r, side, points)
}

// TakesAll reports whether a side has every trick so far and can take all the rest.
func (s *Solver) TakesAll(ctx context.Context, g *game.Game, side game.Side) (bool, error) {
	r, err := s.load(ctx, g, countCards)
	if err != nil {
		return false, err
	}
	return s.forces(&r, side, r.total)
}

func (s *Solver) forces(r *root, side game.Side, amount int) (bool, error) {
	if side != game.SideDeclaring && side != game.SideDefending {
		return false, errors.New("the side must be the declaring or the defending one")
	}
	amount = min(max(amount, 0), r.total+1)
	onTurn := r.declaring == (side == game.SideDeclaring)
	if !onTurn {
		amount = r.total - amount + 1
	}
	need := amount - r.taken
	reached := need <= 0 || need <= r.left && s.search(&r.deal, r.trick, r.place, need) >= need
	if err := s.finish(); err != nil {
		return false, err
	}
	return reached == onTurn, nil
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
func (s *Solver) Values(ctx context.Context, g *game.Game) (v Values, err error) {
	r, err := s.load(ctx, g, countPoints)
	if err != nil {
		return v, err
	}
	v.Cards = r.legal
	guess, best := r.left/2, -1
	var cardAt [32]game.Card
	for c := range r.legal.All() {
		cardAt[slot(r.slots[c])] = c
	}
	// In the order of slots, a card's neighbour comes just before it and gives a close guess.
	for rest := r.set(r.legal); rest != 0; rest &= rest - 1 {
		c := cardAt[slot(rest)]
		guess = s.exact(&r, lowest(rest), guess)
		if v.Points[c] = r.taken + guess; !r.declaring {
			v.Points[c] = r.total - v.Points[c]
		}
		if guess > best {
			v.Best, best = c, guess
		}
	}
	if err := s.finish(); err != nil {
		return Values{}, err
	}
	return v, nil
}

// finish lets go of the context, and returns its error if that cut the search short.
func (s *Solver) finish() (err error) {
	if s.cancelled {
		err = s.ctx.Err()
	}
	s.ctx = nil
	return err
}

// exact narrows a card's value by null-window searches: first at the guess and
// just beside it, since cards are often worth the same, and then by halving.
func (s *Solver) exact(r *root, card uint32, guess int) int {
	t := s.with(r.trick, card)
	low, high := 0, r.left
	for pass, need := 0, guess; low < high && !s.cancelled; pass++ {
		if pass > 1 {
			need = (low + high + 1) / 2
		}
		need = min(max(need, low+1), high)
		if bound := s.pass(&r.deal, t, r.place+1, need); bound >= need {
			low = bound
		} else {
			high = bound
		}
	}
	return low
}

// Line returns the cards with which all players take the most points, from the
// position to the end of the deal. In a Tout they may lose a trick without points.
func (s *Solver) Line(ctx context.Context, g *game.Game) (line []game.Card, err error) {
	for rest := *g; line == nil || !rest.Phase().Ended(); {
		v, err := s.Values(ctx, &rest)
		if err != nil {
			return nil, err
		}
		skipDoubling(&rest)
		if err := rest.Play(v.Best); err != nil {
			return nil, err
		}
		line = append(line, v.Best)
	}
	return line, nil
}
