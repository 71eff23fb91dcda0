// Package neural is a small network that scores each option of a decision, and learns.
package neural

import (
	"math"
	"math/rand/v2"
	"unsafe"
)

// Shape gives the sizes of the first two layers, in rows of 64 units. The third has one row.
type Shape struct{ First, Second int }

const maxFirst, maxSecond = 8, 2

func (s Shape) numRows() int {
	return s.First*(Inputs+s.Second*width) + s.Second*(Inputs+width) + 2
}

// Net has three hidden layers. The first sees the position, once; the second
// adds one option's features to it, so all options share their weights.
type Net struct {
	shape Shape
	// rows holds all weights, in the order of the tables that follow.
	rows     []row
	position [][Inputs]row
	// toOption has a block for each row of the first layer and, within it, each of the second.
	toOption [][width]row
	option   [][Inputs]row
	toHead   [][width]row
	headBias *row
	toScore  *row
}

// cut takes count tables off the front of the rows.
func cut[Table any](rows *[]row, count int) []Table {
	first := (*Table)(unsafe.Pointer(&(*rows)[0]))
	*rows = (*rows)[count*int(unsafe.Sizeof(*first)/unsafe.Sizeof(row{})):]
	return unsafe.Slice(first, count)
}

func zeroNet(s Shape) *Net {
	n := &Net{shape: s, rows: make([]row, s.numRows())}
	rest := n.rows
	n.position, n.toOption = cut[[Inputs]row](&rest, s.First), cut[[width]row](&rest, s.First*s.Second)
	n.option, n.toHead = cut[[Inputs]row](&rest, s.Second), cut[[width]row](&rest, s.Second)
	n.headBias, n.toScore = &rest[0], &rest[1]
	return n
}

// New returns an untrained network.
func New(s Shape, rng *rand.Rand) *Net {
	n := zeroNet(s)
	fill := func(rows []row, spread float64) {
		for i := range len(rows) * width {
			rows[i/width][i%width] = float32(spread * rng.NormFloat64())
		}
	}
	for first := range s.First {
		fill(n.position[first][:], 0.05)
	}
	for block := range n.toOption {
		fill(n.toOption[block][:], 0.14/math.Sqrt(float64(s.First)))
	}
	for second := range s.Second {
		fill(n.option[second][:], 0.1)
		fill(n.toHead[second][:], 0.17/math.Sqrt(float64(s.Second)))
	}
	fill(unsafe.Slice(n.toScore, 1), 0.1)
	return n
}

// Shape returns the network's size.
func (n *Net) Shape() Shape { return n.shape }

// Clone returns a network with the same weights.
func (n *Net) Clone() *Net {
	clone := zeroNet(n.shape)
	clone.Set(n)
	return clone
}

// Set takes the weights of a network of the same shape.
func (n *Net) Set(from *Net) { copy(n.rows, from.rows) }

// Position holds a position's share of the work, for scoring its options.
type Position struct {
	first [maxFirst]row
	base  [maxSecond]row
}

// optionLayers are the units of the second and third layers for one option.
type optionLayers struct {
	second [maxSecond]row
	head   row
}

func (n *Net) see(p *Position, position *Features) {
	clear(p.first[:n.shape.First])
	clear(p.base[:n.shape.Second])
	for first := range n.position {
		sumRows(&p.first[first], &n.position[first], position.On())
	}
	for first := range n.position {
		for second := range n.option {
			mixRows(&p.base[second], &n.toOption[first*len(n.option)+second], &p.first[first])
		}
	}
}

// Scores sets the score of each option of a position. It uses p as scratch space.
func (n *Net) Scores(scores []float32, p *Position, position *Features, options []Features) {
	if !simdScores(n, scores, position, options) {
		n.scoresByRows(scores, p, position, options)
	}
}

func (n *Net) scoresByRows(scores []float32, p *Position, position *Features, options []Features) {
	n.see(p, position)
	var layers optionLayers
	for i := range options {
		scores[i] = n.score(p, &options[i], &layers)
	}
}

func (n *Net) score(p *Position, option *Features, l *optionLayers) float32 {
	l.head = *n.headBias
	for second := range n.option {
		l.second[second] = p.base[second]
		sumRows(&l.second[second], &n.option[second], option.On())
	}
	for second := range n.option {
		mixRows(&l.head, &n.toHead[second], &l.second[second])
	}
	return dot(&l.head, n.toScore, 0)
}
