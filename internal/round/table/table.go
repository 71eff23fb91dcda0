// Package table runs a live table: commands in, events out. A table is its
// log: every change is an [Event], and the state is their replay.
package table

import (
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
)

// Nobody stands where there is no player or no chair.
const Nobody = -1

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

// Player is a person or a bot who has sat at the table.
type Player struct {
	Name string    `json:"name"`
	Bot  bot.Level `json:"bot,omitempty"`
	// Key is the hash of a person's token.
	Key string `json:"key,omitempty"`
	// Total is for the evening.
	Total int  `json:"total,omitempty"`
	Away  Away `json:"away,omitempty"`
	// Since is when Away last changed.
	Since Millis `json:"since,omitempty"`
}

// Round is all that lasts from one deal to the next.
type Round struct {
	Rules game.Rules `json:"rules"`
	Level bot.Level  `json:"level"`
	// Pace is the bots' pause in milliseconds.
	Pace    int      `json:"pace"`
	Players []Player `json:"players"`
	// Chairs are indices into Players, clockwise.
	Chairs [4]int `json:"chairs"`
	// Deal counts from 1 through all evenings.
	Deal  int `json:"deal"`
	Stock int `json:"stock,omitempty"`
	// Clock is the time for a move in seconds, or 0.
	Clock int `json:"clock,omitempty"`
	// Hints are allowed although several people play.
	Hints bool `json:"hints,omitempty"`
	// Daily is set at a table for the daily deals.
	Daily *Daily `json:"daily,omitempty"`
	// Queue holds the players who sit down at the next deal.
	Queue []int  `json:"queue,omitempty"`
	Talk  []Said `json:"talk,omitempty"`
	// WokeAt is when somebody last came to a deserted table. No timer counts from earlier.
	WokeAt Millis `json:"woke_at,omitempty"`

	// PastEvenings is how many came before this one, and PastDeals how many deals they had.
	PastEvenings int `json:"past_evenings,omitempty"`
	PastDeals    int `json:"past_deals,omitempty"`
	// LastDeal is set once the last round is called.
	LastDeal int `json:"last_deal,omitempty"`
}

// Table is the state of a table. Commands change it and queue their events, so
// run them on the copy from [Table.Begin], and keep that only once the events are stored.
type Table struct {
	round Round
	game  game.Game
	// answers are by seat, and hidden until all four have answered.
	answers [4]game.Call
	ready   [4]bool
	fair    *Fairness
	claim   *shown
	record  string

	seq int
	// asked is the seq at which the open question was put. An action based on
	// an older view answers another question.
	asked int
	// askedAt is when that was, readyAt when the first seat asked for the next deal, dealtAt when this one began.
	askedAt, readyAt, dealtAt Millis

	env    Env
	queued []Event
}

// Begin returns an independent copy, ready for commands.
func (t *Table) Begin(env Env) *Table {
	c := *t
	c.round, c.env, c.queued = t.round.clone(), env, nil
	return &c
}

func (r Round) clone() Round {
	r.Players, r.Queue, r.Talk = slices.Clone(r.Players), slices.Clone(r.Queue), slices.Clone(r.Talk)
	return r
}

// Seq returns the number of the last event.
func (t *Table) Seq() int { return t.seq }

// Asked identifies the open question: it changes when the deal moves on.
func (t *Table) Asked() int { return t.asked }

// Queued returns the events of the commands run so far. The last one has number Seq.
func (t *Table) Queued() []Event { return t.queued }

// PlayerWithKey returns the person whose token has that hash, or Nobody.
func (t *Table) PlayerWithKey(key string) int {
	return slices.IndexFunc(t.round.Players, func(p Player) bool { return p.Key != "" && p.Key == key })
}

func (t *Table) started() bool { return t.round.Deal > t.round.PastDeals }

// chairOf maps a seat to its chair. Forehand moves one chair on with each deal.
func (t *Table) chairOf(seat int) int { return (seat + max(t.round.Deal-t.round.PastDeals-1, 0)) % 4 }

func (t *Table) seatOf(player int) int {
	for seat := range 4 {
		if player != Nobody && t.round.Chairs[t.chairOf(seat)] == player {
			return seat
		}
	}
	return game.NoSeat
}

// at returns nil for an empty chair.
func (t *Table) at(seat int) *Player {
	if player := t.round.Chairs[t.chairOf(seat)]; player != Nobody {
		return &t.round.Players[player]
	}
	return nil
}

// awaits reports whether the deal cannot go on without a move from the seat.
func (t *Table) awaits(seat int) bool {
	if !t.started() || seat == game.NoSeat {
		return false
	}
	if t.game.Phase().AsksAll() {
		return t.answers[seat] == ""
	}
	return t.game.Turn() == seat
}

// facing returns the game as it is put to a seat. Where all are asked at once,
// that is as if the seats before it had passed.
func (t *Table) facing(seat int) game.Game {
	g := t.game
	for g.Phase().AsksAll() && t.awaits(seat) && g.Turn() < seat {
		_ = g.Call(game.Pass) // always legal in these phases
	}
	return g
}
