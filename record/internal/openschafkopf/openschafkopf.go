// Package openschafkopf reads that program's notation: a contract, its
// declarer's seat, a colon, and the cards in the order played, on one line.
package openschafkopf

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/words"
	"schafkopf/record/internal/foreign"
)

var gameLine = regexp.MustCompile(`(?i)^\s*(?:([^:]+?)[\s\pZ]+von[\s\pZ]+(\d+)|(ramsch))[\s\pZ]*:(.*)\s*$`)

// Starts reports whether a line has the shape of a game.
func Starts(line string) bool {
	// Every line of every format comes by here, and few need the pattern.
	contract, _, found := strings.Cut(line, ":")
	contract = strings.ToLower(contract)
	return found && (strings.Contains(contract, "von") || strings.Contains(contract, "ramsch")) && gameLine.MatchString(line)
}

// Parse reads one line. The hands follow from the plays.
func Parse(text string, _ int) (r game.Record, err error) {
	match := gameLine.FindStringSubmatch(text)
	if match == nil {
		return r, errors.New(`expected a contract, "von", a seat, a colon and the cards`)
	}
	contract, err := words.Contract(match[1] + match[3])
	if err != nil {
		return r, err
	}
	if contract.HasDeclarer() {
		if contract.Declarer, err = strconv.Atoi(match[2]); err != nil || contract.Declarer > 3 {
			return r, fmt.Errorf("the declarer is a seat from 0 to 3, not %.10q", match[2])
		}
	}
	r.Contract = &contract
	if r.Plays, err = foreign.Cards(match[4]); err != nil {
		return r, err
	}
	low := game.SetOf(r.Plays...) & (game.Eight.Cards() | game.Seven.Cards())
	g, err := foreign.Finish(r, foreign.Options(low == 0 && len(r.Plays) == 4*foreign.ShortHand), nil)
	if err != nil {
		return r, err
	}
	return g.Record(), nil
}
