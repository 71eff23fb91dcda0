// Package openschafkopf reads that program's notation: a contract, its
// declarer's seat, a colon, and the cards in the order played, on one line.
package openschafkopf

import (
	"regexp"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
	"schafkopf/internal/text/words"
	"schafkopf/record/internal/foreign"
)

// heading is what stands before the colon: "Wenz von 2", "2 spielt Wenz" or "Ramsch".
var heading = regexp.MustCompile(`(?i)^\s*(?:(.+?)[\s\pZ]+von[\s\pZ]+(\d+)|(\d+)[\s\pZ]+spielt[\s\pZ]+(.+?)|(ramsch))[\s\pZ]*$`)

const maxHeading = 100

func split(line string) (contract, seat, cards string, ok bool) {
	head, cards, found := strings.Cut(line, ":")
	if !found || len(head) > maxHeading {
		return "", "", "", false
	}
	// Every line of every format comes by here, and few need the pattern.
	if lower := strings.ToLower(head); !strings.Contains(lower, "von") && !strings.Contains(lower, "spielt") && !strings.Contains(lower, "ramsch") {
		return "", "", "", false
	}
	match := heading.FindStringSubmatch(head)
	if match == nil {
		return "", "", "", false
	}
	return match[1] + match[4] + match[5], match[2] + match[3], cards, true
}

// Starts reports whether a line has the shape of a game.
func Starts(line string) bool {
	_, _, _, ok := split(line)
	return ok
}

// Parse reads one line. The hands follow from the plays.
func Parse(text string) (r game.Record, err error) {
	name, seat, cards, ok := split(text)
	if !ok {
		return r, finding.New("unknown_line", `expected a contract, "von", a seat, a colon and the cards`)
	}
	contract, err := words.Contract(name)
	if err != nil {
		return r, err
	}
	if contract.Named() {
		if contract.Declarer, err = strconv.Atoi(seat); err != nil || contract.Declarer > 3 {
			return r, finding.New("declarer_from_zero", "this notation counts the declarer from 0 to 3, not %.10q", seat).About(seat)
		}
	}
	r.Contract = &contract
	if r.Plays, err = foreign.Cards(cards); err != nil {
		return r, err
	}
	low := game.SetOf(r.Plays...) & (game.Eight.Cards() | game.Seven.Cards())
	g, err := foreign.Finish(r, foreign.Options(low == 0 && len(r.Plays) == 4*foreign.ShortHand), nil)
	if err != nil {
		return r, err
	}
	return g.Record(), nil
}
