package tournament

import (
	"cmp"
	"slices"

	"schafkopf/internal/round/ledger"
)

// Stage is how far a table is.
type Stage string

// The stages. A table is Disputed when its sheet has come to differ from the totals that were typed, which count until the organiser decides.
const (
	Waiting  Stage = "waiting"
	Playing  Stage = "playing"
	Finished Stage = "finished"
	Disputed Stage = "disputed"
)

// Result is what counts of a table so far.
type Result struct {
	Stage Stage `json:"stage"`
	// Played and Due are deals. A table of five or more has more of them due than count for one player.
	Played int `json:"played"`
	Due    int `json:"due"`
	// Points are in the order of the players.
	Points []int `json:"points"`
	// Typed tells that they are from paper.
	Typed bool `json:"typed,omitempty"`

	// onSheet are the sheet's points, and nil while it has no rows.
	onSheet []int
}

// Totals are a table's points from paper.
type Totals struct {
	// Points are those that count, in the order of the players.
	Points []int `json:"points"`
	// Played is set for a table that broke off after so many deals.
	Played *int `json:"played,omitempty"`
	// Overrules are the points on the table's sheet, where the organiser has seen that they differ.
	Overrules []int `json:"overrules,omitempty"`
}

func (t *Tournament) dealsDue(players int) int {
	return ledger.DealsUntil(slices.Repeat([]int{t.Deals}, players), 0)
}

func (t *Tournament) resultOf(table Table, sheets Sheets) Result {
	r := Result{Stage: Waiting, Due: t.dealsDue(len(table.Entrants) - len(table.Left)), Points: make([]int, len(table.Entrants))}
	if l := sheets[table.Sheet]; l != nil && l.Fixture() != nil {
		tally := l.Tally()
		r.Played, r.Due = tally.Played, tally.Due
		copy(r.Points, tally.Points)
		if r.Played > 0 || slices.ContainsFunc(r.Points, func(points int) bool { return points != 0 }) {
			r.Stage, r.onSheet = Playing, r.Points
		}
		if r.Played == r.Due {
			r.Stage = Finished
		}
	}
	if typed := table.Typed; typed != nil {
		r.Stage, r.Points, r.Typed, r.Played = Finished, typed.Points, true, *cmp.Or(typed.Played, &r.Due)
		if typed.disagree(r.onSheet) {
			r.Stage = Disputed
		}
	}
	return r
}

func (t *Totals) disagree(onSheet []int) bool {
	return onSheet != nil && !slices.Equal(onSheet, t.Points) && !slices.Equal(onSheet, t.Overrules)
}

func (t *Tournament) tableToChange(round, number int, seq *int) (Table, error) {
	table, err := t.table(round, number)
	return table, cmp.Or(err, t.checkFresh(seq, func(c Change) bool {
		return c.Draw != nil && c.Draw.Number == round || c.Table != nil && c.Table.Round == round && c.Table.Number == number
	}))
}

// TypeTotals enters or corrects the totals of a table in any round. They finish it.
func (t *Tournament) TypeTotals(round, number int, totals Totals, sheets Sheets, seq *int) error {
	table, err := t.tableToChange(round, number, seq)
	if err != nil {
		return err
	}
	r := t.resultOf(table, sheets)
	switch played := *cmp.Or(totals.Played, &r.Due); {
	case t.Online != nil:
		return errOnline
	case len(totals.Points) != len(table.Entrants):
		return invalid("totals_count", "table %d has %d players, so it needs as many totals, not %d", number, len(table.Entrants), len(totals.Points))
	case played < 0 || played > r.Due:
		return invalid("totals_played", "this table plays from 0 to %d deals, not %d", r.Due, played)
	case slices.Equal(totals.Points, r.onSheet): // possible, since they were written row by row
	default:
		if err := t.checkTotals(table, totals.Points, played); err != nil {
			return err
		}
	}
	if totals.disagree(r.onSheet) {
		return conflict("totals_disagree", "the table's sheet gives %v: mend either, or send these as overrules", r.onSheet)
	}
	if !slices.Equal(totals.Overrules, r.onSheet) {
		totals.Overrules = nil
	}
	table.Typed = &totals
	t.emit(Change{Table: &table})
	return nil
}

// DeleteTotals lets a table's sheet count again.
func (t *Tournament) DeleteTotals(round, number int, seq *int) error {
	table, err := t.tableToChange(round, number, seq)
	if err == nil && table.Typed != nil {
		table.Typed = nil
		t.emit(Change{Table: &table})
	}
	return err
}
