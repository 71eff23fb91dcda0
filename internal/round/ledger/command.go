package ledger

import "slices"

// Command is what a keeper asks of a sheet: a row, a deletion, a seating, a new name, a merger or an undo.
// Its JSON is a stored format.
type Command struct {
	Request
	// Row is new, unless it Corrects one. Corrects alone deletes.
	Row      *Entry `json:"row,omitempty"`
	Corrects *int   `json:"corrects,omitempty"`
	Place    Place  `json:"place,omitzero"`

	Seating *SeatingForm `json:"seating,omitempty"`
	Rename  *NewName     `json:"rename,omitempty"`
	// Merge ends the column From, and keeps the name To.
	Merge *NewName `json:"merge,omitempty"`
	Undo  bool     `json:"undo,omitempty"`
}

// Do carries a command out, unless it has been before. seq is that of the sheet on which
// it is based, and online are the members who have a seat at the online table.
func (l *Ledger) Do(c Command, seq *int, online []ID) error {
	return l.Once(c.Request, func() error { return l.do(c, seq, online) })
}

func (l *Ledger) do(c Command, seq *int, online []ID) (err error) {
	switch {
	case c.Row != nil && c.Corrects != nil:
		_, err = l.Correct(*c.Corrects, *c.Row, c.Place, seq)
	case c.Row != nil:
		_, err = l.Add(*c.Row, c.Place, seq)
	case c.Corrects != nil:
		err = l.Delete(*c.Corrects, seq)
	case c.Seating != nil:
		err = l.Seat(*c.Seating, seq)
	case c.Rename != nil:
		err = l.Rename(*c.Rename, seq)
	case c.Merge != nil:
		err = l.Merge(c.Merge.From, c.Merge.To, online, seq)
	case c.Undo && seq != nil:
		err = l.Undo(*seq)
	default:
		err = invalid("bad_command", "a command has a row, a seating or another change")
	}
	return err
}

// Kind says what sort of change the command makes. An undo counts as a deletion.
func (c Command) Kind() UndoKind {
	switch {
	case c.Row != nil && c.Corrects == nil:
		return UndoRow
	case c.Row != nil:
		return UndoCorrection
	case c.Seating != nil:
		return UndoSeating
	case c.Rename != nil:
		return UndoRename
	case c.Merge != nil:
		return UndoMerge
	}
	return UndoDeletion
}

// withNames returns the command with other names for the people in it.
func (c Command) withNames(name func(string) string) Command {
	all := func(names []string) []string {
		names = slices.Clone(names)
		for i := range names {
			names[i] = name(names[i])
		}
		return names
	}
	if c.Row != nil {
		row := WithPlayers(*c.Row, all(c.Row.Declarers), all(c.Row.Out), nil)
		if c.Row.Amounts != nil {
			row.Amounts = map[string]int{}
		}
		for player, amount := range c.Row.Amounts {
			row.Amounts[name(player)] += amount
		}
		c.Row = &row
	}
	if c.Seating != nil {
		form := *c.Seating
		form.Players, form.Dealer, form.Renames = all(form.Players), name(form.Dealer), slices.Clone(form.Renames)
		for i := range form.Renames {
			form.Renames[i].From = name(form.Renames[i].From)
		}
		c.Seating = &form
	}
	if c.Rename != nil {
		c.Rename = &NewName{name(c.Rename.From), c.Rename.To}
	}
	if c.Merge != nil {
		c.Merge = &NewName{name(c.Merge.From), name(c.Merge.To)}
	}
	return c
}
