package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
)

// Event is one entry of a table's log; exactly one field besides At is set. Its JSON is a stored format.
type Event struct {
	At         Millis      `json:"at,omitempty"`
	Checkpoint *Checkpoint `json:"checkpoint,omitempty"`
	Moved      *Moved      `json:"moved,omitempty"`
	// Ready is a seat that asks for the next deal.
	Ready *int `json:"ready,omitempty"`
	// LaidDown is a seat that lays its hand down. The remaining cards follow as moves.
	LaidDown *int `json:"laid_down,omitempty"`
	// TookBack is a seat that takes back its last card, and with it all later ones.
	TookBack *int `json:"took_back,omitempty"`
	// Hinted is a seat that has been given a hint.
	Hinted *int `json:"hinted,omitempty"`
	// Changed replaces the sitting, and leaves the deal as it is.
	Changed  *Sitting  `json:"changed,omitempty"`
	Presence *Presence `json:"presence,omitempty"`
	Said     *Said     `json:"said,omitempty"`
	// Claimed asks for a column, in place of any earlier claim for it or by that player.
	Claimed *Claim `json:"claimed,omitempty"`
	// Ledger is the seq that the ledger has come to. So the table's seq moves with all
	// that its views show, and of two writers to one round one always loses.
	Ledger int `json:"ledger,omitempty"`
}

// Checkpoint holds the whole state, so replay starts at the last one. Each deal begins with one.
type Checkpoint struct {
	Sitting Sitting     `json:"sitting"`
	Talk    []Said      `json:"talk,omitempty"`
	Game    game.Record `json:"game"`
	Salt    string      `json:"salt,omitempty"`
	// Progress is nil at the beginning of a deal.
	Progress *Progress `json:"progress,omitempty"`
}

// Moved is a seat's move.
type Moved struct {
	Seat int `json:"seat"`
	game.Move
	// As is the level of a bot that had to move at a lower one than the table's.
	As bot.Level `json:"as,omitempty"`
	// StandIn tells that a bot chose this bid or card for a person.
	StandIn bool `json:"stand_in,omitempty"`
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

// Snapshot returns a checkpoint that can stand for all events so far.
func (t *Table) Snapshot() *Checkpoint {
	c := &Checkpoint{Sitting: t.sitting.clone(), Talk: t.talk, Game: t.game.Record(), Progress: new(t.Progress)}
	if t.fair != nil {
		c.Salt = t.fair.Salt
	}
	return c
}

// NoteLedger logs that the ledger has changed, unless another event does.
func (t *Table) NoteLedger() error {
	if len(t.queued) > 0 {
		return nil
	}
	return t.emit(Event{Ledger: t.ledger.Seq()})
}

func (t *Table) emit(e Event) error {
	e.At = t.env.Now
	if err := t.apply(e); err != nil {
		return err
	}
	t.queued = append(t.queued, e)
	return nil
}

func (t *Table) emitSitting() error { return t.emit(Event{Changed: new(t.sitting.clone())}) }

func (t *Table) apply(e Event) (err error) {
	t.seq++
	if e.Presence == nil && e.Claimed == nil && e.Ledger == 0 {
		t.ActiveAt = e.At
	}
	switch {
	case e.Checkpoint != nil:
		err = t.restore(e.Checkpoint, e.At)
	case e.Moved != nil:
		err = t.move(*e.Moved)
	case e.Ready != nil:
		t.Ready[*e.Ready], t.ReadyAt = true, Earliest(t.ReadyAt, e.At)
	case e.LaidDown != nil:
		t.LaidDown = &Shown{*e.LaidDown, t.game.NumPlays()}
	case e.TookBack != nil:
		err = t.rewind(*e.TookBack)
	case e.Hinted != nil:
		t.Assisted[*e.Hinted] = true
	case e.Changed != nil:
		t.sitting = e.Changed.clone()
	case e.Presence != nil:
		t.notePresence(*e.Presence, e.At)
	case e.Said != nil:
		t.hear(*e.Said)
	case e.Claimed != nil:
		t.noteClaim(*e.Claimed)
	case e.Ledger == 0:
		err = errors.New("unknown event")
	}
	if t.Asked == t.seq && e.Checkpoint == nil {
		t.AskedAt = e.At
	}
	return err
}

func (t *Table) restore(c *Checkpoint, at Millis) (err error) {
	t.sitting, t.talk, t.fair = c.Sitting.clone(), c.Talk, nil
	t.Progress = *cmp.Or(c.Progress, &Progress{Asked: t.seq, AskedAt: at, DealtAt: at, ActiveAt: at})
	if c.Salt != "" {
		t.fair = fairnessOf(c.Salt, c.Game.Hands)
	}
	t.game, err = game.Replay(c.Game)
	return err
}

func (t *Table) move(m Moved) error {
	g := t.facing(m.Seat)
	if err := g.Apply(m.Move); err != nil {
		return err
	}
	t.PlayedAs[m.Seat] = cmp.Or(m.As, t.PlayedAs[m.Seat])
	t.Assisted[m.Seat] = t.Assisted[m.Seat] || m.StandIn
	if m.StandIn && t.IsPublic() {
		t.Missed[m.Seat]++
	}
	if g.NumPlays() > t.game.NumPlays() {
		t.LastCards[m.Seat] = t.seq
	}
	if t.game.Phase().AsksAll() {
		t.answer(m.Seat, m.Call)
	} else {
		t.game, t.Asked = g, t.seq
	}
	return nil
}

func (t *Table) answer(seat int, call game.Call) {
	if t.Answers[seat] = call; slices.Contains(t.Answers[:], "") {
		return
	}
	for _, call := range t.Answers {
		// Of two who said Kontra, or Re, at once, it counts for the one nearer forehand.
		if t.game.Call(call) != nil {
			_ = t.game.Call(game.Pass)
		}
	}
	t.Answers, t.Asked = [4]game.Call{}, t.seq
}
