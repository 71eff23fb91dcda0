package main

import (
	"math"
	"slices"

	"schafkopf/internal/ai/policy"
)

// loss turns an example's scores into the slopes by them, and returns a squared error for the log.
// youth falls from 1 to 0 while a network that started from nothing takes its first steps.
type loss func(e *example, scores []float32, youth float64) float64

var losses = [...]loss{policy.CardNet: cardLoss, policy.CallNet: payoutLoss, policy.MisereNet: cardLoss, policy.ValueNet: forecastLoss}

// attention is the temperature of the odds by which a card's error counts. Above 1, the second best is learned well too.
const attention = 1.4

// cardLoss makes the scores differ as the expected outcomes do, above all among the best cards.
// Flatter scores at the start keep early prejudices from hardening.
func cardLoss(e *example, scores []float32, youth float64) (squared float64) {
	const scale = 4 * policy.CardScale / policy.Stake
	flatness := float32(1 + 2*youth)
	var odds [8]float32
	var total, mean float32
	best := slices.Max(scores)
	for i, score := range scores {
		odds[i] = float32(math.Exp(float64(score-best) / attention))
		scores[i] = e.outcomes[i] - flatness*(score-best)
		total, mean = total+odds[i], mean+odds[i]*scores[i]
	}
	for i := range scores {
		off := scores[i] - mean/total
		scores[i] = -odds[i] / total * off * scale
		squared -= float64(scores[i] * off * scale)
	}
	return squared
}

// payoutLoss is the squared error, with freak payouts capped.
func payoutLoss(e *example, scores []float32, _ float64) (squared float64) {
	for i := range scores {
		scores[i] = min(max(scores[i]-e.outcomes[i], -8), 8) / 2
		squared += float64(scores[i] * scores[i])
	}
	return squared
}

// forecastLoss is the cross-entropy.
func forecastLoss(e *example, scores []float32, _ float64) (squared float64) {
	for i := range scores {
		scores[i] = policy.Logistic(scores[i]) - e.outcomes[i]
		squared += float64(scores[i] * scores[i])
	}
	return squared
}
