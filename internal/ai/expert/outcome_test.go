package expert

import (
	"math/rand/v2"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
)

func TestALevelIsPricedAsTheRulesPayIt(t *testing.T) {
	rng, levels := rand.New(rand.NewPCG(5, 5)), map[Level]bool{}
	for i := range 600 {
		g := game.Shuffle(must(game.Preset(game.Presets()[i%len(game.Presets())])), rng)
		for !g.Phase().Ended() {
			if err := g.Apply(heuristic.Move(new(g.View(g.Turn())))); err != nil {
				t.Fatal(err)
			}
		}
		if contract, _ := g.Contract(); !contract.HasDeclarer() {
			continue
		}
		result, _ := g.Result()
		for seat, want := range result.Payout {
			level := LevelOf(&g, seat)
			if got := payoutAt(&g, seat, level); got != want {
				t.Fatalf("seat %d gets %d at level %d, and not %d: %+v", seat, got, level, want, g.Record())
			}
			levels[level] = true
		}
	}
	if len(levels) < 6 {
		t.Errorf("only these levels were met: %v", levels)
	}
}
