package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text/words"
)

type namedPrice struct {
	name  string
	price *int
}

// ownPrices are those that follow another unless they are set.
func ownPrices(t *game.Tariff) []namedPrice {
	return []namedPrice{
		{"Hochzeit", &t.Hochzeit}, {"Bettel", &t.Bettel}, {"Farbgeier", &t.Farbgeier}, {"Farbwenz", &t.Farbwenz}, {"Geier", &t.Geier},
		{"Wenz", &t.Wenz}, {"Herz-Solo", &t.HerzSolo}, {"Kreuz", &t.Kreuz}, {"Ramsch", &t.Ramsch}, {"Stock", &t.Stock},
	}
}

// figure is a number as typed, with the word before it and the unit that applies to it.
type figure struct{ name, number, unit string }

func (t token) isFigure() bool { return !t.quoted && strings.ContainsAny(t.text, "0123456789") }

// figures reads "0,10/0,20/0,50 €, Wenz 30 Cent". A unit holds for all before it that have none.
// Without a currency, a comma parts two numbers, unless something else does too, as in "1,50/2,50/5".
func figures(values []token, currency string) (all []figure, ok bool) {
	name, settled, commas, slashes := "", 0, false, false
	for _, t := range values {
		commas = commas || t.afterComma
		slashes = slashes || t.isFigure() && !t.apart && name == "" && len(all) > 0
		switch {
		case t.afterComma && currency != "" && len(all) > 0:
			all[len(all)-1].number += "," + t.text
		case t.isFigure():
			all, name = append(all, figure{name: name, number: strings.TrimRight(t.text, ".)")}), ""
		case words.IsUnit(t.text, currency) && settled < len(all):
			for ; settled < len(all); settled++ {
				all[settled].unit = t.text
			}
		default:
			name += words.Fold(t.text)
		}
	}
	return all, name == "" && len(all) > 0 && (currency != "" || !commas || !slashes)
}

// setTariff reads the three prices, perhaps the two factors, and then any prices by name.
func setTariff(t *game.Tariff, values []token, currency string) error {
	all, ok := figures(values, currency)
	unnamed := slices.IndexFunc(all, func(f figure) bool { return f.name != "" })
	if unnamed < 0 {
		unnamed = len(all)
	}
	ok = ok && (unnamed == 0 || unnamed == 3 || unnamed == 5)
	amounts := words.Amounts{Currency: currency}
	named := append(ownPrices(t), namedPrice{"Extra", &t.Extra}, namedPrice{"Rufspiel", &t.Rufspiel}, namedPrice{"Solo", &t.Solo})
	for i := 0; ok && i < len(all); i++ {
		var err error
		switch f := all[i]; {
		case i < min(unnamed, 3):
			*[]*int{&t.Extra, &t.Rufspiel, &t.Solo}[i], err = amounts.Read(f.number + f.unit)
		case i < unnamed:
			*[]*int{&t.Tout, &t.Sie}[i-3], err = strconv.Atoi(f.number)
			ok, err = err == nil, nil
		default:
			which := slices.IndexFunc(named, func(p namedPrice) bool { return words.Fold(p.name) == f.name })
			if ok = which >= 0; ok {
				*named[which].price, err = amounts.Read(f.number + f.unit)
				ok = err != nil || *named[which].price > 0 || named[which].price == &t.Extra
			}
		}
		if err != nil {
			return err
		}
	}
	if !ok {
		return refuse(game.ErrBadRules, "tariff cannot be %s: write 10/20/50, or 10/20/50/2/4 with the factors of a Tout and a Sie, "+
			"then any other price above 0, such as Wenz 30; decimals need a currency", words.Quote(join(values)))
	}
	return nil
}

func readStock(values []token, currency string) (int, error) {
	all, ok := figures(values, currency)
	// Beside prices in money, a bare 4 is as likely euros as cents.
	if !ok || len(all) != 1 || all[0].name != "" || currency != "" && all[0].unit == "" && strings.Trim(all[0].number, "0123456789") == "" && all[0].number != "0" {
		return 0, refuse(game.ErrBadRecord, "the Stock is a whole number, or money such as 0,40 where the rules have a currency, not %s", words.Quote(join(values)))
	}
	return (&words.Amounts{Currency: currency}).Read(all[0].number + all[0].unit)
}

// formatAmount writes money with its two decimals, since a bare number would look like whole euros.
func formatAmount(n int, currency string) string {
	if currency == "" || n < 0 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%d.%02d", n/100, n%100)
}

func formatTariff(t game.Tariff, currency string) string {
	text := fmt.Sprintf("%s/%s/%s/%d/%d", formatAmount(t.Extra, currency), formatAmount(t.Rufspiel, currency), formatAmount(t.Solo, currency), t.Tout, t.Sie)
	for _, own := range ownPrices(&t) {
		if *own.price != 0 {
			text += " " + own.name + " " + formatAmount(*own.price, currency)
		}
	}
	return text
}
