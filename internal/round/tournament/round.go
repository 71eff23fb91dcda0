package tournament

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// Round is one draw.
type Round struct {
	// Number counts from 1.
	Number int     `json:"number"`
	Tables []Table `json:"tables"`
	// Plan is for the later rounds, should the field stay as it is. No reply shows it.
	Plan []Seating `json:"plan,omitempty"`
}

// Table is those who play together in one round.
type Table struct {
	Round  int `json:"round"`
	Number int `json:"number"`
	// Sheet is the id of the table's ledger.
	Sheet string `json:"sheet"`
	// Entrants sit clockwise, and the first deals first. Left are those of them without whom the others play on.
	Entrants []int   `json:"entrants"`
	Left     []int   `json:"left,omitempty"`
	Typed    *Totals `json:"typed,omitempty"`
}

func (t Table) typedPoints() []int {
	if t.Typed == nil {
		return nil
	}
	return t.Typed.Points
}

// Drawn returns the rounds so far. The caller must not change them.
func (t *Tournament) Drawn() []Round { return t.rounds }

// Tables returns those of all rounds.
func (t *Tournament) Tables() (all []Table) {
	for _, r := range t.rounds {
		all = append(all, r.Tables...)
	}
	return all
}

func (t *Tournament) lastTables() []Table {
	if len(t.rounds) == 0 {
		return nil
	}
	return t.rounds[len(t.rounds)-1].Tables
}

// Round returns a round that has been drawn.
func (t *Tournament) Round(number int) (Round, error) {
	if number < 1 || number > len(t.rounds) {
		return Round{}, fault.New(fault.NotFound, "no_round", "round %d has not been drawn", number)
	}
	return t.rounds[number-1], nil
}

func (t *Tournament) table(round, number int) (Table, error) {
	r, err := t.Round(round)
	if err != nil {
		return Table{}, err
	} else if number < 1 || number > len(r.Tables) {
		return Table{}, fault.New(fault.NotFound, "no_table", "round %d has no table %d", round, number)
	}
	return r.Tables[number-1], nil
}

func seatingsOf(rounds []Round) []Seating {
	seatings := make([]Seating, len(rounds))
	for i, r := range rounds {
		for _, table := range r.Tables {
			seatings[i] = append(seatings[i], table.Entrants)
		}
	}
	return seatings
}

// Chance is what a draw needs from outside.
type Chance struct {
	Rand *rand.Rand
	// NewID names a table's sheet.
	NewID func() string
}

// DrawRound draws the next round once all tables of the last have finished or, again, the last one if none has begun.
func (t *Tournament) DrawRound(again bool, sheets Sheets, chance Chance, seq *int) error {
	if err := t.checkFresh(seq, func(c Change) bool { return c.Draw != nil }); err != nil {
		return err
	}
	past := t.rounds
	if again {
		if t.Online != nil {
			return errOnline
		} else if len(past) == 0 {
			return conflict("not_drawn", "no round has been drawn yet")
		} else if begun := t.tablesNot(Waiting, sheets); begun != "" {
			return conflict("round_begun", "round %d cannot be drawn again, since these tables have begun: %s", len(past), begun)
		}
		past = past[:len(past)-1]
	} else if unfinished := t.tablesNot(Finished, sheets); unfinished != "" {
		return conflict("round_unfinished", "these tables of round %d are unfinished or disputed: %s", len(past), unfinished)
	} else if len(past) == t.Rounds {
		return conflict("last_round", "all %d rounds have been drawn", t.Rounds)
	}
	if t.Online != nil {
		return t.drawOnline(chance)
	}
	var field []int
	for _, e := range t.Entrants() {
		if !e.Out {
			field = append(field, e.Number)
		}
	}
	if len(field) < tableSize {
		return invalid("too_few_entrants", "a round needs at least %d entrants, not %d", tableSize, len(field))
	}
	var plan []Seating
	if len(past) > 0 {
		plan = past[len(past)-1].Plan
	}
	// Whoever draws again wants another seating, which the plan would not give him.
	if earlier := seatingsOf(past); again || !fits(plan, field, earlier) {
		plan = Draw(field, earlier, t.Rounds-len(past), chance.Rand)
	}
	r := Round{Number: len(past) + 1, Plan: plan[1:]}
	for i, entrants := range plan[0] {
		r.Tables = append(r.Tables, Table{Round: r.Number, Number: i + 1, Sheet: chance.NewID(), Entrants: entrants})
	}
	t.emit(Change{Draw: &r})
	return nil
}

// fits reports whether a plan's next round seats just that field, and nobody with one whom he has met.
func fits(plan []Seating, field []int, earlier []Seating) bool {
	return len(plan) > 0 && slices.Equal(slices.Sorted(slices.Values(slices.Concat(plan[0]...))), field) && len(Repeats(plan[0], earlier)) == 0
}

// tablesNot lists the last round's tables that are at another stage.
func (t *Tournament) tablesNot(stage Stage, sheets Sheets) string {
	var numbers []string
	for _, table := range t.lastTables() {
		if t.resultOf(table, sheets).Stage != stage {
			numbers = append(numbers, strconv.Itoa(table.Number))
		}
	}
	return strings.Join(numbers, ", ")
}

func (t *Tournament) namesAt(table Table) []string {
	names := make([]string, len(table.Entrants))
	for i, number := range table.Entrants {
		names[i] = t.entrants[number].nameIn(table.Round)
	}
	return names
}

// Arrangement is what a table's ledger must be told.
type Arrangement struct {
	Table
	fixture ledger.Fixture
	// names are empty where they stay, so that a keeper's own spelling does.
	names []string
}

// Rearranged compares the tournament of that id with an earlier state. It returns the tables that are new or differ, and the sheets that are gone.
func (t *Tournament) Rearranged(id string, before *Tournament) (changed []Arrangement, gone []string) {
	earlier := map[string]Table{}
	for _, table := range before.Tables() {
		earlier[table.Sheet] = table
	}
	for _, table := range t.Tables() {
		was, names := earlier[table.Sheet], t.namesAt(table)
		delete(earlier, table.Sheet)
		oldNames := before.namesAt(was)
		if t.Name == before.Name && slices.Equal(names, oldNames) && slices.Equal(table.Left, was.Left) && slices.Equal(table.typedPoints(), was.typedPoints()) {
			continue
		}
		for i, name := range oldNames {
			if names[i] == name {
				names[i] = ""
			}
		}
		fixture := ledger.Fixture{
			Tournament: id, Name: t.Name, Round: table.Round, Table: table.Number, Deals: t.Deals, Plus: t.Scoring == Plus, Typed: table.typedPoints(),
		}
		changed = append(changed, Arrangement{table, fixture, names})
	}
	for sheet := range earlier {
		gone = append(gone, sheet)
	}
	return changed, gone
}

// Arrange tells a table's ledger, which may be empty.
func (t *Tournament) Arrange(a Arrangement, l *ledger.Ledger) error {
	if t.Online != nil {
		return l.ArrangeOnline(a.fixture, a.names)
	}
	var left []int
	for _, number := range a.Left {
		left = append(left, slices.Index(a.Entrants, number))
	}
	return l.Arrange(a.fixture, t.Rules, a.names, left)
}
