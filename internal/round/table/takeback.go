package table

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// lastCardOf returns the index of a seat's last play, or -1.
func (t *Table) lastCardOf(seat int) int {
	for i := t.game.NumPlays() - 1; i >= 0; i-- {
		if _, by := t.game.PlayAt(i); by == seat {
			return i
		}
	}
	return -1
}

// amongBots goes by the chairs' members: a bot that stands in for a person plays for that person's account.
func (t *Table) amongBots(seat int) bool {
	return !slices.ContainsFunc(t.sitting.Chairs, func(other ledger.ID) bool { return other != t.at(seat) && t.levelOf(other) == "" })
}

// mayTakeBack ends with the deal, whose row is then in the ledger.
func (t *Table) mayTakeBack(seat int) bool {
	return !t.fixed() && !t.IsPublic() && !t.game.Phase().Ended() && t.lastCardOf(seat) >= 0 && t.amongBots(seat)
}

func (t *Table) takeBack(seat int) error {
	if !t.mayTakeBack(seat) {
		return fault.New(fault.Invalid, "no_take_back", "a played card is taken back before the deal ends, against three bots, and not in the daily deals, in a tournament or at an open table")
	}
	return t.emit(Event{TookBack: &seat})
}

// rewind goes back to before a seat's last card. Kontra and Re answer the deal's first card, so they stand as long as that does.
func (t *Table) rewind(seat int) error {
	r, kept := t.game.Record(), t.lastCardOf(seat)
	if kept < 0 {
		return fault.New(fault.Invalid, "no_take_back", "seat %d has played no card", seat)
	}
	r.Plays, r.Asked = r.Plays[:kept], game.Asked{Kontra: 4, Re: 4}
	if kept == 0 {
		r.Doubles, r.Asked = nil, game.Asked{}
	}
	g, err := game.Replay(r)
	if err != nil {
		return err
	}
	t.game, t.Answers = g, [4]game.Call{}
	t.Asked, t.TakenBack, t.LastCards[seat] = t.seq, t.seq, t.seq
	return nil
}

// practice tells that a card has been taken back in this deal.
func (t *Table) practice() bool { return t.TakenBack > 0 }
