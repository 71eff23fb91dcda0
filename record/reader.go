package record

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
	"schafkopf/record/internal/notation"
)

// GameError reports one game that a [Reader] skipped. Reading can go on.
type GameError struct {
	// Game counts the games of the input from 1, skipped ones included.
	Game int
	// Line is the line on which the game begins.
	Line int
	// Err is the cause. A broken rule unwraps to a [*game.Error].
	Err error
}

// Error names the game, its line and the cause, which may quote the input.
func (e *GameError) Error() string {
	return fmt.Sprintf("game %d (from line %d): %v", e.Game, e.Line, e.Err)
}

// Unwrap returns the cause.
func (e *GameError) Unwrap() error { return e.Err }

var (
	errTooLarge = finding.New("too_large", "a game may take at most 1 MB")
	errNoGames  = finding.New("no_game", "no game found: expected Schafkopf's notation, JSON, a NetSchafkopf log, "+
		"openschafkopf's notation or a saved sauspiel.de page")
	errBinary = finding.New("not_text", "this is no text file: pictures, PDF and Word files cannot be read")
	errScraps = finding.New("too_many_faults", "reading stops here, since over %d short lines were no games", maxScraps)

	remark = regexp.MustCompile("^(#|//|```)")
	// cardRun marks text that belongs to a game, although no game was seen to begin.
	cardRun = regexp.MustCompile(`(?i)(\b[EGHS][AZXKOU987]\b\W+){3}[EGHS][AZXKOU987]\b`)
)

// A scrap is a bad game of a few bytes. Reporting one costs far more than it
// costs to send, so their number may exceed that of the good games only by maxScraps.
const (
	scrapSize = 64
	maxScraps = 1000
)

// Reader reads games one at a time, and holds no more than one in memory. It
// tells by content the notation of [Format], JSON, NetSchafkopf logs,
// openschafkopf's notation and saved sauspiel.de pages.
type Reader struct {
	source *source
	games  int
	// gamesOnly is that of the last game's format.
	gamesOnly    bool
	begun, ended bool
	scraps       int
}

// NewReader returns a Reader of text in UTF-8 or Windows-1252.
func NewReader(in io.Reader) *Reader { return &Reader{source: newSource(in)} }

// Next returns the next game, checked, and with the hands filled in that its
// plays tell. After a [*GameError] reading goes on. Any other error is final:
// [io.EOF] at the end, a failure to read, or an input that is no text, has no
// game, or is little but faults.
func (r *Reader) Next() (game.Record, error) {
	s := r.source
	r.source.warnings = nil
	switch {
	case r.ended:
		return game.Record{}, io.EOF
	case !r.begun && s.binary():
		return r.end(errBinary)
	case r.scraps > maxScraps:
		return r.end(errScraps)
	}
	r.begun = true
	for len(s.peek()) > 0 {
		s.kept = s.kept[:0]
		line, head := s.line, s.head()
		format := formatOf(s, head)
		switch {
		case format != nil:
			r.gamesOnly = format.gamesOnly
			format.cut(s)
		case strings.Trim(head, "[], \t\x1a") == "":
			s.take(len(s.piece))
			continue
		case r.gamesOnly:
			if s.takeLine(); remark.MatchString(head) {
				continue
			}
			return game.Record{}, r.skipped(line, finding.New("unknown_line", "no game begins with %.40q", head).About(head))
		default:
			// A title, or a typed game without its first line.
			if cutNotation(s); !mayBeGame(s.kept) {
				continue
			}
			format = &inputFormat{parse: notation.Parse}
		}
		if len(s.kept) == 0 {
			continue
		}
		record, err := r.parseChecked(format, s.kept, line)
		if err != nil {
			return game.Record{}, r.skipped(line, err)
		}
		r.games++
		r.scraps = max(0, r.scraps-1)
		return record, nil
	}
	if r.games == 0 && errors.Is(s.err, io.EOF) {
		return r.end(errNoGames)
	}
	return game.Record{}, s.err
}

// Warnings returns what was assumed or left out in reading the game that Next has just returned.
func (r *Reader) Warnings() []error { return r.source.warnings }

func (r *Reader) warn(f *finding.Finding) { r.source.warnings = append(r.source.warnings, f) }

func (r *Reader) end(cause error) (game.Record, error) {
	r.ended = true
	return game.Record{}, cause
}

func (r *Reader) skipped(line int, cause error) error {
	r.source.warnings = nil
	if len(r.source.kept) < scrapSize {
		r.scraps++
	}
	r.games++
	return &GameError{Game: r.games, Line: line, Err: cause}
}

// mayBeGame reports whether text that no format claims must be accounted for.
func mayBeGame(text []byte) bool { return cardRun.Match(text) || notation.Resembles(decode(text)) }

func (r *Reader) parseChecked(format *inputFormat, text []byte, line int) (game.Record, error) {
	if len(text) > maxGameSize {
		return game.Record{}, errTooLarge
	}
	record, err := format.parse(strings.TrimPrefix(decode(text), "\ufeff"), line, r.warn)
	if err != nil {
		return game.Record{}, err
	}
	g, err := game.Replay(record)
	if err != nil {
		return game.Record{}, finding.InGame(err, record)
	}
	for seat := range record.Hands {
		record.Hands[seat] = g.Dealt(seat)
	}
	return record, nil
}
