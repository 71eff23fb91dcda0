//go:build amd64 || arm64

package neural

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomRow(rng *rand.Rand) (r row) {
	for j := range r {
		r[j] = float32(rng.NormFloat64())
	}
	return r
}

func TestVectorKernelsMatchTheirPlainTwins(t *testing.T) {
	if !vectorised {
		t.Skip("this processor lacks AVX2, FMA or BMI1")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	table := new([Inputs]row)
	for i := range table {
		table[i] = randomRow(rng)
	}
	for n := range width + 1 {
		compare := func(kernel string, vector, plain row) {
			for j := range plain {
				if !near(vector[j], plain[j], 1e-4) {
					t.Fatalf("%s, round %d, column %d: vector %v, plain %v", kernel, n, j, vector[j], plain[j])
				}
			}
		}
		indices := []uint16{0, Inputs - 1}
		for range n {
			indices = append(indices, uint16(rng.IntN(Inputs)))
		}
		start, x := randomRow(rng), randomRow(rng)
		x[rng.IntN(width)] = 0

		vector, plain := start, start
		vectorSumRows(&vector, table, indices[:n])
		plainSumRows(&plain, table, indices[:n])
		compare("sumRows", vector, plain)

		vector, plain = start, start
		vectorAddScaled(&vector, &x, start[0])
		plainAddScaled(&plain, &x, start[0])
		compare("addScaled", vector, plain)

		clear(x[n:])
		vector, plain = start, start
		vectorMixRows(&vector, (*[width]row)(table[:]), &x)
		plainMixRows(&plain, (*[width]row)(table[:]), &x)
		compare("mixRows", vector, plain)

		for _, floor := range []float32{0, -math.MaxFloat32} {
			compare("dot", row{vectorDot(&start, &x, floor)}, row{plainDot(&start, &x, floor)})
		}
	}
}
