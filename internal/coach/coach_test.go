package coach

import (
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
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

func optionOf(t *testing.T, card string) *policy.Option {
	return &policy.Option{Cards: game.SetOf(cards(t, card)...)}
}

func TestCompareNamesWhatThePlayedCardLacks(t *testing.T) {
	for _, c := range []struct{ plays, better, played, says string }{
		{"G8 HU EZ GA EA E7 EK", "H8", "HO", "no weaker trump"},
		{"G8 HU EZ GA EA E7 EK", "H8", "GK", "You play last"},
		{"G8 HU EZ GA EA E7 EK", "GU", "HO", "keeps the stronger Herz-Ober"},
		{"", "H8", "GK", "draws trumps"},
		{"", "HA", "H8", "harder to beat"},
	} {
		if got := Compare(viewAfter(t, c.plays), optionOf(t, c.better), optionOf(t, c.played)).Text.In("en"); !strings.Contains(got, c.says) {
			t.Errorf("%s for %s after %q: %s", c.better, c.played, c.plays, got)
		}
	}
}

func TestCompareTellsALoneSauFromOneThatGuardsAKing(t *testing.T) {
	rules, _ := game.Preset("classic")
	r := game.Record{Rules: rules, Contract: &game.Contract{Kind: game.Wenz}, Plays: cards(t, "EU HU H9 SU")}
	r.Hands[0] = cards(t, "HK HA EK GU SA EU EA GK")
	g, err := game.Replay(r)
	if err != nil {
		t.Fatal(err)
	}
	for better, want := range map[string]string{"HA": NoDifference, "SA": "keeps_the_guard"} {
		if got := Compare(new(g.View(0)), optionOf(t, better), optionOf(t, "EA")); got.Code != want {
			t.Errorf("%s: %s", better, got.Text.In("en"))
		}
	}
}
