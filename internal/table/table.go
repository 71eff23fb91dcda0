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

// Player is a person or a bot who has sat at the table.
type Player struct {
	Name string    `json:"name"`
	Bot  bot.Level `json:"bot,omitempty"`
	// Key is the hash of a person's token.
	Key   string `json:"key,omitempty"`
	Total int    `json:"total,omitempty"`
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
	// Deal counts from 1, and is 0 until four sit.
	Deal  int `json:"deal"`
	Stock int `json:"stock,omitempty"`
}

// Table is the state of a table. Commands change it and queue their events, so
// run them on a [Table.Clone] and keep that only once the events are stored.
type Table struct {
	round Round
	game  game.Game
	// answers are by seat, and hidden until all four have answered.
	answers [4]game.Call
	ready   [4]bool

	seq int
	// asked is the seq at which the open question was put. An action based on
	// an older view answers another question.
	asked  int
	queued []Event
}

// Clone returns an independent copy without queued events.
func (t *Table) Clone() *Table {
	c := *t
	c.round.Players, c.queued = slices.Clone(t.round.Players), nil
	return &c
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

func (t *Table) started() bool { return t.round.Deal > 0 }

// chairOf maps a seat to its chair. Forehand moves one chair on with each deal.
func (t *Table) chairOf(seat int) int { return (seat + max(t.round.Deal-1, 0)) % 4 }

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
