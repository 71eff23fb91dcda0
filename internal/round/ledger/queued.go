package ledger

import (
	"cmp"
	"slices"

	"schafkopf/internal/fault"
)

// Queued is a command that was carried out on a copy of the ledger. The original may have moved on, so
// it says what the command's numbers and names meant in the copy. Its JSON is a stored format.
type Queued struct {
	Command
	// At is when it was written, in milliseconds since 1970.
	At int64 `json:"at"`
	// Target is the row that it corrects or deletes, or the change that it undoes.
	Target Ref `json:"target,omitzero"`
	// Beside is the row before which it goes, or one in the evening at whose end it goes.
	Beside Ref `json:"beside,omitzero"`
	// Evening is the first change of its evening, and zero where it began one.
	Evening Ref `json:"evening,omitzero"`
	// Members are those whom its names meant, as far as the original knew them.
	Members map[string]ID `json:"members,omitempty"`
}

// Ref names a change in a ledger and in its copy: by its request, or, if it had none and so is the original's, by its seq.
type Ref struct {
	ID  string `json:"id,omitempty"`
	Seq int    `json:"seq,omitempty"`
}

func (l *Ledger) refTo(seq int) Ref {
	if seq > 0 && l.log[seq-1].ID != "" {
		return Ref{ID: l.log[seq-1].ID}
	}
	return Ref{Seq: seq}
}

// seqOf returns 0 for a change that the ledger lacks.
func (l *Ledger) seqOf(r Ref) int {
	if r.ID != "" {
		return slices.IndexFunc(l.log, func(c *logged) bool { return c.ID == r.ID }) + 1
	}
	if r.Seq < 0 || r.Seq > len(l.log) {
		return 0
	}
	return r.Seq
}

// Has reports whether the request of that id has been carried out.
func (l *Ledger) Has(id string) bool { return l.seqOf(Ref{ID: id}) > 0 }

// Queue is [Ledger.Do] on a copy, whose original has that many members. It returns nil for a repeat.
func (l *Ledger) Queue(c Command, seq *int, members int) (*Queued, error) {
	q, before := &Queued{Command: c, At: l.now, Members: map[string]ID{}}, *l
	c.withNames(func(name string) string {
		if id := l.Named(name); id != Nobody && int(id) < members {
			q.Members[name] = id
		}
		return name
	})
	if err := l.Do(c, seq, nil); err != nil || len(l.log) == len(before.log) {
		return nil, err
	}
	made := l.log[len(l.log)-1]
	q.Target, q.Beside = l.refTo(made.Corrects), l.refTo(max(made.Before, made.After))
	if made.Undo {
		q.Target = l.refTo(made.undone.seq)
	}
	if made.Evening != 0 {
		q.Evening = l.refTo(slices.IndexFunc(before.log, func(c *logged) bool { return c.Evening == made.Evening }) + 1)
	}
	return q, nil
}

// Deliver carries a queued command out as of its time, unless it has been before. After a refusal the ledger is as it was.
func (l *Ledger) Deliver(q Queued, online []ID) error {
	trial := *l
	trial.now = q.At
	err := trial.Once(q.Request, func() error { return trial.deliver(q, online) })
	if err == nil {
		trial.now = l.now
		*l = trial
	}
	return err
}

func (l *Ledger) deliver(q Queued, online []ID) error {
	c := q.withNames(func(name string) string {
		if id, known := q.Members[name]; known && id >= 0 && int(id) < len(l.labels) {
			return l.labels[id]
		}
		return name
	})
	if c.Corrects != nil {
		c.Corrects = new(l.seqOf(q.Target))
	}
	if beside := l.seqOf(q.Beside); c.Place.Before != 0 {
		c.Place = Place{Before: cmp.Or(beside, -1)}
	} else if c.Place.Evening != 0 {
		c.Place.Evening = cmp.Or(slices.IndexFunc(l.shownEvenings(), func(e evening) bool { return e.has(beside) })+1, -1)
	}
	switch {
	case c.Undo && l.seqOf(q.Target) != l.undoable:
		return fault.New(fault.Conflict, "not_last", "the change to be taken back is no longer the last")
	case c.Undo:
		return l.Undo(len(l.log))
	case c.Seating != nil:
		return l.seatIn(l.eveningOf(q), *c.Seating)
	case c.Row != nil && c.Corrects == nil && c.Place == Place{}:
		e := l.eveningOf(q)
		next, table, err := l.endOf(e)
		if err == nil {
			_, err = l.add(Change{Evening: e.id, Precedes: next.seq}, table, *c.Row, Place{})
		}
		return err
	}
	return l.do(c, nil, online)
}

func (e *evening) has(row int) bool {
	return slices.ContainsFunc(e.lines, func(l *line) bool { return l.seq == row })
}

// near reports whether a row of that time could belong to the evening.
func (e *evening) near(at int64) bool { return !e.apart && e.firstAt-Night <= at && e.open(at) }

// eveningOf returns the evening of a queued row or seating. One that it began is the same as another that was under way then.
func (l *Ledger) eveningOf(q Queued) evening {
	if first := l.seqOf(q.Evening); first > 0 {
		if i, found := l.findEvening(l.log[first-1].Evening); found {
			return l.evenings[i]
		}
	}
	if q.Seating == nil || !q.Seating.NewEvening {
		for _, e := range slices.Backward(l.evenings) {
			if e.near(q.At) {
				return e
			}
		}
	}
	return evening{id: len(l.log) + 1, firstAt: q.At}
}

// endOf returns the first row or seating with real cards after an evening, which is zero if there is none, and the table before it.
func (l *Ledger) endOf(e evening) (next logged, table *realTable, err error) {
	later := func(other evening) bool {
		return cmp.Or(cmp.Compare(other.firstAt, e.firstAt), cmp.Compare(other.id, e.id)) > 0
	}
	if !slices.ContainsFunc(l.evenings, later) {
		return next, &l.realTable, nil
	}
	changes := l.standing()
	i := slices.IndexFunc(changes, func(c *logged) bool {
		return (c.Seating != nil || c.Row != nil && c.Deal == nil) && later(l.evening(c.Evening))
	})
	if i < 0 {
		return next, &l.realTable, nil
	}
	var met accounts
	err = met.enterAll(changes[:i], &l.roster)
	return *changes[i], &met.realTable, err
}

// seatIn changes the real table at the end of an evening, and leaves that of later evenings as it is.
func (l *Ledger) seatIn(e evening, form SeatingForm) error {
	next, table, err := l.endOf(e)
	if err != nil {
		return err
	}
	then, begins := *l, e.id > len(l.log)
	then.realTable = *table
	c, err := then.seating(form)
	if err != nil {
		return err
	}
	if !table.HasRealCards() && form.Rules == nil {
		return invalid("no_seating", "nobody sat at a real table then: name the rules too")
	}
	if next.seq != 0 && table.HasRealCards() && (next.Seating == nil || next.Seating.Rules == nil) {
		was := &Seating{table.players, table.players[table.dealer], new(table.rules)}
		if err := l.Replay([]Change{{At: next.At, Evening: next.Evening, Seating: was, Precedes: next.seq, Resumes: true}}); err != nil {
			return err
		}
		next.seq = len(l.log)
	}
	if c.Evening, c.Precedes = e.id, next.seq; begins {
		c.Evening = len(l.log) + 1
	}
	return l.emit(c)
}
