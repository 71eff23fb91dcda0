package ledger

import (
	"cmp"
	"slices"

	"schafkopf/internal/fault"
)

// Place puts a row elsewhere than at the end. At most one field is set.
type Place struct {
	// Before is the number of the row that it goes before.
	Before int `json:"before,omitempty"`
	// Evening is the number of the evening at whose end it goes.
	Evening int `json:"evening,omitempty"`
}

// Add enters a row, if no other has come since seq.
func (l *Ledger) Add(e Entry, place Place, seq *int) (*Line, error) {
	if err := l.checkFresh(seq, func(c *logged) bool { return c.addsRow() }); err != nil {
		return nil, err
	}
	return l.add(Change{Evening: l.tonight(l.now).id}, &l.realTable, e, place)
}

// add completes a change with a row that meets that table, unless it has a place of its own.
func (l *Ledger) add(c Change, table *realTable, e Entry, place Place) (*Line, error) {
	if place != (Place{}) {
		met, err := l.place(&c, place)
		if err != nil {
			return nil, err
		}
		table = &met.realTable
	}
	row, err := l.checked(table, e)
	if err != nil {
		return nil, err
	}
	c.Row, c.Dealer = &row, table.dealerWith(row.Out)
	return l.emitRow(c, len(l.log)+1)
}

// Correct replaces a row, or moves it too, if nobody has changed it since seq. The players and the rules are those of its time.
func (l *Ledger) Correct(number int, e Entry, place Place, seq *int) (*Line, error) {
	old, met, err := l.rowToChange(number, seq)
	if err != nil {
		return nil, err
	}
	c := Change{Corrects: number, Dealer: old.Dealer}
	if len(e.Out) == 0 && place == (Place{}) {
		e.Out = l.labelsOf(old.Row.Out)
	} else if place != (Place{}) {
		if met, err = l.place(&c, place); err != nil {
			return nil, err
		}
	}
	row, err := l.checked(&met.realTable, e)
	if err != nil {
		return nil, err
	}
	if c.Row = &row; place != (Place{}) || !slices.Equal(slices.Sorted(slices.Values(row.Out)), slices.Sorted(slices.Values(old.Row.Out))) {
		c.Dealer = met.dealerWith(row.Out)
	}
	return l.emitRow(c, number)
}

// Delete strikes a row out, if nobody has changed it since seq.
func (l *Ledger) Delete(number int, seq *int) error {
	if _, _, err := l.rowToChange(number, seq); err != nil {
		return err
	}
	return l.emit(Change{Corrects: number})
}

// TableAt returns the table as a row met it.
func (l *Ledger) TableAt(number int) (*Table, error) {
	row, met, err := l.rowToChange(number, nil)
	if err != nil {
		return nil, err
	}
	met.dealer = slices.Index(met.players, row.Dealer)
	return l.describe(&met.realTable, met.evening(row.Evening)), nil
}

func (l *Ledger) emitRow(c Change, number int) (*Line, error) {
	if err := l.emit(c); err != nil {
		return nil, err
	}
	return l.line(number), nil
}

// line returns nil for a row that does not stand.
func (a *accounts) line(seq int) *Line {
	for _, e := range slices.Backward(a.evenings) {
		for _, line := range slices.Backward(e.lines) {
			if line.seq == seq {
				return &line.Line
			}
		}
	}
	return nil
}

// rowToChange returns an entered row with its corrections, and the accounts that it met.
func (l *Ledger) rowToChange(number int, seq *int) (row *logged, met accounts, err error) {
	if err := l.checkFresh(seq, func(c *logged) bool {
		if c.undone != nil {
			c = c.undone
		}
		return c.seq == number || c.Corrects != 0 && c.Corrects == number
	}); err != nil {
		return nil, met, err
	}
	changes := l.standing()
	i := slices.IndexFunc(changes, func(c *logged) bool {
		return c.seq == number && c.Row != nil && c.Deal == nil && (c.Given == nil || !c.Given.Fixed)
	})
	if i < 0 {
		return nil, met, fault.New(fault.NotFound, "no_row", "the sheet has no row with the number %d", number)
	}
	err = met.enterAll(changes[:i], &l.roster)
	return changes[i], met, err
}

// place notes in a change where its row goes, and returns the accounts that the row meets there.
func (l *Ledger) place(c *Change, p Place) (met accounts, err error) {
	shown := l.shownEvenings()
	switch {
	case p.Before != 0 && p.Evening != 0:
		return met, invalid("bad_place", "a row goes before another or at the end of an evening, not both")
	case p.Before != 0:
		c.Before = p.Before
		_, met, err = l.rowToChange(p.Before, nil)
		return met, err
	case p.Evening < 1 || p.Evening > len(shown):
		return met, errNoEvening(len(shown))
	}
	lines, changes := shown[p.Evening-1].lines, l.standing()
	c.After = lines[len(lines)-1].seq
	changes = changes[:slices.IndexFunc(changes, func(earlier *logged) bool { return earlier.seq == c.After })+1]
	err = met.enterAll(slices.DeleteFunc(changes, func(earlier *logged) bool { return earlier.seq == c.Corrects }), &l.roster)
	return met, err
}

func errNoEvening(count int) error {
	return fault.New(fault.NotFound, "no_evening", "an evening is a number from 1 to %d", count)
}

// Undo takes back the keepers' last change that stands, if they have made none since seq.
func (l *Ledger) Undo(seq int) error {
	if err := l.checkFresh(&seq, func(c *logged) bool { return c.byKeeper() || c.Undo }); err != nil {
		return err
	}
	if l.undoable == 0 {
		return invalid("nothing_to_undo", "there is nothing to undo")
	}
	return l.emit(Change{Undo: true})
}

// Undoable describes a change, such as the one that an undo would take back.
type Undoable struct {
	Kind UndoKind `json:"kind"`
	// Row is the row that was added or corrected, or the one that was deleted.
	Row *Entry `json:"row,omitempty"`
	// Names are the players of a seating, or the new name of a renamed or merged column.
	Names []string `json:"names,omitempty"`
}

// UndoKind is a sort of change.
type UndoKind string

// The sorts of change that can be undone.
const (
	UndoRow        UndoKind = "row"
	UndoCorrection UndoKind = "correction"
	UndoDeletion   UndoKind = "deletion"
	UndoSeating    UndoKind = "seating"
	UndoEvening    UndoKind = "evening"
	UndoRename     UndoKind = "rename"
	UndoMerge      UndoKind = "merge"
)

func (l *Ledger) describeUndo() *Undoable {
	if l.undoable == 0 {
		return nil
	}
	return new(l.describeChange(l.log[l.undoable-1]))
}

// describeChange takes a keeper's change or a row. A row is told as it is now, or as it last was.
func (l *Ledger) describeChange(c *logged) Undoable {
	switch {
	case c.Seating != nil && c.Evening == c.seq:
		return Undoable{Kind: UndoEvening, Names: l.labelsOf(c.Seating.Players)}
	case c.Seating != nil:
		return Undoable{Kind: UndoSeating, Names: l.labelsOf(c.Seating.Players)}
	case c.Renames != nil:
		return Undoable{Kind: UndoRename, Names: []string{c.Renames[0].Name}}
	case c.Merge != nil:
		return Undoable{Kind: UndoMerge, Names: []string{l.labels[c.Merge.Into]}}
	case c.Corrects == 0:
		return Undoable{Kind: UndoRow, Row: l.entryOf(c.seq, c.Row)}
	case c.Row != nil:
		return Undoable{Kind: UndoCorrection, Row: l.entryOf(c.Corrects, c.Row)}
	default:
		last := c.below
		for last != 0 && cmp.Or(l.log[last-1].Corrects, last) != c.Corrects {
			last = l.log[last-1].below
		}
		return Undoable{Kind: UndoDeletion, Row: l.entryOf(c.Corrects, l.log[cmp.Or(last, c.Corrects)-1].Row)}
	}
}

func (l *Ledger) entryOf(number int, gone *Row) *Entry {
	if line := l.line(number); line != nil {
		return &line.Entry
	}
	return new(WithPlayers(*gone, l.labelsOf(gone.Declarers), l.labelsOf(gone.Out), nil))
}
