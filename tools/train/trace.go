package main

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

// trace lists the value network's forecasts since the last card that was played at random. It learns from them by TD(λ).
type trace []tracedForecast

type tracedForecast struct {
	example
	game     game.Game
	forecast policy.Forecast
}

// lambda is the weight of what came later against the next forecast.
const lambda = 0.5

func (t *trace) add(g *game.Game, judge *policy.Judge) {
	forecast := judge.Forecast(g)
	*t = append(*t, tracedForecast{example{position: judge.Position, options: slices.Clone(judge.Features)}, *g, forecast})
}

// close makes examples of the forecasts, given how the game ended.
func (t *trace) close(buffer *replayBuffer, end policy.Forecast) {
	for _, earlier := range slices.Backward(*t) {
		if earlier.outcomes = end.Targets(&earlier.game); len(earlier.outcomes) > 0 {
			buffer.add(earlier.example)
		}
		for i := range end {
			end[i] = lambda*end[i] + (1-lambda)*earlier.forecast[i]
		}
	}
	*t = (*t)[:0]
}

// cut ends the trace at its last forecast, since what follows says nothing about the networks' play.
func (t *trace) cut(buffer *replayBuffer) {
	if last := len(*t) - 1; last >= 0 {
		end := (*t)[last].forecast
		*t = (*t)[:last]
		t.close(buffer, end)
	}
}
