package table

import (
	"errors"
	"fmt"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/sheet"
)

// Event is one entry of a table's log; exactly one field besides At is set. Its JSON is a stored format.
type Event struct {
	At         Millis      `json:"at,omitempty"`
	Checkpoint *Checkpoint `json:"checkpoint,omitempty"`
	Moved      *Moved      `json:"moved,omitempty"`
	// Ready is a seat that asks for the next deal.
	Ready *int `json:"ready,omitempty"`
	// Claimed is a seat that lays its hand down. The remaining cards follow as moves.
	Claimed *int `json:"claimed,omitempty"`
	// Changed replaces the round, and leaves the deal as it is.
	Changed  *Round    `json:"changed,omitempty"`
	Presence *Presence `json:"presence,omitempty"`
	Said     *Said     `json:"said,omitempty"`
}

// Checkpoint holds the whole state, so replay starts at the last one. Each deal begins with one.
type Checkpoint struct {
	Round Round          `json:"round"`
	Hands [4][]game.Card `json:"hands,omitzero"`
	Salt  string         `json:"salt,omitempty"`
	// Row scores the deal before, so that the checkpoints alone give the sheet.
	Row *sheet.Row `json:"row,omitempty"`
}

// Moved is a seat's move.
type Moved struct {
	Seat int `json:"seat"`
	game.Move
}

// Replay applies stored events, the last of which has number seq. For the zero
// Table, the first must be a checkpoint.
func (t *Table) Replay(events []Event, seq int) error {
	t.seq = seq - len(events)
	for _, e := range events {
		if err := t.apply(e); err != nil {
			return fmt.Errorf("event %d: %w", t.seq, err)
		}
	}
	return nil
}

func (t *Table) emit(e Event) error {
	e.At = t.env.Now
	if err := t.apply(e); err != nil {
		return err
	}
	t.queued = append(t.queued, e)
	return nil
}

func (t *Table) apply(e Event) (err error) {
	t.seq++
	switch {
	case e.Checkpoint != nil:
		t.dealtAt, t.readyAt = e.At, 0
		err = t.restore(e.Checkpoint)
	case e.Moved != nil:
		err = t.move(e.Moved.Seat, e.Moved.Move)
	case e.Ready != nil:
		t.ready[*e.Ready], t.readyAt = true, Earliest(t.readyAt, e.At)
	case e.Claimed != nil:
		t.claim = &shown{*e.Claimed, t.game.NumPlays()}
	case e.Changed != nil:
		t.round = e.Changed.clone()
	case e.Presence != nil:
		t.notePresence(*e.Presence, e.At)
	case e.Said != nil:
		t.round.hear(*e.Said)
	default:
		err = errors.New("unknown event: the database was written by a newer version")
	}
	if t.asked == t.seq {
		t.askedAt = e.At
	}
	return err
}

func (t *Table) restore(c *Checkpoint) (err error) {
	t.round, t.answers, t.ready, t.asked = c.Round.clone(), [4]game.Call{}, [4]bool{}, t.seq
	if t.fair, t.claim, t.record = nil, nil, ""; c.Salt != "" {
		t.fair = fairnessOf(c.Salt, c.Hands)
	}
	t.game, err = game.Replay(game.Record{Rules: c.Round.Rules, Stock: c.Round.Stock, Hands: c.Hands})
	return err
}

func (t *Table) move(seat int, m game.Move) error {
	g := t.facing(seat)
	if err := g.Apply(m); err != nil {
		return err
	}
	if t.game.Phase().AsksAll() {
		t.answer(seat, m.Call)
		return nil
	}
	t.game, t.asked = g, t.seq
	t.noteRecord()
	if result, ok := t.game.Result(); ok {
		for seat, amount := range result.Payout {
			t.at(seat).Total += amount
		}
		t.round.Stock += result.Stock
	}
	return nil
}

func (t *Table) answer(seat int, call game.Call) {
	if t.answers[seat] = call; slices.Contains(t.answers[:], "") {
		return
	}
	for _, call := range t.answers {
		// Of two who said Kontra, or Re, at once, it counts for the one nearer forehand.
		if t.game.Call(call) != nil {
			_ = t.game.Call(game.Pass)
		}
	}
	t.answers, t.asked = [4]game.Call{}, t.seq
}
