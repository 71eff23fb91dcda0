package tournament

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/text"
)

// maxLines leaves room for titles and remarks.
const maxLines = 2 * MaxEntrants

// List is what was read of a list of entrants.
type List struct {
	Entrants []Listed `json:"entrants"`
	// Skipped are the lines that were not taken for a person, such as a title or the headings.
	Skipped []SkippedLine `json:"skipped"`
}

// Listed is a person in a list. He has a number only if the list gives start numbers, and none twice.
type Listed struct {
	EntrantForm
	Line int `json:"line"`
	// Namesake tells that another in the list has his name: they are two people, or one who is listed twice.
	Namesake bool `json:"namesake,omitempty"`
}

// SkippedLine is a line of a list.
type SkippedLine struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// row is a line that is not empty.
type row struct {
	line  int
	cells []string
}

// at returns "" for a column that the row or the list lacks.
func (r row) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// badList refuses a list. The line is 0 where the whole is at fault.
func badList(line int, cause string, said text.Text) error {
	if line > 0 {
		said = text.Get("csv.fault.line").With(line, said)
	}
	return &fault.Error{Class: fault.Invalid, Code: "bad_list", Message: said.In(""), Cause: cause, Text: said}
}

// ReadList reads entrants as they are typed, one a line, or saved from a spreadsheet. Every line that is not empty is an entrant or is skipped.
func ReadList(file []byte) (List, error) {
	list := List{Entrants: []Listed{}, Skipped: []SkippedLine{}}
	file, err := ledger.DecodeCSV(file)
	if err != nil {
		return list, err
	} else if bytes.IndexByte(file, 0) >= 0 || bytes.HasPrefix(file, []byte("%PDF")) || bytes.HasPrefix(file, []byte(`{\rtf`)) {
		return list, badList(0, "not_text", text.Get("entrants.fault.not_text"))
	}
	words := newVocabulary()
	rows, separator := words.rowsOf(file)
	tooMany := badList(0, "too_many", text.Get("entrants.fault.too_many").With(MaxEntrants))
	if len(rows) > maxLines {
		return list, tooMany
	}
	layout := words.layoutOf(rows, separator)
	for i, r := range append(rows, layout.furtherBlocks(rows)...) {
		form := layout.read(r)
		if i < layout.begins || words.isRemark(r, form.Name) {
			list.Skipped = append(list.Skipped, SkippedLine{r.line, strings.Join(r.filled(), " ")})
			continue
		}
		name, err := ledger.CleanName(form.Name)
		// A name with the separator in it has swallowed its neighbours, after a quotation mark that was never closed.
		if err != nil || separator != 0 && separator != ',' && strings.ContainsRune(name, separator) {
			return list, badList(r.line, "name", text.Get("csv.fault.name").With(form.Name))
		}
		if form.Club, err = ledger.CleanText(form.Club, "club", maxClubLength); err != nil {
			return list, badList(r.line, "name", text.Get("csv.fault.name").With(r.at(layout.club)))
		}
		form.Name = name
		list.Entrants = append(list.Entrants, Listed{EntrantForm: form, Line: r.line})
	}
	if len(list.Entrants) == 0 {
		return list, badList(0, "no_names", text.Get("entrants.fault.no_names"))
	} else if len(list.Entrants) > MaxEntrants {
		return list, tooMany
	}
	list.compare()
	return list, nil
}

// compare marks namesakes, and drops numbers that come twice: those count something else, such as each club's players.
func (l *List) compare() {
	names, numbers, ambiguous := map[string]int{}, map[int]bool{}, false
	for _, e := range l.Entrants {
		names[ledger.NameKey(e.Name)]++
		ambiguous, numbers[e.Number] = ambiguous || e.Number != 0 && numbers[e.Number], true
	}
	for i, e := range l.Entrants {
		if l.Entrants[i].Namesake = names[ledger.NameKey(e.Name)] > 1; ambiguous {
			l.Entrants[i].Number = 0
		}
	}
}

// rowsOf splits on the separator that most lines have, which is 0 if there is none. A comma comes last, since names have it too.
func (v vocabulary) rowsOf(file []byte) (rows []row, separator rune) {
	number := 0
	for line := range strings.Lines(string(file)) {
		number++
		if line = strings.TrimSpace(line); len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' && !strings.Contains(line[1:len(line)-1], `"`) {
			line = line[1 : len(line)-1]
		}
		if line = strings.Join(strings.Fields(strings.Trim(line, ";,| \t")), " "); line != "" {
			if rows = append(rows, row{number, []string{line}}); len(rows) > 2*maxLines {
				return rows, 0
			}
		}
	}
	for _, separator := range "\t;|," {
		var split []row
		for line, cells := range ledger.SplitCSV(file, separator) {
			split = append(split, row{line, cells})
		}
		if v.onlyNames(split) {
			return oneEach(split), 0
		}
		// A title and a footer may lack it.
		if wide := count(split, func(r row) bool { return len(r.cells) > 1 }); wide > 0 && 2*wide >= len(split) {
			return split, separator
		}
	}
	return rows, 0
}

// oneEach reads names that stand several to a line.
func oneEach(lines []row) (rows []row) {
	for _, line := range lines {
		for _, cell := range line.filled() {
			rows = append(rows, row{line.line, []string{cell}})
		}
	}
	return rows
}

func count(rows []row, has func(row) bool) (n int) {
	for _, r := range rows {
		if has(r) {
			n++
		}
	}
	return n
}

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

// layout says which column holds what, with -1 for none. A name is given and family, in that order, and either may be all of it.
type layout struct {
	number, given, family, club int
	// begins is the index of the first row after the title and the headings.
	begins int
	// loose tells that there are no columns, so that a club may follow a name.
	loose bool
}

func (l layout) read(r row) (f EntrantForm) {
	f.Number, _ = numberIn(r.at(l.number))
	parts := []string{r.at(l.given), r.at(l.family)}
	for i, part := range parts {
		number, rest := cutCounter(part)
		f.Number, parts[i] = cmp.Or(f.Number, number), rest
	}
	f.Name, f.Club = strings.TrimSpace(strings.Join(parts, " ")), r.at(l.club)
	if i := strings.IndexAny(f.Name, ";|"); i > 0 && l.loose {
		f.Name, f.Club = strings.TrimSpace(f.Name[:i]), strings.TrimSpace(f.Name[i+1:])
	}
	before, after, found := strings.Cut(f.Name, ",")
	switch before, after = strings.TrimSpace(before), strings.TrimSpace(after); {
	case !found || isGeneration(after):
	case l.loose && !isOneName(before):
		f.Name, f.Club = before, after
	default:
		f.Name = strings.TrimSpace(after + " " + before)
	}
	return f
}

// numberIn reads a cell such as 7, 7. or #7.
func numberIn(cell string) (int, bool) {
	digits := strings.TrimRight(strings.TrimLeft(strings.TrimSuffix(cell, ".0"), "#("), ".):")
	number, err := strconv.ParseUint(digits, 10, 32)
	if err != nil || number > maxNumber {
		return 0, false
	}
	return int(number), true
}

// cutCounter takes a number or a bullet off the front of a name.
func cutCounter(cell string) (number int, name string) {
	name = strings.TrimLeft(cell, "-–—*•·▪☐ ")
	i := strings.IndexFunc(name, func(r rune) bool { return !strings.ContainsRune("0123456789#(.):-– ", r) })
	if i > 0 && !unicode.IsDigit(rune(name[i-1])) {
		if number, is := numberIn(strings.TrimRight(name[:i], "-– ")); is {
			return number, name[i:]
		}
	}
	return 0, name
}

func isGeneration(s string) bool {
	return slices.Contains([]string{"jun", "sen", "jr", "sr", "junior", "senior"}, strings.ToLower(strings.TrimSuffix(s, ".")))
}

// isOneName reports whether a text has one name at most, besides such as "von der" and "Dr.".
func isOneName(s string) bool {
	_, s = cutCounter(s)
	words := strings.Fields(s)
	if s != strings.ToLower(s) {
		words = slices.DeleteFunc(words, func(w string) bool { return w == strings.ToLower(w) || strings.HasSuffix(w, ".") })
	}
	return len(words) <= 1
}
