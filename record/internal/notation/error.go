package notation

import (
	"errors"
	"fmt"
	"regexp"

	"schafkopf/game"
	"schafkopf/internal/text/words"
)

func refuse(code game.Code, format string, args ...any) error {
	return &game.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// lineError is a refusal in the notation's terms. The cause keeps the words of package game.
type lineError struct {
	line    int
	message string
	cause   error
}

func (e *lineError) Error() string { return fmt.Sprintf("line %d: %s", e.line, e.message) }

func (e *lineError) Unwrap() error { return e.cause }

func atLine(line int, err error) error { return &lineError{line, err.Error(), err} }

var seatInMessage = regexp.MustCompile(`seat [0-3]\b`)

// locate finds the line of a refusal by game.Replay, and turns its seats into players.
func (p *parser) locate(err error) error {
	line := p.firstLine
	if e, ok := errors.AsType[*game.Error](err); ok {
		lines := map[string][]int{
			"names": {p.lines[keyNames]}, "stock": {p.lines[keyStock]}, "bock": {p.lines[keyBock]}, "asked": {p.lines[keyAsked]},
			"knocks": {p.lines[keyKnock]}, "contract": {p.lines[keyContract]}, "doubles": {p.lines[keyKontra], p.lines[keyRe]},
			"hands": p.handLines[:], "calls": p.callLines, "plays": p.playLines,
		}[e.Key]
		if len(lines) > 0 {
			line = lines[min(e.Index, len(lines)-1)]
		}
	}
	return &lineError{line, seatInMessage.ReplaceAllStringFunc(err.Error(), func(found string) string {
		seat := int(found[len(found)-1] - '0')
		if seat < len(p.record.Names) && p.record.Names[seat] != "" {
			return fmt.Sprintf("player %d %s", seat+1, words.Quote(p.record.Names[seat]))
		}
		return fmt.Sprint("player ", seat+1)
	}), err}
}
