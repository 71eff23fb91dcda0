package game_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"schafkopf/game"
)

// BenchmarkRandomDeal shuffles, bids, declares, plays random legal cards and settles.
func BenchmarkRandomDeal(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		g := game.Shuffle(game.Rules{}, rng)
		for _, call := range []game.Call{"rufspiel", game.Pass, game.Pass, game.Pass} {
			if err := g.Call(call); err != nil {
				b.Fatal(err)
			}
		}
		if err := g.Declare(lowestContract(g.Hand(0))); err != nil {
			b.Fatal(err)
		}
		// A deal can be played in at most 8!^4 ways, so the digits of one random word choose all its cards.
		word, i := rng.Uint64(), uint64(0)
		for cards := g.Cards(); cards != 0; cards = g.Cards() {
			i, word = bits.Mul64(word, uint64(cards.Len()))
			if err := g.Play(cards.At(int(i))); err != nil {
				b.Fatal(err)
			}
		}
		if _, ok := g.Result(); !ok {
			b.Fatal("no result")
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "deals/s")
}

// lowestContract is a Rufspiel where the hand has a Sau to call, and else a Solo or the Sie.
func lowestContract(hand game.Cards) game.Contract {
	plain := hand &^ (game.Ober.Cards() | game.Unter.Cards())
	for _, suit := range [...]game.Suit{game.Eichel, game.Gras, game.Schellen} {
		if plain&suit.Cards() != 0 && !hand.Has(game.CardOf(suit, game.Sau)) {
			return game.Contract{Kind: game.Rufspiel, Suit: suit}
		}
	}
	if plain == 0 {
		return game.Contract{Kind: game.Sie}
	}
	return game.Contract{Kind: game.Solo, Suit: plain.At(0).Suit()}
}

// BenchmarkView takes the view of the seat on turn and asks for its cards, as a bot's caller does for each move.
func BenchmarkView(b *testing.B) {
	g := played(b, rufspiel("EO SU H7 H9 GO"))
	for b.Loop() {
		if v := g.View(g.Turn()); v.Cards() == 0 {
			b.Fatal("no card")
		}
	}
}
