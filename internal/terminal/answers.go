package terminal

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"

	"golang.org/x/term"
)

// Answers is where the person's answers come from.
type Answers interface {
	// Next returns one line, given in reply to so many numbered options.
	Next(options int) (string, error)
}

type lines struct{ *bufio.Scanner }

// Lines reads one answer a line, as from a pipe.
func Lines(r io.Reader) Answers { return lines{bufio.NewScanner(r)} }

func (l lines) Next(int) (string, error) {
	if !l.Scan() {
		return "", cmp.Or(l.Err(), errors.New("the input ended before the deal did"))
	}
	return l.Text(), nil
}

// keyboard is a line editor in which a first key that is a whole answer needs no Enter.
type keyboard struct {
	in      *os.File
	editor  *term.Terminal
	options int
	// entered has the next read bring an Enter that nobody pressed.
	entered bool
}

// Keyboard reads answers from a terminal.
func Keyboard(in *os.File, out io.Writer) Answers {
	k := &keyboard{in: in}
	k.editor = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{k, out}, "> ")
	k.editor.AutoCompleteCallback = func(line string, _ int, key rune) (string, int, bool) {
		k.entered = line == "" && (key == '?' || k.options <= 9 && key >= '1' && int(key-'0') <= k.options)
		return "", 0, false
	}
	return k
}

func (k *keyboard) Read(p []byte) (int, error) {
	if k.entered {
		k.entered = false
		return copy(p, "\r"), nil
	}
	return k.in.Read(p)
}

func (k *keyboard) Next(options int) (line string, err error) {
	before, err := term.MakeRaw(int(k.in.Fd()))
	if err != nil {
		return "", err
	}
	k.options, k.entered = options, false
	// The editor ends the input at Ctrl-C as at Ctrl-D.
	if line, err = k.editor.ReadLine(); errors.Is(err, io.EOF) {
		err = ErrQuit
	}
	return line, errors.Join(err, term.Restore(int(k.in.Fd()), before))
}
