//go:build wasmkernel

package neural

import (
	"math/rand/v2"
	"os"
	"testing"
)

func randomFeatures(rng *rand.Rand, n int) (f Features) {
	for i := range n {
		f.Add([]int{0, Inputs - 1, rng.IntN(Inputs)}[min(i, 2)])
	}
	return f
}

// web/test/kernel.test.mjs runs this, with SIMD and without.
func TestScoresMatchThePlainKernel(t *testing.T) {
	if want := os.Getenv("SCHAFKOPF_NO_SIMD") == ""; vectorised != want {
		t.Fatalf("the kernel is linked: %v, want %v", vectorised, want)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	nets, most := []*Net{New(Shape{2, 1}, rng), New(Shape{maxFirst, maxSecond}, rng), New(Shape{1, 2}, rng)}, len(Features{}.on)
	for round := range 2 * (most + 1) {
		n := nets[round%len(nets)]
		// The first round has no feature and no bias, so no unit is above zero.
		position, options := randomFeatures(rng, round%(most+1)), []Features{{}}
		for range round % 9 {
			options = append(options, randomFeatures(rng, rng.IntN(most+1)))
		}
		const untouched = 7
		got, want := append(make([]float32, len(options)), untouched), append(make([]float32, len(options)), untouched)
		n.Scores(got, new(Position), &position, options)
		n.scoresByRows(want, new(Position), &position, options)
		for i := range want {
			if !near(got[i], want[i], 1e-5) {
				t.Fatalf("round %d: scores %v, plain %v", round, got, want)
			}
		}
		n.headBias[round%width] = float32(rng.NormFloat64())
	}
}
