package notation

import (
	"errors"
	"fmt"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
)

func refuse(code game.Code, format string, args ...any) error {
	return &game.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func atLine(line int, err error) error { return finding.Of(err).At(line) }

// locate finds the line of a refusal by game.Replay.
func (p *parser) locate(err error) error {
	if located := p.locateExchange(err); located != nil {
		return located
	}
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
	return finding.InGame(err, p.record).At(line)
}
