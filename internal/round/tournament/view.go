package tournament

import (
	"fmt"

	"schafkopf/game"
	"schafkopf/internal/round/ledger"
)

// View is a tournament as it is shown.
type View struct {
	// Seq is what a write is based on. Version changes also with the tables' sheets.
	Seq     int          `json:"seq"`
	Version string       `json:"version"`
	Name    string       `json:"name"`
	Rules   game.Options `json:"rules"`
	// Rounds is how many are planned, and Deals how many count for each player in one.
	Rounds  int     `json:"rounds"`
	Deals   int     `json:"deals"`
	Scoring Scoring `json:"scoring"`
	// Online is absent with real cards.
	Online *OnlineView `json:"online,omitempty"`
	// Final tells that every table of every round has finished.
	Final   bool        `json:"final"`
	Ranking []Standing  `json:"ranking"`
	Drawn   []RoundView `json:"drawn"`
	// Entrants, by start number, and Penalties are shown to the organiser alone.
	Entrants  []Entrant `json:"entrants,omitempty"`
	Penalties []Penalty `json:"penalties,omitempty"`
}

// RoundView is a round's seating, with its results so far.
type RoundView struct {
	Number int         `json:"number"`
	Tables []TableView `json:"tables"`
	// Repeats are the pairs of start numbers who have met in an earlier round.
	Repeats [][2]int `json:"repeats,omitempty"`
}

// TableView is one table of a round.
type TableView struct {
	Number int `json:"number"`
	// Players sit clockwise, and the first deals first. Entrants are their start numbers.
	Players  []string `json:"players"`
	Entrants []int    `json:"entrants"`
	// Left are the start numbers of those without whom the others play on.
	Left []int `json:"left,omitempty"`
	// Pauses are the places, clockwise from the dealer and among those who play on, that sit a deal out.
	Pauses []int `json:"pauses,omitempty"`
	Result
	// ZeroSum tells that its totals must sum to zero.
	ZeroSum bool `json:"zero_sum,omitempty"`

	// Sheet, and SheetPoints once that has rows, are shown to the organiser alone.
	Sheet       string `json:"sheet,omitempty"`
	SheetPoints []int  `json:"sheet_points,omitempty"`
	// Token is that of the sheet's keeper. Only a draw and a round's pens have it.
	Token string `json:"token,omitempty"`
}

// Version changes whenever a view may have.
func (t *Tournament) Version(sheets Sheets) string {
	changes := 0
	for _, l := range sheets {
		changes += l.Seq()
	}
	return fmt.Sprintf("%d.%d", len(t.log), changes)
}

// View is for anybody: it has nothing with which to reach a sheet.
func (t *Tournament) View(sheets Sheets) *View {
	v := &View{
		Seq: len(t.log), Version: t.Version(sheets), Name: t.Name, Rules: t.Rules.Options(), Rounds: t.Rounds, Deals: t.Deals, Scoring: t.Scoring,
		Online: t.showOnline(), Final: len(t.rounds) == t.Rounds, Drawn: []RoundView{},
	}
	seatings := seatingsOf(t.rounds)
	for i, r := range t.rounds {
		shown := RoundView{Number: r.Number, Repeats: Repeats(seatings[i], seatings[:i])}
		for _, table := range r.Tables {
			result := t.resultOf(table, sheets)
			v.Final = v.Final && result.Stage == Finished
			shown.Tables = append(shown.Tables, TableView{
				Number: table.Number, Players: t.namesAt(table), Entrants: table.Entrants, Left: table.Left, Result: result, ZeroSum: t.zeroSum(table, result.Due),
				Pauses: ledger.Pauses(len(table.Entrants) - len(table.Left)),
			})
		}
		if t.duplicate() {
			compareChairs(shown.Tables)
		}
		v.Drawn = append(v.Drawn, shown)
	}
	v.Ranking = t.ranking(v.Drawn)
	return v
}

// Desk is the view for an organiser.
func (t *Tournament) Desk(sheets Sheets) *View {
	v := t.View(sheets)
	v.Entrants, v.Penalties = t.Entrants(), t.penalties
	for _, table := range t.Tables() {
		shown := &v.Drawn[table.Round-1].Tables[table.Number-1]
		shown.Sheet, shown.SheetPoints = table.Sheet, shown.onSheet
	}
	return v
}
