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
		game.Eichel: "alte oide olde", game.Gras: "blaue",
		game.Schellen: "hundsgfickte hundsgefickte hundsgfickt hundsgfickta hundgfickte hundsfickte hundsgvoegelte " +
			"bumpel bumpl bumpe bumbel bumbl pumpel pumpl pumpe bums kugel kugl",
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
		for _, form := range []string{name, "die" + name, "d" + name, name + "sau"} {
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

// Lookup returns the card that the words spell together. Unlike Card, it costs nothing to fail.
func Lookup(parts ...string) (game.Card, bool) {
	if len(parts) == 1 && len(parts[0]) == 2 {
		if c, ok := codes[parts[0]]; ok {
			return c, true
		}
	}
	word := make([]byte, 0, 64)
	for _, part := range parts {
		word = appendFolded(word, part)
	}
	if c, ok := cards[string(word)]; ok {
		return c, true
	}
	for _, article := range articles {
		if n := len(article); len(word) > n && string(word[:n]) == article {
			if c, ok := cards[string(word[n:])]; ok && !isNickname(string(word[n:])) {
				return c, true
			}
		}
	}
	return 0, false
}

// codes are the commonest spellings, which need no folding.
var codes = func() map[string]game.Card {
	codes := map[string]game.Card{}
	for _, c := range cards {
		codes[c.String()] = c
	}
	return codes
}()

// Card reads a card such as "eo", "S10", "Grün-Ass" or "der Alte". The error for an ambiguous spelling names the choices.
func Card(text string) (game.Card, error) {
	if c, ok := Lookup(text); ok {
		return c, nil
	}
	word := Fold(text)
	choices := ambiguous[word]
	if choices == 0 {
		return 0, refuse(game.ErrUnknownCard, text, "is no card: write a suit (E G H S) and a rank (A Z K O U 9 8 7)")
	}
	advice := strings.ReplaceAll(choices.String(), " ", " or ")
	if isNickname(word) {
		name := strings.ToUpper(word[:1]) + word[1:]
		advice = fmt.Sprintf("der %s (%v) or die %[1]s (%[3]v)", name, choices.At(1), choices.At(0))
	}
	f := refuse(game.ErrUnknownCard, text, "is ambiguous: write "+advice)
	f.Code, f.Choices = "ambiguous_card", strings.ReplaceAll(choices.String(), " ", ", ")
	return 0, f
}

func isNickname(word string) bool { return oberNames[word] != 0 || sauNames[word] != 0 }

// Meanings returns every card that a text may stand for.
func Meanings(text string) game.Cards {
	if c, ok := Lookup(text); ok {
		return c.Set()
	}
	return ambiguous[Fold(text)]
}
