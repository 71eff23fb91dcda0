package record

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"schafkopf/game"
	"schafkopf/record/internal/notation"
)

// GameError reports one game that a [Reader] skipped. Reading can go on.
type GameError struct {
	// Game counts the games of the input from 1, skipped ones included.
	Game int
	// Line is the line on which the game begins.
	Line int
	// Err is the cause. A broken rule is a [*game.Error].
	Err error
}

// Error names the game, its line and the cause, which may quote the input.
func (e *GameError) Error() string {
	return fmt.Sprintf("game %d (from line %d): %v", e.Game, e.Line, e.Err)
}

// Unwrap returns the cause.
func (e *GameError) Unwrap() error { return e.Err }

var (
	errTooLarge = errors.New("a game may take at most 1 MB")
	errNoGames  = errors.New("no game found: expected Schafkopf's notation, JSON, a NetSchafkopf log, " +
		"openschafkopf's notation or a saved sauspiel.de page")

	remark = regexp.MustCompile("^(#|//|```)")
	// cardRun marks text that belongs to a game, although no game was seen to begin.
	cardRun = regexp.MustCompile(`(?i)(\b[EGHS][AZXKOU987]\b\W+){3}[EGHS][AZXKOU987]\b`)
)

// Reader reads games one at a time, and holds no more than one in memory. It
// tells by content the notation of [Format], JSON, NetSchafkopf logs,
// openschafkopf's notation and saved sauspiel.de pages.
type Reader struct {
	source *source
	games  int
	// gamesOnly is that of the last game's format.
	gamesOnly bool
	ended     bool
}

// NewReader returns a Reader of text in UTF-8 or Windows-1252.
func NewReader(in io.Reader) *Reader { return &Reader{source: newSource(in)} }

// Next returns the next game, checked, and with the hands filled in that its
// plays tell. After a [*GameError] reading goes on. Any other error is final:
// [io.EOF] at the end, a failure to read, or an input without any game.
func (r *Reader) Next() (game.Record, error) {
	s := r.source
	for len(s.peek()) > 0 {
		s.kept = s.kept[:0]
		line, head := s.line, s.head()
		format := formatOf(head)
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
			return game.Record{}, r.skipped(line, fmt.Errorf("no game begins with %.40q", head))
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
		record, err := parseChecked(format, s.kept, line)
		if err != nil {
			return game.Record{}, r.skipped(line, err)
		}
		r.games++
		return record, nil
	}
	if r.games == 0 && !r.ended && errors.Is(s.err, io.EOF) {
		r.ended = true
		return game.Record{}, errNoGames
	}
	return game.Record{}, s.err
}

func (r *Reader) skipped(line int, cause error) error {
	r.games++
	return &GameError{Game: r.games, Line: line, Err: cause}
}

// mayBeGame reports whether text that no format claims must be accounted for.
func mayBeGame(text []byte) bool { return cardRun.Match(text) || notation.Resembles(decode(text)) }

func parseChecked(format *inputFormat, text []byte, line int) (game.Record, error) {
	if len(text) > maxGameSize {
		return game.Record{}, errTooLarge
	}
	record, err := format.parse(strings.TrimPrefix(decode(text), "\ufeff"), line)
	if err != nil {
		return game.Record{}, err
	}
	g, err := game.Replay(record)
	if err != nil {
		return game.Record{}, err
	}
	for seat := range record.Hands {
		record.Hands[seat] = g.Dealt(seat)
	}
	return record, nil
}
