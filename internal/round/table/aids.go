package table

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/fault"
)

// allowsHints goes by who has ever sat down, so that a friend who steps out changes nothing.
func (t *Table) allowsHints() bool {
	others := slices.ContainsFunc(t.round.Players[1:], func(p Player) bool { return p.Bot == "" })
	return t.round.Daily == nil && (t.round.Hints || !others)
}

// AskHint returns the decision that a person faces, if he may have a hint for it.
func (t *Table) AskHint(player int) (game.View, error) {
	seat := t.seatOf(player)
	switch {
	case !t.takesPart(player) || !t.allowsHints():
		return game.View{}, fault.New(fault.Forbidden, "no_hints", "this table gives no hints, or none to onlookers")
	case !t.awaits(seat):
		return game.View{}, fault.New(fault.Invalid, "not_your_turn", "there is nothing for you to decide just now")
	}
	return new(t.facing(seat)).View(seat), nil
}

// void is a seat's first failure to follow trump, or a suit's letter.
type void struct {
	shown
	Of string `json:"of"`
}

func voidsOf(v *game.View) (voids []void) {
	var known [4]game.Cards
	for i := range v.NumPlays() {
		led, _ := v.PlayAt(i &^ 3)
		c, seat := v.PlayAt(i)
		if group := v.Order().Group(led); !group.Has(c) && known[seat]&group == 0 {
			known[seat] |= group
			of := led.Suit().String()
			if group == v.Order().Trumps() {
				of = "trump"
			}
			voids = append(voids, void{shown{seat, i + 1}, of})
		}
	}
	return voids
}
