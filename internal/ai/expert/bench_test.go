package expert

import (
	"math/rand/v2"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

// BenchmarkChoose searches every card of some fixed games, with 50 deals for each.
func BenchmarkChoose(b *testing.B) {
	var views []game.View
	judge := policy.Judge{Nets: policy.Trained()}
	for rng := rand.New(rand.NewPCG(1, 1)); len(views) < 300; {
		for g := game.Shuffle(game.Rules{}, rng); !g.Phase().Ended(); {
			v := g.View(g.Turn())
			if v.Cards().Len() > 1 {
				views = append(views, v)
			}
			if err := policy.Take(&g, policy.Best(judge.Options(&v))); err != nil {
				b.Fatal(err)
			}
		}
	}
	for b.Loop() {
		for i := range views {
			if _, err := Choose(b.Context(), &views[i], Budget{Deals: 50}); err != nil {
				b.Fatal(err)
			}
		}
	}
}
