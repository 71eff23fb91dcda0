package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"schafkopf/internal/ai/neural"
	"schafkopf/internal/ai/policy"
)

// example is a decision, and for each option what came of playing it out in the true deal, in units of a score.
type example struct {
	position neural.Features
	options  []neural.Features
	outcomes []float32
}

const (
	batchSize = 1024
	// reuse is how often an example is learned from: playing out costs far more than learning.
	reuse      = 4
	memorySize = 400_000
)

// replayBuffer holds one worker's examples for one model.
type replayBuffer struct {
	model    *model
	copy     *neural.Net
	gradient *neural.Gradient
	memory   []example
	added    int
	fresh    int
}

func newReplayBuffer(m *model) *replayBuffer {
	m.mu.Lock()
	defer m.mu.Unlock()
	return &replayBuffer{model: m, copy: new(*m.net), gradient: &neural.Gradient{}}
}

func (b *replayBuffer) add(e example) {
	if len(b.memory) < memorySize {
		b.memory = append(b.memory, e)
	} else {
		b.memory[b.added%memorySize] = e
	}
	b.added++
	b.fresh++
}

func (b *replayBuffer) learn(rng *rand.Rand, progress float64) {
	m, youth := b.model, 0.0
	if !m.resumed {
		youth = max(1-2*progress, 0)
	}
	for ; b.fresh >= batchSize/reuse; b.fresh -= batchSize / reuse {
		// Early examples come from a weak player, so only the newer half is used.
		window := min(len(b.memory), max(b.added/2, batchSize/reuse))
		for range batchSize {
			e := &b.memory[(b.added-1-rng.IntN(window))%memorySize]
			b.gradient.Add(b.copy, &e.position, e.options, func(scores []float32) { m.loss(e, scores, youth) })
		}
		m.mu.Lock()
		m.adam.Step(m.net, b.gradient, *rate*max(1-progress, 0.01))
		m.examples += batchSize / reuse
		*b.copy = *m.net
		m.mu.Unlock()
	}
}

// policyLoss raises the expected outcome of drawing an option by its odds, plus
// their entropy. At its best, the scores differ as the expected outcomes do.
// Extra entropy at the start keeps early prejudices from hardening.
func policyLoss(e *example, scores []float32, youth float64) {
	entropy := float32(1 + 2*youth)
	var odds [8]float32
	var total, mean float32
	best := slices.Max(scores)
	for i, score := range scores {
		odds[i] = float32(math.Exp(float64(score - best)))
		scores[i] = e.outcomes[i] - entropy*(score-best)
		total, mean = total+odds[i], mean+odds[i]*scores[i]
	}
	for i := range scores {
		scores[i] = -odds[i] / total * (scores[i] - mean/total) * policy.CardScale / policy.Stake * 4
	}
}

// valueLoss is the squared error, with freak payouts capped.
func valueLoss(e *example, scores []float32, _ float64) {
	for i := range scores {
		scores[i] = min(max(scores[i]-e.outcomes[i], -8), 8) / 2
	}
}
