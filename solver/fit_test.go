package solver

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"

	"schafkopf/game"
)

var fitDeals = flag.Int("fit", 0, "fit the move order on this many deals, and rewrite weights.bin")

// lesson is a node at which some move reaches the goal, and what each move costs when tried first.
type lesson struct {
	traits [][3]int
	cost   []float64
}

// spread is how many of a failing side's moves a walk follows, by hand size.
var spread = [9]float64{3: 1.5, 4: 1.8, 5: 2, 6: 2.2, 7: 2, 8: 2}

type fitter struct {
	*Solver
	rng     *rand.Rand
	lessons []lesson
}

// walk follows random paths through the search tree, into large subtrees more often than small ones.
func (f *fitter) walk(d deal, t trick, place, need int) {
	if d.size <= 2 || need <= 0 || need > d.left {
		return
	}
	var l moveList
	var traits [32][3]int
	if f.study = &traits; place == 0 {
		f.listLeads(&l, &d, 0)
	} else {
		var later uint32
		for _, hand := range d.hands[place+1:] {
			later |= replies(hand, t.follow, d.bound)
		}
		f.listReplies(&l, &d, t, place, replies(d.hands[place], t.follow, d.bound), later)
	}
	f.study = nil
	cost, reached := make([]float64, l.n), make([]bool, l.n)
	cheapest, total, chosen := math.Inf(1), 0.0, -1
	for i, m := range l.moves[:l.n] {
		for _, part := range f.table[:d.size] {
			clear(part)
		}
		before := f.nodes
		reached[i] = f.pass(&d, f.with(t, m.card()), place+1, need) >= need
		cost[i] = float64(f.nodes-before) + 1
		if total += cost[i]; reached[i] {
			cheapest = min(cheapest, cost[i])
			if chosen < 0 {
				chosen = i
			}
		}
	}
	if chosen < 0 {
		for i, m := range l.moves[:l.n] {
			if f.rng.Float64() < max(spread[d.size]*cost[i]/total, 0.8/float64(l.n)) {
				f.descend(d, f.with(t, m.card()), place, need)
			}
		}
		return
	}
	if l.n > 1 {
		var listed [][3]int
		for i, m := range l.moves[:l.n] {
			listed = append(listed, traits[m.slot()])
			cost[i] = math.Log(cost[i] + 3*cheapest*float64(bit(!reached[i])))
		}
		f.lessons = append(f.lessons, lesson{listed, cost})
	}
	f.descend(d, f.with(t, l.moves[chosen].card()), place, need)
}

func (f *fitter) descend(d deal, t trick, place, need int) {
	var next deal
	if place == 3 {
		f.advance(&next, &d, t)
	}
	switch {
	case place < 3 && d.allied(place, place+1):
		f.walk(d, t, place+1, need)
	case place < 3:
		f.walk(d, t, place+1, d.left-need+1)
	case d.sideOf(3)&t.top != 0:
		f.walk(next, trick{}, 0, need-t.worth)
	default:
		f.walk(next, trick{}, 0, d.left-t.worth-need+1)
	}
}

// slopes turns scores into the gradient of the expected cost when the first move is drawn by its score.
func (l *lesson) slopes(scores []float64) {
	var odds, loss [8]float64
	total, mean, most := 0.0, 0.0, slices.Max(scores)
	for i, score := range scores {
		odds[i], loss[i] = math.Exp(score-most), l.cost[i]+0.1*score
		total, mean = total+odds[i], mean+odds[i]*loss[i]
	}
	for i := range scores {
		scores[i] = odds[i] / total * (loss[i] - mean/total)
	}
}

// learn fits the weights by AdaGrad.
func (f *fitter) learn() (file []byte) {
	var w, squares [numTraits + 1]float64
	for range 10 {
		f.rng.Shuffle(len(f.lessons), func(i, j int) { f.lessons[i], f.lessons[j] = f.lessons[j], f.lessons[i] })
		for _, l := range f.lessons {
			scores := make([]float64, len(l.traits))
			for i, t := range l.traits {
				scores[i] = w[t[0]] + w[t[1]] + w[t[2]]
			}
			l.slopes(scores)
			for i, t := range l.traits {
				for _, trait := range t {
					squares[trait] += scores[i] * scores[i]
					w[trait] -= 0.15 * scores[i] / math.Sqrt(squares[trait]+0.5)
				}
			}
		}
	}
	for _, value := range w[:numTraits] {
		file = append(file, byte(int8(min(max(math.Round(16*value), -127), 127))))
	}
	return file
}

// TestFit gathers lessons under the present order, so a second run can improve on the first.
func TestFit(t *testing.T) {
	if *fitDeals == 0 {
		t.Skip("run with -fit 4000 to fit the move order")
	}
	fitters := make([]fitter, 2)
	var group sync.WaitGroup
	for i := range fitters {
		fitters[i] = fitter{Solver: New(), rng: rand.New(rand.NewPCG(uint64(*fitDeals), uint64(i)))}
		group.Go(func() { fitters[i].explore(t, *fitDeals/len(fitters)) })
	}
	group.Wait()
	fitters[0].lessons = append(fitters[0].lessons, fitters[1].lessons...)
	t.Logf("%d lessons", len(fitters[0].lessons))
	if err := os.WriteFile("weights.bin", fitters[0].learn(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func (f *fitter) explore(t *testing.T, deals int) {
	f.table = newTable([9]int{3: 8, 4: 9, 5: 9, 6: 8, 7: 6, 8: 2})
	for i := range deals {
		g := likelyGame(f.rng)
		for g.NumPlays() < [...]int{0, 4, 4, 4, 8, 8, 8, 8}[i%8] {
			skipDoubling(&g)
			card := g.Cards().At(f.rng.IntN(g.Cards().Len()))
			_ = g.Play(card)
		}
		r, err := f.load(t.Context(), &g, countPoints)
		if err != nil {
			t.Error(err)
			return
		}
		card := r.slots[r.legal.At(f.rng.IntN(r.legal.Len()))]
		f.descend(r.deal, f.with(r.trick, card), 0, f.exact(&r, card, r.left/2)+f.rng.IntN(6)-2)
	}
}

// likelyGame returns a game whose declarer has enough trumps that a person might play it.
func likelyGame(rng *rand.Rand) game.Game {
	rules, _ := game.Preset("wirtshaus")
	kind := []game.Kind{game.Rufspiel, game.Rufspiel, game.Rufspiel, game.Rufspiel, game.Rufspiel, game.Solo, game.Solo, game.Wenz, game.Farbgeier}[rng.IntN(9)]
	least := map[game.Kind]int{game.Rufspiel: 5, game.Solo: 6, game.Wenz: 3, game.Farbgeier: 5}[kind]
	for {
		dealt := game.Shuffle(rules, rng)
		c := game.Contract{Kind: kind, Suit: game.Suit((1 + rng.IntN(4)) * bit(kind != game.Wenz)), Declarer: rng.IntN(4)}
		if (dealt.Hand(c.Declarer) & c.Order().Trumps()).Len() < least {
			continue
		}
		if g, err := game.Replay(game.Record{Rules: rules, Hands: dealt.Record().Hands, Contract: &c}); err == nil {
			return g
		}
	}
}
