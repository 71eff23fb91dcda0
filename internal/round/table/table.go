// Package table runs a live table: commands in, events out. A table is its
// log: every change is an [Event], and the state is their replay. Who its
// members are, and what they have won, it leaves to the round's ledger.
package table

import (
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/round/ledger"
)

// Millis is a time in milliseconds since 1970.
type Millis = int64

// Env is the time and the chance that commands need.
type Env struct {
	Now  Millis
	Deal Dealer
	Salt func() string
	// Grace is how many milliseconds a person may be offline before a bot stands in.
	Grace Millis
}

// Dealer returns the hands of a new deal, forehand's first.
type Dealer func(game.Rules) [4][]game.Card

// Sitting is all that lasts from one deal to the next. Its JSON is a stored format.
type Sitting struct {
	Setup
	// Daily is set at a table for the daily deals.
	Daily *Daily `json:"daily,omitempty"`
	// Drawn is set at a tournament's table.
	Drawn *Drawn `json:"drawn,omitempty"`

	// Chairs are clockwise. A lobby has as many as may sit, and a deal as many as do.
	Chairs []ledger.ID `json:"chairs"`
	// Shift is how many chairs the deal is ahead of its count, since people have come and gone.
	Shift int `json:"shift,omitempty"`
	// Renumbered is the seq at which the chairs last got other numbers, and BockAsked that of the last
	// Bock or else the evening's first deal. A request that is based on an older view meant something else.
	Renumbered int `json:"renumbered,omitempty"`
	BockAsked  int `json:"bock_asked,omitempty"`
	// Queue holds those who sit down at the next deal.
	Queue []ledger.ID `json:"queue,omitempty"`
	// Presences has one entry for each person in a chair or the queue.
	Presences []Presence `json:"presences,omitempty"`
	Claims    []Claim    `json:"claims,omitempty"`
	// Freed are the last few whom the host has sent from their chairs, so that they can be told.
	Freed []ledger.ID `json:"freed,omitempty"`
	// Removed are those whom the operator has sent from a public table.
	Removed []ledger.ID `json:"removed,omitempty"`
	// WokeAt is when somebody last came to a deserted table. No timer counts from earlier.
	WokeAt Millis `json:"woke_at,omitempty"`

	// Deal counts from 1 through all evenings.
	Deal int `json:"deal"`
	// Evening is the ledger's id of the evening, from its first deal on.
	Evening int `json:"evening,omitempty"`
	// PastEvenings is how many came before this one, and PastDeals how many deals they had.
	PastEvenings int `json:"past_evenings,omitempty"`
	PastDeals    int `json:"past_deals,omitempty"`
	// LastDeal is set once the last round is called.
	LastDeal int `json:"last_deal,omitempty"`
	// Lapsed tells that LastDeal was set by a night's pause or on the sheet.
	Lapsed   bool     `json:"lapsed,omitempty"`
	Previous Previous `json:"previous,omitzero"`
}

// Table is the state of a table. Commands change it and queue their events, so
// run them on the copy from [Table.Begin], and keep that only once the events are stored.
type Table struct {
	ledger  *ledger.Ledger
	sitting Sitting
	talk    []Said
	game    game.Game
	fair    *Fairness
	Progress
	seq int

	env      Env
	queued   []Event
	finished []Finished
}

// Progress is what a deal has come to besides its game. Its JSON is a stored format.
type Progress struct {
	// Answers are by seat, and hidden until all four have answered.
	Answers  [4]game.Call `json:"answers"`
	Ready    [4]bool      `json:"ready"`
	LaidDown *Shown       `json:"laid_down,omitempty"`
	// PlayedAs is set for a seat whose bot has had to move at a lower level.
	PlayedAs [4]bot.Level `json:"played_as"`
	// Assisted is set for a person's seat that has had a hint, or a move made by a bot.
	Assisted [4]bool `json:"assisted,omitzero"`
	// Missed counts those moves at a public table.
	Missed [4]int `json:"missed,omitzero"`
	// Asked is the seq at which the open question was put. An action based on
	// an older view answers another question.
	Asked int `json:"asked"`
	// LastCards are, by seat, the seq at which it last played a card or took one back. TakenBack is that of the last taking back.
	LastCards [4]int `json:"last_cards,omitzero"`
	TakenBack int    `json:"taken_back,omitempty"`
	// AskedAt is when the open question was put, ReadyAt when the first seat asked for the next deal, DealtAt when this one began.
	AskedAt Millis `json:"asked_at"`
	ReadyAt Millis `json:"ready_at"`
	DealtAt Millis `json:"dealt_at"`
	// ActiveAt is the time of the last event that shows the table to be in use.
	ActiveAt Millis `json:"active_at"`
}

// Begin returns an independent copy that works with that ledger, ready for commands.
func (t *Table) Begin(l *ledger.Ledger, env Env) *Table {
	c := *t
	c.ledger, c.sitting, c.env, c.queued, c.finished = l, t.sitting.clone(), env, nil, nil
	return &c
}

func (s Sitting) clone() Sitting {
	s.Queue, s.Presences, s.Claims = slices.Clone(s.Queue), slices.Clone(s.Presences), slices.Clone(s.Claims)
	s.Chairs, s.Previous.Unseen = slices.Clone(s.Chairs), slices.Clone(s.Previous.Unseen)
	return s
}

// Seq returns the number of the last event.
func (t *Table) Seq() int { return t.seq }

// Queued returns the events of the commands run so far. The last one has number Seq.
func (t *Table) Queued() []Event { return t.queued }

// Rules returns the rules of the table.
func (t *Table) Rules() game.Rules { return t.sitting.Rules }

func (t *Table) started() bool { return t.sitting.Deal > t.sitting.PastDeals }

var allSeats = []int{0, 1, 2, 3}

// at returns Nobody for an empty chair.
func (t *Table) at(seat int) ledger.ID { return t.sitting.Chairs[t.chairOf(seat)] }

func (t *Table) seatOf(member ledger.ID) int {
	return slices.IndexFunc(allSeats, func(seat int) bool { return member != ledger.Nobody && t.at(seat) == member })
}

// levelOf returns "" for a person.
func (t *Table) levelOf(member ledger.ID) bot.Level { return t.ledger.Members()[member].Bot }

// awaits reports whether the deal cannot go on without a move from the seat.
func (t *Table) awaits(seat int) bool {
	return t.started() && t.game.Awaits(seat) && t.Answers[seat] == ""
}

// facing returns the game as it is put to a seat.
func (t *Table) facing(seat int) game.Game {
	if !t.awaits(seat) {
		return t.game
	}
	return t.game.Facing(seat)
}
