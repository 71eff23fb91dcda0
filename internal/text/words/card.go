package words

import (
	"fmt"
	"strings"

	"schafkopf/game"
)

// The letters and the game's own names hold in every language.
var suits = Index(map[game.Suit]string{
	game.Eichel:   "e eichel " + Spellings("words.eichel"),
	game.Gras:     "g gras " + Spellings("words.gras"),
	game.Herz:     "h herz " + Spellings("words.herz"),
	game.Schellen: "s schellen " + Spellings("words.schellen"),
})

var ranks = Index(map[game.Rank]string{
	game.Sau:   "a sau " + Spellings("words.sau"),
	game.Ten:   "z 10 x " + Spellings("words.ten"),
	game.King:  "k " + Spellings("words.king"),
	game.Ober:  "o ober " + Spellings("words.ober"),
	game.Unter: "u unter " + Spellings("words.unter"),
	game.Nine:  "9 " + Spellings("words.nine"),
	game.Eight: "8 " + Spellings("words.eight"),
	game.Seven: "7 " + Spellings("words.seven"),
})

var articles = strings.Fields(Spellings("words.article"))

// A nickname with "der" is an Ober, and with "die" a Sau.
var (
	oberNames = Index(map[game.Suit]string{game.Eichel: "alte", game.Gras: "blaue", game.Herz: "rote", game.Schellen: "runde"})
	sauNames  = Index(map[game.Suit]string{
		game.Eichel: "alte oide", game.Gras: "blaue", game.Schellen: "hundsgfickte hundsgefickte bumpel bumpl pumpel pumpe",
	})
)

var cards, ambiguous = spellCards()

func spellCards() (cards map[string]game.Card, ambiguous map[string]game.Cards) {
	cards, ambiguous = map[string]game.Card{}, map[string]game.Cards{}
	for suitWord, suit := range suits {
		for rankWord, rank := range ranks {
			cards[suitWord+rankWord] = game.CardOf(suit, rank)
			ambiguous[rankWord] = rank.Cards()
		}
		ambiguous[suitWord+"s"] = game.SetOf(game.CardOf(suit, game.Sau), game.CardOf(suit, game.Seven))
	}
	for suitWord, suit := range suits {
		ambiguous[suitWord] = suit.Cards()
	}
	for name, suit := range sauNames {
		for _, form := range []string{name, "die" + name, name + "sau"} {
			cards[form] = game.CardOf(suit, game.Sau)
		}
	}
	for name, suit := range oberNames {
		ober := game.CardOf(suit, game.Ober)
		cards["der"+name], cards["den"+name+"n"], cards[name+"r"] = ober, ober, ober
		if sau, both := cards[name]; both {
			delete(cards, name)
			ambiguous[name] = game.SetOf(ober, sau)
		} else {
			cards[name] = ober
		}
	}
	return cards, ambiguous
}

// Card reads a card such as "eo", "S10", "Grün-Ass" or "der Alte". The error for an ambiguous spelling names the choices.
func Card(text string) (game.Card, error) {
	if len(text) == 2 {
		if c, err := game.ParseCard(text); err == nil {
			return c, nil
		}
	}
	word := Fold(text)
	if c, ok := cards[word]; ok {
		return c, nil
	}
	for _, article := range articles {
		if rest, found := strings.CutPrefix(word, article); found && !isNickname(rest) {
			if c, ok := cards[rest]; ok {
				return c, nil
			}
		}
	}
	choices := ambiguous[word]
	switch {
	case choices == 0:
		return 0, refuse(game.ErrUnknownCard, text, "is no card: write a suit (E G H S) and a rank (A Z K O U 9 8 7)")
	case isNickname(word):
		name := strings.ToUpper(word[:1]) + word[1:]
		return 0, refuse(game.ErrUnknownCard, text,
			fmt.Sprintf("is ambiguous: write der %s (%v) or die %[1]s (%[3]v)", name, choices.At(1), choices.At(0)))
	}
	return 0, refuse(game.ErrUnknownCard, text, "is ambiguous: write "+strings.ReplaceAll(choices.String(), " ", " or "))
}

func isNickname(word string) bool { return oberNames[word] != 0 || sauNames[word] != 0 }

// Meanings returns every card that a text may stand for.
func Meanings(text string) game.Cards {
	if c, err := Card(text); err == nil {
		return c.Set()
	}
	return ambiguous[Fold(text)]
}
