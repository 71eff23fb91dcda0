//go:build !amd64

package neural

func addToRows(table *[Inputs]row, indices []uint16, src *row) { plainAddToRows(table, indices, src) }

func backRows(weights, slopes *[width]row, in, outSlope, inSlope *row) {
	plainBackRows(weights, slopes, in, outSlope, inSlope)
}

func backScore(weights, slopes, in *row, outSlope float32, inSlope *row) {
	plainBackScore(weights, slopes, in, outSlope, inSlope)
}

func stepRow(weights, means, squares, slopes *row, step *adamStep) {
	plainStepRow(weights, means, squares, slopes, step)
}
