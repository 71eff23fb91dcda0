package table

import (
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
)

// Away says why a person is not there.
type Away string

// The ways to be away. After Offline has lasted for the grace period comes StandIn.
const (
	Here    Away = ""
	Offline Away = "offline"
	StandIn Away = "stand_in"
	Left    Away = "left"
)

// Presence is a person's coming or going.
type Presence struct {
	Player int  `json:"player"`
	Away   Away `json:"away,omitempty"`
}

func (p *Player) playedByBot() bool { return p.Bot != "" || p.Away == StandIn || p.Away == Left }

// Present reports whether a person is taken to be there.
func (t *Table) Present(player int) bool { return t.round.Players[player].Away == Here }

// deserted tables have no timers and no stand-ins, so they come to rest.
func (t *Table) deserted() bool { return !slices.ContainsFunc(t.People(), t.Present) }

// SetPresent notes that a person is there or not, if that is news.
func (t *Table) SetPresent(player int, present bool) error {
	if !t.takesPart(player) || t.Present(player) == present {
		return nil
	}
	if present {
		return t.emit(Event{Presence: &Presence{player, Here}})
	}
	return t.emit(Event{Presence: &Presence{player, Offline}})
}

func (t *Table) notePresence(p Presence, at Millis) {
	if t.deserted() {
		t.round.WokeAt = at
	}
	t.round.Players[p.Player].Away, t.round.Players[p.Player].Since = p.Away, at
}

// WaitingSince returns since when the table has waited for a person without hearing of him, or 0 if it does not wait.
func (t *Table) WaitingSince(player int) Millis {
	seat := t.seatOf(player)
	mayStart := !t.started() && player == t.host()
	mayGoOn := seat != game.NoSeat && t.betweenDeals() && !t.ready[seat]
	if !t.awaits(seat) && !mayStart && !mayGoOn {
		return 0
	}
	return max(t.askedAt, t.round.Players[player].Since, 1)
}

// graceEnds returns when a bot stands in for a player, or 0.
func (t *Table) graceEnds(p *Player, grace Millis) Millis {
	if p.Away != Offline {
		return 0
	}
	return max(p.Since, t.round.WokeAt) + grace
}

// clockEnds returns when a seat's time for the open question is up, or 0. For the next deal, it runs only once somebody is ready.
func (t *Table) clockEnds(seat int) Millis {
	waits := t.awaits(seat) || t.betweenDeals() && !t.ready[seat] && slices.Contains(t.ready[:], true)
	if t.round.Clock == 0 || !waits || t.at(seat).playedByBot() {
		return 0
	}
	return max(t.askedAt, t.readyAt, t.round.WokeAt) + 1000*Millis(t.round.Clock)
}

// Earliest returns the first of some times, where 0 stands for never.
func Earliest(times ...Millis) (first Millis) {
	for _, at := range times {
		if at != 0 && (first == 0 || at < first) {
			first = at
		}
	}
	return first
}

// Deadline returns when [Table.Tick] or [Table.Questions] next has something new, or 0.
func (t *Table) Deadline(grace Millis) (first Millis) {
	if t.deserted() {
		return 0
	}
	if t.goesOn() {
		return 1
	}
	for _, player := range t.People() {
		first = Earliest(first, t.graceEnds(&t.round.Players[player], grace))
	}
	return Earliest(first, t.clockEnds(0), t.clockEnds(1), t.clockEnds(2), t.clockEnds(3))
}

func (t *Table) goesOn() bool { return t.betweenDeals() && t.allReady() }

func due(deadline, now Millis) bool { return deadline != 0 && deadline <= now }

// Tick does what time has made due, apart from moves.
func (t *Table) Tick() error {
	if t.deserted() {
		return nil
	}
	for _, player := range t.People() {
		if due(t.graceEnds(&t.round.Players[player], t.env.Grace), t.env.Now) {
			if err := t.emit(Event{Presence: &Presence{player, StandIn}}); err != nil {
				return err
			}
		}
	}
	timeIsUp := slices.ContainsFunc([]int{0, 1, 2, 3}, func(seat int) bool { return due(t.clockEnds(seat), t.env.Now) })
	if t.goesOn() || t.betweenDeals() && timeIsUp {
		return t.nextDeal()
	}
	return nil
}

// Question is a decision that the table awaits from a bot.
type Question struct {
	Level bot.Level
	View  game.View
}

// Questions returns what bots must decide now, for themselves or for people, and how long they should pause first.
func (t *Table) Questions(now Millis) (questions []Question, pause Millis) {
	for seat := range 4 {
		if !t.awaits(seat) {
			continue
		}
		if p := t.at(seat); p.Bot != "" || (p.playedByBot() || due(t.clockEnds(seat), now)) && !t.deserted() {
			g := t.facing(seat)
			questions = append(questions, Question{t.round.Level, g.View(seat)})
		}
	}
	return questions, Millis(t.round.Pace)
}
