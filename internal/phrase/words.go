package phrase

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"schafkopf/game"
)

// The nouns that get counted.
var (
	Points = Noun{New("point", "Auge", "poeng"), New("points", "Augen", "poeng")}
	Trumps = Noun{New("trump", "Trumpf", "trumf"), New("trumps", "Trümpfe", "trumfer")}
	Cards  = Noun{New("card", "Karte", "kort"), New("cards", "Karten", "kort")}
	Sauen  = Noun{Same("Sau"), Same("Sauen")}
)

var suits = [...]string{game.Eichel: "Eichel", game.Gras: "Gras", game.Herz: "Herz", game.Schellen: "Schellen"}

var ranks = [...]Text{
	game.Sau: Same("Sau"), game.Ten: New("Ten", "Zehn", "ti"), game.King: New("King", "König", "konge"),
	game.Ober: Same("Ober"), game.Unter: Same("Unter"),
	game.Nine: New("Nine", "Neun", "ni"), game.Eight: New("Eight", "Acht", "åtte"), game.Seven: New("Seven", "Sieben", "sju"),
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
		return New("Muss-Spiel with the %s", "Muss-Spiel mit %s", "Muss-Spiel med %s").With(Card(called))
	case calls:
		return New("Rufspiel with the %s", "Rufspiel mit %s", "Rufspiel med %s").With(Card(called))
	}
	return Same(afterSuit.Replace(c.String()))
}

// afterSuit drops what the suit's name says already.
var afterSuit = strings.NewReplacer("-Farbwenz", "-Wenz", "-Farbgeier", "-Geier")

var spoken = map[game.Call]Text{
	game.Pass:                New("Pass", "Weiter", "Pass"),
	game.Call(game.Rufspiel): New("I would play", "Ich würde spielen", "Jeg vil spille"),
	game.Knock:               New("Knock", "Klopfen", "Banke"),
}

// Call words a call as it is said at the table.
func Call(c game.Call) Text {
	if text, ok := spoken[c]; ok {
		return text
	}
	return Same(cases.Title(language.German).String(strings.ReplaceAll(string(c), "-", " ")))
}

// Outcome says won or lost.
func Outcome(won bool) Text {
	if won {
		return New("won", "gewonnen", "vunnet")
	}
	return New("lost", "verloren", "tapt")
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
