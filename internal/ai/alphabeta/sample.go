package alphabeta

import (
	"context"
	"math"
	"math/rand/v2"

	"schafkopf/game"
)

// Example is a node at which some move reaches the goal.
type Example struct {
	Moves []Features
	// Costs are the logarithms of the nodes that each move costs when tried first.
	Costs []float64
}

// spread is how many of a failing side's moves a walk follows, by hand size.
var spread = [9]float64{3: 1.5, 4: 1.8, 5: 2, 6: 2.2, 7: 2, 8: 2}

// Sampler collects examples from search trees.
type Sampler struct {
	*Searcher
	rng      *rand.Rand
	Examples []Example
}

// NewSampler returns a sampler. Its table is small, since it is cleared before each move that is measured.
func NewSampler(rng *rand.Rand) *Sampler {
	return &Sampler{Searcher: newSearcher([9]int{3: 6, 4: 7, 5: 7, 6: 6, 7: 4, 8: 0}), rng: rng}
}

// Sample adds examples from the tree of a random lead, searched for about its value. The game must stand between tricks.
func (s *Sampler) Sample(ctx context.Context, g *game.Game) error {
	r := s.load(ctx, g, countPoints)
	card := s.slots[r.legal.At(s.rng.IntN(r.legal.Len()))]
	s.descend(r.deal, s.with(r.trick, card), 0, s.exact(&r, card, r.left/2)+s.rng.IntN(6)-2)
	return s.finish()
}

// walk follows random paths through the search tree, into large subtrees more often than small ones.
func (s *Sampler) walk(d deal, t trick, place, need int) {
	if d.size <= 2 || need <= 0 || need > d.left {
		return
	}
	l, features := s.describeMoves(&d, t, place)
	cost, reached := make([]float64, l.n), make([]bool, l.n)
	cheapest, total, chosen := math.Inf(1), 0.0, -1
	for i, m := range l.moves[:l.n] {
		for _, part := range s.table[:d.size] {
			clear(part)
		}
		before := s.nodes
		reached[i] = s.pass(&d, s.with(t, m.card()), place+1, need) >= need
		cost[i] = float64(s.nodes-before) + 1
		if total += cost[i]; reached[i] {
			cheapest = min(cheapest, cost[i])
			if chosen < 0 {
				chosen = i
			}
		}
	}
	if chosen < 0 {
		for i, m := range l.moves[:l.n] {
			if s.rng.Float64() < max(spread[d.size]*cost[i]/total, 0.8/float64(l.n)) {
				s.descend(d, s.with(t, m.card()), place, need)
			}
		}
		return
	}
	if l.n > 1 {
		var listed []Features
		for i, m := range l.moves[:l.n] {
			listed = append(listed, features[m.slot()])
			cost[i] = math.Log(cost[i] + 3*cheapest*float64(bit(!reached[i])))
		}
		s.Examples = append(s.Examples, Example{listed, cost})
	}
	s.descend(d, s.with(t, l.moves[chosen].card()), place, need)
}

func (s *Sampler) descend(d deal, t trick, place, need int) {
	var next deal
	if place == 3 {
		d.advance(&next, t)
	}
	switch {
	case place < 3 && d.allied(place, place+1):
		s.walk(d, t, place+1, need)
	case place < 3:
		s.walk(d, t, place+1, d.left-need+1)
	case d.sideOf(3)&t.top != 0:
		s.walk(next, trick{}, 0, need-t.worth)
	default:
		s.walk(next, trick{}, 0, d.left-t.worth-need+1)
	}
}

// describeMoves lists a node's moves, and their features by slot.
func (s *Searcher) describeMoves(d *deal, t trick, place int) (l moveList, features [32]Features) {
	s.features = &features
	if place == 0 {
		s.listLeads(&l, d, 0)
	} else {
		var later uint32
		for _, hand := range d.hands[place+1:] {
			later |= replies(hand, t.follow, d.bound)
		}
		s.listReplies(&l, d, t, place, replies(d.hands[place], t.follow, d.bound), later)
	}
	s.features = nil
	return l, features
}
