// Package jumps speeds up a WebAssembly module that Go has built.
//
// Go's compiler wraps each function in one loop around one br_table, so that a goroutine can resume
// in its middle. It then sends every jump through that table too: an indirect branch, across which an
// engine keeps little in registers. Here jumps become plain branches and loops, and tables serve only
// to enter. Nothing else changes, and a function of any other shape is left as it is.
package jumps

import (
	"bytes"
	"encoding/binary"
	"errors"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
)

var errMalformed = errors.New("not a well-formed WebAssembly module")

// Straighten returns the module with direct jumps.
func Straighten(module []byte) ([]byte, error) {
	sections, ok := bytes.CutPrefix(module, []byte(header))
	if !ok {
		return nil, errMalformed
	}
	out, r := []byte(header), reader{rest: sections}
	for len(r.rest) > 0 {
		id, content := r.byte(), r.take(r.number())
		if id == codeSection {
			content, ok = straightenCode(content)
		}
		if r.failed || !ok {
			return nil, errMalformed
		}
		out = appendSized(append(out, id), content)
	}
	return out, nil
}

func straightenCode(section []byte) (out []byte, ok bool) {
	r := reader{rest: section}
	count := r.number()
	out = appendNumber(out, count)
	for ; count > 0 && !r.failed; count-- {
		body := r.take(r.number())
		if f, known := parse(body); known {
			body = f.write()
		}
		out = appendSized(out, body)
	}
	return out, !r.failed && len(r.rest) == 0
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSized(out, content []byte) []byte {
	return append(appendNumber(out, len(content)), content...)
}
