package sheet

import (
	"errors"
	"slices"

	"schafkopf/game"
)

// Change is one entry of a book's log. Its JSON is a stored format.
type Change struct {
	// At is in milliseconds since 1970.
	At int64 `json:"at"`
	// ID is the sender's name for the change, and Sum a hash of his request, so that a repeat is known.
	ID  string `json:"id,omitempty"`
	Sum string `json:"sum,omitempty"`
	// Key is the hash of the keeper's token, in the first change.
	Key string `json:"key,omitempty"`

	// NewEvening comes before anything else that the change does.
	NewEvening bool     `json:"new_evening,omitempty"`
	Seating    *Seating `json:"seating,omitempty"`
	// Entry is a new row dealt by Dealer, unless it corrects the row of number Row. Row alone deletes.
	Entry  *Entry  `json:"entry,omitempty"`
	Dealer string  `json:"dealer,omitempty"`
	Row    int     `json:"row,omitempty"`
	Rename *Rename `json:"rename,omitempty"`
	// Undo takes back the last change that stands.
	Undo bool `json:"undo,omitempty"`
}

// Seating says who sits at the table from now on.
type Seating struct {
	Players []string `json:"players"`
	Dealer  string   `json:"dealer"`
	// Rules are nil where they stay.
	Rules *game.Rules `json:"rules,omitempty"`
}

// Book is the evenings that a round played with real cards: the replay of its log.
// Amounts are not stored, since correcting one row can change the Stock and the Bock of later ones.
type Book struct {
	seq  int
	key  string
	sums map[string]string
	// standing are the changes that were not undone.
	standing []numbered
	ledger
}

// numbered is a change with its place in the log. That of a new row is the row's number.
type numbered struct {
	Change
	seq int
}

// ledger is what the standing changes come to.
type ledger struct {
	state
	evenings [][]*Line
	// names holds all who have sat at the table, in the order of their coming.
	names  []string
	lastAt int64
}

// Seq returns the number of the last change, and 0 for a book that was never opened.
func (b *Book) Seq() int { return b.seq }

// KeptBy reports whether a token of that hash may write in the book.
func (b *Book) KeptBy(key string) bool { return b.seq > 0 && key == b.key }

// Sum returns the hash of the request that had that id, or "".
func (b *Book) Sum(id string) string { return b.sums[id] }

// Replay applies the next changes of the log. After an error the book must not be used.
func (b *Book) Replay(changes []Change) (err error) {
	rewritten := false
	for _, c := range changes {
		if b.seq++; b.seq == 1 {
			b.key, b.sums = c.Key, map[string]string{}
		}
		if c.ID != "" {
			b.sums[c.ID] = c.Sum
		}
		switch {
		case c.Undo:
			b.standing, rewritten = b.standing[:len(b.standing)-1], true
		case c.Entry == nil && c.Seating == nil && c.Row == 0 && c.Rename == nil:
			return errors.New("unknown change: the database was written by a newer version")
		default:
			b.standing, rewritten = append(b.standing, numbered{c, b.seq}), rewritten || c.Row != 0 || c.Rename != nil
			if !rewritten {
				err = b.enter(numbered{c, b.seq})
			}
		}
		if err != nil {
			return err
		}
	}
	if rewritten {
		b.ledger, err = ledgerOf(corrected(b.standing))
	}
	return err
}

// corrected folds corrections, deletions and new names into the changes that they are about.
func corrected(changes []numbered) (folded []numbered) {
	for _, c := range changes {
		switch {
		case c.Rename != nil:
			for i := range folded {
				c.Rename.apply(&folded[i].Change)
			}
		case c.Row != 0:
			folded[place(folded, c.Row)].Entry = c.Entry
		default:
			folded = append(folded, c)
		}
	}
	return folded
}

// place returns where the change of that number is, or would be.
func place(changes []numbered, seq int) int {
	i, _ := slices.BinarySearchFunc(changes, seq, func(c numbered, seq int) int { return c.seq - seq })
	return i
}

func ledgerOf(changes []numbered) (l ledger, err error) {
	for _, c := range changes {
		if err := l.enter(c); err != nil {
			return l, err
		}
	}
	return l, nil
}

func (l *ledger) enter(c numbered) error {
	if l.lastAt = c.At; c.NewEvening || l.evenings == nil {
		l.evenings = append(l.evenings, nil)
		l.closeEvening()
	}
	if c.Seating != nil {
		l.seat(c.Seating)
		for _, name := range l.players {
			if !slices.Contains(l.names, name) {
				l.names = append(l.names, name)
			}
		}
	}
	if c.Entry == nil {
		return nil
	}
	line, err := l.score(*c.Entry, c.Dealer)
	if err != nil {
		return err
	}
	line.Number, line.At = c.seq, c.At
	last := &l.evenings[len(l.evenings)-1]
	*last = append(*last, line)
	return nil
}
