package table

import (
	"cmp"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// Setup is what the host chooses. Its JSON is a stored format.
type Setup struct {
	Rules game.Rules `json:"rules"`
	Level bot.Level  `json:"level"`
	// Pace is the bots' pause in milliseconds.
	Pace int `json:"pace"`
	// Clock is the time for a move in seconds, or 0.
	Clock int `json:"clock,omitempty"`
	// Hints are allowed although several people play.
	Hints bool `json:"hints,omitempty"`
	// Size is how many people may sit; 0 stands for four. It grows when the host pulls up a chair.
	Size int `json:"size,omitempty"`
	// Public tables are for strangers. They deal by themselves, Wait after the first has sat down.
	Public bool   `json:"public,omitempty"`
	Wait   Millis `json:"wait,omitempty"`
}

// Opening is all that a new table is given.
type Opening struct {
	Setup
	Bots  int
	Daily *Daily
	// Name and Host are those of the person who opens it.
	Name string
	Host ledger.Credentials
}

const (
	maxPace            = 10_000
	minClock, maxClock = 10, 600
)

// Open starts a round's table with the host in the first chair.
func Open(l *ledger.Ledger, o Opening, env Env) (_ *Table, err error) {
	size := cmp.Or(o.Size, minChairs)
	switch o.Level, err = bot.ParseLevel(string(o.Level)); {
	case err != nil:
		return nil, fault.New(fault.Invalid, "bad_level", "%v", err)
	case size < minChairs || size > maxChairs:
		return nil, fault.New(fault.Invalid, "bad_chairs", "chairs must be from %d to %d, not %d", minChairs, maxChairs, size)
	case o.Bots < 0 || o.Bots >= size:
		return nil, fault.New(fault.Invalid, "bad_bots", "bots must be from 0 to %d, not %d", size-1, o.Bots)
	case CheckPace(o.Pace) != nil:
		return nil, CheckPace(o.Pace)
	case o.Clock != 0 && (o.Clock < minClock || o.Clock > maxClock):
		return nil, fault.New(fault.Invalid, "bad_clock", "clock must be 0, or from %d to %d seconds, not %d", minClock, maxClock, o.Clock)
	}
	t := &Table{ledger: l, env: env, sitting: Sitting{Setup: o.Setup, Daily: o.Daily, Chairs: emptyChairs(size)}}
	if o.Daily != nil {
		t.sitting.LastDeal = len(o.Daily.Deals)
	}
	name, err := ledger.CleanName(o.Name)
	if err != nil {
		return nil, err
	}
	host, err := t.enrol(name, t.columnFor(name, o.Host.Player), o.Host)
	if err != nil {
		return nil, err
	}
	if err := t.seatBots(size - o.Bots); err != nil {
		return nil, err
	}
	if o.Bots < size-1 {
		if err := t.emit(Event{Checkpoint: &Checkpoint{Sitting: t.sitting.clone(), Game: game.Record{Rules: o.Rules}}}); err != nil {
			return nil, err
		}
	}
	return t, t.seat(host)
}
