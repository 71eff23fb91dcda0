package notation

import (
	"regexp"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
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

// everydayBids are more often talked about than mistyped.
var everydayBids = []game.Call{game.Call(game.Hochzeit), game.Call(game.Bettel), game.HerzSolo, game.HerzSolo + "-tout"}

// isTalk tells what people write under a game from a mistyped line of it, which must not be dropped in silence.
func (p *parser) isTalk(s statement) bool {
	if s.key != noKey {
		if label := s.tokens[0]; label.colon || !tableWords[words.Fold(label.text)] {
			return false
		}
		return len(s.values) == 0 || len(p.named(p.withoutLink(s.values))) == 0
	}
	isPlayer := func(who []token) bool { return len(p.named(who)) == 1 }
	label := s.values[:slices.IndexFunc(s.values, func(t token) bool { return t.colon })+1]
	if len(label) > 0 && (!isPlayer(label) || len(s.values) <= len(label)+1) || isPlayer(s.values[1:]) {
		return false
	}
	for i, t := range s.values {
		_, numbered := t.number()
		call, isBid := words.LookupCall(t.text)
		isBid = isBid && !slices.Contains(everydayBids, call)
		// A sentence may name a card, but does not begin with one.
		if t.key() > keyHeader && !tableWords[words.Fold(t.text)] || isBid || i <= len(label) && (numbered || startsWithCard(s.values[i:])) {
			return false
		}
	}
	return countCards(s.values) < 2
}

// endOfGame tells where a game ends whose last statement cannot be read, if that statement belongs to
// the next deal: it stands at or below a line for the dealer, or says again, below an empty line, what was said.
func endOfGame(statements []statement, fault error) (end int, found bool) {
	end = len(statements) - 1
	repeats := finding.Of(fault).Code == "said_twice"
	for repeats && !statements[len(statements)-1].apart && end > 0 && !statements[end].namesPlace() {
		end--
	}
	begins := statements[end].namesPlace() || repeats && statements[end].apart
	return end, begins && slices.ContainsFunc(statements[:end], func(s statement) bool { return keyHand <= s.key && s.key <= keyPlays })
}

// namesPlace reports whether the statement begins as "Geber: Dora" does, and is no hand.
func (s statement) namesPlace() bool {
	_, isPlace := places[words.Fold(s.tokens[0].text)]
	return isPlace && s.tokens[0].colon && countCards(s.values) < 2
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
			name, _, _ := splitHochzeit(s.values)
			_, err := words.Contract(join(name))
			return err == nil
		}
		return (s.key == keyHand || s.key == keyTrick || s.key == keyPlays) && countCards(s.values) > 1
	})
}
