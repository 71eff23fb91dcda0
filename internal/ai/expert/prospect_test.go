package expert

import (
	"math"
	"math/rand/v2"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

func TestAProspectPaysWhatPlayOutsDoOnAverage(t *testing.T) {
	judge, rng := &policy.Judge{Nets: policy.Trained()}, rand.New(rand.NewPCG(6, 6))
	for _, preset := range game.Presets() {
		rules := must(game.Preset(preset))
		var sum, squares, paid float64
		for range 500 {
			end := selfPlay(rules, "rufspiel", judge, rng)
			g := end.After(len(end.Moves()) - 1 - rng.IntN(end.NumPlays()))
			seat, option := g.Turn(), *policy.Best(judge.Options(new(g.View(g.Turn()))))
			p := must(playOn(judge, &g, option))
			if math.Abs(p.reaches(LostSchwarz)-1) > 1e-5 {
				t.Fatalf("%s: the chances %v do not sum to 1", preset, p.chances)
			}
			result, _ := end.Result()
			sign := map[bool]float64{true: 1, false: -1}[end.Declaring()[seat]]
			off := sign * (p.payout - float64(result.Payout[seat]))
			sum, squares, paid = sum+off, squares+off*off, paid+math.Pow(float64(result.Payout[seat]), 2)
		}
		if math.Abs(sum) > 3*math.Sqrt(squares) || squares > paid/4 {
			t.Errorf("%s: the errors sum to %.0f, their squares to %.0f, and those of the payouts to %.0f", preset, sum, squares, paid)
		}
	}
}
