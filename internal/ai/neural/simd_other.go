//go:build !(wasm && wasmkernel)

package neural

func simdScores(*Net, []float32, *Features, []Features) bool { return false }
