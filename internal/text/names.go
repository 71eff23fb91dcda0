package text

import (
	"strings"

	"schafkopf/game"
)

// Points returns, for example, "3 points".
func Points(n int) Text { return count("count.points", n) }

// Trumps returns, for example, "3 trumps".
func Trumps(n int) Text { return count("count.trumps", n) }

// Cards returns, for example, "3 cards".
func Cards(n int) Text { return count("count.cards", n) }

// Sauen returns, for example, "3 Sauen".
func Sauen(n int) Text { return count("count.sauen", n) }

var suits = [...]string{game.Eichel: "Eichel", game.Gras: "Gras", game.Herz: "Herz", game.Schellen: "Schellen"}

var ranks = [...]Text{
	game.Sau: Get("rank.sau"), game.Ten: Get("rank.ten"), game.King: Get("rank.king"),
	game.Ober: Get("rank.ober"), game.Unter: Get("rank.unter"),
	game.Nine: Get("rank.nine"), game.Eight: Get("rank.eight"), game.Seven: Get("rank.seven"),
}

// Suit returns a suit's name, which is German in every language.
func Suit(s game.Suit) string { return suits[s] }

// Card names a card.
func Card(c game.Card) Text { return Same("%s-%s").With(Suit(c.Suit()), ranks[c.Rank()]) }

// Contract names a contract.
func Contract(c game.Contract) Text {
	called, calls := c.Called()
	switch {
	case calls && c.Muss:
		return Get("contract.muss").With(Card(called))
	case calls:
		return Get("contract.rufspiel").With(Card(called))
	}
	return Same(afterSuit.Replace(c.String()))
}

// afterSuit drops what the suit's name says already.
var afterSuit = strings.NewReplacer("-Farbwenz", "-Wenz", "-Farbgeier", "-Geier")

var spoken = map[game.Call]Text{
	game.Pass:                Get("call.pass"),
	game.Call(game.Rufspiel): Get("call.rufspiel"),
	game.Knock:               Get("call.knock"),
	game.Accept:              Get("call.accept"),
	game.HerzSolo:            Same("Herz-Solo"),
	game.HerzSolo + "-tout":  Same("Herz-Solo Tout"),
}

// Call words a call as it is said at the table.
func Call(c game.Call) Text {
	if text, ok := spoken[c]; ok {
		return text
	}
	words := strings.Fields(strings.ReplaceAll(string(c), "-", " "))
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return Same(strings.Join(words, " "))
}

// Outcome says won or lost.
func Outcome(won bool) Text {
	if won {
		return Get("outcome.won")
	}
	return Get("outcome.lost")
}

// Verdict says how a deal ended for the side that its result names.
func Verdict(r game.Result) Text {
	if r.Reason == game.ReasonDraw {
		return Get("outcome.tied")
	}
	return Outcome(len(r.Side) > 0 && r.Payout[r.Side[0]] > 0)
}

// Move words a move.
func Move(m game.Move) Text {
	switch {
	case m.Card != nil:
		return Card(*m.Card)
	case m.Contract != nil:
		return Contract(*m.Contract)
	}
	return Call(m.Call)
}
