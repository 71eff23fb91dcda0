package rulefile

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"schafkopf/internal/text/words"
)

// bareMoney is a line such as solo = 0,50 €, which TOML would refuse, or solo = 1.000, of which it would keep too little.
var bareMoney = regexp.MustCompile(`(?m)^([ \t]*(?:tariff\.)?(?:extra|rufspiel|solo|herz_solo|(?:farb)?(?:wenz|geier)|bettel|kreuz|ramsch|hochzeit|stock)[ \t]*=[ \t]*)` +
	`((?:\p{Sc}|kr)? ?\d+(?:[.,][\d.,-]+)?(?: ?[\pL\p{Sc}]+)?)([ \t]*(?:#.*)?)$`)

func quoteMoney(text []byte) []byte { return bareMoney.ReplaceAll(text, []byte(`$1"$2"$3`)) }

// readMoney turns the currency and the prices into what JSON has.
func readMoney(options map[string]any, text []byte) error {
	currency, _ := options["currency"].(string)
	if currency = cmp.Or(words.Currency(currency), strings.ToUpper(currency)); currency == "NONE" {
		currency = ""
	} else if currency != "" {
		options["currency"] = currency
	}
	amounts := words.Amounts{Currency: currency}
	tariff, _ := options["tariff"].(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(tariff)) {
		typed, ok := asTyped(tariff[key])
		if !ok || key == "tout" || key == "sie" {
			continue
		}
		var err error
		if tariff[key], err = amounts.Read(typed); err != nil {
			return fmt.Errorf("line %d: tariff.%s: %w", lineOf(text, "tariff."+key), key, err)
		}
	}
	return nil
}

func asTyped(value any) (typed string, ok bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case int64:
		return strconv.FormatInt(value, 10), value >= 0
	case float64:
		if typed = strconv.FormatFloat(value, 'f', -1, 64); !strings.Contains(typed, ".") {
			typed += ".0"
		}
		return typed, true
	}
	return "", false
}
