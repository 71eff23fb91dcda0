package notation

import (
	"slices"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/words"
)

// readCards appends cards of one word or of several, such as "der Alte" and "die Eichel Sau".
func readCards(cards []game.Card, values []token) ([]game.Card, error) {
	for len(values) > 0 {
		c, err := words.Card(values[0].text)
		used := 1
		for n := 2; err != nil && n <= min(3, len(values)) && !values[n-1].apart; n++ {
			if longer, failed := words.Card(join(values[:n])); failed == nil {
				c, used, err = longer, n, nil
			}
		}
		if err != nil {
			return nil, err
		}
		cards, values = append(cards, c), values[used:]
	}
	return cards, nil
}

func readCalls(values []token) (calls []game.Call, _ error) {
	for len(values) > 0 {
		used := 1
		if len(values) > 1 && words.IsTout(values[1].text) {
			used = 2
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
	commas := len(values) > 1 && slices.ContainsFunc(values[1:], func(t token) bool { return t.apart })
	for from, i := 0, 1; i <= len(values); i++ {
		if i == len(values) || !commas || values[i].apart || values[i].quoted || values[i-1].quoted {
			all, from = append(all, values[from:i]), i
		}
	}
	return all
}

var places = words.Index(map[int]string{0: "forehand vorhand forhand", 3: "dealer geber giver"})

// seat reads a player: his number, which wins over a name that is a number, his name, or his place.
func (p *parser) seat(who []token) (int, error) {
	if len(who) == 1 {
		if n, ok := who[0].number(); ok && 1 <= n && n <= 4 {
			return n - 1, nil
		}
	}
	name := join(who)
	named := func(other string) bool { return strings.EqualFold(other, name) }
	if seat := slices.IndexFunc(p.record.Names, named); seat >= 0 && len(who) > 0 {
		if other := slices.IndexFunc(p.record.Names[seat+1:], named); other >= 0 {
			return 0, refuse(game.ErrBadRecord, "%s is ambiguous: write %d or %d", words.Quote(name), seat+1, seat+other+2)
		}
		return seat, nil
	}
	if seat, ok := places[words.Fold(name)]; ok {
		return seat, nil
	}
	return 0, refuse(game.ErrBadRecord, "%s is no player: write a number from 1 (forehand) to 4 (dealer), or one of the names", words.Quote(name))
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
var links = words.Index(map[bool]string{false: "by von av", true: "plays spielt spiller"})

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
	for pair := range slices.Chunk(values, 2) {
		if count := counts[pair[0].key()]; count == nil || !setNumbers(pair[1:], count) {
			return asked, refuse(game.ErrBadRecord, "%s is no count of answers: write such as knock 4, kontra 2", words.Quote(join(pair)))
		}
	}
	return asked, nil
}
