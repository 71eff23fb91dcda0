package neural

//go:noescape
func vectorAddToRows(table *[Inputs]row, indices []uint16, src *row)

//go:noescape
func vectorBackRows(weights, slopes *[width]row, in, outSlope, inSlope *row)

//go:noescape
func vectorBackScore(weights, slopes, in *row, outSlope float32, inSlope *row)

//go:noescape
func vectorStepRow(weights, means, squares, slopes *row, step *adamStep)

// addToRows relies on [Features] to hold no index past the table.
func addToRows(table *[Inputs]row, indices []uint16, src *row) {
	if vectorised {
		vectorAddToRows(table, indices, src)
	} else {
		plainAddToRows(table, indices, src)
	}
}

func backRows(weights, slopes *[width]row, in, outSlope, inSlope *row) {
	if vectorised {
		vectorBackRows(weights, slopes, in, outSlope, inSlope)
	} else {
		plainBackRows(weights, slopes, in, outSlope, inSlope)
	}
}

func backScore(weights, slopes, in *row, outSlope float32, inSlope *row) {
	if vectorised {
		vectorBackScore(weights, slopes, in, outSlope, inSlope)
	} else {
		plainBackScore(weights, slopes, in, outSlope, inSlope)
	}
}

func stepRow(weights, means, squares, slopes *row, step *adamStep) {
	if vectorised {
		vectorStepRow(weights, means, squares, slopes, step)
	} else {
		plainStepRow(weights, means, squares, slopes, step)
	}
}
