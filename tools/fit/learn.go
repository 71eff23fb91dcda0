package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"schafkopf/internal/ai/alphabeta"
)

// slopes turns scores into the gradient of the expected cost when the first move is drawn by its score.
func slopes(scores, costs []float64) {
	var odds, loss [8]float64
	total, mean, most := 0.0, 0.0, slices.Max(scores)
	for i, score := range scores {
		odds[i], loss[i] = math.Exp(score-most), costs[i]+0.1*score
		total, mean = total+odds[i], mean+odds[i]*loss[i]
	}
	for i := range scores {
		scores[i] = odds[i] / total * (loss[i] - mean/total)
	}
}

// learn fits the weights by AdaGrad.
func learn(examples []alphabeta.Example, rng *rand.Rand) (weights [alphabeta.NumFeatures]int8) {
	var w, squares [alphabeta.NumFeatures + 1]float64
	for range 10 {
		rng.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		for _, e := range examples {
			scores := make([]float64, len(e.Moves))
			for i, m := range e.Moves {
				scores[i] = w[m[0]] + w[m[1]] + w[m[2]]
			}
			slopes(scores, e.Costs)
			for i, m := range e.Moves {
				for _, feature := range m {
					squares[feature] += scores[i] * scores[i]
					w[feature] -= 0.15 * scores[i] / math.Sqrt(squares[feature]+0.5)
				}
			}
		}
	}
	for i := range weights {
		weights[i] = int8(min(max(math.Round(16*w[i]), -127), 127))
	}
	return weights
}
