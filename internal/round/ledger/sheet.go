package ledger

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"strconv"

	"schafkopf/game"
)

// Evening is one sitting. Its rows follow those of the evening before.
type Evening struct {
	// Number counts from 1.
	Number int `json:"number"`
	// At is in milliseconds since 1970.
	At int64 `json:"at"`
	// Online is the evening's number at the online table, and 0 for one with real cards alone.
	Online int `json:"online,omitempty"`
	Count  int `json:"count"`
	Balance
}

// Statistics are how a player has done in one role. The amount is that of the rows in the sheet's currency.
type Statistics struct {
	Games  int `json:"games"`
	Won    int `json:"won"`
	Amount int `json:"amount"`
}

// Reader is what the one who asked for a sheet is to the round.
type Reader struct {
	// Name is that of his column, if he has one.
	Name   *string `json:"name,omitempty"`
	Keeper bool    `json:"keeper,omitempty"`
	// MayKeep says that nobody keeps the sheet yet, and that he could.
	MayKeep bool `json:"may_keep,omitempty"`
}

// Sheet is a round's season, as it is shown.
type Sheet struct {
	Seq int `json:"seq"`
	// Version changes whenever the sheet may have.
	Version string `json:"version"`
	// Names holds everybody who has an amount or a chair, in the order of their coming.
	Names []string `json:"names"`
	// Bots are the names that are no person's.
	Bots []string `json:"bots"`
	// Evenings are those with a row, the oldest first.
	Evenings []Evening `json:"evenings"`
	// Current is the number of the evening in which the round last played, or 0.
	Current int `json:"current"`
	Balance
	// Records are by name, and then by the contract declared, or ramsch, or defence.
	Records map[string]map[string]*Statistics `json:"records"`
	// Next is absent where the round has only played online.
	Next *Table `json:"next,omitempty"`
	// Undo is the kind of Undoable, with seating for all that is no change of a row.
	Undo     UndoKind  `json:"undo,omitempty"`
	Undoable *Undoable `json:"undoable,omitempty"`
	// Tournament is set where the round is a tournament's table.
	Tournament *Tally `json:"tournament,omitempty"`
	// Online tells that the round has an online table.
	Online bool   `json:"online"`
	You    Reader `json:"you"`
	// Waiting and Clash are set in a device's copy alone: its changes that the server lacks, and why the server will not take them.
	Waiting []UndoKind `json:"waiting,omitempty"`
	Clash   *Clash     `json:"clash,omitempty"`
	// Rows are those of the evening that was asked for, or else of all.
	Rows []*Line `json:"rows"`

	evenings, shown []evening
}

// Version changes whenever the sheet may have.
func (l *Ledger) Version() string { return strconv.Itoa(len(l.log)) }

// shownEvenings returns those with a row, the oldest first.
func (a *accounts) shownEvenings() []evening {
	shown := slices.DeleteFunc(slices.Clone(a.evenings), func(e evening) bool { return len(e.lines) == 0 })
	slices.SortStableFunc(shown, func(a, b evening) int { return cmp.Compare(a.lines[0].At, b.lines[0].At) })
	return shown
}

// Names returns the columns of the sheet in the order of their coming, and those among them that are bots'.
func (r *roster) Names() (names, bots []string) {
	names, bots = []string{}, []string{}
	for _, id := range r.arrivals {
		if !slices.Contains(names, r.labels[id]) {
			names = append(names, r.labels[id])
		}
		if r.members[id].Bot != "" {
			bots = append(bots, r.labels[id])
		}
	}
	return names, bots
}

// Sheet sums the ledger up.
func (l *Ledger) Sheet(now int64) *Sheet {
	s := &Sheet{
		Seq: len(l.log), Version: l.Version(), Evenings: []Evening{}, Records: map[string]map[string]*Statistics{},
		Undoable: l.describeUndo(), Tournament: l.Tally(), evenings: l.shownEvenings(),
	}
	s.Names, s.Bots = l.Names()
	lastAt, currency := int64(0), l.rules.Currency()
	for i, e := range s.evenings {
		s.Evenings = append(s.Evenings, Evening{i + 1, e.lines[0].At, e.online, len(e.lines), balanceOf(s.evenings[i:i+1], e.currency, nil)})
		if at := e.lines[len(e.lines)-1].At; at >= lastAt {
			s.Current, lastAt, currency = i+1, at, e.currency
		}
	}
	s.Balance = balanceOf(s.evenings, currency, s.Names)
	for _, name := range s.Names {
		s.Records[name] = map[string]*Statistics{}
	}
	for _, e := range s.evenings {
		for _, line := range e.lines {
			s.note(&line.Line)
		}
	}
	if s.Undoable != nil {
		if s.Undo = s.Undoable.Kind; s.Undoable.Row == nil {
			s.Undo = UndoSeating
		}
	}
	if l.HasRealCards() {
		tonight := l.tonight(now)
		s.Next = l.describe(&l.realTable, tonight)
		s.Next.NewEvening = len(tonight.lines) == 0
	}
	s.show(s.evenings)
	return s
}

func (s *Sheet) note(line *Line) {
	for name, amount := range line.Amounts {
		if amount == 0 || !line.isGame() {
			continue
		}
		role := "defence"
		if slices.Contains(line.Declarers, name) || !(game.Contract{Kind: game.Kind(line.Kind)}).HasDeclarer() {
			role = line.call()
		}
		stats := s.Records[name][role]
		if stats == nil {
			stats = &Statistics{}
			s.Records[name][role] = stats
		}
		if stats.Games++; line.Currency == s.Currency {
			stats.Amount += amount
		}
		if amount > 0 {
			stats.Won++
		}
	}
}

func (s *Sheet) show(evenings []evening) {
	s.shown, s.Rows = evenings, []*Line{}
	for _, e := range evenings {
		for _, line := range e.lines {
			s.Rows = append(s.Rows, &line.Line)
		}
	}
}

// ShowOnly leaves out the rows of all evenings but one. If there is no such evening, it leaves out all.
func (s *Sheet) ShowOnly(evening int) error {
	if evening < 1 || evening > len(s.evenings) {
		s.show(nil)
		return errNoEvening(len(s.evenings))
	}
	s.show(s.evenings[evening-1 : evening])
	return nil
}

// WriteJSON writes what [json.Marshal] would, but encodes each row only once in its life.
func (s *Sheet) WriteJSON(w io.Writer) error {
	head := *s
	head.Rows = []*Line{}
	text, err := json.Marshal(&head)
	if err != nil {
		return err
	}
	var rows [][]byte
	for _, e := range s.shown {
		for _, line := range e.lines {
			if line.encoded.Load() == nil {
				encoded, err := json.Marshal(&line.Line)
				if err != nil {
					return err
				}
				line.encoded.Store(&encoded)
			}
			rows = append(rows, *line.encoded.Load())
		}
	}
	_, err = w.Write(slices.Concat(text[:len(text)-len("]}")], bytes.Join(rows, []byte(",")), []byte("]}\n")))
	return err
}

// Settlement is how an evening ended.
type Settlement struct {
	Balance
	// Stock is what was left in the pot. The payments share it out.
	Stock int `json:"stock,omitempty"`
	// Bots are the round's names that are no person's.
	Bots []string `json:"bots"`
}

// Settle sums one evening up.
func (l *Ledger) Settle(id int) Settlement {
	e := l.evening(id)
	_, bots := l.Names()
	return Settlement{balanceOf([]evening{e}, e.currency, nil), e.stock, bots}
}
