package ledger

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"schafkopf/game"
	"schafkopf/internal/text"
)

const maxReadRows = 20_000

// season is what a CSV holds. Its members are numbered as its columns of players.
type season struct {
	members []Joining
	rows    []readRow
}

type readRow struct {
	Row
	Given
	line, evening int
	date          string
	at            int64
}

// layout says which column holds what, with -1 for one that is not there.
type layout struct {
	head                                                          gridRow
	evening, date, game, declarers, result, stock, note, currency int
	players                                                       []int
	// remarks are columns of words that somebody has added. They join the note.
	remarks []int
}

func layoutOf(head gridRow, rows []gridRow) layout {
	// A player may be called as a heading, and stands between those before the amounts and those after them.
	f := layout{
		head: head, evening: head.find(eveningColumn), date: head.find(dateColumn), game: head.find(gameColumn),
		declarers: head.find(declarersColumn), result: head.find(resultColumn),
		stock: head.findLast(stockColumn), note: head.findLast(noteColumn), currency: head.findLast(currencyColumn),
	}
	if f.currency < f.stock && f.currency > f.result && f.result > f.date {
		f.currency = -1
	}
	for i, cell := range head.cells {
		if cell == "" || slices.Contains([]int{f.evening, f.date, f.game, f.declarers, f.result, f.stock, f.note, f.currency}, i) {
			continue
		}
		// Past the limit the file is refused anyway.
		if len(f.players)+len(f.remarks) <= maxNames && holdsOnlyWords(rows, i) {
			f.remarks = append(f.remarks, i)
		} else {
			f.players = append(f.players, i)
		}
	}
	return f
}

func holdsOnlyWords(rows []gridRow, column int) bool {
	return slices.ContainsFunc(rows, func(r gridRow) bool { return r.at(column) != "" }) &&
		!slices.ContainsFunc(rows, func(r gridRow) bool { return isValue(r.at(column)) })
}

func (f *layout) members() (members []Joining, err error) {
	if len(f.players) > maxNames {
		return nil, badCSV(f.head.line, "csv.fault.too_many", maxNames, maxReadRows)
	}
	for id, column := range f.players {
		heading := f.head.cells[column]
		m := Joining{Member: ID(id)}
		if m.Name, err = CleanText(strings.TrimSuffix(heading, BotMark), "name", MaxLabelLength+len(BotMark)); err != nil || visible(m.Name) == "" {
			return nil, badCSV(f.head.line, "csv.fault.name", heading)
		}
		if f.player(heading) != m.Member {
			return nil, badCSV(f.head.line, "csv.fault.named_twice", heading)
		}
		if strings.Contains(heading, BotMark) {
			m.Bot = "club"
		}
		members = append(members, m)
	}
	return members, nil
}

func (f *layout) player(name string) ID {
	return ID(slices.IndexFunc(f.players, func(column int) bool { return strings.EqualFold(f.head.cells[column], name) }))
}

// readSeason reads what [Sheet.WriteCSV] writes, also after a spreadsheet has saved it.
func readSeason(file []byte, now int64) (*season, error) {
	grid, err := readGrid(file)
	if err != nil {
		return nil, err
	}
	f, s, kinds := layoutOf(grid[0], grid[1:]), &season{}, kindsByTitle()
	if s.members, err = f.members(); err != nil {
		return nil, err
	}
	var totals []gridRow
	for _, line := range grid[1:] {
		switch label := cmp.Or(line.cells...); {
		case slices.Equal(line.cells, f.head.cells), f.isRemark(line):
		case line.at(f.game) == "" && line.at(f.date) == "" && !isValue(line.at(f.evening)), says(label, totalRow), says(line.at(f.evening), totalRow):
			totals = append(totals, line)
		case len(s.rows) == maxReadRows:
			return nil, badCSV(line.line, "csv.fault.too_many", maxNames, maxReadRows)
		default:
			row, err := f.row(line, kinds)
			if err != nil {
				return nil, err
			}
			s.rows = append(s.rows, row)
		}
	}
	if len(s.rows) == 0 {
		return nil, badCSV(0, "csv.fault.no_rows")
	}
	if err := cmp.Or(f.checkTotals(totals, s.rows), s.dateRows(now)); err != nil {
		return nil, err
	}
	return s, s.orderEvenings(f.evening >= 0)
}

// isRemark tells a line with nothing but some words at its start.
func (f *layout) isRemark(r gridRow) bool {
	first := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
	return first <= max(f.evening, 0) && first != f.game && !isValue(r.cells[first]) && strings.Join(r.cells, "") == r.cells[first]
}

func titleKey(title string) string { return strings.ToLower(strings.ReplaceAll(title, "-", " ")) }

func kindsByTitle() map[string]Row {
	kinds := map[string]Row{}
	for _, call := range append(game.Bids(), game.Call(game.Ramsch), game.Call(game.Kreuz), kindPass, kindBock, kindFree) {
		kind, tout := strings.CutSuffix(string(call), "-tout")
		for _, suit := range []string{game.Herz.String(), ""} {
			for _, title := range (&Line{Entry: Entry{Kind: kind, Tout: tout, Suit: suit}}).title() {
				kinds[titleKey(title)] = Row{Kind: kind, Tout: tout, Suit: suit}
			}
		}
	}
	return kinds
}

func (f *layout) row(line gridRow, kinds map[string]Row) (r readRow, err error) {
	for i, cell := range line.cells {
		if cell != "" && f.head.at(i) == "" {
			return r, badCSV(line.line, "csv.fault.no_heading", cell)
		}
	}
	known, problem := false, ""
	if r.Row, known = kinds[titleKey(line.at(f.game))]; !known {
		return r, badCSV(line.line, "csv.fault.game", line.at(f.game))
	}
	r.line, r.date = line.line, line.at(f.date)
	if cell := line.at(f.evening); cell != "" {
		if r.evening, problem = readAmount(cell, ""); problem != "" || r.evening < 1 {
			return r, badCSV(r.line, "csv.fault.evening", cell)
		}
	}
	note := line.at(f.note)
	for _, column := range f.remarks {
		note += " " + line.at(column)
	}
	if r.Note, err = CleanText(note, "note", maxNoteLength); err != nil {
		return r, badCSV(r.line, "csv.fault.note", maxNoteLength)
	}
	if r.Amounts, r.Given, err = f.amounts(line); err != nil {
		return r, err
	}
	total := r.Stock
	for _, amount := range r.Amounts {
		total += amount
	}
	if len(r.Amounts) == 0 {
		return r, badCSV(r.line, "csv.fault.no_amounts")
	} else if total != 0 {
		return r, badCSV(r.line, "csv.fault.sum", amountText(total, r.Currency))
	}
	if !r.isGame() {
		return r, nil
	}
	if r.Declarers, known = f.declarersIn(line.at(f.declarers)); !known {
		return r, badCSV(r.line, "csv.fault.declarer", line.at(f.declarers))
	}
	switch result := line.at(f.result); {
	case result == "":
		r.Won = len(r.Declarers) > 0 && r.Amounts[r.Declarers[0]] > 0
	case says(result, text.Outcome(true)):
		r.Won = true
	case says(result, drawn):
		r.Draw = true
	case !says(result, text.Outcome(false)):
		return r, badCSV(r.line, "csv.fault.result", result)
	}
	return r, nil
}

// declarersIn tries each plus sign, since a name may hold one.
func (f *layout) declarersIn(cell string) (_ []ID, known bool) {
	if id := f.player(cell); id != Nobody {
		return []ID{id}, true
	}
	for i := range min(len(cell), 8*MaxLabelLength) {
		if cell[i] != '+' {
			continue
		}
		if a, b := f.player(strings.TrimSpace(cell[:i])), f.player(strings.TrimSpace(cell[i+1:])); a != Nobody && b != Nobody && a != b {
			return []ID{a, b}, true
		}
	}
	return nil, cell == ""
}

// amounts leaves out those whose cell is empty: they were not there.
func (f *layout) amounts(line gridRow) (amounts map[ID]int, given Given, err error) {
	if amounts, given.Currency = map[ID]int{}, strings.ToUpper(line.at(f.currency)); given.Currency != "" {
		if _, err := inCurrency(game.Rules{}, given.Currency); err != nil || len(given.Currency) != 3 {
			return nil, given, badCSV(line.line, "csv.fault.currency", line.at(f.currency), f.head.at(f.currency))
		}
	}
	for id, column := range append(slices.Clip(f.players), f.stock) {
		cell := line.at(column)
		if cell == "" {
			continue
		}
		amount, problem := readAmount(cell, given.Currency)
		if problem != "" {
			return nil, given, badCSV(line.line, problem, cell, f.head.at(column))
		}
		if column == f.stock {
			given.Stock = amount
		} else {
			amounts[ID(id)] = amount
		}
	}
	return amounts, given, nil
}

// checkTotals finds a row that has been lost or changed since the totals were written.
func (f *layout) checkTotals(totals []gridRow, rows []readRow) error {
	sums := map[string]map[ID]int{}
	for _, r := range rows {
		if sums[r.Currency] == nil {
			sums[r.Currency] = map[ID]int{}
		}
		for id, amount := range r.Amounts {
			sums[r.Currency][id] += amount
		}
	}
	for i, line := range totals {
		// Totals that somebody has added name no currency.
		if len(sums) == 1 && f.currency >= 0 && line.at(f.currency) == "" {
			line.cells = append(line.cells, make([]string, max(f.currency+1-len(line.cells), 0))...)
			line.cells[f.currency] = rows[0].Currency
		}
		stated, given, err := f.amounts(line)
		if err != nil {
			return err
		}
		for id, column := range f.players {
			// A sum over a whole column counts the sheet's own totals too.
			want := sums[given.Currency][ID(id)]
			if total, ok := stated[ID(id)]; ok && total != want && (i == 0 || total != 2*want) {
				return badCSV(line.line, "csv.fault.total", f.head.at(column), line.at(column), amountText(want, given.Currency))
			}
		}
	}
	return nil
}

// dateRows reads all dates with the day first, or all with the month first, and refuses a file that allows both.
func (s *season) dateRows(now int64) error {
	read := func(monthFirst bool) (times []int64) {
		var date time.Time
		for i, r := range s.rows {
			// An empty cell repeats the one above, within an evening.
			if i == 0 || r.date != s.rows[i-1].date && r.date != "" || r.evening != s.rows[i-1].evening && r.evening != 0 {
				date = readDate(r.date, monthFirst)
			}
			if date.IsZero() || date.Add(-36*time.Hour).UnixMilli() > now {
				break
			}
			times = append(times, date.UnixMilli())
		}
		return times
	}
	times, other := read(false), read(true)
	if len(other) > len(times) {
		times, other = other, times
	}
	if len(times) < len(s.rows) {
		return badCSV(s.rows[len(times)].line, "csv.fault.date", s.rows[len(times)].date)
	}
	for i := range s.rows {
		if len(other) == len(times) && other[i] != times[i] {
			return badCSV(s.rows[i].line, "csv.fault.day_or_month", s.rows[i].date)
		}
		s.rows[i].at = times[i]
	}
	return nil
}

// orderEvenings puts each evening's rows together, in case the file was sorted. Without numbers an evening is a day.
func (s *season) orderEvenings(numbered bool) error {
	days := map[int]int64{}
	for i := range s.rows {
		r := &s.rows[i]
		if !numbered {
			r.evening = int(r.at / (24 * time.Hour).Milliseconds())
		} else if r.evening == 0 && i > 0 {
			r.evening = s.rows[i-1].evening
		}
		if days[r.evening] = cmp.Or(days[r.evening], r.at); days[r.evening] != r.at {
			return badCSV(r.line, "csv.fault.two_dates", r.evening)
		}
	}
	slices.SortStableFunc(s.rows, func(a, b readRow) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.evening, b.evening)) })
	return nil
}
