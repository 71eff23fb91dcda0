package engine

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
)

// maxLine is the most bytes in a request, not counting the line's end.
const maxLine = 1 << 20

const byteOrderMark = "\ufeff"

// lineReader never holds much more than maxLine bytes. Unlike a bufio.Scanner,
// it goes on after a line that is too long.
type lineReader struct {
	in       *bufio.Reader
	skipping bool // the rest of a line that was too long is still to come
}

func newLineReader(in io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReaderSize(in, len(byteOrderMark)+maxLine+len("\r\n"))}
}

// next returns the next line that is not blank, valid until the next call. With
// errLineTooLong it returns the line's start. A read cannot be interrupted, so
// after an error from ctx the reader is still in use and must be dropped.
func (l *lineReader) next(ctx context.Context) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var line []byte
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = l.read()
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (l *lineReader) read() ([]byte, error) {
	for {
		line, err := l.in.ReadSlice('\n')
		skip := l.skipping
		l.skipping = errors.Is(err, bufio.ErrBufferFull)
		line = bytes.TrimRight(bytes.TrimPrefix(line, []byte(byteOrderMark)), "\r\n")
		switch {
		case !skip && (l.skipping || len(line) > maxLine):
			return line, errLineTooLong
		case !skip && len(bytes.TrimSpace(line)) > 0 && (err == nil || errors.Is(err, io.EOF)):
			return line, nil
		case err != nil && !l.skipping:
			return nil, err
		}
	}
}

// leadingID returns the id of a broken or cut-off request, if it comes before the fault.
func leadingID(line []byte) json.RawMessage {
	d := json.NewDecoder(bytes.NewReader(line))
	if open, err := d.Token(); err != nil || open != json.Delim('{') {
		return nil
	}
	for {
		var value json.RawMessage
		key, err := d.Token()
		if err != nil || d.Decode(&value) != nil {
			return nil
		}
		if key == "id" {
			return echo(value)
		}
	}
}

// echo keeps a reply valid UTF-8, which raw JSON need not be.
func echo(id json.RawMessage) json.RawMessage { return bytes.ToValidUTF8(id, []byte("\ufffd")) }
