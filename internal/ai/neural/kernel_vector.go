//go:build amd64 || arm64

package neural

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// NEON is part of every arm64 processor that Go runs on.
var vectorised = runtime.GOARCH == "arm64" || cpu.X86.HasAVX2 && cpu.X86.HasFMA && cpu.X86.HasBMI1

//go:noescape
func vectorSumRows(dst *row, table *[Inputs]row, indices []uint16)

//go:noescape
func vectorMixRows(dst *row, table *[width]row, x *row)

//go:noescape
func vectorAddScaled(dst, src *row, factor float32)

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

func mixRows(dst *row, table *[width]row, x *row) {
	if vectorised {
		vectorMixRows(dst, table, x)
	} else {
		plainMixRows(dst, table, x)
	}
}

func addScaled(dst, src *row, factor float32) {
	if vectorised {
		vectorAddScaled(dst, src, factor)
	} else {
		plainAddScaled(dst, src, factor)
	}
}

func dot(a, b *row, floor float32) float32 {
	if vectorised {
		return vectorDot(a, b, floor)
	}
	return plainDot(a, b, floor)
}
