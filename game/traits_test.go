package game_test

import (
	"reflect"
	"slices"
	"testing"

	"schafkopf/game"
)

func TestTraits(t *testing.T) {
	rules := fromJSON[game.Rules](t, `{"preset":"wirtshaus","deck":24,"contracts":["rufspiel","wenz-tout","solo","solo-tout","sie"]}`)
	want := []game.Traits{
		{Kind: game.Rufspiel, Plain: true, Declarers: 2, MayWin: true, MayLose: true, Schneider: true, Points: true, Laufende: []int{3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, Doublings: 6, MaxLaufende: 12},
		{Kind: game.Solo, Plain: true, Tout: true, Declarers: 1, MayWin: true, MayLose: true, Schneider: true, Points: true, Laufende: []int{3, 4, 5, 6, 7, 8}, Doublings: 6, MaxLaufende: 12},
		{Kind: game.Wenz, Tout: true, Declarers: 1, MayWin: true, MayLose: true, Schneider: true, Points: true, Laufende: []int{2, 3, 4}, Doublings: 6, MaxLaufende: 4},
		{Kind: game.Sie, Plain: true, Declarers: 1, MayWin: true, Doublings: 4, MaxLaufende: 8, FixedLaufende: 6},
		{Kind: game.Ramsch, Plain: true, Declarers: 1, MayLose: true, Jungfrauen: true, Doublings: 4, MaxLaufende: 12},
	}
	if got := rules.Traits(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestPriceList(t *testing.T) {
	type line struct {
		call                     game.Call
		plain, schneider, payout int
	}
	var got []line
	for _, p := range fromJSON[game.Rules](t, `{"laufende":true,"all_pass":"ramsch"}`).PriceList() {
		got = append(got, line{p.Call, p.Plain.Value(), p.Schneider.Value(), p.SchneiderPayout})
	}
	want := []line{{"rufspiel", 20, 30, 30}, {"solo", 50, 60, 180}, {"solo-tout", 100, 0, 0}, {"sie", 520, 0, 0}, {"ramsch", 20, 0, 0}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDoublingsAndBockComeLastInAPrice(t *testing.T) {
	got := game.Rules{}.Price(game.Outcome{Kind: game.Solo, Doubles: 1, Doublings: 2, Bock: 3})
	want := game.Price{{Item: "doubling", Count: 2, Factor: 4, Total: 400}, {Item: "bock", Count: 3, Factor: 8, Total: 3200}}
	if !slices.Equal(got[2:], want) {
		t.Errorf("got %v", got)
	}
	for _, bock := range []int{-1, 5} {
		_, err := game.Replay(game.Record{Bock: bock})
		wantCode(t, err, game.ErrBadRecord)
	}
}

func TestWhatAllPassingMeans(t *testing.T) {
	for allPass, want := range map[string][2]any{"redeal": {true, 0}, "stock": {true, 10}, "ramsch": {false, 0}, "muss": {false, 0}} {
		rules := fromJSON[game.Rules](t, `{"all_pass":"`+allPass+`"}`)
		if got := [2]any{rules.ThrowsIn(), rules.Ante()}; got != want {
			t.Errorf("%s: got %v, want %v", allPass, got, want)
		}
	}
}
