package expert

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

// sampler draws deals of the unseen cards by importance sampling: each is weighted by the likelihood of the moves so far.
type sampler struct {
	view  *game.View
	judge *policy.Judge
	rng   *rand.Rand
	odds  []float64

	// cards are the unseen ones, those with the fewest possible holders first.
	cards   []game.Card
	mayHold [4]game.Cards
	stages  []stage
	// chain is nil unless another plays alone.
	chain *chain
}

// stage is some of one seat's decisions. Each stage applies rejection control: a
// weight below a threshold near the mean is dropped by lot, or else raised to it.
// That leaves all expectations as they are, and spends little time on unlikely deals.
type stage struct {
	seat  int
	steps []step
	known map[game.Cards]float64
	sum   float64
	n     float64
}

func newSampler(v *game.View, steps *[4][]step, judge *policy.Judge, rng *rand.Rand) *sampler {
	s := &sampler{view: v, judge: judge, rng: rng}
	contract, _ := v.Contract()
	called, calls := contract.Called()
	sides := v.Sides()
	given, returned := v.Exchanged()
	for seat := range s.mayHold {
		if seat == v.Seat() {
			continue
		}
		s.mayHold[seat] = v.Unseen() &^ v.Void(seat)
		if calls && (seat == contract.Declarer || sides[seat] == game.SideDefending) {
			s.mayHold[seat] &^= called.Set()
		}
		if contract.Muss && seat != contract.Declarer {
			s.mayHold[seat] &^= game.CardOf(game.Eichel, game.Ober).Set()
		}
		if seat != contract.Declarer {
			s.mayHold[seat] &^= returned
		}
		if seat != contract.Partner {
			s.mayHold[seat] &^= given
		}
	}
	for i := range 4 {
		seat := (contract.Declarer + i) % 4
		if seat == v.Seat() {
			continue
		}
		// The declarer's calls say most, so they come first and alone.
		numCalls := 1 + slices.IndexFunc(steps[seat], func(s step) bool { return s.move.Contract != nil })
		if numCalls > 0 && contract.Alone() {
			s.chain = s.newChain(seat, steps[seat][:numCalls])
		} else {
			s.addStage(seat, steps[seat][:numCalls])
		}
		s.addStage(seat, steps[seat][numCalls:])
	}
	s.cards = slices.SortedStableFunc(v.Unseen().All(), func(a, b game.Card) int { return s.holders(a) - s.holders(b) })
	return s
}

func (s *sampler) addStage(seat int, steps []step) {
	if len(steps) > 0 {
		s.stages = append(s.stages, stage{seat: seat, steps: steps, known: map[game.Cards]float64{}})
	}
}

func (s *sampler) holders(c game.Card) (n int) {
	for _, cards := range s.mayHold {
		if cards.Has(c) {
			n++
		}
	}
	return n
}

// propose gives each card to a free place in a hand that may hold it. The
// importance weight corrects for the deals with few choices on the way, which come too often.
func (s *sampler) propose() (dealt [4]game.Cards, weight float64) {
	var room [4]int
	for seat := range dealt {
		if dealt[seat] = s.view.Played(seat); seat == s.view.Seat() {
			dealt[seat] |= s.view.Hand()
		} else if s.chain != nil && seat == s.chain.seat {
			s.advance(s.chain)
			dealt[seat] |= s.chain.certain | s.chain.held
		}
		room[seat] = s.view.Rules().Deck().Len()/4 - dealt[seat].Len()
	}
	weight = 1
	placed, left := dealt[0]|dealt[1]|dealt[2]|dealt[3], room[0]+room[1]+room[2]+room[3]
	for _, c := range s.cards {
		if placed.Has(c) {
			continue
		}
		var upTo [4]int
		places := 0
		for seat := range room {
			places += room[seat] * int(s.mayHold[seat]>>c&1)
			upTo[seat] = places
		}
		if places == 0 {
			return dealt, 0
		}
		seat := 0
		for place := s.rng.IntN(places); place >= upTo[seat]; {
			seat++
		}
		dealt[seat] |= c.Set()
		room[seat]--
		weight *= float64(places) / float64(left)
		left--
	}
	return dealt, weight
}

// draw tries one deal. Most tries end with the weight 0.
func (s *sampler) draw() (dealt [4]game.Cards, weight float64) {
	dealt, weight = s.propose()
	for i := 0; i < len(s.stages) && weight > 0; i++ {
		st := &s.stages[i]
		weight *= s.chanceOf(st, dealt[st.seat])
		st.sum, st.n = st.sum+weight, st.n+1
		if threshold := rejectionThreshold * st.sum / st.n; weight < threshold {
			if s.rng.Float64()*threshold >= weight {
				return dealt, 0
			}
			weight = threshold
		}
	}
	return dealt, weight
}

func (s *sampler) chanceOf(st *stage, hand game.Cards) float64 {
	chance, seen := st.known[hand]
	if !seen {
		chance = s.likelihood(st.seat, hand, st.steps)
		st.known[hand] = chance
	}
	return chance
}

// rejectionThreshold is a share of a stage's mean weight. A higher one gives deals of more equal weight, but fewer.
const rejectionThreshold = 0.8

const (
	// warmUp is how many tries set the stages' thresholds before any deal counts.
	warmUp = 30
	// triesPerDeal ends a search in which hardly any deal fits.
	triesPerDeal = 300
)

// deals yields games with all hands filled in, and their weights, until ctx is done.
func (s *sampler) deals(ctx context.Context) iter.Seq2[*game.Game, float64] {
	return func(yield func(*game.Game, float64) bool) {
		var g game.Game
		s.burnIn(ctx)
		for tries, maxTries := 0, 10*triesPerDeal; tries < maxTries && ctx.Err() == nil; tries++ {
			dealt, weight := s.draw()
			fits := weight > 0 && tries >= warmUp*min(len(s.stages), 3)/3
			if fits {
				g, fits = s.view.Imagine(dealt)
			}
			if !fits {
				continue
			}
			if !yield(&g, weight) {
				return
			}
			maxTries += triesPerDeal
		}
	}
}

// knockDeals completes the half hand of a seat that is asked to knock. The order of
// dealing matters here, and nothing is read from the others' answers, which a live table hides.
func knockDeals(ctx context.Context, v *game.View, rng *rand.Rand) iter.Seq2[*game.Game, float64] {
	return func(yield func(*game.Game, float64) bool) {
		r, unseen, size := v.Record(), slices.Collect(v.Unseen().All()), v.Rules().Deck().Len()/4
		for ctx.Err() == nil {
			rng.Shuffle(len(unseen), func(a, b int) { unseen[a], unseen[b] = unseen[b], unseen[a] })
			deck := append(v.Dealt(), unseen...)
			for i := range 4 {
				r.Hands[(v.Seat()+i)%4] = deck[i*size : (i+1)*size]
			}
			if g, err := game.Replay(r); err != nil || !yield(&g, 1) {
				return
			}
		}
	}
}
