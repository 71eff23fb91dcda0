//go:build !amd64

package neural

func sumRows(dst *row, table *[Inputs]row, indices []uint16) { plainSumRows(dst, table, indices) }
func mixRows(dst *row, table []row, x []float32)             { plainMixRows(dst, table, x) }
func dot(a, b *row, floor float32) float32                   { return plainDot(a, b, floor) }
