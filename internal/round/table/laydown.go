package table

import (
	"schafkopf/game"
	"schafkopf/internal/fault"
)

// takesTheRest reports whether the seat, on lead, wins every trick left by
// leading its trumps and then its suits from the top, however the unseen cards lie.
// Where there is Kontra, the others get their chance to say it first.
func takesTheRest(v *game.View) bool {
	hand, order := v.Hand(), v.Order()
	if contract, _ := v.Contract(); v.Phase() != game.PhasePlay || contract.AvoidsTricks() {
		return false
	}
	if v.Cards() == 0 || v.NumPlays()%4 != 0 || hand.Len() < 2 || v.NumPlays() == 0 && v.Rules().Options().Kontra {
		return false
	}
	for seat := range 4 {
		if seat == v.Seat() {
			continue
		}
		theirs := v.Unseen() &^ v.Void(seat)
		if hand&^order.Trumps() != 0 && (theirs&order.Trumps()).Len() > (hand&order.Trumps()).Len() {
			return false
		}
		// The seat may hold all of a group, and keep its highest card for last.
		for c := range hand.All() {
			group, higher := order.Group(c), order.Beaters(c)&order.Group(c)
			if higher&theirs != 0 && (higher&hand).Len() < (group&theirs).Len() {
				return false
			}
		}
	}
	return true
}

func (t *Table) layDown(seat int) error {
	if !takesTheRest(new(t.game.View(seat))) {
		return fault.New(fault.Invalid, "not_sure", "a hand is laid down on lead, when it wins every trick however the other cards lie")
	}
	err := t.emit(Event{LaidDown: &seat})
	for err == nil && !t.game.Phase().Ended() {
		turn, legal := t.game.Turn(), t.game.Order().Sort(t.game.Cards())
		if turn != seat {
			legal = legal[len(legal)-1:]
		}
		err = t.Move(Moved{Seat: turn, Move: game.Move{Card: &legal[0]}})
	}
	return err
}
