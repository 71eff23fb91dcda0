// Package foreign holds what the readers of other programs' formats share.
package foreign

import (
	"slices"
	"strings"
	"unicode"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
	"schafkopf/internal/text/words"
)

// Options are the rules under which a foreign game is settled: wirtshaus with
// the deck in use. [Finish] adds a contract that it lacks.
func Options(shortDeck bool) game.Options {
	rules, _ := game.Preset("wirtshaus") // The preset exists.
	options := rules.Options()
	if shortDeck {
		options.Deck = 24
	}
	return options
}

// ShortHand is the number of cards in a hand of the short deck.
const ShortHand = 6

// ThrowIn makes r a deal that nobody played.
func ThrowIn(r *game.Record, options *game.Options) {
	options.AllPass = game.AllPassRedeal
	r.Calls = []game.Call{game.Pass, game.Pass, game.Pass, game.Pass}
}

// Cards reads a list of cards of one word each.
func Cards(text string) ([]game.Card, error) {
	cards := make([]game.Card, 0, 8)
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '|' }) {
		card, err := words.Card(field)
		if err != nil {
			return nil, err
		}
		cards = append(cards, card)
	}
	return cards, nil
}

// Finish replays r under the options. Other programs record only whole games,
// so one that stops short was damaged. Leaders are the seats that the source
// says led each trick, if it says so.
func Finish(r game.Record, options game.Options, leaders []int) (g game.Game, err error) {
	switch c := r.Contract; {
	case c == nil:
	case !c.Named():
		options.AllPass = game.AllPass(c.Kind)
	case !slices.Contains(options.Contracts, c.Call()):
		options.Contracts = append(options.Contracts, c.Call())
	}
	if r.Rules, err = game.NewRules(options); err != nil {
		return g, err
	}
	if r.Contract != nil && r.Contract.Kind == game.Hochzeit {
		if r.Contract, err = withExchange(r); err != nil {
			return g, err
		}
	}
	if g, err = game.Replay(r); err != nil {
		return g, finding.InGame(err, r)
	}
	if _, named := g.Contract(); !named && !g.Phase().Ended() {
		return g, finding.New("no_contract", "the deal names no contract")
	}
	if !g.Phase().Ended() {
		return g, finding.New("not_finished", "the game breaks off after %d cards", g.NumPlays())
	}
	for i, trick := range g.Tricks() {
		if i < len(leaders) && leaders[i] != trick.Leader {
			return g, finding.New("wrong_leader", "trick %d is led by %.40q, but the lead is with %.40q", i+1, r.Names[leaders[i]], r.Names[trick.Leader]).
				By(leaders[i], r.Names)
		}
	}
	return g, nil
}

// withExchange finds a Hochzeit's partner and his card: the only ones with which the hands as dealt fit the plays.
func withExchange(r game.Record) (*game.Contract, error) {
	c := *r.Contract
	r.Contract, c.Accepted = &c, true
	for seat, hand := range r.Hands {
		for _, card := range hand[:min(len(hand), 8)] {
			c.Partner, c.Returned = seat, card.Set()
			if g, err := game.Replay(r); err == nil && g.Phase().Ended() {
				return &c, nil
			}
		}
	}
	return nil, finding.New("no_exchange", "the hands as dealt and the tricks do not tell the Hochzeit's partner and the cards exchanged")
}

// Record writes down a finished game with its players' names.
func Record(g *game.Game, names []string) game.Record {
	r := g.Record()
	r.Names = names
	return r
}

// CheckPoints compares the card points that a source states with those of the tricks.
func CheckPoints(stated, counted int) error {
	if stated != counted {
		return finding.New("wrong_points", "the result states %d card points, but the tricks give %d", stated, counted)
	}
	return nil
}
