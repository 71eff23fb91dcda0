package main

import (
	"fmt"
	"io"
	"math/rand/v2"

	"schafkopf/bot"
	"schafkopf/internal/coach/progress"
)

const (
	runLength = 40
	resamples = 2000
	maxRun    = 20_000
)

// byLevel has the same deals for each level, the weakest first.
type byLevel [3][]progress.Grades

// merit is higher for the better player.
type merit func(*progress.Grades) float64

func byRating(g *progress.Grades) float64 { return -g.Lost() }
func byScore(g *progress.Grades) float64  { return g.Score }

// ordered reports whether n deals, of which pick gives the i-th, put the levels in their order.
func (b *byLevel) ordered(of merit, n int, pick func(i int) int) bool {
	var sums [3]float64
	for i := range n {
		deal := pick(i)
		for level := range sums {
			sums[level] += of(&b[level][deal])
		}
	}
	return sums[0] < sums[1] && sums[1] < sums[2]
}

// share is the bootstrap's estimate of how often a run of n deals orders the levels.
func (b *byLevel) share(of merit, n int) float64 {
	rng, right := rand.New(rand.NewPCG(1, 1)), 0.0
	for range resamples {
		if b.ordered(of, n, func(int) int { return rng.IntN(len(b[0])) }) {
			right++
		}
	}
	return right / resamples
}

func (b *byLevel) report(w io.Writer) {
	for i, level := range bot.Levels() {
		score := 0.0
		for _, g := range b[i] {
			score += g.Score
		}
		fmt.Fprintf(w, "%-8s %+v, score %.1f\n", level, progress.Rate(b[i]), score/float64(len(b[i])))
	}
	for _, m := range []struct {
		name string
		of   merit
	}{{"rating", byRating}, {"score", byScore}} {
		runs, right := len(b[0])/runLength, 0
		for run := range runs {
			if b.ordered(m.of, runLength, func(i int) int { return run*runLength + i }) {
				right++
			}
		}
		enough := 5
		for enough < maxRun && b.share(m.of, enough) < 0.9 {
			enough += enough / 5
		}
		fmt.Fprintf(w, "%s: right in %d of %d disjoint runs of %d deals, and in %.1f %% of resampled ones; %.0f %% at %d deals\n",
			m.name, right, runs, runLength, 100*b.share(m.of, runLength), 100*b.share(m.of, enough), enough)
	}
}
