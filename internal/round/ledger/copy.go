package ledger

import "slices"

// Fork is [Ledger.Begin] for a copy that may be changed beside others of the same origin.
func (l *Ledger) Fork(now int64) *Ledger {
	c := l.Begin(now)
	c.log, c.evenings = slices.Clip(c.log), slices.Clone(c.evenings)
	for i := range c.evenings {
		c.evenings[i].lines = slices.Clip(c.evenings[i].lines)
	}
	return c
}

// Head tells a log from another of the same length, which a database has after losing changes.
type Head struct {
	Seq int `json:"seq"`
	// At is the time of the last change.
	At int64 `json:"at"`
}

// Head returns the end of the log.
func (l *Ledger) Head() Head { return Head{len(l.log), l.ChangedAt()} }

// Continues reports whether the log once ended so.
func (l *Ledger) Continues(h Head) bool {
	return h.Seq > 0 && h.Seq <= len(l.log) && l.log[h.Seq-1].At == h.At
}

// Since returns what a copy that ends at h lacks, and how many of its changes it keeps. They replay to
// the same sheet, but say nothing of who holds a column or a pen.
func (l *Ledger) Since(h Head) (kept int, changes []Change) {
	// An erased name must leave the copy too.
	if l.Continues(h) && !slices.ContainsFunc(l.log[h.Seq:], func(c *logged) bool { return c.Erasure != nil }) {
		kept = h.Seq
	}
	for _, stored := range l.log[kept:] {
		c := stored.Change
		c.Keepers, c.Transfer, c.Claims = nil, nil, slices.Clone(c.Claims)
		for i := range c.Claims {
			c.Claims[i].Credentials = Credentials{}
		}
		if e := c.Erasure; e != nil {
			c.Erasure = &Erasure{Anonymous, e.Members, e.Names}
		}
		changes = append(changes, c)
	}
	return kept, changes
}
