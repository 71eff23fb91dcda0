package bot_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
)

type convention struct {
	Convention string
	Game       game.Record
	Accept     []game.Card
	// exact demands that the conventions rule out no accepted card.
	exact bool
}

func cards(text string) (list []game.Card) {
	for name := range strings.FieldsSeq(text) {
		list = append(list, must(game.ParseCard(name)))
	}
	return list
}

// exchanged returns the position with its side suits in another order. Its trump suit must be Herz.
func (c convention) exchanged(order string) convention {
	suit := func(s game.Suit) game.Suit { return must(game.ParseCard(order[s-1:s] + "A")).Suit() }
	trumps := c.Game.Contract.Order().Trumps()
	exchange := func(list []game.Card) []game.Card {
		list = slices.Clone(list)
		for i, card := range list {
			if !trumps.Has(card) {
				list[i] = game.CardOf(suit(card.Suit()), card.Rank())
			}
		}
		return list
	}
	for seat, hand := range c.Game.Hands {
		c.Game.Hands[seat] = exchange(hand)
	}
	c.Game.Plays, c.Accept = exchange(c.Game.Plays), exchange(c.Accept)
	c.Game.Contract = new(*c.Game.Contract)
	c.Game.Contract.Suit = suit(c.Game.Contract.Suit)
	return c
}

func (c convention) check(t *testing.T) {
	for _, order := range []string{"EGHS", "ESHG", "GEHS", "GSHE", "SEHG", "SGHE"} {
		c := c.exchanged(order)
		g := must(game.Replay(c.Game))
		v, accept := g.View(g.Turn()), game.SetOf(c.Accept...)
		if got := heuristic.Expected(&v); got == 0 || got&^accept != 0 || c.exact && got != accept {
			t.Errorf("suits %s: expected cards are %v, want %v", order, got, accept)
		}
		for _, level := range bot.Levels() {
			for seed := range map[bot.Level]uint64{bot.Beginner: 100, bot.Club: 1, bot.Expert: 1}[level] {
				if move := must(bot.Bot{Level: level, Seed: seed}.Move(t.Context(), &v)); !accept.Has(*move.Card) {
					t.Fatalf("suits %s: %s with seed %d plays %v, want one of %v", order, level, seed, move.Card, accept)
				}
			}
		}
	}
}

func TestSharedConventions(t *testing.T) {
	text, err := os.ReadFile("../../shared/conventions.jsonl")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the shared positions are not beside this checkout")
	}
	for line := range bytes.Lines(must(text, err)) {
		var c convention
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.Convention, c.check)
	}
}

// The accepted cards are model-labelled.
func TestConventions(t *testing.T) {
	call := game.Contract{Kind: game.Rufspiel, Suit: game.Gras}
	solo := game.Contract{Kind: game.Solo, Suit: game.Herz}
	for _, c := range []struct {
		name                string
		contract            game.Contract
		declarer, seat      int
		hand, plays, accept string
	}{
		{"declarer draws trumps", call, 1, 1, "GO SO EU H8 G8 SA EA E7", "S7 SA S8 S9", "GO SO EU H8"},
		{"partner draws trumps", call, 3, 0, "GU H9 H8 GA G7 EA S8 S7", "", "GU H9 H8"},
		{"partner leads the top trump", call, 1, 0, "EO HK H7 GA GK E8 SA S7", "", "EO"},
		{"partner may run away", call, 1, 0, "SU H7 GA GK G8 G7 E8 SK", "", "SU H7 GK G8 G7"},
		{"partner's trumps are spared", call, 0, 0, "EO GO HO EU H8 G8 SA S9", "EO HZ H7 H9 GO HA SU HK HO HU E7 S7", "G8 SA S9"},
		{"defender searches", call, 1, 0, "GK G8 G7 EA E9 S7 SO H9", "", "GK G8 G7"},
		{"defender opens with a side suit", solo, 3, 0, "EU H9 EK E8 G9 SA S8 S7", "", "EK E8 G9 SA S8 S7"},
		{"a defender long in trumps is free", solo, 3, 0, "EO GO EU H9 EK E8 G9 SA", "", "EO GO EU H9 EK E8 G9 SA"},
		{"guarded ten stays home", solo, 1, 0, "SZ SK S7 EA E7 G9 GU H7", "", "SK S7 EA E7 G9"},
		{"called Sau is trumped richly", call, 0, 3, "HZ HK GO EA E9 E7 SK S8", "G7 GA G9", "HZ"},
		{"no higher than needed", solo, 3, 3, "GO HO EU SU HK H8 G7 GA", "SK SA S7", "HK H8"},
		{"points for a safe trick", solo, 1, 3, "SZ S9 GK G8 G7 E9 E8 EK", "EO H7 H9", "SZ"},
		{"rich trump under the top trump", call, 0, 1, "HA H9 HO GA G8 E9 S8 S7", "EO", "HA"},
		{"no Unter on a safe trick", solo, 2, 3, "EU SO EK E9 E7 G9 G8 GK", "S8 SA SK", "EK E9 E7 G9 G8 GK"},
		{"nothing for a lost trick", solo, 2, 3, "GZ GK G7 E9 E8 SA S8 S7", "G9 G8 GA", "GK G7"},
		{"Ober is kept from a higher one", solo, 0, 1, "HO H7 EK E8 GA G8 S9 S7", "GO", "H7"},
	} {
		c.contract.Declarer = c.declarer
		record := game.Record{Contract: &c.contract, Plays: cards(c.plays)}
		record.Hands[c.seat] = cards(c.hand)
		t.Run(c.name, convention{Game: record, Accept: cards(c.accept), exact: true}.check)
	}
}
