package sheet

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/label"
)

// The commands here check a wish and return the change that fulfils it. None changes the book.

// Night is the pause, in milliseconds, after which a new evening begins though nobody ended the last.
const Night int64 = 6 * 60 * 60 * 1000

const maxNames = 100

// Open begins a book.
func Open(rules game.Rules, players []string, dealer, key string, now int64) (Change, error) {
	c, err := new(Book).Seat(Seating{Players: players, Dealer: dealer, Rules: &rules}, false, now)
	c.Key = key
	return c, err
}

// tonight returns the state that the next row meets, and whether it begins an evening.
func (b *Book) tonight(now int64) (s state, fresh bool) {
	if s, fresh = b.state, b.seq > 0 && now-b.lastAt > Night; fresh {
		s.closeEvening()
	}
	return s, fresh
}

// Seat changes the table. Players and a dealer that are left out stay; if the dealer leaves, the next in turn deals.
func (b *Book) Seat(wish Seating, newEvening bool, now int64) (Change, error) {
	if wish.Players == nil {
		wish.Players = b.players
	}
	if n := len(wish.Players); n < minPlayers || n > maxPlayers {
		return Change{}, invalid("bad_players", "a table has from %d to %d players, not %d", minPlayers, maxPlayers, n)
	}
	seating, names := Seating{Rules: wish.Rules}, len(b.names)
	for _, typed := range wish.Players {
		name, err := label.Name(typed)
		known := indexOf(b.names, name)
		switch {
		case err != nil:
			return Change{}, err
		case name == "":
			return Change{}, invalid("bad_name", "each player needs a name")
		case indexOf(seating.Players, name) >= 0:
			return Change{}, invalid("named_twice", "two players are called %s", name)
		case known >= 0:
			name = b.names[known]
		case names >= maxNames:
			return Change{}, fault.New(fault.TooMany, "too_many_players", "a sheet keeps at most %d names", maxNames)
		default:
			names++
		}
		seating.Players = append(seating.Players, name)
	}
	candidates := slices.Concat(b.players[b.dealer:], b.players, seating.Players)
	if wish.Dealer != "" {
		var err error
		if candidates, err = (&state{players: seating.Players}).find([]string{wish.Dealer}); err != nil {
			return Change{}, err
		}
	}
	seating.Dealer = candidates[slices.IndexFunc(candidates, func(name string) bool { return slices.Contains(seating.Players, name) })]
	_, fresh := b.tonight(now)
	return Change{At: now, NewEvening: newEvening || fresh, Seating: &seating}, nil
}

// Add enters a new row, and shows how it will look.
func (b *Book) Add(e Entry, now int64) (Change, *Line, error) {
	s, fresh := b.tonight(now)
	e, err := s.checked(e)
	if err != nil {
		return Change{}, nil, err
	}
	c := Change{At: now, NewEvening: fresh, Entry: &e, Dealer: s.players[s.dealerWith(e.Out)]}
	line, err := s.score(e, c.Dealer)
	return c, line, err
}

// before returns the changes with their corrections, where a row is among them, and the ledger that it met.
func (b *Book) before(row int) (changes []numbered, at int, l ledger, err error) {
	changes = corrected(b.standing)
	if at = place(changes, row); at == len(changes) || changes[at].seq != row || changes[at].Entry == nil {
		return nil, 0, l, fault.New(fault.NotFound, "no_row", "the sheet has no row with the number %d", row)
	}
	blank := changes[at]
	blank.Entry = nil
	l, err = ledgerOf(append(slices.Clone(changes[:at]), blank))
	l.dealer = slices.Index(l.players, blank.Dealer)
	return changes, at, l, err
}

// Correct replaces a row, or deletes it if e is nil. The players and the rules are those of its time.
func (b *Book) Correct(row int, e *Entry, now int64) (c Change, line *Line, err error) {
	changes, at, l, err := b.before(row)
	if err != nil {
		return c, nil, err
	}
	if e != nil {
		wish, s := *e, l.state
		if len(wish.Out) == 0 {
			wish.Out = changes[at].Entry.Out
		}
		if wish, err = s.checked(wish); err != nil {
			return c, nil, err
		}
		if line, err = s.score(wish, changes[at].Dealer); err != nil {
			return c, nil, err
		}
		e = &wish
	}
	changes[at].Entry = e
	_, err = ledgerOf(changes)
	return Change{At: now, Row: row, Entry: e}, line, err
}

// Undo takes back the last change that stands. The asker must have seen the change of number seq, the latest.
func (b *Book) Undo(seq int, now int64) (Change, error) {
	if seq != b.seq {
		return Change{}, fault.New(fault.Conflict, "stale", "the sheet has seq %d, not %d: look at it again", b.seq, seq)
	} else if b.undoable() == "" {
		return Change{}, invalid("nothing_to_undo", "there is nothing to undo")
	}
	return Change{At: now, Undo: true}, nil
}

func (b *Book) undoable() string {
	if len(b.standing) < 2 {
		return ""
	}
	switch last := b.standing[len(b.standing)-1]; {
	case last.Seating != nil, last.Rename != nil:
		return "seating"
	case last.Row == 0:
		return "row"
	case last.Entry != nil:
		return "correction"
	}
	return "deletion"
}

// Table is what a row meets, and so what a form for it must offer.
type Table struct {
	Rules   game.Options `json:"rules"`
	Kinds   []Kind       `json:"kinds"`
	MayPass bool         `json:"may_pass"`
	Players []string     `json:"players"`
	Dealer  string       `json:"dealer"`
	Out     []string     `json:"out"`
	Stock   int          `json:"stock"`
	// Bocks holds, for each round of Bock, the games that it still doubles.
	Bocks      []int `json:"bocks"`
	NewEvening bool  `json:"new_evening,omitempty"`
}

func (s *state) table() *Table {
	return &Table{
		Rules: s.rules.Options(), Kinds: s.kinds, MayPass: s.mayPass(), Players: s.players, Dealer: s.players[s.dealer],
		Out: append([]string{}, s.sittingOut(s.dealer)...), Stock: s.stock, Bocks: append([]int{}, s.bocks...),
	}
}

// TableAt returns the table as a row met it.
func (b *Book) TableAt(row int) (*Table, error) {
	_, _, l, err := b.before(row)
	if err != nil {
		return nil, err
	}
	return l.table(), nil
}
