package table

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

const (
	// Whoever has let his clock run out maxMissed times in a row gets shortClock, so that he cannot hold up the whole field.
	maxMissed         = 2
	shortClock Millis = 5000
	// After awaitedDeals, a table to which nobody has come no longer pauses for its people.
	awaitedDeals = 3
	// A clock that is overdue by more than outage has run while the server was down, and begins again.
	outage Millis = 5000
)

// ErrSealed keeps a duplicate table's deals from all who do not sit at it.
var ErrSealed = fault.New(fault.Forbidden, "sealed", "other tables are still playing these deals: look again when the round is over")

var errDrawn = fault.New(fault.Conflict, "tournament_table", "a tournament's table has the seats that were drawn, to the last deal")

// Slot is where a table stands in a tournament. Its JSON is a stored format.
type Slot struct {
	Tournament string `json:"id"`
	// Round and Table count from 1.
	Round int `json:"round"`
	Table int `json:"table"`
	// Duplicate tells that all tables of the round get the same deals.
	Duplicate bool `json:"duplicate,omitempty"`
}

// Drawn is what a tournament has given one of its tables. It is replaced, never changed. Its JSON is a stored format.
type Drawn struct {
	Slot
	// Hands are those of the duplicate deals to come. No view holds them.
	Hands [][4][]game.Card `json:"hands,omitempty"`
	// Sealed lasts from the first duplicate deal until every table has played the last.
	Sealed bool `json:"sealed,omitempty"`
}

// Entrant is drawn for a chair. Nobody may hold his name yet.
type Entrant struct {
	Name   string
	Bot    bool
	Holder ledger.Credentials
}

// OpenDrawn starts a tournament's table with the first of its deals. Its people are offline until they come.
func OpenDrawn(l *ledger.Ledger, s Setup, slot Slot, chairs [4]Entrant, deals int, hands [][4][]game.Card, env Env) (*Table, error) {
	t := &Table{ledger: l, env: env, sitting: Sitting{Setup: s, Drawn: &Drawn{slot, hands, slot.Duplicate}, LastDeal: deals}}
	for _, e := range chairs {
		var member ledger.ID
		var err error
		if e.Bot {
			member, err = l.AddBot(e.Name, s.Level)
		} else {
			member, err = l.AddPerson(e.Name, e.Holder)
			t.sitting.Presences = append(t.sitting.Presences, Presence{Member: member, Away: Offline, Since: env.Now})
		}
		if err != nil {
			return nil, err
		}
		t.sitting.Chairs = append(t.sitting.Chairs, member)
	}
	return t, t.nextDeal()
}

// Tournament returns nil at a table that belongs to no tournament.
func (t *Table) Tournament() *Slot {
	if t.sitting.Drawn == nil {
		return nil
	}
	return &t.sitting.Drawn.Slot
}

func (t *Table) drawn() bool { return t.sitting.Drawn != nil }

// fixed tables have their people and their number of deals from the start.
func (t *Table) fixed() bool { return t.sitting.Daily != nil || t.drawn() }

// Sealed reports whether only those who sit here may see anything of the round.
func (t *Table) Sealed() bool { return t.drawn() && t.sitting.Drawn.Sealed }

// Unseal opens the table and its sheet to onlookers.
func (t *Table) Unseal() error {
	if !t.Sealed() {
		return nil
	}
	t.sitting.Drawn = &Drawn{Slot: t.sitting.Drawn.Slot}
	return t.emitSitting()
}

// InChair returns who sits there.
func (t *Table) InChair(chair int) ledger.ID { return t.sitting.Chairs[chair] }

// SeatIn returns where one of four chairs sits in a deal, counted from 1, as long as nobody comes or goes.
func SeatIn(deal, chair int) int { return (chair + HostSeat(deal-1)) & 3 }

// takeHands returns the next duplicate deal, which checkpoints then no longer carry.
func (t *Table) takeHands() [4][]game.Card {
	rest := *t.sitting.Drawn
	hands := rest.Hands[0]
	rest.Hands, t.sitting.Drawn = rest.Hands[1:], &rest
	return hands
}

func (t *Table) late(seat int) bool {
	p := t.presence(t.at(seat))
	return p != nil && p.Missed >= maxMissed
}

// drawnClockEnds is [Table.clockEnds] in a tournament. Between deals the clock runs although nobody is ready.
func (t *Table) drawnClockEnds(seat int) Millis {
	clock := 1000 * Millis(t.sitting.Clock)
	switch {
	case t.playedByBot(seat) || !t.awaits(seat) && (!t.betweenDeals() || t.Ready[seat]):
		return 0
	case t.awaits(seat) && t.late(seat):
		clock = shortClock
	}
	return max(t.AskedAt, t.sitting.WokeAt) + clock
}

// pauseEnds returns when a tournament's table deals again though nobody asks, or 0. Where somebody has been or may yet
// come, that takes a clock's time, so that a lost connection does not cost him the whole round.
func (t *Table) pauseEnds() Millis {
	held := func(member ledger.ID) bool { return len(t.ledger.Members()[member].Keys) > 0 }
	switch {
	case !t.drawn() || !t.betweenDeals():
		return 0
	case t.sitting.WokeAt == 0 && (t.sitting.Deal > awaitedDeals || !slices.ContainsFunc(t.sitting.Chairs, held)):
		return 1
	}
	return max(t.AskedAt, t.sitting.WokeAt) + 1000*Millis(t.sitting.Clock)
}

func (t *Table) stalled(now Millis) bool {
	return (t.drawn() || t.IsPublic()) &&
		slices.ContainsFunc(allSeats, func(seat int) bool { return t.awaits(seat) && due(t.clockEnds(seat, now), now-outage) })
}

// noteMissed counts a move that the clock has made for a person. The last one allowed also asks whether he is there at all.
func (t *Table) noteMissed(seat int) error {
	if !t.drawn() || t.playedByBot(seat) || t.late(seat) {
		return nil
	}
	p := *t.presence(t.at(seat))
	if p.Missed++; p.Missed == maxMissed && p.Away == Here {
		p.Away, p.Since = Offline, t.env.Now
	}
	return t.emit(Event{Presence: &p})
}

// actAsDrawn refuses what would change the seats or the deals. A page may pass a question to all by itself, so that shows nobody to be awake.
func (t *Table) actAsDrawn(member ledger.ID, a Action) (done bool, err error) {
	switch p := *t.presence(member); {
	case a.Sit, a.Next && t.Ended():
		return true, nil
	case !a.InPlay() && a.Say == nil && a.Screen == "":
		return true, errDrawn
	case p.Missed > 0 && a.InPlay() && !t.game.Phase().AsksAll():
		p.Missed = 0
		return false, t.emit(Event{Presence: &p})
	}
	return false, nil
}

// giveUp frees a person's seat, which in a tournament a stand-in keeps.
func (t *Table) giveUp(member ledger.ID) error {
	if t.drawn() {
		return t.setAway(member, StandIn)
	}
	return t.unseat(member)
}

// CheckClock refuses a time for a move, in seconds, that no table takes.
func CheckClock(clock int) error {
	if clock < minClock || clock > maxClock {
		return fault.New(fault.Invalid, "bad_clock", "clock must be from %d to %d seconds, not %d", minClock, maxClock, clock)
	}
	return nil
}

// CheckPace refuses a bots' pause, in milliseconds, that no table takes.
func CheckPace(pace int) error {
	if pace < 0 || pace > maxPace {
		return fault.New(fault.Invalid, "bad_pace", "pace must be from 0 to %d milliseconds, not %d", maxPace, pace)
	}
	return nil
}
