package notation

import (
	"cmp"
	"slices"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
	"schafkopf/internal/text/words"
)

// firstCard reads a card of one word or of several, such as "der Alte" and "die Eichel Sau".
// It uses no word if there is none. In a list, a card does not reach past a comma.
func firstCard(values []token, listed bool) (_ game.Card, used int) {
	parts := make([]string, 0, 3)
	for i, t := range values[:min(3, len(values))] {
		if listed && i > 0 && t.apart {
			break
		}
		parts = append(parts, t.text)
		if c, ok := words.Lookup(parts...); ok {
			return c, i + 1
		}
	}
	return 0, 0
}

var conjunctions = words.Index(map[bool]string{true: "and und og &"})

func isConjunction(t token) bool { return !t.quoted && conjunctions[words.Fold(t.text)] }

func readCards(cards []game.Card, values []token) ([]game.Card, error) {
	for len(values) > 0 {
		switch c, used := firstCard(values, true); {
		case used > 0:
			cards, values = append(cards, c), values[used:]
		case len(values) > 1 && isConjunction(values[0]):
			values = values[1:]
		default:
			_, err := words.Card(values[0].text)
			return nil, err
		}
	}
	return cards, nil
}

// readCalls takes the fewest words that make a call, such as "I would play", and a Tout after them.
func readCalls(values []token) (calls []game.Call, _ error) {
	for len(values) > 0 {
		if len(values) > 1 && isConjunction(values[0]) {
			values = values[1:]
		}
		used := 1
		for n := 1; n <= min(3, len(values)) && (n == 1 || !values[n-1].apart); n++ {
			if _, ok := words.LookupCall(join(values[:n])); ok {
				used = n
				break
			}
		}
		if len(values) > used && words.IsTout(values[used].text) {
			used++
		}
		call, err := words.Call(join(values[:used]))
		if err != nil {
			return nil, err
		}
		calls, values = append(calls, call), values[used:]
	}
	return calls, nil
}

// items parts a list at its commas or the like, and at spaces where it has none.
func items(values []token) (all [][]token) {
	// The last two of a list may have "and" between them.
	if i := len(values) - 2; i > 0 && isConjunction(values[i]) && !values[i].apart && !values[i+1].apart {
		return append(items(values[:i]), values[i+1:])
	}
	commas := len(values) > 1 && slices.ContainsFunc(values[1:], func(t token) bool { return t.apart })
	for from, i := 0, 1; i <= len(values); i++ {
		if i == len(values) || !commas || values[i].apart || values[i].quoted || values[i-1].quoted {
			all, from = append(all, values[from:i]), i
		}
	}
	return all
}

var places = words.Index(map[int]string{0: "forehand vorhand forhand", 3: "dealer geber giver hinterhand bakhand"})

// named returns the seats that a player may mean: by his number, which wins over a name that is a number, his name, or his place.
func (p *parser) named(who []token) (seats []int) {
	if len(who) == 0 {
		return nil
	}
	if n, ok := who[0].number(); ok && len(who) == 1 && 1 <= n && n <= 4 {
		return []int{n - 1}
	}
	name := join(who)
	for seat, other := range p.record.Names {
		if strings.EqualFold(other, name) {
			seats = append(seats, seat)
		}
	}
	if seats != nil {
		return seats
	}
	if seat, ok := places[words.Fold(name)]; ok {
		return []int{seat}
	}
	if len(who) == 2 && beforePlayer[words.Fold(who[0].text)] {
		return p.named(who[1:])
	}
	return nil
}

var beforePlayer = words.Index(map[bool]string{true: "player spieler spiller der dem"})

func (p *parser) seat(who []token) (int, error) {
	seats, name := p.named(who), join(who)
	switch len(seats) {
	case 0:
		return 0, finding.New("unknown_player", "%s is no player: write a number from 1 (forehand) to 4 (dealer), or one of the names", words.Quote(name)).About(name)
	case 1:
		return seats[0], nil
	}
	return 0, finding.New("ambiguous_player", "%s is ambiguous: write %d or %d", words.Quote(name), seats[0]+1, seats[1]+1).About(name)
}

func (p *parser) seats(values []token) (seats []int, _ error) {
	if seat, err := p.seat(values); err == nil {
		return []int{seat}, nil
	}
	for _, who := range items(values) {
		seat, err := p.seat(who)
		if err != nil {
			return nil, err
		}
		seats = append(seats, seat)
	}
	return seats, nil
}

// links stand between a contract and its declarer, and are true where he comes first.
var links = words.Index(map[bool]string{false: "by von av", true: "plays spielt spielen spuit spiller"})

// splitContract reads "Wenz by Anna", "Anna plays Wenz" and "Anna: Wenz".
func splitContract(values []token) (contract, declarer []token) {
	for i, t := range values {
		first, ok := links[words.Fold(t.text)]
		switch {
		case t.colon:
			return values[i+1:], values[:i+1]
		case !ok || t.quoted:
		case first:
			return values[i+1:], values[:i]
		default:
			return values[:i], values[i+1:]
		}
	}
	return values, nil
}

func readAsked(values []token) (asked game.Asked, _ error) {
	counts := map[key]*int{keyKnock: &asked.Knock, keyKontra: &asked.Kontra, keyRe: &asked.Re}
	others := map[string]*int{"hochzeit": &asked.Hochzeit, "exchange": &asked.Exchange, "tausch": &asked.Exchange, "bytte": &asked.Exchange}
	for pair := range slices.Chunk(values, 2) {
		if count := cmp.Or(counts[pair[0].key()], others[words.Fold(pair[0].text)]); count == nil || !setNumbers(pair[1:], count) {
			return asked, refuse(game.ErrBadRecord, "%s is no count of answers: write such as knock 4, kontra 2", words.Quote(join(pair)))
		}
	}
	return asked, nil
}
