package coach

import (
	"math/rand/v2"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/text"
	"schafkopf/record"
)

// Seat 0 calls the Gras-Sau, which seat 3 holds.
var hands = [4]string{"HO GU SU HA H9 H8 GK G8", "GO EU HU H7 EA E9 SK S7", "EO SO HK EZ E8 E7 SA S9", "HZ EK GA GZ G9 G7 SZ S8"}

func cards(t *testing.T, text string) (list []game.Card) {
	for name := range strings.FieldsSeq(text) {
		c, err := record.ParseCard(name)
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, c)
	}
	return list
}

func viewAfter(t *testing.T, plays string) *game.View {
	r := game.Record{Contract: &game.Contract{Kind: game.Rufspiel, Suit: game.Gras}, Plays: cards(t, plays)}
	for seat, hand := range hands {
		r.Hands[seat] = cards(t, hand)
	}
	g, err := game.Replay(r)
	if err != nil {
		t.Fatal(err)
	}
	return new(g.View(g.Turn()))
}

func TestReasonsFollowTheFacts(t *testing.T) {
	for _, c := range []struct{ plays, card, code string }{
		{"", "H8", "draw_trumps"},
		{"", "G8", "reach_partner"},
		{"G8", "HU", "trump_in"},
		{"G8 HU HK", "GA", "only_card"},
		{"G8 HU", "EZ", "give_points"},
		// Seat 2 cannot know yet that seat 1 is his partner, and must not be told.
		{"H8 EU", "HK", "trust_those_behind"},
		{"G8 HU EZ GA", "EA", "top_of_suit"},
		{"G8 HU EZ GA GO", "SO", "leave_to_partner"},
		{"G8 HU EZ GA S7 S9 SZ", "HA", "bring_home"},
		{"G8 HU EZ GA EA E7 EK", "H8", "take_as_last"},
		{"G8 HU EZ GA EA E7 EK H8 GK GO", "SA", "out_of_schneider"},
	} {
		if got := Explain(viewAfter(t, c.plays), cards(t, c.card)[0]); got.Code != c.code {
			t.Errorf("%s after %q: %s, want %s", c.card, c.plays, got.Code, c.code)
		}
	}
}

func TestCompareTellsApartCardsWithTheSameReason(t *testing.T) {
	pair := cards(t, "H8 HO")
	if got := Compare(viewAfter(t, "G8 HU EZ GA EA E7 EK"), &policy.Option{Cards: pair[0].Set()}, &policy.Option{Cards: pair[1].Set()}); !strings.Contains(got.Text.In("en"), "no weaker trump") {
		t.Error(got.Text.In("en"))
	}
}

// claimsTheTrick are the reasons that promise it, which is checked against the hidden hands.
var claimsTheTrick = map[string]bool{
	"last_trumps": true, "top_trump": true, "sure_lead": true, "wins_the_game": true, "bring_home": true,
	"take_as_last": true, "take_surely": true, "give_points": true, "tout_sure": true,
}

func TestEveryReasonIsWordedAndTrue(t *testing.T) {
	rng, judge := rand.New(rand.NewPCG(1, 1)), policy.Judge{Nets: policy.Trained()}
	for deal := range 900 {
		rules, _ := game.Preset(game.Presets()[min(deal%8, 4+deal%2)])
		for g := game.Shuffle(rules, rng); !g.Phase().Ended(); {
			v := g.View(g.Turn())
			options := judge.Options(&v)
			for i := range options {
				advice := Advise(&v, &options[i])
				for _, l := range text.Languages() {
					if said := advice.Reason.Text.In(l); said == "" || strings.Contains(said, "%") {
						t.Fatalf("%s in %s: %q", advice.Reason.Code, l, said)
					}
				}
				if claimsTheTrick[advice.Reason.Code] && !sideTakesTrick(g, *advice.Card, rng) {
					t.Fatalf("%v: %s, but the trick is lost in %+v", advice.Card, advice.Reason.Code, g.Record())
				}
			}
			if err := policy.Take(&g, policy.Draw(options, 1, rng)); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func sideTakesTrick(g game.Game, c game.Card, rng *rand.Rand) bool {
	seat, trick := g.Turn(), g.NumPlays()/4
	for _ = g.Play(c); len(g.Tricks()) == trick; {
		if legal := g.Cards(); legal == 0 {
			_ = g.Call(game.Pass)
		} else {
			_ = g.Play(legal.At(rng.IntN(legal.Len())))
		}
	}
	return g.Declaring()[g.Tricks()[trick].Winner] == g.Declaring()[seat]
}
