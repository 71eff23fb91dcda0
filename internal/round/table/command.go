package table

import (
	"schafkopf/game"
	"schafkopf/internal/fault"
)

// Action is what a person does. Exactly one field besides Seq is set.
type Action struct {
	// Seq is that of the view on which a move, Next or Claim is based.
	Seq *int `json:"seq"`
	game.Move
	Next  bool    `json:"next"`
	Claim bool    `json:"claim"`
	Say   *Remark `json:"say"`

	Sit        bool  `json:"sit"`
	Leave      bool  `json:"leave"`
	Start      bool  `json:"start"`
	Free       *int  `json:"free"`
	LastRound  *bool `json:"last_round"`
	EndEvening bool  `json:"end_evening"`
	NewEvening bool  `json:"new_evening"`
}

// InPlay reports whether the action answers the table's open question.
func (a *Action) InPlay() bool { return a.Move != game.Move{} || a.Next || a.Claim }

func (a *Action) count() (n int) {
	for _, set := range []bool{
		a.Move != game.Move{}, a.Next, a.Claim, a.Say != nil, a.Sit, a.Leave, a.Start, a.Free != nil, a.LastRound != nil, a.EndEvening, a.NewEvening,
	} {
		if set {
			n++
		}
	}
	return n
}

// Act carries out a person's action, which also shows that he is there.
func (t *Table) Act(player int, a Action) error {
	if a.count() != 1 {
		return fault.New(fault.Invalid, string(game.ErrBadMove), "an action is exactly one of call, contract, card, next, and the others of docs/http.md")
	}
	if err := t.checkSeq(a); err != nil {
		return err
	}
	if err := t.SetPresent(player, true); err != nil {
		return err
	}
	switch {
	case t.round.Daily != nil && !a.InPlay():
		return fault.New(fault.Invalid, "daily", "the daily deals are played alone and to the end")
	case a.Sit:
		return t.seat(player)
	case a.NewEvening:
		return t.newEvening(player)
	case !t.takesPart(player):
		return fault.New(fault.Forbidden, "not_seated", "you have no seat at this table just now")
	case a.InPlay():
		return t.play(t.seatOf(player), a)
	case a.Say != nil:
		return t.say(player, *a.Say)
	case a.Leave:
		return t.unseat(player)
	case player != t.host():
		return fault.New(fault.Forbidden, "not_host", "only the host may do that")
	case a.Start:
		return t.start()
	case a.Free != nil:
		return t.free(*a.Free)
	case a.LastRound != nil:
		return t.callLastRound(*a.LastRound)
	}
	return t.endEvening()
}

func (t *Table) checkSeq(a Action) error {
	switch {
	case !a.InPlay():
	case a.Seq == nil:
		return fault.New(fault.Malformed, "no_seq", "an action needs the seq of the view that it is based on")
	case *a.Seq < t.asked || *a.Seq > t.seq:
		return fault.New(fault.Conflict, "stale", "the table is at seq %d, not %d: fetch the view again", t.seq, *a.Seq)
	}
	return nil
}

func wrongTime(why string) error {
	return fault.New(fault.Invalid, string(game.ErrWrongPhase), "%s", why)
}

func (t *Table) play(seat int, a Action) error {
	switch {
	case seat == game.NoSeat:
		return fault.New(fault.Invalid, "not_your_turn", "you sit down at the next deal")
	case a.Next:
		return t.askForNext(seat)
	case t.started() && t.game.Phase().AsksAll() && !t.awaits(seat):
		return fault.New(fault.Conflict, "stale", "seat %d has answered already", seat)
	case !t.awaits(seat):
		return fault.New(fault.Invalid, "not_your_turn", "seat %d is not on turn", seat)
	case a.Claim:
		return t.layDown(seat)
	}
	return t.Move(seat, a.Move)
}

// Move makes the move of a seat that the table waits for.
func (t *Table) Move(seat int, m game.Move) error {
	return t.emit(Event{Moved: &Moved{seat, m}})
}
