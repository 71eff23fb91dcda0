package game_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"schafkopf/game"
)

func cards(text string) (list []game.Card) {
	for name := range strings.FieldsSeq(text) {
		c, err := game.ParseCard(name)
		if err != nil {
			panic(err)
		}
		list = append(list, c)
	}
	return list
}

func set(text string) game.Cards { return game.SetOf(cards(text)...) }

// hands reads four hands with slashes between; an empty one is not known.
func hands(text string) (all [4][]game.Card) {
	for seat, hand := range strings.Split(text, "/") {
		all[seat] = cards(hand)
	}
	return all
}

func calls(text string) (list []game.Call) {
	for call := range strings.FieldsSeq(text) {
		list = append(list, game.Call(call))
	}
	return list
}

// In the usual deal seat 0 may call only EA, which seat 2 holds with three more
// Eichel. Seat 1 has no Eichel, and seat 3 no Gras.
const usualDeal = "EO GO HO HA E7 GA GZ SA / SO SU HZ GK G9 G8 SZ SK / EU H7 EA EZ EK E9 G7 S9 / GU HU HK H9 H8 E8 S8 S7"

// In the strong deal seat 0 holds the seven top trumps.
const strongDeal = "EO GO HO SO EU GU HU H7 / SU H8 E7 E8 E9 EK EZ EA / H9 HK G7 G8 G9 GK GZ GA / HZ HA S7 S8 S9 SK SZ SA"

const sieDeal = "EO GO HO SO EU GU HU SU / H7 H8 E7 E8 E9 EK EZ EA / H9 HK G7 G8 G9 GK GZ GA / HZ HA S7 S8 S9 SK SZ SA"

func record(deal string, c game.Contract, plays string) game.Record {
	return game.Record{Hands: hands(deal), Contract: &c, Plays: cards(plays)}
}

func calling(suit game.Suit, declarer int) game.Contract {
	return game.Contract{Kind: game.Rufspiel, Suit: suit, Declarer: declarer}
}

func solo(suit game.Suit, declarer int) game.Contract {
	return game.Contract{Kind: game.Solo, Suit: suit, Declarer: declarer}
}

func tout(suit game.Suit, declarer int) game.Contract {
	return game.Contract{Kind: game.Solo, Suit: suit, Declarer: declarer, Tout: true}
}

// rufspiel is the usual deal, in which seat 0 has called EA.
func rufspiel(plays string) game.Record { return record(usualDeal, calling(game.Eichel, 0), plays) }

func played(t testing.TB, r game.Record) *game.Game {
	t.Helper()
	g, err := game.Replay(r)
	if err != nil {
		t.Fatalf("%v\n%s", err, toJSON(t, r))
	}
	return &g
}

func toJSON(t testing.TB, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func fromJSON[T any](t testing.TB, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return value
}

// wantCode checks a refusal; the empty code stands for none.
func wantCode(t testing.TB, err error, want game.Code) {
	t.Helper()
	refusal, _ := errors.AsType[*game.Error](err)
	if want == "" && err != nil || want != "" && (refusal == nil || !errors.Is(err, want)) {
		t.Errorf("got %#v, want the code %q", err, want)
	}
}
