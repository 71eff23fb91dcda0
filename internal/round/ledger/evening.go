package ledger

import (
	"cmp"
	"slices"

	"schafkopf/game"
)

// Night is the pause, in milliseconds, after which a new evening begins though nobody ended the last.
const Night int64 = 6 * 60 * 60 * 1000

// evening is one sitting, with all that carries over from row to row in it.
type evening struct {
	id     int
	online int
	apart  bool
	// firstAt orders the evenings, since one that was written offline may arrive after later ones.
	firstAt, lastAt int64
	lines           []*line
	// totals are by label, and onlineTotals leave real cards out. They are replaced, never changed.
	totals, onlineTotals map[string]int
	carry
	// currency is that of the totals and the Stock. What was written in others lies aside, which is replaced, never changed.
	currency string
	aside    map[string]purse
}

// carry is what the next game is played for besides its price.
type carry struct {
	stock int
	// bocks holds, for each round of Bock, the games that it still doubles. It is replaced, never changed.
	bocks []int
}

// stockUnder returns the pot that an online deal plays for: none, if the table's rules have no Stock.
func (s carry) stockUnder(rules game.Rules) int {
	if rules.Ante() == 0 {
		return 0
	}
	return s.stock
}

func (a *accounts) findEvening(id int) (int, bool) {
	return slices.BinarySearchFunc(a.evenings, id, func(e evening, id int) int { return cmp.Compare(e.id, id) })
}

// evening returns an empty one for an id that no change has named.
func (a *accounts) evening(id int) evening {
	if i, found := a.findEvening(id); found {
		return a.evenings[i]
	}
	return evening{id: id}
}

// tonight returns the evening that the next row meets, which may be one that the next change begins.
func (l *Ledger) tonight(now int64) evening {
	var last *evening
	for i := range l.evenings {
		if e := &l.evenings[i]; !e.apart && (last == nil || e.firstAt >= last.firstAt) {
			last = e
		}
	}
	// A tournament's table has one evening, however long before it was drawn.
	if last != nil && (last.open(now) || l.fixture != nil) {
		return *last
	}
	return evening{id: len(l.log) + 1}
}

func (e *evening) open(now int64) bool { return now-e.lastAt <= Night }

// GoesOn reports whether the online table's next deal still belongs to that evening.
func (l *Ledger) GoesOn(evening int, now int64) bool {
	e := l.evening(evening)
	return e.open(now) && (e.apart || l.tonight(now).id == evening)
}

// BeginOnline finds the evening for the online table's evening of that number: one that goes on with real cards, or a new one.
func (l *Ledger) BeginOnline(number int) (evening int, err error) {
	e := l.tonight(l.now)
	if e.online != 0 {
		e.id = len(l.log) + 1
	}
	return e.id, l.emit(Change{Evening: e.id, Online: number})
}

// EndEvening keeps later rows out of an evening that has been settled, by beginning the next.
func (l *Ledger) EndEvening(evening int) error {
	if l.tonight(l.now).id != evening {
		return nil
	}
	return l.emit(Change{Evening: len(l.log) + 1})
}

// Stakes returns what the next online deal is played for.
func (l *Ledger) Stakes(evening int, rules game.Rules) Stakes {
	e := l.evening(evening)
	e.turnTo(rules.Currency())
	return Stakes{e.stockUnder(rules), len(e.bocks)}
}

// OnlineTotal returns what a member has won in an evening's online deals.
func (l *Ledger) OnlineTotal(evening int, member ID) int {
	return l.evening(evening).onlineTotals[l.labels[member]]
}

// Lines returns the rows of an evening.
func (l *Ledger) Lines(evening int) (lines []*Line) {
	for _, line := range l.evening(evening).lines {
		lines = append(lines, &line.Line)
	}
	return lines
}

// Book enters a deal that was played online.
func (l *Ledger) Book(evening int, row Row, deal Deal) error {
	return l.emit(Change{Evening: evening, Row: &row, Deal: &deal})
}

// BookBock starts a Bock at the online table, for its seats and those who sit out, from that deal on.
func (l *Ledger) BookBock(evening int, from Deal, out []ID) error {
	return l.Book(evening, Row{Kind: kindBock, Out: out}, from)
}

// Bocks returns, for each round of Bock in an evening, the games that it still doubles.
func (l *Ledger) Bocks(evening int) []int { return l.evening(evening).bocks }

// Played writes down how an online deal ended. Its outcome is zero if all passed; side lists seats, as in a [game.Result].
func Played(deal Deal, outcome game.Outcome, side []int, won bool) (Row, Deal) {
	row := Row{
		Kind: cmp.Or(string(outcome.Kind), kindPass), Tout: outcome.Tout, Won: won, Schneider: outcome.Schneider,
		Schwarz: outcome.Schwarz, Laufende: outcome.Laufende, Jungfrauen: outcome.Jungfrauen, Draw: outcome.Draw,
	}
	if outcome.HerzSolo {
		row.Suit = game.Herz.String()
	}
	for _, seat := range side {
		row.Declarers = append(row.Declarers, deal.Seats[seat])
	}
	deal.Knocks, deal.Doubles = outcome.Knocks, outcome.Doubles
	return row, deal
}
