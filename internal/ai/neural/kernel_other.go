//go:build !amd64 && !arm64

package neural

func sumRows(dst *row, table *[Inputs]row, indices []uint16) { plainSumRows(dst, table, indices) }
func mixRows(dst *row, table *[width]row, x *row)            { plainMixRows(dst, table, x) }
func addScaled(dst, src *row, factor float32)                { plainAddScaled(dst, src, factor) }
func dot(a, b *row, floor float32) float32                   { return plainDot(a, b, floor) }
