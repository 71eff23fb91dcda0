package ledger

import "slices"

// NewName mends a person's name in all rows, online and with real cards.
type NewName struct {
	From string `json:"from"`
	To   string `json:"to"`
}

func (l *Ledger) checkNamesFresh(seq *int) error {
	return l.checkFresh(seq, func(c *logged) bool {
		if c.undone != nil {
			c = c.undone
		}
		return c.Renames != nil || c.Merge != nil
	})
}

// column also finds the guest who has no name.
func (l *Ledger) column(name string) (ID, error) {
	id := l.named(name, l.People())
	if id == Nobody {
		return id, invalid("no_player", "no person in this round is called %.50q", name)
	}
	return id, nil
}

// renamed checks new names, and returns a ledger in which to look people up by them.
func (l *Ledger) renamed(names []NewName) (renames []Rename, _ *Ledger, err error) {
	after := *l
	after.labels = slices.Clone(l.labels)
	for _, n := range names {
		id, err := after.column(n.From)
		if err != nil {
			return nil, nil, err
		}
		name, err := CleanName(n.To)
		switch taken := after.Named(name); {
		case err != nil:
			return nil, nil, err
		case name == "":
			return nil, nil, errNoName
		case taken != Nobody && taken != id:
			return nil, nil, invalid("named_twice", "another player is called %s: if they are one person, merge the columns", name)
		}
		for member := range after.labels {
			if l.SameColumn(ID(member), id) {
				after.labels[member] = name
			}
		}
		renames = append(renames, Rename{id, name})
	}
	return renames, &after, nil
}

// Rename mends a name, if no name has changed since seq.
func (l *Ledger) Rename(name NewName, seq *int) error {
	if err := l.checkNamesFresh(seq); err != nil {
		return err
	}
	renames, _, err := l.renamed([]NewName{name})
	if err != nil {
		return err
	}
	return l.emit(Change{Renames: renames})
}

// Merge makes two columns one, under the second's name. online are the members who have a seat at the online table.
func (l *Ledger) Merge(from, into string, online []ID, seq *int) (err error) {
	if err := l.checkNamesFresh(seq); err != nil {
		return err
	}
	if l.fixture != nil {
		return ErrFixed
	}
	var m Merge
	if m.From, err = l.column(from); err != nil {
		return err
	}
	if m.Into, err = l.column(into); err != nil {
		return err
	}
	holdsBoth := func(table []ID) bool {
		holds := func(column ID) bool {
			return slices.ContainsFunc(table, func(id ID) bool { return l.SameColumn(id, column) })
		}
		return holds(m.From) && holds(m.Into)
	}
	switch {
	case m.From == m.Into:
		return invalid("named_twice", "%s is named twice", l.labels[m.From])
	case holdsBoth(online):
		return invalid("both_seated", "%s and %s both have a seat at the online table: free one first", l.labels[m.From], l.labels[m.Into])
	case slices.ContainsFunc(l.standing(), func(c *logged) bool { return c.Seating != nil && holdsBoth(c.Seating.Players) }):
		return invalid("two_people", "%s and %s have sat at one real table, so they are two people", l.labels[m.From], l.labels[m.Into])
	}
	return l.emit(Change{Merge: &m})
}
