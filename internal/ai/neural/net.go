// Package neural is a small network that scores each option of a decision, and learns.
package neural

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"unsafe"
)

// Net has three hidden layers. The first sees the position, once; the second
// adds one option's features to it, so all options share their weights.
// Allocate it on its own: rows that straddle cache lines are much slower.
type Net struct {
	position [2][Inputs]row
	toOption [2][width]row
	option   [Inputs]row
	toHead   [width]row
	headBias row
	toScore  row
}

func (n *Net) all() []float32 { return unsafe.Slice(&n.position[0][0][0], unsafe.Sizeof(*n)/4) }

// New returns an untrained network.
func New(rng *rand.Rand) *Net {
	n := &Net{}
	fill := func(rows []row, spread float64) {
		for i := range len(rows) * width {
			rows[i/width][i%width] = float32(spread * rng.NormFloat64())
		}
	}
	for half := range 2 {
		fill(n.position[half][:], 0.05)
		fill(n.toOption[half][:], 0.1)
	}
	fill(n.option[:], 0.1)
	fill(n.toHead[:], 0.17)
	fill(unsafe.Slice(&n.toScore, 1), 0.1)
	return n
}

// Position holds a position's share of the work, for scoring its options.
type Position struct {
	first [2]row
	base  row
}

func (n *Net) see(p *Position, position *Features) {
	*p = Position{}
	for half := range p.first {
		sumRows(&p.first[half], &n.position[half], position.On())
		mixRows(&p.base, &n.toOption[half], &p.first[half])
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
	var second, head row
	for i := range options {
		scores[i] = n.score(p, &options[i], &second, &head)
	}
}

func (n *Net) score(p *Position, option *Features, second, head *row) float32 {
	*second, *head = p.base, n.headBias
	sumRows(second, &n.option, option.On())
	mixRows(head, &n.toHead, second)
	return dot(head, &n.toScore, 0)
}

func (n *Net) rows() []row { return unsafe.Slice(&n.position[0][0], len(n.all())/width) }

// In a file each row is its step, as a multiple of stepUnit in 16 bits, and then its weights in whole steps.
// Few steps make a file that compresses well, which the browser's download needs.
const (
	stepUnit = 1.0 / (1 << 17)
	steps    = 63
	rowBytes = 2 + width
)

// Bytes returns the weights as a file.
func (n *Net) Bytes() (file []byte) {
	for _, r := range n.rows() {
		largest := float64(max(slices.Max(r[:]), -slices.Min(r[:])))
		// Rounded down, the step makes the largest weight the last step, and so comes out the same when written again.
		step := min(math.Floor(largest/steps/stepUnit), math.MaxUint16)
		file = binary.LittleEndian.AppendUint16(file, uint16(step))
		if step == 0 {
			r = row{}
		}
		for _, w := range r {
			file = append(file, byte(int8(min(max(math.Round(float64(w)/(max(step, 1)*stepUnit)), -steps), steps))))
		}
	}
	return file
}

// Read reads what Bytes wrote.
func Read(file []byte) (*Net, error) {
	n := &Net{}
	rows := n.rows()
	if len(file) != rowBytes*len(rows) {
		return nil, fmt.Errorf("a network has %d bytes, not %d", rowBytes*len(rows), len(file))
	}
	for i := range rows {
		stored := file[i*rowBytes:][:rowBytes]
		step := float32(binary.LittleEndian.Uint16(stored)) * stepUnit
		for j := range rows[i] {
			rows[i][j] = step * float32(int8(stored[2+j]))
		}
	}
	return n, nil
}
