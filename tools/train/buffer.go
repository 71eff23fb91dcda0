package main

import (
	"math/rand/v2"

	"schafkopf/internal/ai/neural"
)

// example is a decision, and for each option what came of it in the true deal, in units of a score.
// For the value network it is a deal, and the answer to each question.
type example struct {
	position neural.Features
	options  []neural.Features
	outcomes []float32
}

const (
	batchSize = 2048
	// reuse is how often an example is learned from: playing costs more than learning.
	reuse      = 2
	memorySize = 200_000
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
	return &replayBuffer{model: m, copy: m.net.Clone(), gradient: neural.NewGradient(m.net)}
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
		total := 0.0
		for range batchSize {
			e := &b.memory[(b.added-1-rng.IntN(window))%memorySize]
			b.gradient.Add(b.copy, &e.position, e.options, func(scores []float32) { total += m.loss(e, scores, youth) })
		}
		m.mu.Lock()
		m.adam.Step(m.net, b.gradient, *rate*max(1-progress, 0.01))
		m.examples += batchSize / reuse
		b.copy.Set(m.net)
		m.meanError += (total/batchSize - m.meanError) / min(float64(m.examples/(batchSize/reuse)), 200)
		m.mu.Unlock()
	}
}
