package expert

import (
	"math"
	"slices"

	"schafkopf/internal/ai/policy"
)

// estimate weighs the options of a decision by the deals seen so far and by the network's own opinion.
type estimate struct {
	options []policy.Option
	// penalties are taken off the options' values.
	penalties []float64
	// priorWeight is how many deals the network's opinion counts for.
	priorWeight float64
	// live are the indices of the options that may yet turn out best.
	live []int
	// enough is how many deals it takes to drop one.
	enough float64

	weight, squaredWeight float64
	sums                  []float64
	products              [][]float64
}

func newEstimate(options []policy.Option, penalties []float64, priorWeight, pruneMargin float64) *estimate {
	e := &estimate{options: options, penalties: penalties, priorWeight: priorWeight, enough: 12, sums: make([]float64, len(options))}
	for i := range options {
		e.live, e.products = append(e.live, i), append(e.products, make([]float64, len(options)))
	}
	best := e.value(e.best())
	e.live = slices.DeleteFunc(e.live, func(i int) bool { return e.value(i) < best-pruneMargin })
	return e
}

// deals returns the effective sample size: how many deals of equal weight would say as much as those seen.
func (e *estimate) deals() float64 {
	if e.weight == 0 {
		return 0
	}
	return e.weight * e.weight / e.squaredWeight
}

func (e *estimate) value(i int) float64 {
	total, n := e.priorWeight*e.options[i].Value, e.deals()
	if n > 0 {
		total += n * e.sums[i] / e.weight
	}
	return total/(e.priorWeight+n) - e.penalties[i]
}

func (e *estimate) best() int {
	best := e.live[0]
	for _, i := range e.live {
		if e.value(i) > e.value(best) {
			best = i
		}
	}
	return best
}

// add notes the live options' outcomes in one deal, and drops those that are clearly behind.
func (e *estimate) add(weight float64, outcomes []float64) {
	e.weight, e.squaredWeight = e.weight+weight, e.squaredWeight+weight*weight
	for _, i := range e.live {
		e.sums[i] += weight * outcomes[i]
		for _, j := range e.live {
			e.products[i][j] += weight * outcomes[i] * outcomes[j]
		}
	}
	const certainty, unseenDeviation = 2.8, 30
	n, best := e.deals(), e.best()
	e.live = slices.DeleteFunc(e.live, func(i int) bool {
		mean := (e.sums[i] - e.sums[best]) / e.weight
		variance := (e.products[i][i]-2*e.products[i][best]+e.products[best][best])/e.weight - mean*mean
		// A swing that no deal has shown yet may still come.
		variance = max(variance, 0) + unseenDeviation*unseenDeviation/n
		return n >= e.enough && e.value(best)-e.value(i) > certainty*math.Sqrt(variance/(n+e.priorWeight))
	})
}
