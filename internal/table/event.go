package table

import (
	"errors"
	"fmt"
	"slices"

	"schafkopf/game"
)

// Event is one entry of a table's log; exactly one field is set. Its JSON is a stored format.
type Event struct {
	Checkpoint *Checkpoint `json:"checkpoint,omitempty"`
	Moved      *Moved      `json:"moved,omitempty"`
	// Ready is a seat that asks for the next deal.
	Ready *int `json:"ready,omitempty"`
}

// Checkpoint holds the whole state, so replay starts at the last one. Each deal begins with one.
type Checkpoint struct {
	Round Round          `json:"round"`
	Hands [4][]game.Card `json:"hands,omitzero"`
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
	if err := t.apply(e); err != nil {
		return err
	}
	t.queued = append(t.queued, e)
	return nil
}

func (t *Table) apply(e Event) error {
	t.seq++
	switch {
	case e.Checkpoint != nil:
		return t.restore(e.Checkpoint)
	case e.Moved != nil:
		return t.move(e.Moved.Seat, e.Moved.Move)
	case e.Ready != nil:
		t.ready[*e.Ready] = true
		return nil
	}
	return errors.New("unknown event: the database was written by a newer version")
}

func (t *Table) restore(c *Checkpoint) (err error) {
	t.round, t.answers, t.ready, t.asked = c.Round, [4]game.Call{}, [4]bool{}, t.seq
	t.round.Players = slices.Clone(c.Round.Players)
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
