package solver_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/solver"
)

// BenchmarkOpeningLeads values every lead of 100 fixed deals.
func BenchmarkOpeningLeads(b *testing.B) {
	const deals = 100
	var nodes uint64
	for b.Loop() {
		s, rng := solver.New(), rand.New(rand.NewPCG(1, 1))
		for range deals {
			must(s.Values(b.Context(), new(declared(game.Rules{}, game.Rufspiel, false)(rng))))
		}
		nodes = s.Nodes()
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(deals*b.N), "ms/deal")
	b.ReportMetric(float64(nodes)/deals, "nodes/deal")
}

// BenchmarkWins asks as a bot does: who wins after each legal card, in many deals that look the same to the player on turn.
func BenchmarkWins(b *testing.B) {
	for size := 4; size <= 8; size++ {
		b.Run(fmt.Sprint(size, "cards"), func(b *testing.B) {
			var games []game.Game
			for rng := rand.New(rand.NewPCG(1, 1)); len(games) < 500<<(8-size); {
				g := declared(game.Rules{}, []game.Kind{game.Rufspiel, game.Solo}[rng.IntN(2)], false)(rng)
				for plays := 4*(8-size) + rng.IntN(4); g.NumPlays() < plays; {
					must(0, g.Play(g.Cards().At(rng.IntN(g.Cards().Len()))))
				}
				for range 20 {
					g = redeal(g, rng)
					for c := range g.Cards().All() {
						games = append(games, g)
						must(0, games[len(games)-1].Play(c))
					}
				}
			}
			var nodes uint64
			for b.Loop() {
				s := solver.New()
				for i := range games {
					must(s.Wins(b.Context(), &games[i]))
				}
				nodes = s.Nodes()
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(len(games)*b.N), "µs/question")
			b.ReportMetric(float64(nodes)/float64(len(games)), "nodes/question")
		})
	}
}

// redeal swaps cards that the player on turn cannot see, where the play so far allows it.
func redeal(g game.Game, rng *rand.Rand) game.Game {
	for range 16 {
		r := g.Record()
		var cards [2]*game.Card
		for i := range cards {
			seat := (g.Turn() + 1 + rng.IntN(3)) % 4
			cards[i] = &r.Hands[seat][slices.Index(r.Hands[seat], g.Hand(seat).At(rng.IntN(g.Hand(seat).Len())))]
		}
		*cards[0], *cards[1] = *cards[1], *cards[0]
		if swapped, err := game.Replay(r); err == nil {
			g = swapped
		}
	}
	return g
}
