package table

import (
	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// Action is what a person does. Exactly one field besides Seq and ID is set.
type Action struct {
	// Seq is that of the view on which a move, Next, Claim, TakeBack or Bock is based. Free may have it.
	Seq *int `json:"seq,omitempty"`
	// ID lets a remark that is sent twice be said once.
	ID string `json:"id,omitempty"`
	game.Move
	Next bool `json:"next,omitempty"`
	// Claim lays the hand down.
	Claim bool `json:"claim,omitempty"`
	// TakeBack takes back the sender's last card and the bots' cards after it, which makes the deal one for practice.
	TakeBack bool    `json:"take_back,omitempty"`
	Say      *Remark `json:"say,omitempty"`
	// Screen names the page that its sender is using now.
	Screen string `json:"screen,omitempty"`

	Sit   bool `json:"sit,omitempty"`
	Leave bool `json:"leave,omitempty"`
	// AskForChair is as Sit, but at a full table it asks the host for a chair.
	AskForChair bool `json:"ask_for_chair,omitempty"`
	// Admit and Refuse answer the claim of that id.
	Admit  *int `json:"admit,omitempty"`
	Refuse *int `json:"refuse,omitempty"`
	// NewEvening closes the sender's settlement and seats him in the next evening; CloseSettlement does only the first.
	NewEvening      bool `json:"new_evening,omitempty"`
	CloseSettlement bool `json:"close_settlement,omitempty"`

	// These are for the host. Start deals, with bots if fewer than four sit; Free takes a chair's number.
	Start      bool  `json:"start,omitempty"`
	Free       *int  `json:"free,omitempty"`
	LastRound  *bool `json:"last_round,omitempty"`
	EndEvening bool  `json:"end_evening,omitempty"`
	Bock       bool  `json:"bock,omitempty"`
}

// InPlay reports whether the action is a step in the deal, and so is based on a view.
func (a *Action) InPlay() bool { return a.Move != game.Move{} || a.Next || a.Claim || a.TakeBack }

func (a *Action) count() (n int) {
	for _, set := range []bool{
		a.Move != game.Move{}, a.Next, a.Claim, a.TakeBack, a.Say != nil, a.Screen != "", a.Sit, a.Leave, a.Admit != nil, a.Refuse != nil,
		a.NewEvening, a.CloseSettlement, a.Start, a.Free != nil, a.LastRound != nil, a.EndEvening, a.Bock, a.AskForChair,
	} {
		if set {
			n++
		}
	}
	return n
}

// ErrNotSeated refuses what takes a seat.
var ErrNotSeated = fault.New(fault.Forbidden, "not_seated", "you have no seat at this table just now")

var errNotHost = fault.New(fault.Forbidden, "not_host", "only the host may do that")

// Act carries out a person's action, which also shows that he is there.
func (t *Table) Act(member ledger.ID, a Action) error {
	if a.count() != 1 {
		return fault.New(fault.Invalid, string(game.ErrBadMove), "an action is exactly one of call, contract, card, next, and the others of docs/http.md")
	}
	if t.IsPublic() {
		if err := checkAmongStrangers(&a); err != nil {
			return err
		}
	}
	if err := t.checkSeq(t.seatOf(member), a); err != nil {
		return err
	}
	if err := t.SetPresent(member, true); err != nil {
		return err
	}
	if t.drawn() {
		if done, err := t.actAsDrawn(member, a); done || err != nil {
			return err
		}
	}
	switch {
	case t.sitting.Daily != nil && !a.InPlay():
		return fault.New(fault.Invalid, "daily", "the daily deals are played alone and to the end")
	case a.Sit:
		return t.sit(member)
	case a.AskForChair:
		return t.sitOrAsk(member)
	case a.NewEvening:
		return t.newEvening(member)
	case a.CloseSettlement:
		return t.closeSettlement(member)
	case a.Leave && !t.takesPart(member):
		return nil
	case !t.takesPart(member):
		return ErrNotSeated
	case a.Next && t.sitsOut(member):
		return nil
	case a.InPlay():
		return t.play(t.seatOf(member), a)
	case a.Say != nil:
		return t.say(member, a.ID, *a.Say)
	case a.Screen != "":
		return t.useScreen(member, a.Screen)
	case a.Admit != nil:
		return t.answerClaim(member, *a.Admit, true)
	case a.Refuse != nil:
		return t.answerClaim(member, *a.Refuse, false)
	case a.Leave:
		return t.unseat(member)
	case member != t.host():
		return errNotHost
	case a.Bock:
		return t.startBock()
	case a.Start:
		return t.start()
	case a.Free != nil:
		return t.free(*a.Free)
	case a.LastRound != nil:
		return t.callLastRound(*a.LastRound)
	}
	return t.endEvening()
}

func (t *Table) checkSeq(seat int, a Action) error {
	oldest := t.Asked
	switch {
	// It is the same card that goes back, however many the bots have played since.
	case a.TakeBack && seat != game.NoSeat && t.LastCards[seat] > 0:
		oldest = t.LastCards[seat]
	case a.Bock:
		oldest = t.sitting.BockAsked
	case a.Free != nil && a.Seq != nil:
		oldest = t.sitting.Renumbered
	case !a.InPlay():
		return nil
	}
	switch {
	case a.Seq == nil:
		return fault.New(fault.Malformed, "no_seq", "an action needs the seq of the view that it is based on")
	case *a.Seq < oldest || *a.Seq > t.seq:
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
		return fault.New(fault.Invalid, "not_your_turn", "you do not play in this deal")
	case a.Next:
		return t.askForNext(seat)
	case a.TakeBack:
		return t.takeBack(seat)
	case t.started() && t.game.Phase().AsksAll() && !t.awaits(seat):
		return fault.New(fault.Conflict, "stale", "seat %d has answered already", seat)
	case !t.awaits(seat):
		return fault.New(fault.Invalid, "not_your_turn", "seat %d is not on turn", seat)
	case a.Claim:
		return t.layDown(seat)
	}
	return t.Move(Moved{Seat: seat, Move: a.Move})
}

// MoveByBot is [Table.Move] for a move that a bot has chosen.
func (t *Table) MoveByBot(m Moved) error {
	m.StandIn = t.levelOf(t.at(m.Seat)) == "" && (t.IsPublic() || !t.game.Phase().AsksAll())
	if err := t.noteMissed(m.Seat); err != nil {
		return err
	}
	if err := t.Move(m); err != nil {
		return err
	}
	return t.dismissIfIdle(m.Seat)
}

// Move makes the move of a seat that the table waits for.
func (t *Table) Move(m Moved) error {
	if err := t.emit(Event{Moved: &m}); err != nil {
		return err
	}
	return t.book()
}
