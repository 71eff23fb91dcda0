package jumps

import "slices"

// function is a body of the shape that Go's cmd/internal/obj/wasm gives it:
//
//	locals, and a copy of the stack pointer
//	block                     only if it calls: leaving this block unwinds the stack
//	  loop                    only if it jumps
//	    block … block         one for each segment
//	    local.get PC, br_table
//	    end, segment 0
//	    end, segment 1 …
//	  end
//	…
type function struct {
	head, tail []byte
	segments   []segment
	// table gives the segment of each program counter, in rising order. The last stands for all higher ones.
	table []int
}

// segment is code that is entered only at its start.
type segment struct {
	pieces  []piece
	firstPC int
	// enteredFrom is the first segment that jumps here, or outside.
	enteredFrom int
	// loopEnd is one past the last segment of the loop that starts here, or 0.
	loopEnd int
}

// outside is where a call comes from, and a goroutine that resumes.
const outside = -1

// piece is plain code, and then perhaps a branch out of the segment.
type piece struct {
	code []byte
	// branch is opBr, opBrIf or 0, and depth the number of the segment's own blocks around it.
	branch byte
	depth  int
	// target is a segment, or outside to unwind.
	target int
}

func parse(body []byte) (f function, known bool) {
	r := reader{rest: body}
	for n := r.number(); n > 0 && !r.failed; n-- {
		r.number()
		r.byte()
	}
	if !r.skip(opGlobalGet, 0, opLocalSet, 1) {
		return f, false
	}
	start := len(body) - len(r.rest)
	beforeLoop := skipBlocks(&r)
	loops := r.skip(opLoop, noResult)
	afterLoop := skipBlocks(&r)
	if !r.skip(opLocalGet, localPC, opBrTable) || !f.readTable(&r) || !r.skip(opEnd) {
		return f, false
	}
	around := beforeLoop + afterLoop - len(f.segments)
	if around < 0 || around > 1 || loops && beforeLoop != around {
		return f, false
	}
	f.head = body[:start+2*around]
	for i := range f.segments {
		f.readSegment(&r, i, loops, around == 1)
	}
	// The last segment has been read up to the end of what encloses it, and only the loop goes away.
	if f.tail = r.rest; !loops {
		f.tail = append([]byte{opEnd}, r.rest...)
	}
	f.nestLoops()
	return f, !r.failed
}

func skipBlocks(r *reader) (n int) {
	for r.skip(opBlock, noResult) {
		n++
	}
	return n
}

func (f *function) readTable(r *reader) bool {
	for pc, last := 0, r.number(); pc <= last && !r.failed; pc++ {
		i := r.number()
		if i == len(f.segments) {
			f.segments = append(f.segments, segment{firstPC: pc, enteredFrom: i})
		}
		if i != len(f.segments)-1 {
			return false
		}
		f.table = append(f.table, i)
	}
	return !r.failed
}

func (f *function) readSegment(r *reader, i int, loops, unwinds bool) {
	s, later := &f.segments[i], len(f.segments)-1-i
	for start, depth := r.rest, 0; !r.failed; {
		p := piece{code: start[:len(start)-len(r.rest)], depth: depth}
		if pc, label, found := readJump(r); found && loops && label == depth+later {
			p.branch, p.target = opBr, f.table[min(pc, len(f.table)-1)]
			f.noteJump(i, p.target)
			s.pieces, start = append(s.pieces, p), r.rest
			continue
		} else if found {
			r.fail()
		}
		switch op := r.byte(); op {
		case opBr, opBrIf:
			label := r.number()
			if label < depth {
				continue
			}
			if unwind := depth + later; !unwinds || loops && label != unwind+1 || !loops && label != unwind {
				r.fail()
			}
			p.branch, p.target = op, outside
			s.pieces, start = append(s.pieces, p), r.rest
		case opEnd:
			if depth--; depth < 0 {
				s.pieces = append(s.pieces, p)
				return
			}
		case opBlock, opLoop, opIf:
			depth++
			r.skipOperands(op)
		case opCall, opCallIndirect:
			// A goroutine resumes after a call, and after a recovered panic it resumes before that of deferreturn.
			// A call within a block panics for good, or grows the stack and starts the function again.
			if depth == 0 {
				s.enteredFrom, f.segments[i+min(later, 1)].enteredFrom = outside, outside
			}
			r.skipOperands(op)
		default:
			r.skipOperands(op)
		}
	}
}

// readJump reads "i32.const pc, local.set PC, br label", if that comes next.
func readJump(r *reader) (pc, label int, found bool) {
	ahead := *r
	if !ahead.skip(opI32Const) {
		return 0, 0, false
	}
	if pc = ahead.number(); !ahead.skip(opLocalSet, localPC, opBr) {
		return 0, 0, false
	}
	label = ahead.number()
	*r = ahead
	return pc, label, true
}

func (f *function) noteJump(from, to int) {
	s := &f.segments[to]
	if s.enteredFrom = min(s.enteredFrom, from); to <= from {
		s.loopEnd = from + 1
	}
}

// nestLoops lengthens each loop to hold all those that start within it.
func (f *function) nestLoops() {
	for i := range slices.Backward(f.segments) {
		s := &f.segments[i]
		for inner := i + 1; inner < s.loopEnd; inner++ {
			s.loopEnd = max(s.loopEnd, f.segments[inner].loopEnd)
		}
	}
}
