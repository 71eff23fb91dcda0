package neural

// width is what the kernels hold in registers at once.
const width = 64

type row [width]float32

// The plain kernels. kernel_amd64.s and kernel_arm64.s have their vectorised twins.

func plainSumRows(dst *row, table *[Inputs]row, indices []uint16) {
	for _, index := range indices {
		for j, w := range &table[index] {
			dst[j] += w
		}
	}
}

// plainMixRows adds each row times its x, where that is above zero.
func plainMixRows(dst *row, table *[width]row, x *row) {
	for i, x := range x {
		if x > 0 {
			plainAddScaled(dst, &table[i], x)
		}
	}
}

func plainAddScaled(dst, src *row, factor float32) {
	for j, w := range src {
		dst[j] += factor * w
	}
}

// plainDot multiplies b with a, whose values are raised to floor.
func plainDot(a, b *row, floor float32) (sum float32) {
	for j := range a {
		sum += max(a[j], floor) * b[j]
	}
	return sum
}
