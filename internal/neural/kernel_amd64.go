package neural

import "golang.org/x/sys/cpu"

var vectorised = cpu.X86.HasAVX2 && cpu.X86.HasFMA

//go:noescape
func vectorSumRows(dst *row, table *[Inputs]row, indices []uint16)

//go:noescape
func vectorMixRows(dst *row, table []row, x []float32)

//go:noescape
func vectorDot(a, b *row, floor float32) float32

// sumRows relies on [Features] to hold no index past the table.
func sumRows(dst *row, table *[Inputs]row, indices []uint16) {
	if vectorised {
		vectorSumRows(dst, table, indices)
	} else {
		plainSumRows(dst, table, indices)
	}
}

func mixRows(dst *row, table []row, x []float32) {
	if vectorised {
		vectorMixRows(dst, table[:len(x)], x)
	} else {
		plainMixRows(dst, table, x)
	}
}

func dot(a, b *row, floor float32) float32 {
	if vectorised {
		return vectorDot(a, b, floor)
	}
	return plainDot(a, b, floor)
}
