package record

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxGameSize = 1 << 20
	// maxPiece is how much of a line is looked at to tell its format.
	maxPiece = 4096
	// maxAhead is how many further pieces may be looked at.
	maxAhead = 8
)

// source hands out its input in pieces of lines, so that no line need fit in memory.
type source struct {
	// warnings are about the last game. They lie here since a Reader is promised to be comparable.
	warnings []error

	in *bufio.Reader
	// piece is what is left of the current piece. At the end of a line it ends in \n.
	piece []byte
	// queue holds the pieces that were read ahead.
	queue [][]byte
	line  int
	// err is why the input ended.
	err     error
	afterCR bool

	// kept is the text of the current game. It stops growing once it is too large.
	kept []byte
}

func newSource(in io.Reader) *source {
	in = transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	return &source{in: bufio.NewReaderSize(in, maxPiece), line: 1}
}

// peek returns the current piece, which is empty only at the end of the input.
// It never waits for input past the end of a line.
func (s *source) peek() []byte {
	if len(s.piece) > 0 {
		return s.piece
	}
	if len(s.queue) > 0 {
		s.piece, s.queue = s.queue[0], s.queue[1:]
	} else {
		s.piece = s.read()
	}
	return s.piece
}

// ahead returns a piece after the current one, counted from 0.
func (s *source) ahead(i int) []byte {
	for len(s.queue) <= i {
		s.queue = append(s.queue, s.read())
	}
	return s.queue[i]
}

// binary reports whether the input begins as no text does.
func (s *source) binary() bool {
	if _, s.err = s.in.Peek(1); s.err != nil {
		return false
	}
	start, _ := s.in.Peek(s.in.Buffered()) // Buffered bytes cannot fail.
	// A crash can leave zeros at the end of a log.
	start = bytes.TrimRight(start[:min(len(start), 1024)], "\x00")
	controls := 0
	for _, b := range start {
		if b < '\a' || 0x0e <= b && b < 0x1a {
			controls++
		}
	}
	// A single one is a blemish in a text.
	return len(start) == 0 || controls > 1 || bytes.HasPrefix(start, []byte("%PDF-"))
}

func (s *source) read() (piece []byte) {
	for s.err == nil && len(piece) < maxPiece {
		if _, s.err = s.in.Peek(1); s.err != nil {
			break
		}
		ready, _ := s.in.Peek(s.in.Buffered()) // Buffered bytes cannot fail.
		end := bytes.IndexAny(ready, "\r\n")
		endOfCRLF := s.afterCR && ready[0] == '\n'
		s.afterCR = end >= 0 && ready[end] == '\r'
		if end < 0 {
			piece = append(piece, ready...)
			_, _ = s.in.Discard(len(ready))
			continue
		}
		piece = append(piece, ready[:end]...)
		_, _ = s.in.Discard(end + 1)
		if !endOfCRLF {
			piece = append(piece, '\n')
			break
		}
	}
	return piece
}

// head returns the start of what is left of the line, without space around it.
func (s *source) head() string { return trim(s.peek()) }

// take moves n bytes of the current piece to the game, and reports whether they end a line.
func (s *source) take(n int) (lineEnded bool) {
	if len(s.kept) <= maxGameSize {
		s.kept = append(s.kept, s.piece[:n]...)
	}
	if lineEnded = n > 0 && s.piece[n-1] == '\n'; lineEnded {
		s.line++
	}
	s.piece = s.piece[n:]
	return lineEnded
}

// takeLine moves the rest of the line to the game.
func (s *source) takeLine() {
	for len(s.peek()) > 0 {
		if s.take(len(s.piece)) {
			return
		}
	}
}

// trim also drops the byte order mark of a file that was appended to another.
func trim(line []byte) string {
	return strings.TrimSpace(strings.TrimPrefix(decode(line), "\ufeff"))
}

// decode is applied to each game, since a log's first umlaut can come anywhere.
func decode(text []byte) string {
	if !utf8.Valid(text) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // Every byte has a character.
	}
	return string(text)
}
