package table

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// Previous is the evening before this one. Its JSON is a stored format.
type Previous struct {
	Evening int `json:"evening,omitempty"`
	// Lapsed tells that it was ended by a night's pause or on the sheet, and Unfinished that its last deal does not count.
	Lapsed     bool `json:"lapsed,omitempty"`
	Unfinished bool `json:"unfinished,omitempty"`
	// People sat in it at its end, and Unseen are those of them who have yet to close its settlement.
	People []ledger.ID `json:"people,omitempty"`
	Unseen []ledger.ID `json:"unseen,omitempty"`
}

// Finished is a deal that has just got its row.
type Finished struct {
	// Seq is that of the row's change in the ledger.
	Seq    int
	At     Millis
	Seats  [4]ledger.ID
	Game   game.Record
	Payout [4]int
	// Practice tells that a card was taken back.
	Practice bool
	// Assisted is as in [Progress], and Evening counts from 1.
	Assisted [4]bool
	Evening  int
}

// Finished returns the deals that the commands run so far have ended.
func (t *Table) Finished() []Finished { return t.finished }

// book enters the deal in the ledger, if it has a result. A tournament counts those that are thrown in too.
func (t *Table) book() error {
	result, ok := t.game.Result()
	if !ok && (!t.drawn() || !t.game.Phase().Ended()) {
		return nil
	}
	record := t.game.Record()
	deal := ledger.Deal{
		Number: t.sitting.Deal - t.sitting.PastDeals, DealtAt: t.DealtAt, Rules: record.Rules,
		Seats: t.playing(), Contract: record.Contract, Reason: result.Reason,
		Stakes: &ledger.Stakes{Stock: record.Stock, Bock: record.Bock}, Practice: t.practice(),
	}
	if t.drawn() {
		deal.Game = &record
	}
	outcome, _ := t.game.Outcome()
	row, deal := ledger.Played(deal, outcome, result.Side, len(result.Side) > 0 && result.Payout[result.Side[0]] > 0)
	row.Out = t.sittingOut()
	err := t.ledger.Book(t.sitting.Evening, row, deal)
	if !ok {
		return err
	}
	t.finished = append(t.finished, Finished{t.ledger.Seq(), t.env.Now, deal.Seats, record, result.Payout, deal.Practice, t.Assisted, t.sitting.PastEvenings + 1})
	return err
}

// Lines returns the rows of the evening.
func (t *Table) Lines() []*ledger.Line { return t.ledger.Lines(t.sitting.Evening) }

func (t *Table) betweenDeals() bool {
	return t.started() && t.game.Phase().Ended() && !t.Ended()
}

// Ended reports whether the evening is over. That needs a deal that was played: if all pass in the last one, there is another.
// In a tournament every deal counts.
func (t *Table) Ended() bool {
	return t.sitting.LastDeal > 0 && t.sitting.Deal >= t.sitting.LastDeal && (t.game.Phase() == game.PhaseOver || t.drawn() && t.game.Phase().Ended())
}

// nightSince reports whether a night has passed since a time. The daily deals wait for their player however long he takes,
// and a public table has one evening.
func (t *Table) nightSince(at, now Millis) bool {
	return !t.fixed() && !t.IsPublic() && at > 0 && now-at > ledger.Night
}

// idle tables have been left for a night, so their seats are nobody's any more.
func (t *Table) idle(now Millis) bool { return t.nightSince(t.ActiveAt, now) }

// abandoned deals were begun on another day, and a bot would have to finish them under the name of someone who is not there.
// As long as all four people play on themselves, a deal counts however long it takes.
func (t *Table) abandoned(now Millis) bool {
	return t.started() && !t.game.Phase().Ended() && t.nightSince(t.DealtAt, now) &&
		slices.ContainsFunc(allSeats, func(seat int) bool { return t.levelOf(t.at(seat)) == "" && t.playedByBot(seat) })
}

// lapsed evenings get no further deal: a night has passed, or the keeper has begun another.
func (t *Table) lapsed() bool {
	return t.started() && !t.fixed() && !t.IsPublic() && !t.ledger.GoesOn(t.sitting.Evening, t.env.Now)
}

func (t *Table) askForNext(seat int) error {
	switch {
	case t.Ended():
		return fault.New(fault.Invalid, "evening_over", "the evening has ended: send new_evening")
	case !t.betweenDeals():
		return wrongTime("the deal is not over")
	case t.lapsed():
		return t.nextDeal()
	case t.Ready[seat]:
		return nil
	}
	t.Ready[seat] = true
	if t.allReady() {
		return t.nextDeal()
	}
	return t.emit(Event{Ready: &seat})
}

func (t *Table) allReady() bool {
	return !slices.ContainsFunc(allSeats, func(seat int) bool { return !t.Ready[seat] && !t.playedByBot(seat) && !t.late(seat) })
}

// nextDeal begins a new evening by itself only for one person among bots. Friends settle the old one and meet in the lobby.
func (t *Table) nextDeal() (err error) {
	s := &t.sitting
	switch lapsed := t.lapsed(); {
	case lapsed && len(t.People()) > 1 && t.game.Phase() == game.PhaseOver:
		s.Lapsed = true
		return t.endEvening()
	case lapsed && len(t.People()) > 1:
		return t.openLobby()
	case lapsed:
		t.closeEvening()
	case t.IsPublic():
		t.dismissAbsent()
	}
	if !t.started() {
		s.BockAsked = t.seq + 1
		if s.Evening, err = t.ledger.BeginOnline(s.PastEvenings + 1); err != nil {
			return err
		}
	}
	if err := t.passDeal(); err != nil {
		return err
	}
	s.Claims = slices.DeleteFunc(s.Claims, func(c Claim) bool { return c.Refused })
	stakes := t.ledger.Stakes(s.Evening, s.Rules)
	dealt := game.Record{Rules: s.Rules, Hands: t.hands(), Stock: stakes.Stock, Bock: stakes.Bock}
	return t.emit(Event{Checkpoint: &Checkpoint{Sitting: s.clone(), Talk: t.talk, Game: dealt, Salt: t.env.Salt()}})
}

func (t *Table) closeEvening() {
	s, people := &t.sitting, t.People()
	s.Previous = Previous{Evening: s.Evening, Lapsed: s.Lapsed || !t.Ended(), Unfinished: !t.game.Phase().Ended(), People: people, Unseen: slices.Clone(people)}
	s.PastEvenings, s.PastDeals, s.LastDeal, s.Lapsed, s.Evening, t.talk = s.PastEvenings+1, s.Deal, 0, false, 0, nil
	s.Shift = 0
}

// openLobby closes the evening and clears the chairs. A friend who is waiting for the next deal keeps his place.
func (t *Table) openLobby() error {
	s := &t.sitting
	stale := t.idle(t.env.Now) || t.nightSince(t.DealtAt, t.env.Now)
	if err := t.ledger.EndEvening(s.Evening); err != nil {
		return err
	}
	t.closeEvening()
	s.Previous.Unseen = slices.DeleteFunc(s.Previous.Unseen, func(id ledger.ID) bool { return slices.Contains(s.Queue, id) })
	if s.Chairs, s.Renumbered = emptyChairs(t.size()), t.seq+1; stale {
		s.Queue = nil
	}
	t.changeChairs()
	return t.emit(Event{Checkpoint: &Checkpoint{Sitting: s.clone(), Game: game.Record{Rules: s.Rules}}})
}

func (t *Table) callLastRound(called bool) error {
	switch {
	case !t.started():
		return wrongTime("the evening has not begun")
	case t.Ended() && called:
		return nil
	case !called:
		t.sitting.LastDeal, t.sitting.Lapsed = 0, false
	case t.sitting.LastDeal == 0:
		t.sitting.LastDeal = t.sitting.Deal + len(t.sitting.Chairs)
	}
	return t.emitSitting()
}

// startBock doubles one game for each at the table, from the next deal on.
func (t *Table) startBock() error {
	if !t.started() || t.Ended() || t.lapsed() {
		return wrongTime("a Bock is started while an evening goes on")
	}
	s := &t.sitting
	next := ledger.Deal{Number: s.Deal - s.PastDeals + 1, DealtAt: t.env.Now, Rules: s.Rules, Seats: t.playing()}
	if err := t.ledger.BookBock(s.Evening, next, t.sittingOut()); err != nil {
		return err
	}
	s.BockAsked = t.seq + 1
	return t.emitSitting()
}

func (t *Table) endEvening() error {
	if !t.started() || t.game.Phase() != game.PhaseOver {
		return wrongTime("an evening ends between deals")
	}
	t.sitting.LastDeal = t.sitting.Deal
	return t.emitSitting()
}

// newEvening takes a person from the settlement to a seat, whether or not another has gone ahead.
func (t *Table) newEvening(member ledger.ID) error {
	if t.started() && !t.Ended() && !slices.Contains(t.sitting.Previous.People, member) {
		return wrongTime("the evening has not ended")
	}
	if t.Ended() {
		if err := t.openLobby(); err != nil {
			return err
		}
	}
	if err := t.closeSettlement(member); err != nil {
		return err
	}
	return t.seat(member)
}

func (t *Table) closeSettlement(member ledger.ID) error {
	unseen := &t.sitting.Previous.Unseen
	i := slices.Index(*unseen, member)
	if i < 0 {
		return nil
	}
	*unseen = slices.Delete(*unseen, i, i+1)
	return t.emitSitting()
}

// Total returns what a member has won at this table in this evening.
func (t *Table) Total(member ledger.ID) int { return t.ledger.OnlineTotal(t.sitting.Evening, member) }
