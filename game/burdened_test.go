package game_test

import (
	"testing"

	"schafkopf/game"
)

func TestBurdenedTellsNoMoreThanASeatKnows(t *testing.T) {
	const none = game.NoSeat
	for _, c := range []struct {
		rule, plays         string
		viewer, seat, after int
	}{
		{"forehand", "", 1, 0, 0},
		{"neither", "H7 HA HK EO", 3, none, 0},
		{"eichel-ober", "H7 HA HK", 1, none, 0},
		{"eichel-ober", "H7 HA HK", none, none, 0},
		{"eichel-ober", "", 3, 3, 0},
		{"eichel-ober", "H7 HA HK EO", 3, 3, 0},
		{"eichel-ober", "H7 HA HK EO", 0, 3, 4},
	} {
		view := played(t, game.Record{
			Rules: fromJSON[game.Rules](t, `{"all_pass":"kreuz","kreuz":"`+c.rule+`"}`),
			Hands: [4][]game.Card{
				cards("H7 EA EK E9 GA G9 S9 S7"), cards("GO HO SO EU GU HA HZ E7"),
				cards("HU HK EZ E8 GZ G8 SA S8"), cards("EO SU H9 H8 GK G7 SZ SK"),
			},
			Contract: &game.Contract{Kind: game.Kreuz}, Plays: cards(c.plays),
		}).View(c.viewer)
		if seat, after := view.Burdened(); seat != c.seat || after != c.after {
			t.Errorf("%+v: got seat %d after %d", c, seat, after)
		}
	}
}
