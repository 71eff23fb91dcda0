package game_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
)

func TestCardNamesAndPoints(t *testing.T) {
	points := map[byte]int{'A': 11, 'Z': 10, 'K': 4, 'O': 3, 'U': 2}
	deck := game.Rules{}.Deck()
	for c := range deck.All() {
		if again, err := game.ParseCard(strings.ToLower(c.String())); err != nil || again != c || c.Points() != points[c.String()[1]] {
			t.Errorf("%v has %d points and reads back as %v, %v", c, c.Points(), again, err)
		}
	}
	if deck.Len() != 32 || deck.Points() != 120 {
		t.Errorf("the deck has %d cards and %d points", deck.Len(), deck.Points())
	}
	for _, text := range []string{"", "E", "E6", "XO", "EOO", "ſA"} {
		_, err := game.ParseCard(text)
		wantCode(t, err, game.ErrUnknownCard)
	}
}

func TestSetsAgreeWithPlainLoops(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	sets := []game.Cards{^game.Cards(0), 1, 1 << 31}
	for range 2000 {
		sets = append(sets, game.Cards(rng.Uint32()), game.Cards(rng.Uint32()&rng.Uint32()&rng.Uint32()))
	}
	for _, s := range sets {
		points := 0
		for i, c := range slices.Collect(s.All()) {
			if points += c.Points(); s.At(i) != c {
				t.Fatalf("card %d of %v is not %v", i, s, s.At(i))
			}
		}
		if s.Points() != points {
			t.Fatalf("%v has %d points, not %d", s, points, s.Points())
		}
	}
}

func TestShufflePutsEachCardEverywhereEquallyOften(t *testing.T) {
	for _, text := range []string{`"basic"`, `{"deck":24}`} {
		const expected = 500
		rules, rng := fromJSON[game.Rules](t, text), rand.New(rand.NewPCG(3, 3))
		size := rules.Deck().Len()
		var counts [32][32]float64
		for range expected * size {
			g := game.Shuffle(rules, rng)
			for place, c := range slices.Concat(g.Dealt(0), g.Dealt(1), g.Dealt(2), g.Dealt(3)) {
				counts[c][place]++
			}
		}
		chiSquare := 0.0
		for c := range rules.Deck().All() {
			for _, n := range counts[c][:size] {
				chiSquare += (n - expected) * (n - expected) / expected
			}
		}
		// The mean is size*(size-1), and the margin about five standard deviations.
		if limit := float64(size*(size-1) + 7*size); chiSquare > limit {
			t.Errorf("%s: chi-square is %.0f, above %.0f", text, chiSquare, limit)
		}
	}
}
