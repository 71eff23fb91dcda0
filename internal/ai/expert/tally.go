package expert

import (
	"math"
	"slices"

	"schafkopf/internal/ai/policy"
)

// tally weighs the options of a decision by the deals seen so far and by the network's own opinion.
type tally struct {
	options []policy.Option
	// handicaps are taken off the options' values.
	handicaps []float64
	// trust is how many deals the network's opinion counts for.
	trust float64
	// live are the indices of the options that may yet turn out best.
	live []int

	weight, squaredWeight float64
	sums                  []float64
	products              [][]float64
}

func newTally(options []policy.Option, handicaps []float64, trust, hopeless float64) *tally {
	t := &tally{options: options, handicaps: handicaps, trust: trust, sums: make([]float64, len(options))}
	for i := range options {
		t.live, t.products = append(t.live, i), append(t.products, make([]float64, len(options)))
	}
	best := t.value(t.best())
	t.live = slices.DeleteFunc(t.live, func(i int) bool { return t.value(i) < best-hopeless })
	return t
}

// deals returns how many deals of equal weight would say as much as those seen.
func (t *tally) deals() float64 {
	if t.weight == 0 {
		return 0
	}
	return t.weight * t.weight / t.squaredWeight
}

func (t *tally) value(i int) float64 {
	total, n := t.trust*t.options[i].Value, t.deals()
	if n > 0 {
		total += n * t.sums[i] / t.weight
	}
	return total/(t.trust+n) - t.handicaps[i]
}

func (t *tally) best() int {
	best := t.live[0]
	for _, i := range t.live {
		if t.value(i) > t.value(best) {
			best = i
		}
	}
	return best
}

// add notes the live options' outcomes in one deal, and drops those that are clearly behind.
func (t *tally) add(weight float64, outcomes []float64) {
	t.weight, t.squaredWeight = t.weight+weight, t.squaredWeight+weight*weight
	for _, i := range t.live {
		t.sums[i] += weight * outcomes[i]
		for _, j := range t.live {
			t.products[i][j] += weight * outcomes[i] * outcomes[j]
		}
	}
	const enough, certainty, unseenSpread = 12, 2.8, 30
	n, best := t.deals(), t.best()
	t.live = slices.DeleteFunc(t.live, func(i int) bool {
		mean := (t.sums[i] - t.sums[best]) / t.weight
		variance := (t.products[i][i]-2*t.products[i][best]+t.products[best][best])/t.weight - mean*mean
		// A swing that no deal has shown yet may still come.
		variance = max(variance, 0) + unseenSpread*unseenSpread/n
		return n >= enough && t.value(best)-t.value(i) > certainty*math.Sqrt(variance/(n+t.trust))
	})
}
