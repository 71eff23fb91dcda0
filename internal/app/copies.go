package app

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

const copyPrefix = "copy:"

// sheetCopy is a server's sheet on a keeper's device, with an outbox. It follows the server only when
// the server has the whole outbox, so all commands in there are based on the same changes.
type sheetCopy struct {
	// seq is that of the copy's own log.
	seq int
	// original is as the server last told, and nil where there is no copy. shown has the outbox carried out on top.
	original, shown *ledger.Ledger
	outbox          []ledger.Queued
	standing
}

// standing is what a copy knows besides the changes. Its JSON is a stored format.
type standing struct {
	Opening  *Opening      `json:"opening,omitempty"`
	Online   bool          `json:"online,omitempty"`
	You      ledger.Reader `json:"you"`
	Clash    *ledger.Clash `json:"clash,omitempty"`
	Accepted int           `json:"accepted,omitempty"`
}

// copyEvent is one entry of a copy's log. Its JSON is a stored format.
type copyEvent struct {
	// Anew forgets all that came before.
	Anew    bool            `json:"anew,omitempty"`
	Changes []ledger.Change `json:"changes,omitempty"`
	Queued  *ledger.Queued  `json:"queued,omitempty"`
	// Settled are the ids of commands that leave the outbox.
	Settled  []string  `json:"settled,omitempty"`
	Standing *standing `json:"standing,omitempty"`
}

// after returns the copy after some events, of which the last has that seq.
func (s sheetCopy) after(events []copyEvent, seq int) (sheetCopy, error) {
	var changes []ledger.Change
	for _, e := range events {
		if e.Anew {
			s, changes = sheetCopy{}, nil
		}
		changes = append(changes, e.Changes...)
		s.outbox = slices.DeleteFunc(slices.Clone(s.outbox), func(q ledger.Queued) bool { return slices.Contains(e.Settled, q.ID) })
		if e.Queued != nil {
			s.outbox = append(s.outbox, *e.Queued)
		}
		s.standing = *cmp.Or(e.Standing, &s.standing)
	}
	if s.seq = seq; s.original == nil && len(changes) == 0 {
		return s, nil
	}
	s.original = cmp.Or(s.original, &ledger.Ledger{}).Fork(0)
	if err := s.original.Replay(changes); err != nil {
		return s, err
	}
	s.shown = s.original.Fork(0)
	for _, q := range s.outbox {
		_ = s.shown.Deliver(q, nil) // one that rested on a dropped one stays, and the server's refusal is shown
	}
	return s, nil
}

func replayCopy(known sheetCopy, read [][]Entry) (sheetCopy, error) {
	events, err := decodeAll[copyEvent](read[0])
	if err != nil || len(events) == 0 {
		return known, err
	}
	return known.after(events, read[0][len(events)-1].Seq)
}

func (a *App) openCopy(ctx context.Context, id string) (*replica[sheetCopy], error) {
	r, open := a.copies.Get(id)
	if !open {
		r = newReplica(a.Store, replayCopy, copyPrefix+id)
		a.copies.Add(id, r)
	}
	return r, r.refresh(ctx)
}

// readCopy returns nil unless this is a device with a copy of that sheet.
func (a *App) readCopy(ctx context.Context, id string) (*sheetCopy, error) {
	if !a.KeepsCopies {
		return nil, nil
	}
	r, err := a.openCopy(ctx, id)
	if s := r.state(); err == nil && s.original != nil {
		return &s, nil
	}
	return nil, err
}

// editCopy stores the event that a command returns, if any.
func (a *App) editCopy(ctx context.Context, id string, command func(sheetCopy) (*copyEvent, error)) (sheetCopy, error) {
	r, err := a.openCopy(ctx, id)
	if err != nil {
		return sheetCopy{}, err
	}
	return r.change(ctx, func(s sheetCopy) (sheetCopy, *Commit, error) {
		e, err := command(s)
		if e == nil || err != nil {
			return s, nil, err
		}
		appended, err := encodeAll(copyPrefix+id, []copyEvent{*e}, s.seq+1)
		if err != nil {
			return s, nil, err
		}
		commit := &Commit{Appends: []Entries{appended}}
		if e.Anew {
			appended.Entries[0].Checkpoint, commit.Truncations = true, []Cursor{{appended.Log, s.seq + 1}}
		}
		s, err = s.after([]copyEvent{*e}, s.seq+1)
		return s, commit, err
	})
}

func (s *sheetCopy) version() string { return copyPrefix + strconv.Itoa(s.seq) }

func (s *sheetCopy) waiting() (ids []string) {
	for _, q := range s.outbox {
		ids = append(ids, q.ID)
	}
	return ids
}

func (s *sheetCopy) sheet(now int64) *ledger.Sheet {
	sheet := s.shown.Sheet(now)
	sheet.Version, sheet.Online, sheet.You = s.version(), s.Online, s.You
	if s.Opening != nil {
		sheet.Waiting = []ledger.UndoKind{ledger.UndoSeating}
	}
	for _, q := range s.outbox {
		sheet.Waiting = append(sheet.Waiting, q.Kind())
	}
	if s.Clash != nil {
		sheet.Clash = new(*s.Clash)
		sheet.Clash.Mine = s.shown.Describe(s.Clash.Commands)
	}
	return sheet
}

// writeInCopy carries a command out on a copy, and puts it in the outbox.
func (a *App) writeInCopy(ctx context.Context, w Write, command ledger.Command) (*ledger.Sheet, error) {
	command.ID = cmp.Or(command.ID, NewSecret())
	after, err := a.editCopy(ctx, w.Sheet, func(s sheetCopy) (*copyEvent, error) {
		if s.original == nil {
			return nil, errNoSheet
		}
		q, err := s.shown.Fork(a.now()).Queue(command, w.Seq, len(s.original.Members()))
		if q == nil {
			return nil, err
		} else if len(s.outbox) >= maxOutbox {
			return nil, fault.New(fault.TooMany, "outbox_full", "at most %d changes wait for the server", maxOutbox)
		}
		return &copyEvent{Queued: q}, nil
	})
	if err != nil {
		return nil, err
	}
	sheet, _ := showOnly(after.sheet(a.now()), w.Shown)
	return sheet, nil
}
