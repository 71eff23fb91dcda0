package ledger

import (
	"cmp"
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"schafkopf/game"
	"schafkopf/internal/text"
)

var (
	leadingColumns = []text.Text{
		text.Get("csv.evening"), text.Get("csv.date"), text.Get("csv.game"),
		text.Get("csv.declarers"), text.Get("csv.result"),
	}
	noteColumn = text.Get("csv.note")
	totalRow   = text.Get("csv.total")
	unnamed    = text.Get("csv.guest")
	kindNames  = map[string]text.Text{
		kindPass:              text.Get("csv.all_passed"),
		kindFree:              text.Get("csv.free_amounts"),
		string(game.Rufspiel): text.Same("Rufspiel"),
	}
)

// WriteCSV writes the sheet as German and Norwegian Excel reads it: semicolons, and UTF-8 behind a byte order mark.
func (s *Sheet) WriteCSV(to io.Writer, l text.Language) error {
	if _, err := io.WriteString(to, "\uFEFF"); err != nil {
		return err
	}
	w := csv.NewWriter(to)
	w.Comma, w.UseCRLF = ';', true
	names := func(names ...string) string {
		var shown []string
		for _, name := range names {
			if slices.Contains(s.Bots, name) && !strings.Contains(name, BotMark) {
				name += BotMark
			}
			shown = append(shown, cmp.Or(name, unnamed.In(l)))
		}
		return asText(strings.Join(shown, " + "))
	}
	// A csv.Writer keeps its first error for Error.
	write := func(cells []string, amounts map[string]int, stock int, note string) {
		for _, name := range s.Names {
			if amount, present := amounts[name]; present {
				cells = append(cells, strconv.Itoa(amount))
			} else {
				cells = append(cells, "")
			}
		}
		_ = w.Write(append(cells, strconv.Itoa(stock), asText(note)))
	}

	var head []string
	for _, column := range leadingColumns {
		head = append(head, column.In(l))
	}
	for _, name := range s.Names {
		head = append(head, names(name))
	}
	_ = w.Write(append(head, "Stock", noteColumn.In(l)))
	stock := 0
	for i, e := range s.Evenings {
		date := time.UnixMilli(e.At).UTC().Format(time.DateOnly)
		for _, line := range s.evenings[i].lines {
			result := ""
			if line.isGame() {
				result = text.Outcome(line.Won).In(l)
			}
			write([]string{strconv.Itoa(e.Number), date, line.title().In(l), names(line.Declarers...), result}, line.Amounts, line.Stock, line.Note)
			stock += line.Stock
		}
	}
	write([]string{totalRow.In(l), "", "", "", ""}, s.Totals, stock, "")
	w.Flush()
	return w.Error()
}

func (l *Line) title() text.Text {
	if name, ok := kindNames[l.Kind]; ok {
		return name
	}
	return text.Call(game.Call(l.call()))
}

// notText matches what a spreadsheet may take for a formula, a number, a date such as "Jan 2", or a truth value.
var notText = regexp.MustCompile(`(?i)^(\PL|(jan|feb|m[aä]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[csz])\pL*\PL*\d|(kr|nok|eur)\PL*\d|(true|false|wahr|falsch|sann|usann)$)`)

// asText puts the spreadsheet's own mark for text before a cell that needs it.
func asText(cell string) string {
	if notText.MatchString(cell) {
		return "'" + cell
	}
	return cell
}
