package game_test

import (
	"testing"

	"schafkopf/game"
)

func TestSupposedHandsMustFitThePlay(t *testing.T) {
	g := played(t, rufspiel("E7 GK EA"))
	v := g.View(3)
	var dealt [4]game.Cards
	for seat, hand := range hands(usualDeal) {
		dealt[seat] = game.SetOf(hand...)
	}
	if imagined, ok := v.Imagine(dealt); !ok || imagined.Cards() != g.Cards() || imagined.Declaring() != g.Declaring() {
		t.Error("the true deal is not imagined as it is")
	}
	if supposed, ok := v.Suppose(1, dealt[1]); !ok || supposed.Hand() != g.Hand(1) {
		t.Error("the true hand is not supposed as it is")
	}
	for why, change := range map[string]string{
		"holds the suit that it did not follow": "SK E9", "lacks a card that it played": "GK G7",
		"holds a card that another played": "SK E7", "is short of a card": "SK",
	} {
		wrong := dealt
		wrong[1] ^= set(change)
		_, supposed := v.Suppose(1, wrong[1])
		if _, imagined := v.Imagine(wrong); supposed || imagined {
			t.Errorf("a hand that %s is accepted", why)
		}
	}
}
