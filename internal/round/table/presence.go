package table

import (
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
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

// Presence says whether a person is there. Its JSON is a stored format.
type Presence struct {
	Member ledger.ID `json:"member"`
	Away   Away      `json:"away,omitempty"`
	// Since is when Away last changed.
	Since Millis `json:"since,omitempty"`
	// Screen is the one of his pages that he used last. Only that one may answer for him unasked.
	Screen string `json:"screen,omitempty"`
	// Owed is by how much he has sat out less than his share, in parts of a wholePause.
	Owed int `json:"owed,omitempty"`
	// Missed counts, in a tournament, the moves in a row that the clock has made for him.
	Missed int `json:"missed,omitempty"`
}

// presence returns nil for a bot, and for a person who is in no chair and not queued.
func (t *Table) presence(member ledger.ID) *Presence {
	if i := slices.IndexFunc(t.sitting.Presences, func(p Presence) bool { return p.Member == member }); i >= 0 {
		return &t.sitting.Presences[i]
	}
	return nil
}

func (t *Table) playedByBot(seat int) bool {
	p := t.presence(t.at(seat))
	return p == nil || p.Away == StandIn || p.Away == Left
}

// Present reports whether a person is taken to be there.
func (t *Table) Present(member ledger.ID) bool {
	p := t.presence(member)
	return p != nil && p.Away == Here
}

// rests tells that a deserted table has no timers and no stand-ins. A tournament's must finish, since others wait for it,
// and a public one ends its deal, or a player could keep a bad one from counting.
func (t *Table) rests() bool { return t.deserted() && !t.drawn() && (!t.IsPublic() || !t.InDeal()) }

func (t *Table) deserted() bool {
	return !slices.ContainsFunc(t.sitting.Presences, func(p Presence) bool { return p.Away == Here })
}

// SetPresent notes that a person is there or not, if that is news.
func (t *Table) SetPresent(member ledger.ID, present bool) error {
	switch {
	case !t.takesPart(member) || t.Present(member) == present:
		return nil
	case present:
		return t.setAway(member, Here)
	}
	return t.setAway(member, Offline)
}

func (t *Table) setAway(member ledger.ID, away Away) error {
	p := *t.presence(member)
	if p.Away == StandIn {
		p.Missed = 0
	}
	p.Away, p.Since = away, t.env.Now
	return t.emit(Event{Presence: &p})
}

const maxScreenLength = 40

func (t *Table) useScreen(member ledger.ID, screen string) error {
	p := *t.presence(member)
	if len(screen) > maxScreenLength {
		return fault.New(fault.Invalid, "bad_screen", "a screen's name has at most %d characters", maxScreenLength)
	} else if p.Screen == screen {
		return nil
	}
	p.Screen = screen
	return t.emit(Event{Presence: &p})
}

func (t *Table) notePresence(p Presence, at Millis) {
	if t.rests() || t.deserted() && p.Away == Here {
		t.sitting.WokeAt = at
	}
	if known := t.presence(p.Member); known != nil {
		*known = p
	}
}

// WaitingSince returns since when the table has waited for a person without hearing of him, or 0 if it does not wait.
func (t *Table) WaitingSince(member ledger.ID) Millis {
	seat := t.seatOf(member)
	mayStart := !t.started() && member == t.host()
	mayGoOn := seat != game.NoSeat && t.betweenDeals() && !t.Ready[seat]
	switch {
	case mayStart:
		return max(t.ActiveAt, t.presence(member).Since, 1)
	case t.awaits(seat) || mayGoOn:
		return max(t.AskedAt, t.presence(member).Since, 1)
	}
	return 0
}

// graceEnds returns when a bot stands in for a person, or 0.
func (t *Table) graceEnds(p Presence, grace Millis) Millis {
	if p.Away != Offline || t.sitsOut(p.Member) {
		return 0
	}
	return max(p.Since, t.sitting.WokeAt) + grace
}

// clockEnds returns when a seat's time for the open question is up, or 0. For the next deal, it runs only once somebody
// is ready. In a deal from another day it does not run, since it would play for those who have not come back.
func (t *Table) clockEnds(seat int, now Millis) Millis {
	if t.drawn() {
		return t.drawnClockEnds(seat)
	}
	waits := t.awaits(seat) || t.betweenDeals() && !t.Ready[seat] && t.othersWait()
	if t.sitting.Clock == 0 || !waits || t.playedByBot(seat) || t.nightSince(t.DealtAt, now) {
		return 0
	}
	return max(t.AskedAt, t.ReadyAt, t.sitting.WokeAt) + 1000*Millis(t.sitting.Clock)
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
func (t *Table) Deadline(env Env) (first Millis) {
	if t.rests() {
		return 0
	}
	if t.goesOn() || t.abandoned(env.Now) {
		return 1
	}
	for _, p := range t.sitting.Presences {
		first = Earliest(first, t.graceEnds(p, env.Grace))
	}
	for seat := range 4 {
		first = Earliest(first, t.clockEnds(seat, env.Now))
	}
	return Earliest(first, t.pauseEnds(), t.startsAt())
}

func (t *Table) goesOn() bool {
	return t.betweenDeals() && t.allReady() && (!t.drawn() || slices.Contains(t.Ready[:], true))
}

func due(deadline, now Millis) bool { return deadline != 0 && deadline <= now }

// Tick does what time has made due, apart from moves.
func (t *Table) Tick() error {
	if t.rests() {
		return nil
	}
	now := t.env.Now
	for _, p := range t.sitting.Presences {
		if !due(t.graceEnds(p, t.env.Grace), now) {
			continue
		}
		if err := t.setAway(p.Member, StandIn); err != nil {
			return err
		}
	}
	timeIsUp := slices.ContainsFunc(allSeats, func(seat int) bool { return due(t.clockEnds(seat, now), now) })
	switch {
	case t.abandoned(now):
		return t.openLobby()
	case t.stalled(now):
		t.sitting.WokeAt = now
		return t.emitSitting()
	case t.goesOn() || t.betweenDeals() && timeIsUp || due(t.pauseEnds(), now) || due(t.startsAt(), now):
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
		standsIn := (t.playedByBot(seat) || due(t.clockEnds(seat, now), now) && !t.stalled(now)) && !t.rests() && !t.abandoned(now)
		if t.levelOf(t.at(seat)) != "" || standsIn {
			g := t.facing(seat)
			questions = append(questions, Question{t.sitting.Level, g.View(seat)})
		}
	}
	if t.drawn() && t.sitting.WokeAt == 0 {
		return questions, 0
	}
	return questions, Millis(t.sitting.Pace)
}
