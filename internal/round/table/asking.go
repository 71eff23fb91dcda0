package table

import (
	"slices"

	"schafkopf/internal/round/ledger"
)

// offersSeat reports whether one more person could sit down, if need be by beginning the next evening.
func (t *Table) offersSeat(now Millis) bool {
	return t.hasRoom() || !t.fixed() && (t.Ended() || t.idle(now))
}

// mayGrow reports whether the host could pull up a chair.
func (t *Table) mayGrow() bool { return !t.fixed() && !t.IsPublic() && t.size() < maxChairs }

// JoinOrAsk is as [Table.Join], but at a full table it asks the host to pull up a chair.
func (t *Table) JoinOrAsk(typed string, who ledger.Credentials) error {
	name, err := ledger.CleanName(typed)
	if err != nil {
		return err
	}
	member := t.columnFor(name, who.Player)
	if t.IsPublic() || t.offersSeat(t.env.Now) || t.Knows(who) || t.Holds(member, t.env.Now) {
		return t.Join(name, who)
	}
	return t.askHost(Claim{Claim: ledger.Claim{Member: member, Credentials: who}, Name: name})
}

// sitOrAsk is the same for one who has his column.
func (t *Table) sitOrAsk(member ledger.ID) error {
	if t.offersSeat(t.env.Now) || t.takesPart(member) {
		return t.sit(member)
	}
	return t.askHost(Claim{Claim: ledger.Claim{Member: member}})
}

func (t *Table) askHost(claim Claim) error {
	open := slices.DeleteFunc(slices.Clone(t.sitting.Claims), func(c Claim) bool { return !c.Chair || c.Refused })
	switch {
	case slices.ContainsFunc(open, func(c Claim) bool { return c.Claim == claim.Claim }):
		return nil
	case !t.mayGrow() || len(open) >= maxChairs:
		return ErrFull
	}
	claim.ID, claim.Chair = t.seq+1, true
	return t.emit(Event{Claimed: &claim})
}

// pullUpChair seats one who has asked. It needs no new chair if somebody has left meanwhile.
func (t *Table) pullUpChair(claim Claim) error {
	if !t.offersSeat(t.env.Now) && t.mayGrow() {
		t.sitting.Size = t.size() + 1
	}
	if err := t.emitSitting(); err != nil {
		return err
	}
	if claim.Credentials == (ledger.Credentials{}) {
		return t.sit(claim.Member)
	}
	return t.Join(claim.Name, claim.Credentials)
}

// nameIn returns who a claim says that its sender is.
func (t *Table) nameIn(claim *Claim) string {
	if claim.Member == ledger.Nobody {
		return claim.Name
	}
	return t.ledger.Label(claim.Member)
}
