// Package alphabeta is the search behind package solver. It stands apart so that
// tools/fit can sample its trees without their becoming public.
//
// Every game passed in must have a card due, two sides and four known hands.
package alphabeta

import (
	"context"

	"schafkopf/game"
)

// Searcher holds the memory of a search, and keeps what it has learned from deal to deal.
type Searcher struct {
	*shape
	shapes []shape
	table  table
	// features, while the move order is being sampled, takes those of each slot listed.
	features *[32]Features

	ctx       context.Context
	cancelled bool
	nodes     uint64
}

// New returns a searcher, which allocates nothing more.
func New() *Searcher { return newSearcher(tableBits) }

func newSearcher(bits [9]int) *Searcher {
	return &Searcher{shapes: make([]shape, 0, maxShapes), table: newTable(bits)}
}

// Nodes returns how many tricks have been tried in all searches.
func (s *Searcher) Nodes() uint64 { return s.nodes }

// Reaches reports whether a side can end with at least that many points.
func (s *Searcher) Reaches(ctx context.Context, g *game.Game, side game.Side, points int) (bool, error) {
	r := s.load(ctx, g, countPoints)
	return s.forces(&r, side, points)
}

// TakesAll reports whether a side can end with every trick.
func (s *Searcher) TakesAll(ctx context.Context, g *game.Game, side game.Side) (bool, error) {
	r := s.load(ctx, g, countCards)
	return s.forces(&r, side, r.total)
}

func (s *Searcher) forces(r *root, side game.Side, amount int) (bool, error) {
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

// Values returns the declarers' final points after each legal card, and the strongest of the best cards.
func (s *Searcher) Values(ctx context.Context, g *game.Game) (points [32]int, best game.Card, err error) {
	r := s.load(ctx, g, countPoints)
	guess, most := r.left/2, -1
	var cardAt [32]game.Card
	for c := range r.legal.All() {
		cardAt[slot(s.slots[c])] = c
	}
	// In the order of slots, a card's neighbour comes just before it and gives a close guess.
	for rest := s.set(r.legal); rest != 0; rest &= rest - 1 {
		c := cardAt[slot(rest)]
		guess = s.exact(&r, lowest(rest), guess)
		points[c] = r.taken + guess
		if !r.declaring {
			points[c] = r.total - points[c]
		}
		if guess > most {
			best, most = c, guess
		}
	}
	return points, best, s.finish()
}

// finish lets go of the context, and returns its error if that cut the search short.
func (s *Searcher) finish() (err error) {
	if s.cancelled {
		err = s.ctx.Err()
	}
	s.ctx = nil
	return err
}

// exact narrows a card's value by null-window searches, first at the guess and then just beyond each new bound (MTD(f)).
func (s *Searcher) exact(r *root, card uint32, guess int) int {
	t := s.with(r.trick, card)
	low, high := 0, r.left
	for need := guess; low < high && !s.cancelled; {
		need = min(max(need, low+1), high)
		if bound := s.pass(&r.deal, t, r.place+1, need); bound >= need {
			low = bound
		} else {
			high = bound
		}
	}
	return low
}
