package review

import (
	"cmp"
	"context"
	"math/rand/v2"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/policy"
)

const (
	chartPlayOuts = 120
	// chartTemperature makes the networks err about as often as good players do.
	chartTemperature = 1.5 * policy.CardScale
)

// Chart has each seat's chances before each card, and after the last. They are
// those of an onlooker who sees all hands, and knows that the players do not.
type Chart struct {
	Win [][4]float64 `json:"chart"`
	// Free is the chance of not being Schneider, where that is paid.
	Free [][4]float64 `json:"free,omitempty"`
}

// Chart plays each position out.
func (d *Deal) Chart(ctx context.Context, seed uint64) (chart Chart, err error) {
	var positions []game.Game
	for _, decision := range d.Decisions {
		if decision.before.Phase() == game.PhasePlay {
			positions = append(positions, decision.before)
		}
	}
	judge := policy.Judge{Nets: policy.Trained()}
	var win, free [4]float64
	for n, position := range append(positions, d.Game) {
		// A forced card changes nothing.
		if n <= 1 || n == len(positions) || positions[n-1].Cards().Len() > 1 {
			if win, free, err = chancesIn(&judge, &position, seed); err != nil || ctx.Err() != nil {
				return Chart{}, cmp.Or(err, ctx.Err())
			}
		}
		chart.Win, chart.Free = append(chart.Win, win), append(chart.Free, free)
	}
	contract, _ := d.Game.Contract()
	if !policy.PaysSchneider(d.Game.Rules(), contract) {
		chart.Free = nil
	}
	return chart, nil
}

func chancesIn(judge *policy.Judge, position *game.Game, seed uint64) (win, free [4]float64, err error) {
	for i := range uint64(chartPlayOuts) {
		end := *position
		if err := samplePlayOut(judge, &end, rand.New(rand.NewPCG(seed, i))); err != nil {
			return win, free, err
		}
		for seat := range win {
			level := expert.LevelOf(&end, seat)
			if level >= expert.Won {
				win[seat]++
			}
			if level >= expert.Lost {
				free[seat]++
			}
		}
	}
	for seat := range win {
		win[seat], free[seat] = rounded(win[seat]/chartPlayOuts), rounded(free[seat]/chartPlayOuts)
	}
	return win, free, nil
}

func samplePlayOut(judge *policy.Judge, g *game.Game, rng *rand.Rand) error {
	for !g.Phase().Ended() {
		v := g.View(g.Turn())
		if err := policy.Take(g, policy.Draw(judge.Options(&v), chartTemperature, rng)); err != nil {
			return err
		}
	}
	return nil
}
