package words

import (
	"regexp"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text"
)

var (
	amountPattern = regexp.MustCompile(`^([\pL\p{Sc}]*)\.? ?(\d{1,13})(?:[.,](\d+|[-–]))? ?([\pL\p{Sc}]*)\.?$`)
	hundredths    = Index(map[bool]string{true: "c ct cent cents oere rappen"})
	currencies    = Index(map[string]string{"EUR": "€ eur euro euros", "GBP": "£", "USD": "$"})
	crowns        = Index(map[bool]string{true: "kr krone kronen kroner"})
)

// Currency returns the code for a sign or name such as "€", or "" where the word tells none.
func Currency(word string) string { return currencies[Fold(word)] }

// IsUnit reports whether a word may stand beside an amount of the currency, or of another.
func IsUnit(word, currency string) bool {
	word = Fold(word)
	return hundredths[word] || crowns[word] || currencies[word] != "" || currency != "" && word == Fold(currency)
}

// Amounts reads the amounts of one tariff. With a currency they are hundredths: "20" is 20, as in JSON, and so are "0,20" and "20 Cent".
type Amounts struct {
	Currency string
	// bare and money are the last amounts of each kind. Beside "0,50", "1" is as likely a euro as a cent.
	bare, money string
}

// Read reads one amount.
func (a *Amounts) Read(typed string) (int, error) {
	parts := amountPattern.FindStringSubmatch(strings.TrimSpace(typed))
	if parts == nil || parts[1] != "" && parts[4] != "" {
		return 0, refuse(game.ErrBadRules, typed, "is no amount: write such as 20, or with a currency 0,20")
	}
	n, _ := strconv.Atoi(parts[2]) // The pattern admits only digits.
	fraction, unit := strings.NewReplacer("-", "0", "–", "0").Replace(parts[3]), Fold(parts[1]+parts[4])
	var why string
	switch {
	case len(fraction) > 2:
		why = "is ambiguous: write at most two decimals, and no separator of thousands"
	case a.Currency == "" && (unit != "" || strings.Trim(fraction, "0") != ""):
		why = "is money, but the rules name no currency: set currency, such as EUR, or write whole points"
	case a.Currency == "":
	case hundredths[unit] && fraction != "":
		why = "is no whole number of hundredths"
	case hundredths[unit]:
		a.money = typed
	case unit != "" && unit != Fold(a.Currency) && currencies[unit] != a.Currency && (!crowns[unit] || !crowns[text.CurrencySign(a.Currency)]):
		why = "is not in the rules' currency, " + a.Currency
	case unit != "" || fraction != "":
		cents, _ := strconv.Atoi((fraction + "00")[:2])
		n, a.money = 100*n+cents, typed
	case n != 0:
		a.bare = typed
	}
	if why == "" && a.bare != "" && a.money != "" {
		typed, why = a.bare, "is ambiguous beside "+Quote(a.money)+": write every price as money, such as 1,00 or 0,01"
	}
	if why != "" {
		return 0, refuse(game.ErrBadRules, typed, why)
	}
	return n, nil
}
