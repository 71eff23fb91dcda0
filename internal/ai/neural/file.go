package neural

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

// A file holds the shape in two bytes, each row's step as a multiple of stepUnit in 16 bits, and then, for each row
// whose step is not 0, its weights in whole steps.
const stepUnit = 1.0 / (1 << 16)

var errDamaged = errors.New("the weights are cut short, or are not a network's")

// Bytes returns the weights as a file, in which each row's largest is so many steps from 0. Few steps compress well.
func (n *Net) Bytes(steps int8) []byte {
	file, weights := []byte{byte(n.shape.First), byte(n.shape.Second)}, []byte(nil)
	for _, r := range n.rows {
		units := min(math.Ceil(r.largest()/float64(steps)/stepUnit), math.MaxUint16)
		file = binary.LittleEndian.AppendUint16(file, uint16(units))
		for j := 0; j < width && units > 0; j++ {
			weights = append(weights, byte(int8(min(max(math.Round(float64(r[j])/(units*stepUnit)), math.MinInt8), math.MaxInt8))))
		}
	}
	return append(file, weights...)
}

func (r *row) largest() float64 { return float64(max(slices.Max(r[:]), -slices.Min(r[:]))) }

// Read reads what Bytes wrote.
func Read(file []byte) (*Net, error) {
	if len(file) < 2 {
		return nil, errDamaged
	}
	s := Shape{int(file[0]), int(file[1])}
	if s.First < 1 || s.First > maxFirst || s.Second < 1 || s.Second > maxSecond || len(file) < 2+2*s.numRows() {
		return nil, errDamaged
	}
	n, steps, weights := zeroNet(s), file[2:], file[2+2*s.numRows():]
	for i := range n.rows {
		step := float32(binary.LittleEndian.Uint16(steps[2*i:])) * stepUnit
		if step == 0 {
			continue
		}
		if len(weights) < width {
			return nil, errDamaged
		}
		for j, w := range weights[:width] {
			n.rows[i][j] = step * float32(int8(w))
		}
		weights = weights[width:]
	}
	if len(weights) > 0 {
		return nil, errDamaged
	}
	return n, nil
}
