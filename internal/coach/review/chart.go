package review

import (
	"context"
	"math/rand/v2"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

const (
	chartPlayOuts = 120
	// chartTemperature makes the networks err about as often as good players do.
	chartTemperature = 1.5 * policy.CardScale
)

// Chart returns each seat's chance of winning before each card, and after the last. It
// is that of an onlooker who sees all hands, and knows that the players do not.
func (d *Deal) Chart(ctx context.Context, seed uint64) ([][4]float64, error) {
	var positions []game.Game
	for _, decision := range d.Decisions {
		if decision.before.Phase() == game.PhasePlay {
			positions = append(positions, decision.before)
		}
	}
	judge, chart := policy.Judge{Nets: policy.Trained()}, [][4]float64{}
	for n, position := range append(positions, d.Game) {
		// A forced card changes nothing.
		if n > 1 && positions[n-1].Cards().Len() == 1 && n < len(positions) {
			chart = append(chart, chart[n-1])
			continue
		}
		var chances [4]float64
		for i := range uint64(chartPlayOuts) {
			result, err := samplePlayOut(&judge, position, rand.New(rand.NewPCG(seed, i)))
			if err != nil {
				return nil, err
			}
			for seat, payout := range result.Payout {
				if payout > 0 {
					chances[seat]++
				}
			}
		}
		for seat := range chances {
			chances[seat] = rounded(chances[seat] / chartPlayOuts)
		}
		if chart = append(chart, chances); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return chart, nil
}

func samplePlayOut(judge *policy.Judge, g game.Game, rng *rand.Rand) (game.Result, error) {
	for !g.Phase().Ended() {
		v := g.View(g.Turn())
		if err := policy.Take(&g, policy.Draw(judge.Options(&v), chartTemperature, rng)); err != nil {
			return game.Result{}, err
		}
	}
	result, _ := g.Result()
	return result, nil
}
