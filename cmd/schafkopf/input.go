package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"schafkopf/game"
	"schafkopf/internal/text"
	"schafkopf/internal/text/finding"
	"schafkopf/record"
)

const stdinPath = "-"

// gameHandler writes what a command has to say about a game. An error skips that game.
type gameHandler func(out io.Writer, r game.Record) error

// input is one run of a command over the games of its files.
type input struct {
	cmd      *cobra.Command
	handle   gameHandler
	out      *bufio.Writer
	progress *progress
	// watched says that a person reads the output as it comes.
	watched bool

	handled, skipped, badFiles int
}

// forEachGame hands every game of the files to handle, and sums up with a verb
// such as "imported". Bad games and files are named on standard error and
// passed over. It fails if a file could not be read or no game was handled.
func forEachGame(cmd *cobra.Command, paths []string, verb string, handle gameHandler) error {
	in := input{
		cmd: cmd, handle: handle, out: bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10),
		progress: newProgress(cmd.ErrOrStderr(), paths), watched: isTerminal(cmd.OutOrStdout()),
	}
	for _, path := range paths {
		readErr := in.readFile(path)
		in.progress.clear()
		if err := errors.Join(in.out.Flush(), cmd.Context().Err()); err != nil {
			return err
		}
		if readErr != nil {
			if named, ok := errors.AsType[*fs.PathError](readErr); ok {
				readErr = named.Err
			}
			in.badFiles++
			in.warn(path, in.worded(readErr.Error(), 0, 0, readErr))
		}
	}
	summary := fmt.Sprintf("%s %s, %d skipped", counted(in.handled, "game"), verb, in.skipped)
	switch {
	case in.badFiles > 0:
		return fmt.Errorf("%s; %s could not be read", summary, counted(in.badFiles, "file"))
	case in.handled == 0:
		return errors.New(summary)
	}
	fmt.Fprintln(cmd.ErrOrStderr(), summary)
	return nil
}

func (in *input) readFile(path string) error {
	source := in.cmd.InOrStdin()
	if path != stdinPath {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		source = file
	}
	ctx, stop := context.WithCancel(in.cmd.Context())
	defer stop()
	number := 0
	for next := range readAhead(ctx, io.TeeReader(source, in.progress)) {
		number++
		in.progress.draw()
		r, err := next.record, next.err
		bad, badGame := errors.AsType[*record.GameError](err)
		switch {
		case badGame:
			in.skipped++
			in.warn(path, in.worded("skipped "+err.Error(), number, bad.Line, bad.Err))
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		default:
			for _, warning := range next.warnings {
				in.warn(path, in.worded(fmt.Sprintf("warning: game %d: %v", number, warning), number, 0, warning))
			}
			if err := in.pass(path, number, r); err != nil {
				return err
			}
		}
	}
	return nil
}

type reading struct {
	record   game.Record
	warnings []error
	err      error
}

// readAhead reads on a core of its own, until the context or the input ends.
func readAhead(ctx context.Context, source io.Reader) <-chan reading {
	readings := make(chan reading, 32)
	go func() {
		defer close(readings)
		for games := record.NewReader(source); ctx.Err() == nil; {
			r, err := games.Next()
			select {
			case readings <- reading{r, games.Warnings(), err}:
			case <-ctx.Done():
			}
			if _, badGame := errors.AsType[*record.GameError](err); err != nil && !badGame {
				return
			}
		}
	}()
	return readings
}

// pass hands on one game, and fails only if the output does.
func (in *input) pass(path string, number int, r game.Record) error {
	if in.watched {
		in.progress.clear()
	}
	refusal := in.handle(in.out, r)
	// The writer keeps its first failure, and an empty write returns it.
	if _, err := in.out.Write(nil); err != nil {
		return err
	}
	if refusal != nil {
		cause := finding.InGame(refusal, r)
		in.skipped++
		in.warn(path, in.worded(fmt.Sprintf("skipped game %d: %v", number, cause), number, 0, cause))
		return nil
	}
	in.handled++
	if in.watched || path == stdinPath {
		return in.out.Flush()
	}
	return nil
}

// worded returns the English message, which is the most exact, unless the command speaks another language.
func (in *input) worded(english string, number, line int, cause error) string {
	flag := in.cmd.Flags().Lookup("language")
	_, found := errors.AsType[*finding.Finding](cause)
	_, rule := errors.AsType[*game.Error](cause)
	if flag == nil || flag.Value.String() == "en" || !found && !rule {
		return english
	}
	f := finding.Of(cause)
	return f.At(cmp.Or(f.Line, line)).Text(number).In(text.Language(flag.Value.String()))
}

func (in *input) warn(path, message string) {
	if path == stdinPath {
		path = "standard input"
	}
	in.progress.clear()
	fmt.Fprintln(in.cmd.ErrOrStderr(), terminalSafe(path+": "+message))
}

// terminalSafe spells out every character that a terminal might obey.
func terminalSafe(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return safe.String()
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
