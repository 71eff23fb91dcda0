package ledger

import (
	"cmp"
	"encoding/csv"
	"fmt"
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
	eveningColumn   = text.Get("csv.evening")
	dateColumn      = text.Get("csv.date")
	gameColumn      = text.Get("csv.game")
	declarersColumn = text.Get("csv.declarers")
	resultColumn    = text.Get("csv.result")
	currencyColumn  = text.Get("csv.currency")
	stockColumn     = text.Same("Stock")
	decimalMark     = text.Get("csv.decimal_mark")
	drawn           = text.Get("csv.draw")
	noteColumn      = text.Get("csv.note")
	totalRow        = text.Get("csv.total")
	unnamed         = text.Get("csv.guest")
	kindNames       = map[string]text.Text{
		kindPass:              text.Get("csv.all_passed"),
		kindFree:              text.Get("csv.free_amounts"),
		string(game.Rufspiel): text.Same("Rufspiel"),
	}
)

// WriteCSV writes the sheet as UTF-8 behind a byte order mark. German and Norwegian Excel split on semicolons, English Excel on commas.
func (s *Sheet) WriteCSV(to io.Writer, l text.Language, separator rune) error {
	if _, err := io.WriteString(to, "\uFEFF"); err != nil {
		return err
	}
	w := csv.NewWriter(to)
	w.Comma, w.UseCRLF = separator, true
	names := func(names ...string) string {
		var shown []string
		for _, name := range names {
			if slices.Contains(s.Bots, name) && !strings.Contains(name, BotMark) {
				name += BotMark
			}
			shown = append(shown, cmp.Or(name, unnamed.In(l)))
		}
		return AsText(strings.Join(shown, " + "))
	}
	// A csv.Writer keeps its first error for Error.
	finish := func(cells []string, currency string) {
		if s.Currency != "" || len(s.Others) > 0 {
			cells = append(cells, currency)
		}
		_ = w.Write(cells)
	}
	write := func(cells []string, amounts map[string]int, stock int, note, currency string) {
		figure := func(amount int) string {
			if separator == ',' {
				return withDecimals(amount, currency, ".")
			}
			return amountText(amount, currency).In(l)
		}
		for _, name := range s.Names {
			if amount, present := amounts[name]; present {
				cells = append(cells, figure(amount))
			} else {
				cells = append(cells, "")
			}
		}
		finish(append(cells, figure(stock), AsText(note)), currency)
	}

	head := []string{eveningColumn.In(l), dateColumn.In(l), gameColumn.In(l), declarersColumn.In(l), resultColumn.In(l)}
	for _, name := range s.Names {
		head = append(head, names(name))
	}
	finish(append(head, stockColumn.In(l), noteColumn.In(l)), currencyColumn.In(l))
	stocks := map[string]int{}
	for i, e := range s.Evenings {
		date := time.UnixMilli(e.At).UTC().Format(time.DateOnly)
		for _, line := range s.evenings[i].lines {
			result := ""
			if line.Draw {
				result = drawn.In(l)
			} else if line.isGame() {
				result = text.Outcome(line.Won).In(l)
			}
			write([]string{strconv.Itoa(e.Number), date, line.title().In(l), names(line.Declarers...), result}, line.Amounts, line.Stock, line.Note, line.Currency)
			stocks[line.Currency] += line.Stock
		}
	}
	for _, a := range append(slices.Clip(s.Others), s.Account) {
		write([]string{totalRow.In(l), "", "", "", ""}, a.Totals, stocks[a.Currency], "", a.Currency)
	}
	w.Flush()
	return w.Error()
}

// withDecimals writes money without its unit, which a spreadsheet of another country would take for text.
func withDecimals(amount int, currency, mark string) string {
	if currency == "" {
		return strconv.Itoa(amount)
	} else if amount < 0 {
		return "-" + withDecimals(-amount, currency, mark)
	}
	return fmt.Sprintf("%d%s%02d", amount/100, mark, amount%100)
}

func amountText(amount int, currency string) text.Text {
	said := text.Text{}
	for l, mark := range decimalMark {
		said[l] = withDecimals(amount, currency, mark)
	}
	return said
}

func (l *Line) title() text.Text {
	if l.Kind == string(game.Solo) && l.Suit == game.Herz.String() && l.Contract == nil {
		return text.Contract(game.Contract{Kind: game.Solo, Suit: game.Herz, Tout: l.Tout})
	}
	if name, ok := kindNames[l.Kind]; ok {
		return name
	}
	return text.Call(game.Call(l.call()))
}

var (
	// innerFormula matches a formula that would begin a cell if the line were split on another separator, which quotes do not prevent.
	innerFormula = regexp.MustCompile(`[,;\t\r\n][\pC\pZ"]*([-=+@−＝＋－＠])`)
	// amount matches the rest of a cell that begins with a signed number and computes nothing: no operator can follow
	// the number, and there is none of the characters that call a function, a program or another file.
	amount = regexp.MustCompile(`^[-+−]\d+([.,]\d+)?(( \pL| ?€|[,;] )[-+−\pL\d .,;:?€]*)?$`)
	// reserved matches a formula, an error value, a truth value, a text that would lose its own apostrophe,
	// and an invisible first character, which may hide any of these.
	reserved = regexp.MustCompile(`(?i)^[\s\pZ"]*([-=+@−＝＋－＠#'\pC]|(true|false|wahr|falsch|sann|usann)[\s\pZ]*$)`)
	digit    = regexp.MustCompile(`\p{Nd}`)
	word     = regexp.MustCompile(`\pL+`)

	// numberWords can be part of a number, a time or an amount of money.
	numberWords = strings.Fields("e t z a p am pm uhr kl st nd rd th mrz kr nok sek dkk eur usd gbp chf fr")
	// dateWords count from their first three letters on.
	dateWords = strings.Fields(`january february march april may june july august september october november december
		jänner märz maerz mars mai juni juli oktober dezember desember
		monday tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch donnerstag freitag samstag sonntag
		mandag tirsdag onsdag torsdag fredag lørdag søndag`)
)

// isValue reports whether a spreadsheet may take a cell for a number or a date: it has a digit, and no word that rules this out.
func isValue(cell string) bool {
	for _, w := range word.FindAllString(strings.ToLower(cell), -1) {
		abbreviates := func(name string) bool { return len(w) >= 3 && strings.HasPrefix(name, w) }
		if !slices.Contains(numberWords, w) && !slices.ContainsFunc(dateWords, abbreviates) {
			return false
		}
	}
	return digit.MatchString(cell)
}

// AsText puts the spreadsheet's own mark for text before a cell that needs it, and before each formula inside it.
func AsText(cell string) string {
	var marked strings.Builder
	if reserved.MatchString(cell) || isValue(cell) {
		marked.WriteByte('\'')
	}
	from := 0
	for _, match := range innerFormula.FindAllStringSubmatchIndex(cell, -1) {
		if sign := match[2]; !amount.MatchString(cell[sign:]) {
			marked.WriteString(cell[from:sign] + "'")
			from = sign
		}
	}
	return marked.String() + cell[from:]
}
