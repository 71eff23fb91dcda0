package tournament

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"schafkopf/internal/round/ledger"
	"schafkopf/internal/text"
)

const (
	// maxTitleRows are searched for headings, and maxColumns looked at in a list that has none.
	maxTitleRows = 20
	maxColumns   = 30
)

// vocabulary has the words of all languages by which a list is understood, as [squeezed] writes them.
type vocabulary struct {
	number, name, given, family, club, title, footer, answer []string
}

func newVocabulary() vocabulary {
	all := func(words text.Text) (all []string) {
		for _, said := range words {
			all = append(all, strings.Fields(said)...)
		}
		return all
	}
	return vocabulary{
		all(text.Get("entrants.number")), all(text.Get("entrants.name")), all(text.Get("entrants.given")), all(text.Get("entrants.family")),
		all(text.Get("entrants.club")), all(text.Get("entrants.title")), all(text.Get("entrants.footer")), all(text.Get("entrants.answer")),
	}
}

// squeezed leaves the letters of a cell in lower case, and the sign for a number.
func squeezed(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || r == '#' {
			return unicode.ToLower(r)
		}
		return -1
	}, cell)
}

// heads reports whether a cell is one of some headings, perhaps with a remark in brackets. "Player 1" is a name.
func heads(cell string, words []string) bool {
	cell, _, _ = strings.Cut(cell, "(")
	return len(cell) < 40 && !strings.ContainsFunc(cell, unicode.IsDigit) && slices.Contains(words, squeezed(cell))
}

func (r row) find(words []string) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return heads(cell, words) })
}

// headings reads a row as such, and reports whether it has one for names.
func (v vocabulary) headings(r row) (layout, bool) {
	l := layout{number: r.find(v.number), given: r.find(v.given), family: r.find(v.family), club: r.find(v.club)}
	// Beside Vorname, Name is the family's.
	if name := r.find(v.name); name >= 0 && l.family < 0 {
		l.family = name
	} else if l.given < 0 {
		l.given = name
	}
	return l, l.given >= 0 || l.family >= 0
}

// onlyNames tells names that stand four or more to a line from columns, whose cells differ in kind or repeat.
func (v vocabulary) onlyNames(rows []row) bool {
	if len(rows) == 0 || len(rows[0].filled()) < tableSize {
		return false
	}
	if _, headings := v.headings(rows[0]); headings || len(rows) == 1 {
		return !headings
	}
	type placed struct {
		column int
		cell   string
	}
	seen, single := map[placed]bool{}, isOneName(rows[0].filled()[0])
	for _, r := range rows {
		for column, cell := range r.filled() {
			if seen[placed{column, cell}] || !v.isWords(cell) || strings.ContainsFunc(cell, unicode.IsDigit) || isOneName(cell) != single {
				return false
			}
			seen[placed{column, cell}] = true
		}
	}
	return true
}

// furtherBlocks returns the rows that stand to the right of the first ones, under the same headings again.
func (l layout) furtherBlocks(rows []row) (further []row) {
	name := max(l.given, l.family)
	if l.begins == 0 || name < 0 {
		return nil
	}
	headings := rows[l.begins-1]
	for shift := 1; shift < maxColumns && headings.at(name) != ""; shift++ {
		if headings.at(name+shift) != headings.at(name) {
			continue
		}
		for _, r := range rows[l.begins:] {
			if block := (row{r.line, r.cells[min(shift, len(r.cells)):]}); block.at(l.given)+block.at(l.family) != "" {
				further = append(further, block)
			}
		}
	}
	return further
}

func (v vocabulary) layoutOf(rows []row, separator rune) layout {
	// A title may have a heading's word too, so the row with the fewest missing wins. One cell alone says nothing of the columns.
	missing := func(l layout) int {
		return len(slices.DeleteFunc([]int{l.number, l.given, l.family, l.club}, func(column int) bool { return column >= 0 }))
	}
	var best layout
	for i, r := range rows[:min(len(rows), maxTitleRows)] {
		if l, are := v.headings(r); are && len(r.filled()) > 1 && (best.begins == 0 || missing(l) < missing(best)) {
			best, best.begins = l, i+1
		}
	}
	if best.begins > 0 {
		return best
	}
	begins := v.titleRows(rows)
	l := layout{number: -1, given: 0, family: -1, club: -1, loose: true}
	if separator != 0 {
		l = v.guessColumns(rows[begins:], separator)
	}
	l.begins = begins
	return l
}

// titleRows counts the first rows that look like no person's.
func (v vocabulary) titleRows(rows []row) int {
	numbered := func(r row) bool {
		first := r.filled()[0]
		number, _ := cutCounter(first)
		_, is := numberIn(first)
		return is || number != 0
	}
	mostNumbered, mostWide := 2*count(rows, numbered) > len(rows), 2*count(rows, func(r row) bool { return len(r.filled()) > 2 }) > len(rows)
	for i, r := range rows {
		whole := strings.Join(r.filled(), " ")
		_, name := cutCounter(whole)
		_, heading := v.headings(r)
		alone := len(r.filled()) == 1
		dated := len(slices.DeleteFunc([]rune(name), func(r rune) bool { return !unicode.IsDigit(r) })) >= 4
		// A club that follows a name may have a title's word too.
		start, _, _ := strings.Cut(strings.ReplaceAll(r.filled()[0], "(", ","), ",")
		titled := slices.ContainsFunc(v.title, func(word string) bool { return strings.Contains(squeezed(start), word) })
		switch {
		case heading, titled, !hasLetter(whole), strings.HasSuffix(whole, ":"), v.isRemark(r, name), mostNumbered && !numbered(r):
		case alone && (mostWide || dated || utf8.RuneCountInString(name) > ledger.MaxNameLength && !strings.Contains(name, ",")):
		default:
			return i
		}
	}
	return len(rows)
}

// guessColumns takes the first column of words for the names. The second is the rest of
// the name if both hold single names and it varies as names do; the next is then the club.
func (v vocabulary) guessColumns(rows []row, separator rune) layout {
	l := layout{number: -1, given: -1, family: -1, club: -1}
	most := func(column int, has func(string) bool) bool {
		return 2*count(rows, func(r row) bool { return r.at(column) != "" && has(r.at(column)) }) > count(rows, func(r row) bool { return r.at(column) != "" })
	}
	var columns []int
	for column := range maxColumns {
		if most(column, func(cell string) bool { _, is := numberIn(cell); return is }) && l.number < 0 && len(columns) == 0 {
			l.number = column
		} else if most(column, v.isWords) {
			columns = append(columns, column)
		}
	}
	columns = append(columns, -1, -1, -1)
	l.given, l.club = columns[0], columns[1]
	distinct := map[string]bool{}
	for _, r := range rows {
		distinct[r.at(columns[1])] = true
	}
	// After a comma, two given names are more likely than a club.
	single := most(columns[0], isOneName) && (separator == ',' || most(columns[1], isOneName))
	if columns[1] == columns[0]+1 && single && len(distinct) > min(len(rows)/2, 10) {
		if l.family, l.club = columns[1], columns[2]; separator == ',' {
			l.given, l.family = l.family, l.given
		}
	}
	return l
}

// isWords tells a name or a club from a number, an address, a tick or a "Mrs".
func (v vocabulary) isWords(cell string) bool {
	letters := squeezed(cell)
	return letters != "" && !strings.Contains(cell, "@") && !slices.Contains(v.answer, letters)
}

// isRemark tells a row among the entrants that is none: a comment, a sum, or the headings again on a further page.
func (v vocabulary) isRemark(r row, name string) bool {
	first := r.filled()[0]
	word, rest, _ := strings.Cut(strings.ReplaceAll(first, ":", " "), " ")
	number, _ := cutCounter(first)
	// In a row of several cells the sign may begin a number, or a spreadsheet's error.
	comment := first[0] == '#' && number == 0 && (len(r.filled()) == 1 || strings.HasPrefix(first, "# "))
	_, headings := v.headings(r)
	return !hasLetter(name) || strings.HasPrefix(first, "//") || strings.HasPrefix(first, "sep=") || comment ||
		slices.Contains(v.footer, squeezed(word)) && (rest == "" || strings.ContainsFunc(rest, unicode.IsDigit)) ||
		headings && (heads(name, v.name) || r.find(v.given) >= 0 || r.find(v.family) >= 0)
}
