// Package ledger is the accounts of a round: its members, its evenings online
// and with real cards, the Stock, the Bock, and who owes whom.
package ledger

import (
	"container/list"
	"errors"
	"slices"

	"schafkopf/internal/fault"
)

// maxChanges of its keepers are some twenty years of a weekly round.
const maxChanges = 100_000

// Ledger is the replay of its log. Amounts are not stored, since correcting one
// row can change the Stock and the Bock of later ones.
//
// Commands change it and queue their changes, so run them on the copy from
// [Ledger.Begin]. Copies share memory with their origin: they may be read at
// any time, but only one at a time may be changed.
type Ledger struct {
	log []*logged
	// undoable is the seq of the change that an undo would take back, or 0.
	undoable int
	// writes and claims count the keepers' changes and the claims, each against a limit of its own.
	writes, claims int
	// stored is how many changes there were at Begin.
	stored int
	now    int64

	roster
	accounts
}

// logged is a change with its place in the log.
type logged struct {
	Change
	seq int
	// below was undoable before this change, and undone is the change that an undo took back.
	below  int
	undone *logged
}

// Begin returns a copy that is ready for commands at that time.
func (l *Ledger) Begin(now int64) *Ledger {
	c := *l
	c.stored, c.now = len(l.log), now
	return &c
}

// Seq returns the number of the last change, and 0 for a round that does not exist.
func (l *Ledger) Seq() int { return len(l.log) }

// Queued returns the changes of the commands run so far. The last one has number Seq.
func (l *Ledger) Queued() (changes []Change) {
	for _, c := range l.log[l.stored:] {
		changes = append(changes, c.Change)
	}
	return changes
}

// Once runs a keeper's command, unless that request has been carried out before.
func (l *Ledger) Once(r Request, command func() error) error {
	if i := slices.IndexFunc(l.log, func(c *logged) bool { return c.ID == r.ID }); r.ID != "" && i >= 0 {
		if l.log[i].Sum != r.Sum {
			return ErrIDReused
		}
		return nil
	}
	if l.writes >= maxChanges {
		return fault.New(fault.TooMany, "sheet_full", "a sheet takes at most %d changes: begin a new one", maxChanges)
	}
	before := len(l.log)
	err := command()
	if err == nil && r.ID != "" && len(l.log) > before {
		l.log[len(l.log)-1].Request = r
	}
	return err
}

// ErrIDReused refuses a request whose id came before with other content.
var ErrIDReused = fault.New(fault.Conflict, "id_reused", "another change was saved under this id")

// checkFresh refuses a write that is based on the sheet of that seq, if a change since then bears on it.
func (l *Ledger) checkFresh(seq *int, bears func(*logged) bool) error {
	if seq != nil && (*seq < 0 || *seq > len(l.log) || slices.ContainsFunc(l.log[*seq:], bears)) {
		return fault.New(fault.Conflict, "stale", "the sheet has changed since seq %d, and is at %d: look at it again", *seq, len(l.log))
	}
	return nil
}

func (l *Ledger) emit(c Change) error {
	c.At = l.now
	return l.Replay([]Change{c})
}

// Replay applies the next changes of the log. After an error the ledger must not be used.
func (l *Ledger) Replay(changes []Change) error {
	if len(changes) == 0 {
		return nil
	}
	first, undone, rewritten := len(l.log), false, false
	for _, c := range changes {
		if err := l.append(c); err != nil {
			return err
		}
		undone, rewritten = undone || c.Undo || c.Erasure != nil, rewritten || c.rewrites() || c.Precedes != 0
	}
	pending, labels := l.log[first:], l.labels
	if l.members = slices.Clone(l.members); undone {
		l.roster, pending = roster{}, l.log
	}
	dropped := l.undoneIn(pending)
	for _, c := range pending {
		l.enrol(c, dropped[c.seq])
	}
	l.relabel()
	if l.evenings = slices.Clone(l.evenings); undone || rewritten || !slices.Equal(labels, l.labels[:len(labels)]) {
		l.accounts, pending = accounts{}, l.standing()
	}
	return l.enterAll(pending, &l.roster)
}

func (l *Ledger) append(c Change) error {
	entry := &logged{Change: c, seq: len(l.log) + 1, below: l.undoable}
	switch {
	case c.Undo && l.undoable == 0:
		return errors.New("an undo has nothing to take back")
	case c.Undo:
		entry.undone = l.log[l.undoable-1]
		l.undoable = entry.undone.below
	case c.Erasure != nil:
		l.log = c.Erasure.scrubbed(l.log)
	// All that a keeper does rests on the first seating, which therefore stays.
	case c.byKeeper() && (c.Seating == nil || slices.ContainsFunc(l.log, func(c *logged) bool { return c.Seating != nil })):
		l.undoable = entry.seq
	}
	if c.byKeeper() || c.Undo {
		l.writes++
	}
	l.log, l.claims = append(l.log, entry), l.claims+len(c.Claims)
	return nil
}

// undoneIn returns the seqs of the changes that those given have taken back. A seating takes with it the one that resumes after it.
func (l *Ledger) undoneIn(changes []*logged) map[int]bool {
	undone := map[int]bool{}
	for _, c := range changes {
		if c.undone != nil {
			undone[c.undone.seq] = true
			if before := c.undone.seq - 1; before > 0 && l.log[before-1].Resumes {
				undone[before] = true
			}
		}
	}
	return undone
}

// standing returns the changes that were not undone, in the order of the sheet, with corrections folded into their rows.
func (l *Ledger) standing() []*logged {
	order, bySeq, undone := list.New(), map[int]*list.Element{}, l.undoneIn(l.log)
	for _, c := range l.log {
		if undone[c.seq] {
			continue
		}
		row := bySeq[c.Corrects]
		if row == nil {
			row = order.PushBack(c)
			bySeq[c.seq] = row
		}
		if later := bySeq[c.Precedes]; later != nil {
			order.MoveBefore(row, later)
		}
		if !c.rewrites() {
			continue
		}
		folded := *row.Value.(*logged)
		folded.Row, folded.Dealer, folded.Given, row.Value = c.Row, c.Dealer, nil, &folded
		if neighbour := bySeq[max(c.Before, c.After)]; neighbour != nil {
			beside := neighbour.Value.(*logged)
			folded.Evening, folded.At = beside.Evening, beside.At
			if c.Before != 0 {
				order.MoveBefore(row, neighbour)
			} else {
				order.MoveAfter(row, neighbour)
			}
		}
	}
	changes := make([]*logged, 0, order.Len())
	for e := order.Front(); e != nil; e = e.Next() {
		changes = append(changes, e.Value.(*logged))
	}
	return changes
}

func invalid(code, format string, args ...any) error {
	return fault.New(fault.Invalid, code, format, args...)
}

// ChangedAt returns the time of the last change.
func (l *Ledger) ChangedAt() int64 { return l.log[len(l.log)-1].At }
