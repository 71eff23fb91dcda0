package solver_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"schafkopf/game"
	"schafkopf/solver"
)

// winsByTryingAll knows only the rules.
func winsByTryingAll(g game.Game) bool {
	if result, over := g.Result(); over {
		contract, _ := g.Contract()
		return result.Payout[contract.Declarer] > 0
	}
	declaring := g.Declaring()[g.Turn()]
	for c := range g.Cards().All() {
		next := g
		if _ = next.Play(c); winsByTryingAll(next) == declaring {
			return declaring
		}
	}
	return !declaring
}

// endingOf plays a random deal as the first contract of a kind that comes up, until so many cards are left.
func endingOf(t *testing.T, rules string, kind game.Kind, left int, rng *rand.Rand) game.Game {
	t.Helper()
	var r game.Rules
	if err := r.UnmarshalJSON([]byte(rules)); err != nil {
		t.Fatal(err)
	}
	for {
		g := game.Shuffle(r, rng)
		for !g.Phase().Ended() && g.NumPlays() < r.Deck().Len()-left {
			switch s := g.State(); {
			case len(s.Cards) > 0:
				_ = g.Play(s.Cards[max(rng.IntN(len(s.Cards)), rng.IntN(len(s.Cards)))])
			case len(s.Contracts) > 0:
				_ = g.Declare(s.Contracts[0])
			default:
				_ = g.Call(s.Calls[rng.IntN(len(s.Calls))])
			}
		}
		if contract, _ := g.Contract(); contract.Kind == kind && !g.Phase().Ended() {
			return g
		}
	}
}

func TestTheFurtherContractsAgreeWithTryingAll(t *testing.T) {
	s, rng := solver.New(), rand.New(rand.NewPCG(1, 4))
	for _, c := range []struct {
		rules       string
		kind        game.Kind
		deals, left int
	}{
		{`{"contracts":["bettel"]}`, game.Bettel, 150, 16},
		{`{"contracts":["bettel"],"deck":24}`, game.Bettel, 60, 18},
		{`{"contracts":["hochzeit"]}`, game.Hochzeit, 40, 14},
		{`{"contracts":["hochzeit"],"all_pass":"kreuz","kreuz":"eichel-ober"}`, game.Kreuz, 60, 14},
	} {
		won := map[bool]int{}
		for i := range c.deals {
			g := endingOf(t, c.rules, c.kind, c.left-i%4, rng)
			values, err := s.Values(t.Context(), &g)
			for card := range g.Cards().All() {
				after := g
				_ = after.Play(card)
				want, needed := winsByTryingAll(after), g.Thresholds().Win
				if c.kind == game.Bettel {
					needed = 1
				}
				wins, failure := s.Wins(t.Context(), &after)
				if errors.Join(err, failure) != nil || wins != want || values.Points[card] >= needed != want {
					t.Fatalf("%+v after %v: %t, %d, %v; want %t", g.Record(), card, wins, values.Points[card], errors.Join(err, failure), want)
				}
				won[want]++
			}
		}
		if won[true] == 0 || won[false] == 0 {
			t.Errorf("%s: the endings went only one way: %v", c.rules, won)
		}
	}
}

func TestABettelHasALineButNoPoints(t *testing.T) {
	s, rng := solver.New(), rand.New(rand.NewPCG(2, 4))
	for range 30 {
		g := endingOf(t, `{"contracts":["bettel"]}`, game.Bettel, 31, rng)
		if _, err := s.Reaches(t.Context(), &g, game.SideDeclaring, 1); !errors.Is(err, solver.ErrNoPoints) {
			t.Fatal(err)
		}
		wins, _ := s.Wins(t.Context(), &g)
		line, err := s.Line(t.Context(), &g)
		for _, c := range line {
			err = errors.Join(err, g.Play(c))
		}
		if result, over := g.Result(); err != nil || !over || result.Won != wins {
			t.Fatalf("%+v: %v, wins %t", g.Record(), err, wins)
		}
	}
}
