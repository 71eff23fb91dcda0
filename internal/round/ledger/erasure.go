package ledger

import "slices"

// Anonymous is the name of an erased player. It reads well in every language, as a label must: it is the same for all readers.
const Anonymous = "Anonym"

// Erasure takes a player out of all earlier changes. His rows stay, under another name. Its JSON is a stored format.
type Erasure struct {
	// Player is empty where only names go, and their columns stay with their holders.
	Player  string `json:"player"`
	Members []ID   `json:"members,omitempty"`
	// Names are by member.
	Names []string `json:"names,omitempty"`
}

// HeldBy returns the members in the columns that a player holds.
func (r *roster) HeldBy(player string) (held []ID) {
	for id, m := range r.members {
		if slices.ContainsFunc(r.members, func(o Member) bool { return o.column == m.column && o.Holds(Credentials{Player: player}) }) {
			held = append(held, ID(id))
		}
	}
	return held
}

// Own returns the members whose names are a player's to erase. A column that he has only taken from
// another holder is not among them, or anybody could wipe out a name by claiming it.
func (l *Ledger) Own(player string) []ID {
	held := l.HeldBy(player)
	return slices.DeleteFunc(slices.Clone(held), func(id ID) bool {
		return !slices.ContainsFunc(held, func(his ID) bool {
			return l.SameColumn(his, id) && l.members[his].Player == player && (!l.members[his].inherited || l.earned(his))
		})
	})
}

// OnlyOf reports whether no other person, and no earlier holder of his columns, has any part in the round.
func (l *Ledger) OnlyOf(player string) bool {
	own := l.Own(player)
	return l.fixture == nil && !slices.ContainsFunc(l.People(), func(id ID) bool { return !slices.Contains(own, id) || l.members[id].inherited }) &&
		!slices.ContainsFunc(l.keepers.Pens, func(p Pen) bool { return p.Player != "" && p.Player != player })
}

// Erase makes a player's own columns anonymous, gives the others back, and ends his rights.
// It returns the stored changes that must be written anew, by seq.
func (l *Ledger) Erase(player string) (map[int]Change, error) {
	return l.erase(&Erasure{Player: player, Members: l.Own(player)})
}

// EraseNames is as [Ledger.Erase], but takes nothing from the members besides their names.
func (l *Ledger) EraseNames(members []ID) (map[int]Change, error) {
	return l.erase(&Erasure{Members: members})
}

func (l *Ledger) erase(e *Erasure) (map[int]Change, error) {
	for range e.Members {
		e.Names = append(e.Names, numbered(Anonymous, func(name string) bool { return l.Named(name) != Nobody || slices.Contains(e.Names, name) }))
	}
	before, rewritten := l.log[:l.stored], map[int]Change{}
	err := l.emit(Change{Erasure: e})
	for i, c := range before {
		if c != l.log[i] {
			rewritten[c.seq] = l.log[i].Change
		}
	}
	return rewritten, err
}

// scrubbed returns the log with a copy in place of each change that knew of the player.
func (e *Erasure) scrubbed(log []*logged) []*logged {
	log = slices.Clone(log)
	for i, c := range log {
		if clean, found := e.scrub(c.Change); found {
			log[i] = &logged{Change: clean, seq: c.seq, below: c.below, undone: c.undone}
		}
	}
	return log
}

func (e *Erasure) scrub(c Change) (_ Change, found bool) {
	rename := func(member ID, name *string) {
		if i := slices.Index(e.Members, member); i >= 0 {
			*name, found = e.Names[i], true
		}
	}
	c.Joined, c.Renames, c.Claims = slices.Clone(c.Joined), slices.Clone(c.Renames), slices.Clone(c.Claims)
	for i := range c.Joined {
		rename(c.Joined[i].Member, &c.Joined[i].Name)
	}
	for i := range c.Renames {
		rename(c.Renames[i].Member, &c.Renames[i].Name)
	}
	if e.Player == "" {
		return c, found
	}
	for i, claim := range c.Claims {
		if slices.Contains(e.Members, claim.Member) {
			c.Claims[i].Credentials, found = Credentials{}, true
		}
	}
	claims := len(c.Claims)
	c.Claims = slices.DeleteFunc(c.Claims, func(claim Claim) bool { return claim.Player == e.Player })
	found = found || len(c.Claims) < claims
	// A pen that he had under an earlier id ends with the transfer.
	if c.Transfer != nil && c.Transfer.To == e.Player {
		c.Transfer, found = &Transfer{From: c.Transfer.From}, true
	}
	his := func(p Pen) bool { return p.Player == e.Player }
	if k := c.Keepers; k != nil && slices.ContainsFunc(k.Pens, his) {
		c.Keepers, found = &Keepers{slices.DeleteFunc(slices.Clone(k.Pens), his), k.Handovers}, true
	}
	return c, found
}

// Close makes the last change of a round that is being deleted.
func (l *Ledger) Close() error { return l.emit(Change{}) }
