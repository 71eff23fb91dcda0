package neural

import "math"

// The kernels of learning. Training is a maintainer's job, so only amd64 has vectorised twins, in learn_amd64.s.

func plainAddToRows(table *[Inputs]row, indices []uint16, src *row) {
	for _, index := range indices {
		addScaled(&table[index], src, 1)
	}
}

// plainBackRows is the reverse of mixRows: from the slopes by its output, it adds to those by its weights and its input.
func plainBackRows(weights, slopes *[width]row, in, outSlope, inSlope *row) {
	for i, x := range in {
		if x > 0 {
			addScaled(&slopes[i], outSlope, x)
			inSlope[i] += dot(outSlope, &weights[i], -math.MaxFloat32)
		}
	}
}

// plainBackScore is the same for the one output of the last layer.
func plainBackScore(weights, slopes, in *row, outSlope float32, inSlope *row) {
	for i, x := range in {
		if x > 0 {
			slopes[i] += outSlope * x
			inSlope[i] += outSlope * weights[i]
		}
	}
}

func plainStepRow(weights, means, squares, slopes *row, step *adamStep) {
	for i, slope := range slopes {
		// Skipping idle weights also keeps their moments from decaying into slow denormal numbers.
		if slope == 0 {
			continue
		}
		means[i] += step.meanShare * (slope - means[i])
		squares[i] += step.squareShare * (slope*slope - squares[i])
		weights[i] -= step.size*means[i]/(float32(math.Sqrt(float64(squares[i])))+step.damping) + step.weightDecay*weights[i]
		slopes[i] = 0
	}
}
