package schema2

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/round/ledger"
)

func decode[T any](log []Entry) ([]T, error) {
	values := make([]T, len(log))
	for i, e := range log {
		if err := json.Unmarshal(e.Body, &values[i]); err != nil {
			return nil, fmt.Errorf("entry %d: %w", e.Seq, err)
		}
	}
	return values, nil
}

type change struct {
	At int64
	ledger.Request
	// Key is the hash of the keeper's token, in the first change.
	Key        string
	NewEvening bool `json:"new_evening"`
	Seating    *struct {
		Players []string
		Dealer  string
		Rules   *game.Rules
	}
	// Entry is a new row dealt by Dealer, unless it corrects the row of number Row. Row alone deletes.
	Entry  *ledger.Entry
	Dealer string
	Row    int
	Rename *struct{ From, To string }
	Undo   bool
}

type sheet struct {
	changes []ledger.Change
	// names are in the order of their coming, as they are spelled by now. ids are their members.
	names []string
	ids   []ledger.ID
	// renamedAt holds, by index of a name, the seq at which it last changed by more than letter case.
	renamedAt map[int]int
}

// convertSheet keeps of a change that was undone, and of the undo, only what makes a repeat known. Without ids it only finds the names.
func convertSheet(old []change, ids []ledger.ID) *sheet {
	s := &sheet{changes: make([]ledger.Change, len(old)), ids: ids, renamedAt: map[int]int{}}
	var standing []int
	for i, c := range old {
		s.changes[i] = ledger.Change{At: c.At, Request: c.Request}
		if !c.Undo {
			standing = append(standing, i)
		} else if len(standing) > 0 {
			standing = standing[:len(standing)-1]
		}
	}
	evening := 0
	for _, i := range standing {
		from, to := old[i], &s.changes[i]
		if from.NewEvening || evening == 0 {
			evening = i + 1
		}
		switch {
		case from.Seating != nil:
			s.enrol(from.Seating.Players, to)
			to.Evening, to.Seating = evening, &ledger.Seating{Players: s.members(from.Seating.Players), Dealer: s.member(from.Seating.Dealer), Rules: from.Seating.Rules}
		case from.Rename != nil:
			to.Renames = []ledger.Rename{{Member: s.member(from.Rename.From), Name: from.Rename.To}}
			name := slices.Index(s.names, from.Rename.From)
			s.names[name] = from.Rename.To
			if !strings.EqualFold(from.Rename.From, from.Rename.To) {
				s.renamedAt[name] = i + 1
			}
		case from.Row != 0:
			to.Corrects, to.Row, to.Dealer = from.Row, s.row(from.Entry), s.changes[from.Row-1].Dealer
		default:
			to.Evening, to.Row, to.Dealer = evening, s.row(from.Entry), s.member(from.Dealer)
		}
		if from.Key != "" {
			to.Keepers = &ledger.Keepers{Pens: []ledger.Pen{{Credentials: ledger.Credentials{Key: from.Key}}}}
		}
	}
	return s
}

func (s *sheet) enrol(names []string, c *ledger.Change) {
	for _, name := range names {
		if !slices.Contains(s.names, name) {
			s.names = append(s.names, name)
			c.Joined = append(c.Joined, ledger.Joining{Member: s.member(name), Name: name})
		}
	}
}

func (s *sheet) member(name string) ledger.ID {
	if s.ids == nil {
		return ledger.Nobody
	}
	return s.ids[slices.Index(s.names, name)]
}

func (s *sheet) members(names []string) (ids []ledger.ID) {
	for _, name := range names {
		ids = append(ids, s.member(name))
	}
	return ids
}

func (s *sheet) row(e *ledger.Entry) *ledger.Row {
	if e == nil {
		return nil
	}
	amounts := map[ledger.ID]int{}
	for name, amount := range e.Amounts {
		amounts[s.member(name)] = amount
	}
	return new(ledger.WithPlayers(*e, s.members(e.Declarers), s.members(e.Out), amounts))
}
