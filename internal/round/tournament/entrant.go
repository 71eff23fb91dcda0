package tournament

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

const (
	maxNumber       = 99_999
	maxClubLength   = 60
	maxReasonLength = 100
	maxSubstitutes  = 20
	maxPoints       = 1_000_000_000
)

// Entrant is a start number with its points, and the person who plays under it.
type Entrant struct {
	Number int `json:"number"`
	// Name is no other entrant's: the second of one name has his start number behind it.
	Name string `json:"name"`
	Club string `json:"club,omitempty"`
	// Bot marks one that fills an online table.
	Bot bool `json:"bot,omitempty"`
	// Out tells that he has dropped out, and is not drawn again.
	Out bool `json:"out,omitempty"`
	// Replaces are those who played under this number before, the first first.
	Replaces []Predecessor `json:"replaces,omitempty"`
}

// Predecessor has left his points to a substitute.
type Predecessor struct {
	Name string `json:"name"`
	// Until is the last round that he finished.
	Until int `json:"until"`
}

// nameIn returns who played a round to its end.
func (e Entrant) nameIn(round int) string {
	if i := slices.IndexFunc(e.Replaces, func(p Predecessor) bool { return p.Until >= round }); i >= 0 {
		return e.Replaces[i].Name
	}
	return e.Name
}

// EntrantForm is a person who enters.
type EntrantForm struct {
	// Number is the next one after the highest if left out.
	Number int    `json:"number,omitempty"`
	Name   string `json:"name"`
	Club   string `json:"club,omitempty"`
}

// Entrants returns all, by start number.
func (t *Tournament) Entrants() []Entrant {
	all := slices.AppendSeq([]Entrant{}, maps.Values(t.entrants))
	slices.SortFunc(all, func(a, b Entrant) int { return a.Number - b.Number })
	return all
}

// names has the keys of the names that are taken.
type names map[string]bool

func (t *Tournament) namesBut(number int) names {
	taken := names{}
	for _, e := range t.entrants {
		if e.Number != number {
			taken[ledger.NameKey(e.Name)] = true
		}
	}
	return taken
}

// label gives an entrant a club, and a name that no other has.
func (taken names) label(e *Entrant, typed, club string) error {
	name, err := ledger.CleanName(typed)
	if err != nil {
		return err
	} else if name == "" {
		return invalid("bad_name", "each entrant needs a name")
	}
	e.Name = name
	for n := e.Number; taken[ledger.NameKey(e.Name)]; n++ {
		mark, letters := fmt.Sprintf(" (%d)", n), []rune(name)
		e.Name = string(letters[:min(len(letters), ledger.MaxNameLength-len(mark))]) + mark
	}
	taken[ledger.NameKey(e.Name)] = true
	e.Club, err = ledger.CleanText(club, "club", maxClubLength)
	return err
}

// Enter adds entrants, who play from the next draw on, or at once at the last round's table of that number, unless it is 0.
func (t *Tournament) Enter(forms []EntrantForm, table int, sheets Sheets, seq *int) error {
	if err := t.checkFresh(seq, func(c Change) bool { return c.Draw != nil }); err != nil {
		return err
	}
	if len(forms) == 0 {
		return invalid("no_entrants", "name at least one entrant")
	} else if len(t.entrants)+len(forms) > MaxEntrants {
		return fault.New(fault.TooLarge, "too_many_entrants", "a tournament has at most %d entrants", MaxEntrants)
	}
	var c Change
	highest, given, taken := 0, map[int]bool{}, t.namesBut(0)
	for number := range t.entrants {
		highest, given[number] = max(highest, number), true
	}
	for _, f := range forms {
		if f.Number < 0 || f.Number > maxNumber {
			return invalid("bad_number", "a start number is from 1 to %d, not %d", maxNumber, f.Number)
		} else if f.Number != 0 && given[f.Number] {
			return conflict("number_taken", "two entrants would have the start number %d", f.Number)
		}
		highest, given[f.Number] = max(highest, f.Number), true
	}
	for _, f := range forms {
		if f.Number == 0 {
			highest++
		}
		e := Entrant{Number: cmp.Or(f.Number, highest)}
		if err := taken.label(&e, f.Name, f.Club); err != nil {
			return err
		}
		c.Entrants = append(c.Entrants, e)
	}
	if table != 0 {
		joined, err := t.table(len(t.rounds), table)
		if err != nil {
			return err
		}
		if c.Table, err = t.joinedBy(joined, c.Entrants, sheets); err != nil {
			return err
		}
	}
	t.emit(c)
	return nil
}

func (t *Tournament) joinedBy(table Table, latecomers []Entrant, sheets Sheets) (*Table, error) {
	switch {
	case t.Online != nil:
		return nil, errOnline
	case t.resultOf(table, sheets).Stage != Waiting:
		return nil, conflict("table_begun", "table %d has begun: a latecomer plays from the next round on, or as a substitute", table.Number)
	case len(table.Entrants)+len(latecomers) > largestTable:
		return nil, invalid("table_full", "a table has at most %d players", largestTable)
	}
	for _, e := range latecomers {
		table.Entrants = append(slices.Clip(table.Entrants), e.Number)
	}
	return &table, nil
}

func (t *Tournament) entrantToChange(number int, seq *int) (Entrant, error) {
	e, found := t.entrants[number]
	if !found {
		return e, fault.New(fault.NotFound, "no_entrant", "no entrant has the start number %d", number)
	} else if e.Bot {
		return e, conflict("bot", "%s is a bot, which comes and goes as the tables need it", e.Name)
	}
	return e, t.checkFresh(seq, func(c Change) bool {
		return slices.ContainsFunc(c.Entrants, func(e Entrant) bool { return e.Number == number })
	})
}

// Amendment changes an entrant. What is left out stays.
type Amendment struct {
	Name *string `json:"name,omitempty"`
	Club *string `json:"club,omitempty"`
	// Out is true for one who drops out, and false for one who is back.
	Out *bool `json:"out,omitempty"`
}

// Amend mends a name or a club, or lets an entrant drop out or come back.
func (t *Tournament) Amend(number int, a Amendment, sheets Sheets, seq *int) error {
	e, err := t.entrantToChange(number, seq)
	if err == nil {
		err = t.namesBut(number).label(&e, *cmp.Or(a.Name, &e.Name), *cmp.Or(a.Club, &e.Club))
	}
	if err != nil {
		return err
	}
	e.Out = *cmp.Or(a.Out, &e.Out)
	t.emit(Change{Entrants: []Entrant{e}, Table: t.reseated(e, sheets)})
	return nil
}

// Substitute gives an entrant's number and points to another person, and his seat too if his table still plays.
// Online the seat stays, and the name is free to be taken.
func (t *Tournament) Substitute(number int, name, club string, sheets Sheets, seq *int) error {
	e, err := t.entrantToChange(number, seq)
	if err != nil {
		return err
	} else if len(e.Replaces) >= maxSubstitutes {
		return fault.New(fault.TooMany, "too_many_substitutes", "a start number has at most %d substitutes", maxSubstitutes)
	}
	gone := Predecessor{e.Name, len(t.rounds)}
	if _, playing := t.playingAt(number, sheets); playing && t.Online == nil {
		gone.Until--
	}
	if err := t.namesBut(number).label(&e, name, club); err != nil {
		return err
	}
	// A request that is sent again without an id must not make him his own substitute.
	if e.Name != gone.Name {
		e.Replaces = append(slices.Clip(e.Replaces), gone)
	}
	e.Out = false
	c := Change{Entrants: []Entrant{e}, Table: t.reseated(e, sheets)}
	if t.Online != nil {
		c.Holdings = []Holding{{Entrant: number, Listed: true}}
	}
	t.emit(c)
	return nil
}

// playingAt returns an entrant's table in the last round, if that has not finished.
func (t *Tournament) playingAt(number int, sheets Sheets) (Table, bool) {
	for _, table := range t.lastTables() {
		if slices.Contains(table.Entrants, number) {
			stage := t.resultOf(table, sheets).Stage
			return table, stage == Waiting || stage == Playing
		}
	}
	return Table{}, false
}

// reseated returns an entrant's table after he has left it or come back, or nil if it stays. The last four cannot do without one.
func (t *Tournament) reseated(e Entrant, sheets Sheets) *Table {
	table, playing := t.playingAt(e.Number, sheets)
	switch left := slices.Contains(table.Left, e.Number); {
	case !playing || left == e.Out, e.Out && len(table.Entrants)-len(table.Left) == tableSize:
		return nil
	case e.Out:
		table.Left = append(slices.Clip(table.Left), e.Number)
	default:
		table.Left = slices.DeleteFunc(slices.Clone(table.Left), func(n int) bool { return n == e.Number })
	}
	return &table
}

// Penalty takes points off an entrant.
type Penalty struct {
	// Number names it, so that it can be lifted.
	Number int `json:"number"`
	PenaltyForm
}

// PenaltyForm is what is said of a penalty.
type PenaltyForm struct {
	// Entrant is a start number.
	Entrant int `json:"entrant"`
	// Points are taken off. Negative ones are a credit, as for a round missed through no fault of his.
	Points int    `json:"points"`
	Reason string `json:"reason"`
}

// Penalise adds a penalty, if the entrant has had none since seq.
func (t *Tournament) Penalise(p PenaltyForm, seq *int) (err error) {
	_, missing := t.entrantToChange(p.Entrant, nil)
	stale := t.checkFresh(seq, func(c Change) bool { return c.Penalty != nil && c.Penalty.Entrant == p.Entrant })
	p.Reason, err = ledger.CleanText(p.Reason, "reason", maxReasonLength)
	switch err = cmp.Or(missing, stale, err); {
	case err != nil:
		return err
	case p.Reason == "":
		return invalid("no_reason", "a penalty needs a reason")
	case p.Points == 0 || p.Points < -maxPoints || p.Points > maxPoints:
		return invalid("bad_penalty", "a penalty is from 1 to %d points, or as many below zero for a credit", maxPoints)
	}
	t.emit(Change{Penalty: &Penalty{len(t.log) + 1, p}})
	return nil
}

// Lift takes a penalty back.
func (t *Tournament) Lift(number int) error {
	if !slices.ContainsFunc(t.penalties, func(p Penalty) bool { return p.Number == number }) {
		return fault.New(fault.NotFound, "no_penalty", "no penalty has the number %d", number)
	}
	t.emit(Change{Lifts: number})
	return nil
}
