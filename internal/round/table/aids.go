package table

import (
	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// allowsHints goes by who has ever sat down, so that a friend who steps out changes nothing.
func (t *Table) allowsHints() bool {
	people := 0
	for _, m := range t.ledger.Members() {
		if m.HeldSince > 0 {
			people++
		}
	}
	return !t.fixed() && !t.IsPublic() && (t.sitting.Hints || people < 2)
}

// AskHint returns the decision that a person faces, if he may have a hint for it.
func (t *Table) AskHint(member ledger.ID) (game.View, error) {
	seat := t.seatOf(member)
	switch {
	case !t.takesPart(member) || !t.allowsHints():
		return game.View{}, fault.New(fault.Forbidden, "no_hints", "this table gives no hints, or none to onlookers")
	case !t.awaits(seat):
		return game.View{}, fault.New(fault.Invalid, "not_your_turn", "there is nothing for you to decide just now")
	}
	return new(t.facing(seat)).View(seat), nil
}

// NoteHint marks the deal as one in which a person has had a hint.
func (t *Table) NoteHint(member ledger.ID) error {
	if _, err := t.AskHint(member); err != nil || t.Assisted[t.seatOf(member)] {
		return err
	}
	return t.emit(Event{Hinted: new(t.seatOf(member))})
}

// Void is a seat's first failure to follow trump, or a suit's letter. Whoever gives his one trump away has none from the start.
type Void struct {
	Shown
	Of string `json:"of"`
}

func voidsOf(v *game.View) (voids []Void) {
	var known [4]game.Cards
	if contract, _ := v.Contract(); contract.Accepted && v.Phase() != game.PhaseExchange {
		known[contract.Declarer] = v.Order().Trumps()
		voids = append(voids, Void{Shown{Seat: contract.Declarer}, "trump"})
	}
	for i := range v.NumPlays() {
		led, _ := v.PlayAt(i &^ 3)
		c, seat := v.PlayAt(i)
		if group := v.Order().Group(led); !group.Has(c) && known[seat]&group == 0 {
			known[seat] |= group
			of := led.Suit().String()
			if group == v.Order().Trumps() {
				of = "trump"
			}
			voids = append(voids, Void{Shown{seat, i + 1}, of})
		}
	}
	return voids
}
