package table

import (
	"fmt"
	"slices"
	"strings"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/label"
)

// Setup is what the host chooses.
type Setup struct {
	Rules game.Rules `json:"rules"`
	Name  string     `json:"name"`
	Bots  int        `json:"bots"`
	Level bot.Level  `json:"level"`
	Pace  int        `json:"pace"`
	Clock int        `json:"clock"`
	Hints bool       `json:"hints"`
	// Daily is not the host's to choose.
	Daily *Daily `json:"-"`
}

// DefaultSetup holds the values of what a host leaves out.
var DefaultSetup = Setup{Level: bot.Club, Pace: 700}

const (
	maxPace            = 10_000
	minClock, maxClock = 10, 600
	// maxPlayers bounds the names that a table keeps over all its evenings.
	maxPlayers = 100
)

var (
	botNames = [4]string{"Wast", "Resi", "Sepp", "Vroni"}
	noneSits = [4]int{Nobody, Nobody, Nobody, Nobody}
)

// Open starts a table with the host in the first chair.
func Open(s Setup, key string, env Env) (*Table, error) {
	level, err := bot.ParseLevel(string(s.Level))
	switch {
	case err != nil:
		return nil, fault.New(fault.Invalid, "bad_level", "%v", err)
	case s.Bots < 0 || s.Bots > 3:
		return nil, fault.New(fault.Invalid, "bad_bots", "bots must be from 0 to 3, not %d", s.Bots)
	case s.Pace < 0 || s.Pace > maxPace:
		return nil, fault.New(fault.Invalid, "bad_pace", "pace must be from 0 to %d milliseconds, not %d", maxPace, s.Pace)
	case s.Clock != 0 && (s.Clock < minClock || s.Clock > maxClock):
		return nil, fault.New(fault.Invalid, "bad_clock", "clock must be 0, or from %d to %d seconds, not %d", minClock, maxClock, s.Clock)
	}
	t := &Table{env: env, round: Round{Rules: s.Rules, Level: level, Pace: s.Pace, Clock: s.Clock, Hints: s.Hints, Daily: s.Daily, Chairs: noneSits}}
	if s.Daily != nil {
		t.round.LastDeal = len(s.Daily.Deals)
	}
	host, err := t.enrol(s.Name, key)
	if err != nil {
		return nil, err
	}
	for chair := 4 - s.Bots; chair < 4; chair++ {
		t.round.seatBot(chair)
	}
	return t, t.seat(host)
}

// Join seats a person, or queues him for the next deal in place of a bot.
func (t *Table) Join(name, key string) error {
	if !t.hasRoom() {
		return errFull
	}
	player, err := t.enrol(name, key)
	if err != nil {
		return err
	}
	return t.seat(player)
}

var errFull = fault.New(fault.Conflict, "table_full", "the table is full")

// enrol gives a newcomer the column of an absent person of the same name, so
// that a friend with a new phone keeps his season. Any other clash gets a number.
func (t *Table) enrol(name, key string) (int, error) {
	name, err := label.Name(name)
	if err != nil {
		return Nobody, err
	}
	if known := t.round.named(name); known != Nobody && t.round.Players[known].Bot == "" && !t.takesPart(known) {
		t.round.Players[known].Key = key
		return known, nil
	}
	if len(t.round.Players) >= maxPlayers {
		return Nobody, fault.New(fault.TooMany, "too_many_players", "a table keeps at most %d names: use one of them, or open a new table", maxPlayers)
	}
	return t.round.add(Player{Name: name, Key: key}), nil
}

func (r *Round) named(name string) int {
	return slices.IndexFunc(r.Players, func(p Player) bool { return strings.EqualFold(p.Name, name) })
}

func (r *Round) add(p Player) int {
	for n, name := 2, p.Name; r.named(p.Name) != Nobody; n++ {
		p.Name = strings.TrimSpace(fmt.Sprintf("%s %d", name, n))
	}
	r.Players = append(r.Players, p)
	return len(r.Players) - 1
}

// seatBot brings back the bot that had the chair before, if there was one.
func (r *Round) seatBot(chair int) {
	r.Chairs[chair] = slices.IndexFunc(r.Players, func(p Player) bool { return p.Bot != "" && strings.HasPrefix(p.Name, botNames[chair]) })
	if r.Chairs[chair] == Nobody {
		r.Chairs[chair] = r.add(Player{Name: botNames[chair], Bot: r.Level})
	}
}

// takesPart reports whether a player is a person who sits or is queued.
func (t *Table) takesPart(player int) bool {
	return player != Nobody && t.round.Players[player].Bot == "" && t.round.Players[player].Away != Left &&
		(slices.Contains(t.round.Chairs[:], player) || slices.Contains(t.round.Queue, player))
}

// People returns the persons who sit or are queued, the earliest first.
func (t *Table) People() (people []int) {
	for player := range t.round.Players {
		if t.takesPart(player) {
			people = append(people, player)
		}
	}
	return people
}

func (t *Table) hasRoom() bool { return len(t.People()) < 4 && (t.round.Daily == nil || !t.started()) }

// host is the earliest person who has not been gone for long.
func (t *Table) host() int {
	for _, player := range t.People() {
		if t.round.Players[player].Away != StandIn {
			return player
		}
	}
	return Nobody
}

func (t *Table) seat(player int) error {
	r := &t.round
	switch {
	case t.takesPart(player):
		return nil
	case !t.hasRoom():
		return errFull
	}
	if t.deserted() {
		r.WokeAt = t.env.Now
	}
	r.Players[player].Away, r.Players[player].Since = Here, t.env.Now
	if !slices.Contains(r.Chairs[:], player) {
		r.Queue = append(r.Queue, player)
	}
	return t.reseated()
}

func (t *Table) unseat(player int) error {
	t.round.Players[player].Away = Left
	t.round.Queue = slices.DeleteFunc(t.round.Queue, func(queued int) bool { return queued == player })
	return t.reseated()
}

func (t *Table) free(chair int) error {
	if chair < 0 || chair > 3 || !t.takesPart(t.round.Chairs[chair]) {
		return fault.New(fault.Invalid, "bad_free", "no person sits in chair %d", chair)
	}
	return t.unseat(t.round.Chairs[chair])
}

// reseated logs a change of people. During a deal the chairs stay as they are; before the first, it starts when four sit.
func (t *Table) reseated() error {
	if t.started() {
		return t.emitRound()
	}
	if t.changeChairs(); slices.Contains(t.round.Chairs[:], Nobody) {
		return t.emit(Event{Checkpoint: &Checkpoint{Round: t.round.clone()}})
	}
	return t.nextDeal()
}

func (t *Table) emitRound() error { return t.emit(Event{Changed: new(t.round.clone())}) }

// changeChairs clears those of people who left, and seats the queue in empty chairs, or else in bots'.
func (t *Table) changeChairs() {
	r := &t.round
	for chair, player := range r.Chairs {
		if player != Nobody && r.Players[player].Away == Left {
			r.Chairs[chair] = Nobody
		}
	}
	for _, player := range r.Queue {
		chair := slices.Index(r.Chairs[:], Nobody)
		if chair < 0 {
			chair = slices.IndexFunc(r.Chairs[:], func(sitting int) bool { return r.Players[sitting].Bot != "" })
		}
		r.Chairs[chair] = player
	}
	r.Queue = nil
}

func (t *Table) start() error {
	if t.started() {
		return nil
	}
	return t.nextDeal()
}
