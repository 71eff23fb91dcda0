package neural

import "math"

// Gradient sums the slopes of a loss over examples.
type Gradient struct {
	slopes         Net
	seconds, heads []row
	scores         []float32
}

// Add scores the options, lets loss turn the scores into the loss's slopes by them, and propagates those back.
func (g *Gradient) Add(n *Net, position *Features, options []Features, loss func(scores []float32)) {
	for len(g.scores) < len(options) {
		g.seconds, g.heads, g.scores = append(g.seconds, row{}), append(g.heads, row{}), append(g.scores, 0)
	}
	var p Position
	n.see(&p, position)
	scores := g.scores[:len(options)]
	for i := range options {
		scores[i] = n.score(&p, &options[i], &g.seconds[i], &g.heads[i])
	}
	loss(scores)

	var base row
	for i, slope := range scores {
		if max(slope, -slope) < 1e-4 {
			continue
		}
		var head row
		for j, x := range &g.heads[i] {
			if x > 0 {
				head[j] = slope * n.toScore[j]
				g.slopes.toScore[j] += slope * x
			}
		}
		addScaled(&g.slopes.headBias, &head, 1)
		second := backward(&n.toHead, &g.slopes.toHead, &g.seconds[i], &head)
		addScaled(&base, &second, 1)
		for _, index := range options[i].On() {
			addScaled(&g.slopes.option[index], &second, 1)
		}
	}
	for half := range p.first {
		first := backward(&n.toOption[half], &g.slopes.toOption[half], &p.first[half], &base)
		for _, index := range position.On() {
			addScaled(&g.slopes.position[half][index], &first, 1)
		}
	}
}

func backward(weights, slopes *[width]row, in, outSlope *row) (inSlope row) {
	for i, x := range in {
		if x > 0 {
			addScaled(&slopes[i], outSlope, x)
			inSlope[i] = dot(outSlope, &weights[i], -math.MaxFloat32)
		}
	}
	return inSlope
}

// Adam holds the running moments of the optimiser of that name.
type Adam struct {
	mean, square Net
	steps        float64
}

// Prune clears the rows that have learned nothing, since no example had their inputs.
func (a *Adam) Prune(n *Net) {
	for i, squares := range a.square.rows() {
		if squares == (row{}) {
			n.rows()[i] = row{}
		}
	}
}

// Step moves the weights against the gradient, which it clears.
func (a *Adam) Step(n *Net, g *Gradient, rate float64) {
	const meanDecay, squareDecay, weightDecay = 0.9, 0.995, 0.02
	a.steps++
	step := float32(rate * math.Sqrt(1-math.Pow(squareDecay, a.steps)) / (1 - math.Pow(meanDecay, a.steps)))
	weights, means, squares, slopes := n.all(), a.mean.all(), a.square.all(), g.slopes.all()
	for i, slope := range slopes {
		// Skipping idle weights also keeps their moments from decaying into slow denormal numbers.
		if slope == 0 {
			continue
		}
		means[i] = meanDecay*means[i] + (1-meanDecay)*slope
		squares[i] = squareDecay*squares[i] + (1-squareDecay)*slope*slope
		// The large constant keeps rare features from taking full steps on little evidence.
		weights[i] -= step*means[i]/(float32(math.Sqrt(float64(squares[i])))+0.02) + float32(rate)*weightDecay*weights[i]
	}
	clear(slopes)
}
