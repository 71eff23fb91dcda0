package game_test

import (
	"math/rand/v2"
	"testing"

	"schafkopf/game"
)

// BenchmarkRandomDeal shuffles, bids, declares, plays random legal cards and settles.
func BenchmarkRandomDeal(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		g := game.Shuffle(game.Rules{}, rng)
		contract := game.Contract{Kind: game.Solo}
		for c := range g.Hand(0).All() {
			if c.Rank() != game.Ober && c.Rank() != game.Unter {
				contract.Suit = c.Suit()
				break
			}
		}
		if contract.Suit == 0 {
			continue
		}
		for _, call := range []game.Call{"rufspiel", game.Pass, game.Pass, game.Pass} {
			if err := g.Call(call); err != nil {
				b.Fatal(err)
			}
		}
		if err := g.Declare(contract); err != nil {
			b.Fatal(err)
		}
		for cards := g.Cards(); cards != 0; cards = g.Cards() {
			if err := g.Play(cards.At(rng.IntN(cards.Len()))); err != nil {
				b.Fatal(err)
			}
		}
		if _, ok := g.Result(); !ok {
			b.Fatal("no result")
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "deals/s")
}
