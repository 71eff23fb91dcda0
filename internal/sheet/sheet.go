// Package sheet is the score sheet of a round: its evenings, online or with real cards, and who owes whom.
package sheet

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
)

// Evening is one sitting. Its rows follow those of the evening before.
type Evening struct {
	Number int   `json:"number"`
	At     int64 `json:"at"`
	// Online is the evening's number at the online table, and 0 for one with real cards.
	Online int `json:"online,omitempty"`
	Count  int `json:"count"`
	Balance

	lines []*Line
}

// Record is how a player has done in one role.
type Record struct {
	Games  int `json:"games"`
	Won    int `json:"won"`
	Amount int `json:"amount"`
}

// Sheet is a round's season.
type Sheet struct {
	Seq int `json:"seq"`
	// Version changes whenever the sheet may have.
	Version string `json:"version"`
	// Names holds everybody who has an amount or a chair.
	Names []string `json:"names"`
	// Evenings are those with a row, the oldest first.
	Evenings []Evening `json:"evenings"`
	Balance
	// Records are by name, and then by the contract declared, or ramsch, or defence.
	Records map[string]map[string]*Record `json:"records"`
	// Next is nil where the round has only played online.
	Next *Table `json:"next,omitempty"`
	// Undo is what an undo would take back: row, correction, deletion or seating.
	Undo string `json:"undo,omitempty"`
	// Online tells that the round has an online table.
	Online bool `json:"online"`

	// shown are the evenings whose rows are written.
	shown []Evening
}

// Of sums up a book, which may be unopened, and the rows of the round's online table.
func Of(b *Book, online []Row, now int64) *Sheet {
	s := &Sheet{Seq: b.seq, Undo: b.undoable(), Names: append([]string{}, b.names...), Evenings: []Evening{}, Records: map[string]map[string]*Record{}}
	for _, lines := range b.evenings {
		if len(lines) > 0 {
			s.Evenings = append(s.Evenings, Evening{At: lines[0].At, lines: lines})
		}
	}
	s.addOnline(online)
	slices.SortStableFunc(s.Evenings, func(a, b Evening) int { return cmp.Compare(a.At, b.At) })

	season, debts := map[string]int{}, map[string]int{}
	for _, name := range s.Names {
		season[name], s.Records[name] = 0, map[string]*Record{}
	}
	for i := range s.Evenings {
		e, totals := &s.Evenings[i], map[string]int{}
		for _, line := range e.lines {
			for name, amount := range line.Amounts {
				totals[name] += amount
				s.note(line, name, amount)
			}
		}
		due := withStockReturned(totals)
		for name := range totals {
			season[name] += totals[name]
			debts[name] += due[name]
		}
		e.Number, e.Count, e.Balance = i+1, len(e.lines), Balance{totals, settle(due)}
	}
	s.Balance, s.shown = Balance{season, settle(debts)}, s.Evenings
	if b.seq > 0 {
		next, fresh := b.tonight(now)
		s.Next = next.table()
		s.Next.NewEvening = fresh || len(b.evenings[len(b.evenings)-1]) == 0
	}
	return s
}

func (s *Sheet) addOnline(rows []Row) {
	people := s.Names
	for i, row := range rows {
		rename := func(name string) string {
			if slices.Contains(row.Bots, name) && indexOf(people, name) >= 0 {
				name += " (Bot)"
			}
			if indexOf(s.Names, name) < 0 {
				s.Names = append(s.Names, name)
			}
			return s.Names[indexOf(s.Names, name)]
		}
		if i == 0 || row.Evening != rows[i-1].Evening {
			s.Evenings = append(s.Evenings, Evening{At: row.At, Online: row.Evening})
		}
		last := &s.Evenings[len(s.Evenings)-1]
		last.lines = append(last.lines, row.line(rename))
	}
}

func (s *Sheet) note(line *Line, name string, amount int) {
	if amount == 0 || !line.isGame() {
		return
	}
	role := "defence"
	if slices.Contains(line.Declarers, name) || !line.hasDeclarer() {
		role = line.call()
	}
	record := s.Records[name][role]
	if record == nil {
		record = &Record{}
		s.Records[name][role] = record
	}
	if record.Games, record.Amount = record.Games+1, record.Amount+amount; amount > 0 {
		record.Won++
	}
}

// ShowOnly leaves out the rows of all evenings but one, and reports whether there is such an evening.
func (s *Sheet) ShowOnly(evening int) bool {
	if s.shown = nil; evening >= 1 && evening <= len(s.Evenings) {
		s.shown = s.Evenings[evening-1 : evening]
	}
	return s.shown != nil
}

// JSON returns the sheet with its rows. It keeps their text in the book, which nobody else may use meanwhile.
func (s *Sheet) JSON() ([]byte, error) {
	head, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	parts := [][]byte{head[:len(head)-1], []byte(`,"rows":[`)}
	var separator []byte
	for _, e := range s.shown {
		for _, line := range e.lines {
			if line.encoded == nil {
				if line.encoded, err = json.Marshal(line); err != nil {
					return nil, err
				}
			}
			parts, separator = append(parts, separator, line.encoded), comma
		}
	}
	return bytes.Join(append(parts, []byte("]}\n")), nil), nil
}

var comma = []byte(",")
