package neural

import "math"

// Gradient sums the slopes of a loss over examples.
type Gradient struct {
	slopes  *Net
	seen    Position
	options []optionLayers
	scores  []float32
}

// NewGradient returns an empty gradient for a network.
func NewGradient(n *Net) *Gradient { return &Gradient{slopes: zeroNet(n.shape)} }

// Add scores the options, lets loss turn the scores into the loss's slopes by them, and propagates those back.
func (g *Gradient) Add(n *Net, position *Features, options []Features, loss func(scores []float32)) {
	for len(g.scores) < len(options) {
		g.options, g.scores = append(g.options, optionLayers{}), append(g.scores, 0)
	}
	n.see(&g.seen, position)
	scores := g.scores[:len(options)]
	for i := range options {
		scores[i] = n.score(&g.seen, &options[i], &g.options[i])
	}
	loss(scores)

	var base [maxSecond]row
	for i, slope := range scores {
		if max(slope, -slope) < 1e-4 {
			continue
		}
		var head row
		layers := &g.options[i]
		backScore(n.toScore, g.slopes.toScore, &layers.head, slope, &head)
		addScaled(g.slopes.headBias, &head, 1)
		for second := range n.option {
			var units row
			backRows(&n.toHead[second], &g.slopes.toHead[second], &layers.second[second], &head, &units)
			addScaled(&base[second], &units, 1)
			addToRows(&g.slopes.option[second], options[i].On(), &units)
		}
	}
	for first := range n.position {
		var units row
		for second := range n.option {
			block := first*len(n.option) + second
			backRows(&n.toOption[block], &g.slopes.toOption[block], &g.seen.first[first], &base[second], &units)
		}
		addToRows(&g.slopes.position[first], position.On(), &units)
	}
}

// Adam holds the running moments of the optimiser of that name.
type Adam struct {
	mean, square *Net
	steps        float64
}

// NewAdam returns the optimiser for a network.
func NewAdam(n *Net) *Adam { return &Adam{mean: zeroNet(n.shape), square: zeroNet(n.shape)} }

// Prune clears the rows of the inputs that no example has had. Before the first step it leaves all, since a network of zeros cannot learn.
func (a *Adam) Prune(n *Net) {
	prune := func(tables, squares [][Inputs]row) {
		for i := range len(tables) * Inputs {
			if a.steps > 0 && squares[i/Inputs][i%Inputs] == (row{}) {
				tables[i/Inputs][i%Inputs] = row{}
			}
		}
	}
	prune(n.position, a.square.position)
	prune(n.option, a.square.option)
}

// adamStep holds the factors of one step, in the order in which learn_amd64.s reads them.
type adamStep struct {
	meanShare, squareShare float32
	size, weightDecay      float32
	// damping keeps rare features from taking full steps on little evidence.
	damping float32
}

// Step moves the weights against the gradient, which it clears.
func (a *Adam) Step(n *Net, g *Gradient, rate float64) {
	const meanShare, squareShare, weightDecay = 0.1, 0.005, 0.02
	a.steps++
	size := rate * math.Sqrt(1-math.Pow(1-squareShare, a.steps)) / (1 - math.Pow(1-meanShare, a.steps))
	step := adamStep{meanShare, squareShare, float32(size), float32(rate * weightDecay), 0.05}
	for i := range n.rows {
		stepRow(&n.rows[i], &a.mean.rows[i], &a.square.rows[i], &g.slopes.rows[i], &step)
	}
}
