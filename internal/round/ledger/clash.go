package ledger

import (
	"slices"

	"schafkopf/internal/fault"
)

// Clash is why a ledger takes none of a copy's commands until their keeper has decided.
type Clash struct {
	// Code is stale where others have written meanwhile, and went_back where the ledger has lost changes
	// that the copy has. The keeper may insist on those two. Any other is the code of a refusal.
	Code string `json:"code"`
	// Seq is the ledger's. To insist, the keeper sends it back as accepted.
	Seq int `json:"seq"`
	// Commands are the ids of those concerned. Mine describes them, in a copy alone.
	Commands []string   `json:"commands"`
	Mine     []Undoable `json:"mine,omitempty"`
	// Theirs are the others' changes that bear on them.
	Theirs []Undoable `json:"theirs,omitempty"`
}

// DeliverAll carries a copy's commands out in order, unless one is refused, or a change of another keeper's
// after seen bears on one. After a clash, the ledger must not be stored.
func (l *Ledger) DeliverAll(commands []Queued, seen int, online []ID) *Clash {
	original, news := *l, l.news(commands, seen)
	stale, refused := &Clash{Code: "stale", Seq: len(l.log)}, &Clash{Seq: len(l.log)}
	theirs := map[int]bool{}
	for _, q := range commands {
		// What is done to a row shares its fate.
		concerned := slices.Contains(stale.Commands, q.Target.ID)
		if bears := l.bearsOn(q); !l.Has(q.ID) {
			for _, c := range news {
				if bears(c) {
					concerned, theirs[c.seq] = true, true
				}
			}
		}
		if concerned {
			stale.Commands = append(stale.Commands, q.ID)
		}
		if err := l.Deliver(q, online); err != nil {
			if refused.Commands = append(refused.Commands, q.ID); refused.Code == "" {
				refused.Code = fault.Of(err).Code
			}
		}
	}
	for _, c := range news {
		if theirs[c.seq] {
			stale.Theirs = append(stale.Theirs, original.describeNews(c))
		}
	}
	for _, clash := range []*Clash{stale, refused} {
		if len(clash.Commands) > 0 {
			return clash
		}
	}
	return nil
}

// describeNews tells an undo as the change back that it makes.
func (l *Ledger) describeNews(c *logged) Undoable {
	switch {
	case c.undone == nil:
		return l.describeChange(c)
	case c.undone.Seating != nil:
		return Undoable{Kind: UndoSeating, Names: l.labelsOf(l.players)}
	}
	return Undoable{Kind: UndoCorrection, Row: l.describeChange(c.undone).Row}
}

// news returns what others have written after seen, and have not taken back.
func (l *Ledger) news(own []Queued, seen int) []*logged {
	undone, ids := l.undoneIn(l.log), map[string]bool{}
	for _, q := range own {
		ids[q.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(l.log[seen:]), func(c *logged) bool {
		return ids[c.ID] || c.Imported || undone[c.seq] || c.undone != nil && c.undone.seq > seen || !c.byKeeper() && !c.Undo && !c.addsRow()
	})
}

// bearsOn returns the test of whether the keeper should have known of a change when he wrote.
func (l *Ledger) bearsOn(q Queued) func(*logged) bool {
	switch {
	case q.Corrects != nil:
		row := l.seqOf(q.Target)
		return func(c *logged) bool {
			if c.undone != nil {
				c = c.undone
			}
			return row != 0 && c.Corrects == row
		}
	case q.Rename != nil, q.Merge != nil:
		return func(c *logged) bool { return c.Renames != nil || c.Merge != nil }
	case q.Undo:
		return func(*logged) bool { return false }
	}
	own, beside := l.eveningOf(q).id, l.seqOf(q.Beside)
	return func(c *logged) bool {
		if c.undone != nil && c.undone.Seating != nil {
			c = c.undone
		}
		if c.Seating == nil && !c.addsRow() {
			return false
		}
		e := l.evening(c.Evening)
		if c.rewrites() {
			i := slices.IndexFunc(l.evenings, func(e evening) bool { return e.has(c.seq) })
			if i < 0 {
				return false
			}
			e = l.evenings[i]
		}
		if q.Place != (Place{}) {
			return e.has(beside)
		}
		// Who sits at the table carries over from an earlier evening.
		return e.id == own || e.near(q.At) || c.Seating != nil && c.At < q.At
	}
}

// Describe tells what the requests of those ids have done.
func (l *Ledger) Describe(ids []string) (described []Undoable) {
	for _, c := range l.log {
		if c.byKeeper() && slices.Contains(ids, c.ID) {
			described = append(described, l.describeChange(c))
		}
	}
	return described
}
