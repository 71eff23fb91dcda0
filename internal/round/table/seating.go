package table

import (
	"cmp"
	"slices"
	"strings"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// botNames are by chair. The second of each is for a round in which a person has the first.
var botNames = [maxChairs][2]string{
	{"Wast", "Girgl"}, {"Resi", "Zenzi"}, {"Sepp", "Xaver"}, {"Vroni", "Burgl"}, {"Loisl", "Hias"}, {"Kathi", "Traudl"}, {"Beni", "Schorsch"},
}

// seatBots fills the empty chairs from that one on. The bot that had a chair before comes back to it, unless it sits in another.
func (t *Table) seatBots(first int) error {
	chairs := t.sitting.Chairs
	for chair := first; chair < len(chairs); chair++ {
		for i := chair; chairs[chair] == ledger.Nobody; i++ {
			bot, err := t.botNamed(botNames[i%maxChairs])
			if err != nil {
				return err
			}
			if !slices.Contains(chairs, bot) {
				chairs[chair] = bot
			}
		}
	}
	return nil
}

func (t *Table) botNamed(names [2]string) (ledger.ID, error) {
	name := names[0]
	if t.ledger.Named(name) != ledger.Nobody {
		name = names[1]
	}
	if i := slices.IndexFunc(t.ledger.Members(), func(m ledger.Member) bool { return m.Bot != "" && strings.HasPrefix(m.Name, name) }); i >= 0 {
		return ledger.ID(i), nil
	}
	return t.ledger.AddBot(name, t.sitting.Level)
}

// takesPart reports whether a member is a person who sits or is queued.
func (t *Table) takesPart(member ledger.ID) bool {
	p := t.presence(member)
	return p != nil && p.Away != Left
}

// Belongs reports whether a member takes part, or did when the last evening ended and has not been sent away since.
func (t *Table) Belongs(member ledger.ID) bool {
	return t.takesPart(member) || slices.Contains(t.sitting.Previous.People, member)
}

// People returns the persons who sit or are queued, in the order in which they got their columns.
func (t *Table) People() (people []ledger.ID) {
	people = slices.Grow(people, len(t.sitting.Presences))
	for _, p := range t.sitting.Presences {
		if p.Away != Left {
			people = append(people, p.Member)
		}
	}
	members := t.ledger.Members()
	slices.SortFunc(people, func(a, b ledger.ID) int {
		return cmp.Or(cmp.Compare(members[a].HeldSince, members[b].HeldSince), cmp.Compare(a, b))
	})
	return people
}

func (t *Table) hasRoom() bool {
	return len(t.People()) < t.size() && (!t.fixed() || !t.started())
}

// host is the earliest person who has not been gone for long. A tournament's table has none, nor has a public one.
func (t *Table) host() ledger.ID {
	for _, member := range t.People() {
		if t.presence(member).Away != StandIn && !t.drawn() && !t.IsPublic() {
			return member
		}
	}
	return ledger.Nobody
}

// sit is a member's own request for a seat, which after the end of an evening is one in the next.
func (t *Table) sit(member ledger.ID) error {
	if !t.takesPart(member) && t.started() && (t.Ended() || t.idle(t.env.Now) && !t.hasRoom()) {
		if err := t.openLobby(); err != nil {
			return err
		}
	}
	return t.seat(member)
}

func (t *Table) seat(member ledger.ID) error {
	s := &t.sitting
	if t.takesPart(member) {
		return t.SetPresent(member, true)
	}
	t.clearLobby()
	if slices.ContainsFunc(t.People(), func(other ledger.ID) bool { return t.ledger.SameColumn(other, member) }) {
		return fault.New(fault.Conflict, "column_seated", "this column has a seat already: join under its name to ask for it")
	}
	if !t.hasRoom() {
		return ErrFull
	}
	s.Claims = slices.DeleteFunc(s.Claims, func(c Claim) bool { return c.Chair && c.Member == member })
	if t.deserted() {
		s.WokeAt = t.env.Now
	}
	if p := t.presence(member); p != nil {
		p.Away, p.Since = Here, t.env.Now
	} else {
		s.Presences, s.Queue = append(s.Presences, Presence{Member: member, Since: t.env.Now}), append(s.Queue, member)
	}
	return t.reseated()
}

// clearLobby frees the chairs of those who sat down on another day and are not there, so that no bot plays under their names.
func (t *Table) clearLobby() {
	if t.started() || !t.idle(t.env.Now) {
		return
	}
	for i, p := range t.sitting.Presences {
		if p.Away != Here {
			t.sitting.Presences[i].Away = Left
		}
	}
	t.changeChairs()
}

func (t *Table) unseat(member ledger.ID) error {
	s, isHe := &t.sitting, func(id ledger.ID) bool { return id == member }
	t.presence(member).Away = Left
	s.Queue, s.Previous.People = slices.DeleteFunc(s.Queue, isHe), slices.DeleteFunc(slices.Clone(s.Previous.People), isHe)
	t.dropUnseated()
	return t.reseated()
}

func (t *Table) free(chair int) error {
	if chair < 0 || chair >= len(t.sitting.Chairs) || !t.takesPart(t.sitting.Chairs[chair]) {
		return fault.New(fault.Invalid, "bad_free", "no person sits in chair %d", chair)
	}
	member := t.sitting.Chairs[chair]
	t.noteFreed(member)
	return t.unseat(member)
}

func (t *Table) noteFreed(member ledger.ID) {
	t.sitting.Freed = append(slices.Clone(t.sitting.Freed[max(len(t.sitting.Freed)-maxChairs+1, 0):]), member)
}

// reseated logs a change of people. During a deal the chairs stay as they are; before the first, it starts when all are taken.
func (t *Table) reseated() error {
	t.sitting.Freed = slices.DeleteFunc(slices.Clone(t.sitting.Freed), t.takesPart)
	if !t.started() {
		t.changeChairs()
		if !slices.Contains(t.sitting.Chairs, ledger.Nobody) {
			return t.nextDeal()
		}
	}
	return t.emitSitting()
}

// changeChairs clears those of people who left, and seats the queue in empty chairs, or else in bots'. Whoever finds neither stays queued.
func (t *Table) changeChairs() {
	s := &t.sitting
	for chair, member := range s.Chairs {
		if p := t.presence(member); p != nil && p.Away == Left {
			s.Chairs[chair] = ledger.Nobody
		}
	}
	for ; len(s.Queue) > 0; s.Queue = s.Queue[1:] {
		chair := slices.Index(s.Chairs, ledger.Nobody)
		if chair < 0 {
			chair = slices.IndexFunc(s.Chairs, func(sitting ledger.ID) bool { return t.levelOf(sitting) != "" })
		}
		if chair < 0 {
			break
		}
		s.Chairs[chair] = s.Queue[0]
	}
	t.dropUnseated()
}

func (t *Table) dropUnseated() {
	s := &t.sitting
	s.Presences = slices.DeleteFunc(s.Presences, func(p Presence) bool {
		return !slices.Contains(s.Chairs, p.Member) && !slices.Contains(s.Queue, p.Member)
	})
}

func (t *Table) start() error {
	if t.started() {
		return nil
	}
	t.clearLobby()
	return t.nextDeal()
}

// Holds reports whether a column has a seat that its holder has not left for a night, nor at the end of an evening.
func (t *Table) Holds(column ledger.ID, now Millis) bool {
	return !t.Ended() && !t.idle(now) &&
		slices.ContainsFunc(t.sitting.Presences, func(p Presence) bool { return p.Away != Left && t.ledger.SameColumn(p.Member, column) })
}
