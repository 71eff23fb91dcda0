package expert

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

// dealer draws deals of the unseen cards, weighted by how well they explain the game so far.
type dealer struct {
	view  *game.View
	judge *policy.Judge
	rng   *rand.Rand
	odds  []float64

	// cards are the unseen ones, those with the fewest possible holders first.
	cards   []game.Card
	mayHold [4]game.Cards
	stages  []stage
}

// stage is some of one seat's decisions. A deal that explains them worse than
// a bar near the average is dropped by lot, or else raised to it. That leaves
// all expectations as they are, and spends little time on unlikely deals.
type stage struct {
	seat  int
	steps []step
	known map[game.Cards]float64
	sum   float64
	n     float64
}

func newDealer(v *game.View, steps *[4][]step, judge *policy.Judge, rng *rand.Rand) *dealer {
	d := &dealer{view: v, judge: judge, rng: rng}
	contract, _ := v.Contract()
	called, calls := contract.Called()
	sides := v.Sides()
	for i := range 4 {
		seat := (contract.Declarer + i) % 4
		if seat == v.Seat() {
			continue
		}
		d.mayHold[seat] = v.Unseen() &^ v.Void(seat)
		if calls && (seat == contract.Declarer || sides[seat] == game.SideDefending) {
			d.mayHold[seat] &^= called.Set()
		}
		if contract.Muss && seat != contract.Declarer {
			d.mayHold[seat] &^= game.CardOf(game.Eichel, game.Ober).Set()
		}
		// The declarer's calls say most, so they come first and alone.
		own := steps[seat]
		if first := slices.IndexFunc(own, func(s step) bool { return s.move.Card != nil }); i == 0 && first > 0 {
			d.addStage(seat, own[:first])
			own = own[first:]
		}
		d.addStage(seat, own)
	}
	d.cards = slices.SortedStableFunc(v.Unseen().All(), func(a, b game.Card) int { return d.holders(a) - d.holders(b) })
	return d
}

func (d *dealer) addStage(seat int, steps []step) {
	if len(steps) > 0 {
		d.stages = append(d.stages, stage{seat: seat, steps: steps, known: map[game.Cards]float64{}})
	}
}

func (d *dealer) holders(c game.Card) (n int) {
	for _, cards := range d.mayHold {
		if cards.Has(c) {
			n++
		}
	}
	return n
}

// scatter gives each card to a free place in a hand that may hold it. The
// weight undoes the favour that this does to deals with few choices on the way.
func (d *dealer) scatter() (dealt [4]game.Cards, weight float64) {
	var room [4]int
	for seat := range dealt {
		if dealt[seat] = d.view.Played(seat); seat == d.view.Seat() {
			dealt[seat] |= d.view.Hand()
		}
		room[seat] = d.view.Rules().Deck().Len()/4 - dealt[seat].Len()
	}
	weight = 1
	for i, c := range d.cards {
		var upTo [4]int
		places := 0
		for seat := range room {
			places += room[seat] * int(d.mayHold[seat]>>c&1)
			upTo[seat] = places
		}
		if places == 0 {
			return dealt, 0
		}
		seat := 0
		for place := d.rng.IntN(places); place >= upTo[seat]; {
			seat++
		}
		dealt[seat] |= c.Set()
		room[seat]--
		weight *= float64(places) / float64(len(d.cards)-i)
	}
	return dealt, weight
}

// draw tries one deal. Most tries end with the weight 0.
func (d *dealer) draw() (dealt [4]game.Cards, weight float64) {
	dealt, weight = d.scatter()
	for i := 0; i < len(d.stages) && weight > 0; i++ {
		s := &d.stages[i]
		chance, seen := s.known[dealt[s.seat]]
		if !seen {
			chance = d.likelihood(s.seat, dealt[s.seat], s.steps)
			s.known[dealt[s.seat]] = chance
		}
		weight *= chance
		s.sum, s.n = s.sum+weight, s.n+1
		if bar := strictness * s.sum / s.n; weight < bar {
			if d.rng.Float64()*bar >= weight {
				return dealt, 0
			}
			weight = bar
		}
	}
	return dealt, weight
}

// strictness sets the bar of a stage. A higher one gives deals of more equal weight, but fewer.
const strictness = 0.8

const (
	// warmUp is how many tries set the stages' bars before any deal counts.
	warmUp = 30
	// triesPerDeal ends a search in which hardly any deal fits.
	triesPerDeal = 300
)

// deals yields games with all hands filled in, and their weights, until ctx is done.
func (d *dealer) deals(ctx context.Context) iter.Seq2[*game.Game, float64] {
	return func(yield func(*game.Game, float64) bool) {
		var g game.Game
		for tries, patience := 0, 10*triesPerDeal; tries < patience && ctx.Err() == nil; tries++ {
			dealt, weight := d.draw()
			fits := weight > 0 && tries >= warmUp
			if fits {
				g, fits = d.view.Imagine(dealt)
			}
			if !fits {
				continue
			}
			if !yield(&g, weight) {
				return
			}
			patience += triesPerDeal
		}
	}
}
