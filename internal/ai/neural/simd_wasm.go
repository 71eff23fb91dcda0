//go:build wasmkernel

package neural

import "unsafe"

// The build tag promises that the host supplies web/src/core/kernel-link.wat. Behind it is kernel.wat, if the host has SIMD.

//go:wasmimport kernel linked
func kernelLinked() bool

//go:wasmimport kernel scores
//go:noescape
func kernelScores(weights unsafe.Pointer, firsts, seconds int32, scratch, position, options unsafe.Pointer, count int32, scores *float32)

var vectorised = kernelLinked()

// simdScratch can be shared, since WebAssembly has one thread and no goroutine switch happens within the kernel.
var simdScratch = new(struct {
	zero, layer, head row
	base              [maxSecond]row
})

// simdScores reports whether the kernel has done the work. It relies on [Features] to hold no index past the table.
func simdScores(n *Net, scores []float32, position *Features, options []Features) bool {
	if !vectorised || len(options) == 0 {
		return false
	}
	_ = scores[len(options)-1]
	kernelScores(unsafe.Pointer(&n.rows[0]), int32(n.shape.First), int32(n.shape.Second),
		unsafe.Pointer(simdScratch), unsafe.Pointer(position), unsafe.Pointer(&options[0]), int32(len(options)), &scores[0])
	return true
}
