package jumps

import (
	"bytes"
	"encoding/binary"
	"math"
)

const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstAccess  = 0x28
	opLastAccess   = 0x3e
	opMemorySize   = 0x3f
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opFirstNumeric = 0x45
	opI32Eq        = 0x46
	opI32Sub       = 0x6b
	opLastNumeric  = 0xc4
	opExtended     = 0xfc

	// These follow opExtended.
	opLastTruncation = 7
	opMemoryCopy     = 10
	opMemoryFill     = 11

	noResult = 0x40
	// localPC is the local that says at which of its program counters a function goes on.
	localPC = 0
)

// reader yields zeros once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

func (r *reader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

// skip reports whether these bytes came next.
func (r *reader) skip(want ...byte) (found bool) {
	r.rest, found = bytes.CutPrefix(r.rest, want)
	return found
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > math.MaxInt32 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) skipNumber() {
	for r.byte() >= 0x80 {
		continue
	}
}

// skipOperands fails for a branch, and for any instruction that Go is not known to emit.
func (r *reader) skipOperands(op byte) {
	switch {
	case op == opUnreachable, op == opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect,
		opFirstNumeric <= op && op <= opLastNumeric:
	case op == opBlock, op == opLoop, op == opIf, op == opCall, opLocalGet <= op && op <= opGlobalSet,
		opMemorySize <= op && op <= opI64Const:
		r.skipNumber()
	case op == opCallIndirect, opFirstAccess <= op && op <= opLastAccess:
		r.skipNumber()
		r.skipNumber()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opExtended && (r.skip(opMemoryCopy, 0, 0) || r.skip(opMemoryFill, 0) || r.byte() <= opLastTruncation):
	default:
		r.fail()
	}
}
