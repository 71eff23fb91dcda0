//nolint:unused // only assembly jumps to the twins
package neural

import "golang.org/x/sys/cpu"

// avx512 makes the AVX2 kernels hand over to their twins below.
var avx512 = cpu.X86.HasAVX512F

//go:noescape
func avx512SumRows(dst *row, table *[Inputs]row, indices []uint16)

//go:noescape
func avx512MixRows(dst *row, table *[width]row, x *row)

//go:noescape
func avx512AddToRows(table *[Inputs]row, indices []uint16, src *row)

//go:noescape
func avx512BackRows(weights, slopes *[width]row, in, outSlope, inSlope *row)
