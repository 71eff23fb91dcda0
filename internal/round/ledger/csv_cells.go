package ledger

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"schafkopf/internal/text"
)

var innerMark = regexp.MustCompile(`([,;\t\r\n][\pC\pZ"]*)'([-=+@−＝＋－＠])`)

// fromText undoes [AsText]. A spreadsheet saves those apostrophes as it found them.
func fromText(cell string) string {
	return innerMark.ReplaceAllString(strings.TrimPrefix(cell, "'"), "$1$2")
}

// says reports whether a cell holds a word in any language.
func says(cell string, word text.Text) bool {
	for _, said := range word {
		if strings.EqualFold(cell, said) {
			return true
		}
	}
	return false
}

var (
	tidyFigures = strings.NewReplacer("−", "-", "–", "-", " ", "", "'", "", "’", "")
	// figures has the sign before or behind a unit, the digits with their marks, and a unit.
	figures   = regexp.MustCompile(`^([-+]?)([\pL\p{Sc}]{0,3})([-+]?)([\d.,]*\d[\d.,]*)([\pL\p{Sc}]{0,3})(-?)$`)
	decimals  = regexp.MustCompile(`^(\d*)(?:[.,](\d*))?$`)
	thousands = regexp.MustCompile(`^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d*))?$|^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$`)
	units     = map[string]string{"€": "EUR", "$": "USD CAD AUD NZD", "£": "GBP", "KR": "NOK SEK DKK ISK", "FR": "CHF"}
)

// readAmount reads hundredths of a currency, or whole points, however a spreadsheet has written them. It rounds nothing.
func readAmount(cell, currency string) (amount int, problem string) {
	cell = tidyFigures.Replace(cell)
	if inner, ok := strings.CutPrefix(cell, "("); ok && strings.HasSuffix(inner, ")") {
		cell = "-" + strings.TrimSuffix(inner, ")")
	}
	m := figures.FindStringSubmatch(cell)
	if m == nil || len(m[1]+m[3]+m[6]) > 1 {
		return 0, "csv.fault.amount"
	}
	if unit := strings.ToUpper(m[2] + m[5]); unit != "" && (currency == "" || unit != currency && !strings.Contains(units[unit], currency)) {
		return 0, "csv.fault.currency"
	}
	plain, grouped := decimals.FindStringSubmatch(m[4]), thousands.FindStringSubmatch(m[4])
	var whole, fraction string
	switch {
	// Points are whole, so there 1.200 is a thousand and more.
	case plain != nil && grouped != nil && currency != "":
		return 0, "csv.fault.thousands"
	case grouped != nil:
		whole, fraction = strings.NewReplacer(".", "", ",", "").Replace(grouped[1]+grouped[3]), grouped[2]+grouped[4]
	case plain != nil:
		whole, fraction = plain[1], plain[2]
	default:
		return 0, "csv.fault.amount"
	}
	places := 2
	if fraction = strings.TrimRight(fraction, "0"); currency == "" {
		if places = 0; fraction != "" {
			return 0, "csv.fault.currency"
		}
	}
	if len(fraction) > places {
		return 0, "csv.fault.amount"
	}
	size, err := strconv.Atoi("0" + whole + (fraction + "00")[:places])
	if err != nil || size > maxStock {
		return 0, "csv.fault.amount"
	}
	if m[1]+m[3]+m[6] == "-" {
		size = -size
	}
	return size, ""
}

var (
	clock     = regexp.MustCompile(`(?i)[ T]\d\d?:\d\d.*$`)
	datePart  = regexp.MustCompile(`\d+|\pL{3,}`)
	dayNumber = regexp.MustCompile(`^(\d{5})([.,]\d*)?$`)
	months    = map[string]int{
		"jan": 1, "jän": 1, "feb": 2, "mar": 3, "mär": 3, "mrz": 3, "apr": 4, "may": 5, "mai": 5, "jun": 6, "jul": 7,
		"aug": 8, "sep": 9, "oct": 10, "okt": 10, "nov": 11, "dec": 12, "dez": 12, "des": 12,
	}
)

// readDate returns noon of the day in a cell, or the zero time. monthFirst decides only what slashes leave open.
func readDate(cell string, monthFirst bool) time.Time {
	// A spreadsheet counts days, and shows that count where a cell has lost its format.
	if m := dayNumber.FindStringSubmatch(cell); m != nil {
		days, _ := strconv.Atoi(m[1])
		return time.Date(1899, 12, 30+days, 12, 0, 0, 0, time.UTC)
	}
	var numbers []int
	month := 0
	for _, part := range datePart.FindAllString(strings.ToLower(clock.ReplaceAllString(cell, "")), -1) {
		if n, err := strconv.Atoi(part); err == nil {
			numbers = append(numbers, n)
		} else if named := months[string([]rune(part)[:3])]; named != 0 {
			month = named
		}
	}
	if month != 0 && len(numbers) == 2 {
		numbers, monthFirst = []int{numbers[0], month, numbers[1]}, false
	}
	if len(numbers) != 3 {
		return time.Time{}
	}
	day, month, year := numbers[0], numbers[1], numbers[2]
	if day > 31 {
		day, year = year, day
	} else if monthFirst && !strings.Contains(cell, ".") {
		day, month = month, day
	}
	if year < 100 {
		year += 2000
	}
	date := time.Date(year, time.Month(month), day, 12, 0, 0, 0, time.UTC)
	if y, m, d := date.Date(); y != year || int(m) != month || d != day || year < 1970 || year > 9999 {
		return time.Time{}
	}
	return date
}
