package jumps

import "slices"

// writer lays the segments out in their old order. A region, which is the function or a loop, consists
// of parts, which are segments or inner loops. A block ends before each part, for jumps forwards.
// WebAssembly enters a loop only at its top, so a jump into its middle goes there, and on by the loop's own table.
type writer struct {
	*function
	out []byte
	// labels are the open blocks and loops, the innermost last.
	labels []label
}

// label leads to the start of a segment: forwards for a block, backwards for a loop.
type label struct {
	segment int
	loop    bool
}

func (f *function) write() []byte {
	w := writer{function: f, out: slices.Clone(f.head)}
	w.region(0, len(f.segments), false)
	return append(w.out, f.tail...)
}

func (w *writer) region(first, end int, isLoop bool) {
	startsLoop := func(i int) bool { return w.segments[i].loopEnd > 0 && (i > first || !isLoop) }
	var parts []int
	for i := first; i < end; {
		if parts = append(parts, i); startsLoop(i) {
			i = w.segments[i].loopEnd
		} else {
			i++
		}
	}
	for _, i := range slices.Backward(parts) {
		w.open(opBlock, i)
	}
	w.dispatch(first, end)
	for _, i := range parts {
		if i > first && startsLoop(i) {
			w.setPC(i) // for the part before, which runs on into the loop
		}
		w.close()
		if startsLoop(i) {
			w.open(opLoop, i)
			w.region(i, w.segments[i].loopEnd, true)
			w.close()
		} else {
			w.segment(i)
		}
	}
}

// dispatch leads those who enter a region to the part that holds their program counter. Any other counter traps.
func (w *writer) dispatch(first, end int) {
	isEntry := func(s segment) bool { return s.enteredFrom < first }
	if !slices.ContainsFunc(w.segments[first+1:end], isEntry) {
		return
	}
	firstPC, endPC := w.segments[first].firstPC, len(w.table)
	if end < len(w.segments) {
		endPC = w.segments[end].firstPC
	}
	// Nearly all come for the start, and are spared the table.
	w.out = append(w.out, opLocalGet, localPC)
	w.constant(firstPC)
	w.out = append(w.out, opI32Eq, opBrIf, 0, opBlock, noResult, opLocalGet, localPC)
	w.constant(firstPC)
	w.out = appendNumber(append(w.out, opI32Sub, opBrTable), endPC-firstPC-1)
	for _, i := range w.table[firstPC:endPC] {
		if i == first || isEntry(w.segments[i]) {
			w.out = appendNumber(w.out, 1+w.forwardsTo(i))
		} else {
			w.out = append(w.out, 0)
		}
	}
	w.out = append(w.out, opEnd, opUnreachable)
}

func (w *writer) segment(i int) {
	for _, p := range w.segments[i].pieces {
		w.out = append(w.out, p.code...)
		switch {
		case p.branch == 0:
		case p.target == outside:
			w.out = appendNumber(append(w.out, p.branch), p.depth+len(w.labels))
		case p.target > i:
			w.setPC(p.target)
			w.out = appendNumber(append(w.out, opBr), p.depth+w.forwardsTo(p.target))
		default:
			w.setPC(p.target)
			w.out = appendNumber(append(w.out, opBr), p.depth+len(w.labels)-1-slices.Index(w.labels, label{p.target, true}))
		}
	}
}

// forwardsTo returns the depth of the block that ends before the part which holds a segment.
func (w *writer) forwardsTo(segment int) int {
	return len(w.labels) - 1 - slices.IndexFunc(w.labels, func(l label) bool { return !l.loop && l.segment <= segment })
}

func (w *writer) open(op byte, segment int) {
	w.out, w.labels = append(w.out, op, noResult), append(w.labels, label{segment, op == opLoop})
}

func (w *writer) close() { w.out, w.labels = append(w.out, opEnd), w.labels[:len(w.labels)-1] }

func (w *writer) setPC(segment int) {
	w.constant(w.segments[segment].firstPC)
	w.out = append(w.out, opLocalSet, localPC)
}

// constant takes no negative number. The encoding is signed, so the last byte holds only six bits.
func (w *writer) constant(n int) {
	for w.out = append(w.out, opI32Const); n >= 0x40; n >>= 7 {
		w.out = append(w.out, byte(n)|0x80)
	}
	w.out = append(w.out, byte(n))
}
