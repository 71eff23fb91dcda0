package notation

import (
	"regexp"
	"slices"

	"schafkopf/internal/text/words"
)

// stamp is the time and sender that a messenger puts before a copied message,
// as in "[1.5.26, 20:15] Anna: " and "1.5.26, 20:15 - Anna: ".
var stamp = regexp.MustCompile(`^(\[[\d./, -]*\d[:.]\d\d[^\]]{0,16}\]|\d[\d./-]{5,9},? \d\d?[:.]\d\d[^-]{0,6}-) [^:]{1,40}:`)

func trimStamp(line string) string {
	if line == "" || line[0] != '[' && (line[0] < '0' || line[0] > '9') {
		return line
	}
	return line[len(stamp.FindString(line)):]
}

// isTalk tells what people write under a game from a mistyped line of it, which must not be dropped in silence.
func (p *parser) isTalk(s statement) bool {
	if s.key != noKey {
		return false
	}
	isPlayer := func(who []token) bool { return len(p.named(who)) == 1 }
	label := s.values[:slices.IndexFunc(s.values, func(t token) bool { return t.colon })+1]
	if len(label) > 0 && (!isPlayer(label) || len(s.values) <= len(label)+1) || isPlayer(s.values[1:]) {
		return false
	}
	for i, t := range s.values {
		_, numbered := t.number()
		_, isBid := words.LookupCall(t.text)
		// A sentence may name a card, but does not begin with one.
		if t.key() > keyHeader || isBid || i <= len(label) && (numbered || startsWithCard(s.values[i:])) {
			return false
		}
	}
	return countCards(s.values) < 2
}

func startsWithCard(values []token) bool {
	_, used := firstCard(values, false)
	return used > 0
}

func countCards(values []token) (n int) {
	for i := range values {
		if startsWithCard(values[i:]) {
			n++
		}
	}
	return n
}

// Resembles reports whether a text without the header is meant as a game, legal or not:
// it has a line of cards under a key word, or a contract.
func Resembles(text string) bool {
	statements, _ := split(text, 1)
	return slices.ContainsFunc(statements, func(s statement) bool {
		if s.key == keyContract && !s.loose {
			name, _ := splitContract(s.values)
			_, err := words.Contract(join(name))
			return err == nil
		}
		return (s.key == keyHand || s.key == keyTrick || s.key == keyPlays) && countCards(s.values) > 1
	})
}
