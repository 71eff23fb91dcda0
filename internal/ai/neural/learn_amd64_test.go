package neural

import (
	"math/rand/v2"
	"testing"
)

func TestVectorLearningKernelsMatchTheirPlainTwins(t *testing.T) {
	if !vectorised {
		t.Skip("this processor lacks AVX2, FMA or BMI1")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	vector, weights := new([Inputs]row), new([width]row)
	for i := range vector {
		vector[i], weights[i%width] = randomRow(rng), randomRow(rng)
	}
	plain := new(*vector)
	compare := func(kernel string) {
		for i := range Inputs * width {
			if got, want := vector[i/width][i%width], plain[i/width][i%width]; !near(got, want, 1e-3) {
				t.Fatalf("%s, row %d, column %d: vector %v, plain %v", kernel, i/width, i%width, got, want)
			}
		}
		*plain = *vector
	}
	for n := 0; n <= width; n += 4 {
		in, slope := randomRow(rng), randomRow(rng)
		clear(in[n:])
		indices := []uint16{0, Inputs - 1, 7, 7}[:n%5]
		vectorAddToRows(vector, indices, &slope)
		plainAddToRows(plain, indices, &slope)
		compare("addToRows")

		vectorBackRows(weights, (*[width]row)(vector[:]), &in, &slope, &vector[100])
		plainBackRows(weights, (*[width]row)(plain[:]), &in, &slope, &plain[100])
		compare("backRows")

		vectorBackScore(&weights[0], &vector[101], &in, slope[0], &vector[102])
		plainBackScore(&weights[0], &plain[101], &in, slope[0], &plain[102])
		compare("backScore")

		step := adamStep{0.1, 0.2, 0.3, 0.04, 0.5}
		for _, table := range []*[Inputs]row{vector, plain} {
			for i, x := range slope {
				table[105][i] = x * x
			}
			table[106] = in
		}
		vectorStepRow(&vector[103], &vector[104], &vector[105], &vector[106], &step)
		plainStepRow(&plain[103], &plain[104], &plain[105], &plain[106], &step)
		compare("stepRow")
	}
}
