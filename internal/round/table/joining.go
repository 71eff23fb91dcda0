package table

import (
	"slices"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// Claim is a request for a column whose holder still has a seat, which waits for the consent
// of someone at the table, or for a chair, which waits for the host's. Its JSON is a stored format.
type Claim struct {
	ledger.Claim
	// ID is the seq at which it was made.
	ID      int  `json:"id"`
	Refused bool `json:"refused,omitempty"`
	// Chair marks a request for one. Its Member is Nobody for a new Name, and it has no credentials if the member himself asks.
	Chair bool   `json:"chair,omitempty"`
	Name  string `json:"name,omitempty"`
}

// ErrFull refuses a seat.
var ErrFull = fault.New(fault.Conflict, "table_full", "the table is full")

// Member returns whom the credentials stand for, or Nobody.
func (t *Table) Member(c ledger.Credentials) ledger.ID {
	for _, p := range t.sitting.Presences {
		if t.ledger.Members()[p.Member].Holds(c) {
			return p.Member
		}
	}
	return t.ledger.Holder(c)
}

// claimBy returns nil if the credentials have asked for no column.
func (t *Table) claimBy(c ledger.Credentials) *Claim {
	for i, claim := range t.sitting.Claims {
		if c.Key != "" && c.Key == claim.Key || c.Key == "" && c.Player != "" && c.Player == claim.Player ||
			claim.Credentials == (ledger.Credentials{}) && claim.Member == t.Member(c) {
			return &t.sitting.Claims[i]
		}
	}
	return nil
}

// Knows reports whether the credentials are a member's, or have asked to be.
func (t *Table) Knows(c ledger.Credentials) bool {
	return t.Member(c) != ledger.Nobody || t.claimBy(c) != nil
}

// Join seats a person, or queues him for the next deal in place of a bot. Under the name of a
// column he gets that column: at once if it has no seat or is his, and else by consent.
func (t *Table) Join(typed string, who ledger.Credentials) error {
	name, err := ledger.CleanName(typed)
	if err != nil {
		return err
	}
	member := t.columnFor(name, who.Player)
	switch {
	case t.IsPublic():
		return ErrPublic
	case t.Knows(who):
		return t.checkRepeat(name, member, who)
	case t.fixed():
		return ErrFull
	}
	own := member != ledger.Nobody && t.ledger.Members()[member].Holds(ledger.Credentials{Player: who.Player})
	if !own && t.Holds(member, t.env.Now) {
		return t.emit(Event{Claimed: &Claim{Claim: ledger.Claim{Member: member, Credentials: who}, ID: t.seq + 1}})
	} else if !own {
		if err := t.vacate(member); err != nil {
			return err
		}
	}
	if member, err = t.enrol(name, member, who); err != nil {
		return err
	}
	return t.sit(member)
}

func (t *Table) noteClaim(claim Claim) {
	t.sitting.Claims = append(slices.DeleteFunc(t.sitting.Claims, func(c Claim) bool {
		return c.Member == claim.Member && c.Member != ledger.Nobody || claim.Player != "" && c.Player == claim.Player
	}), claim)
}

// vacate ends the lapsed seat of a column, if it has one, so that its next holder gets neither a hand nor the host's rights with it.
func (t *Table) vacate(column ledger.ID) error {
	people := t.People()
	switch i := slices.IndexFunc(people, func(id ledger.ID) bool { return t.ledger.SameColumn(id, column) }); {
	case i < 0:
		return nil
	case t.started():
		return t.openLobby()
	default:
		return t.unseat(people[i])
	}
}

// Release makes a column ready for a player who claims it without sitting down.
func (t *Table) Release(column ledger.ID, player string) error {
	switch {
	case t.IsPublic():
		return ErrPublic
	case t.fixed() || t.Holds(column, t.env.Now):
		return fault.New(fault.Conflict, "column_seated", "this column has a seat at the online table: ask for it there")
	case t.takesPart(t.Member(ledger.Credentials{Player: player})):
		return fault.New(fault.Conflict, "still_seated", "you have a seat at the online table under another name: leave it first")
	}
	return t.vacate(column)
}

// checkRepeat lets a request that has been carried out pass, unless its id has come back with another name.
func (t *Table) checkRepeat(name string, named ledger.ID, who ledger.Credentials) error {
	member := t.Member(who)
	if member == ledger.Nobody {
		claim := t.claimBy(who)
		if member = claim.Member; member == ledger.Nobody && claim.Name != name {
			return ledger.ErrIDReused
		} else if member == ledger.Nobody {
			return nil
		}
	}
	m := &t.ledger.Members()[member]
	if !t.ledger.SameColumn(member, named) && (name != "" || !m.IsGuest() && !m.Holds(ledger.Credentials{Player: who.Player})) {
		return ledger.ErrIDReused
	}
	return nil
}

// columnFor returns the member whom a name means: of merged ones, he who is in a chair or the queue, or else the
// player's. No name means the player's own column, unless that has a seat, since one client may seat several guests.
func (t *Table) columnFor(name, player string) ledger.ID {
	column, own := t.ledger.Named(name), t.Member(ledger.Credentials{Player: player})
	for _, p := range t.sitting.Presences {
		if t.ledger.SameColumn(p.Member, column) {
			return p.Member
		}
	}
	if t.ledger.SameColumn(own, column) || name == "" && !t.takesPart(own) {
		return own
	}
	return column
}

// enrol gives a column, or a new one for Nobody, to a newcomer. A further seat that a player takes is only its token's.
func (t *Table) enrol(name string, member ledger.ID, who ledger.Credentials) (ledger.ID, error) {
	if own := t.Member(ledger.Credentials{Player: who.Player}); own != member && t.takesPart(own) {
		who.Player = ""
	}
	t.sitting.Claims = slices.DeleteFunc(t.sitting.Claims, func(c Claim) bool { return who.Player != "" && c.Player == who.Player })
	if member == ledger.Nobody {
		return t.ledger.AddPerson(name, who)
	}
	return member, t.ledger.Claim(member, who)
}

// answerClaim admits or refuses a claim. Nobody admits his own.
func (t *Table) answerClaim(by ledger.ID, id int, admit bool) error {
	s := &t.sitting
	i := slices.IndexFunc(s.Claims, func(c Claim) bool { return c.ID == id })
	switch {
	case i < 0 || admit && s.Claims[i].Refused:
		return fault.New(fault.Conflict, "stale", "that request has been answered, or another has taken its place")
	case s.Claims[i].Chair && by != t.host():
		return errNotHost
	case admit && !s.Claims[i].Chair && t.ledger.Members()[by].Holds(ledger.Credentials{Player: s.Claims[i].Player}):
		return fault.New(fault.Forbidden, "own_claim", "somebody else at the table must agree")
	case !admit:
		s.Claims[i].Refused = true
		return t.emitSitting()
	}
	claim := s.Claims[i]
	if s.Claims = slices.Delete(s.Claims, i, i+1); claim.Chair {
		return t.pullUpChair(claim)
	}
	if _, err := t.enrol("", claim.Member, claim.Credentials); err != nil {
		return err
	}
	if err := t.emitSitting(); err != nil || !t.takesPart(claim.Member) && !t.hasRoom() {
		return err
	}
	return t.seat(claim.Member)
}

// Erase takes a player's seats, claims and remarks away, and ends with a checkpoint, so that all earlier events can be dropped.
func (t *Table) Erase(player string) error {
	held := t.ledger.HeldBy(player)
	t.sitting.Claims = slices.DeleteFunc(t.sitting.Claims, func(c Claim) bool { return c.Player == player || c.Chair && slices.Contains(held, c.Member) })
	for _, member := range held {
		if !t.takesPart(member) {
			continue
		}
		if err := t.giveUp(member); err != nil {
			return err
		}
	}
	t.talk = slices.DeleteFunc(slices.Clone(t.talk), func(s Said) bool { return slices.Contains(held, s.Member) })
	return t.emit(Event{Checkpoint: t.Snapshot()})
}
