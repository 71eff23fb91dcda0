package text

import (
	"fmt"
	"strconv"
)

var currencySigns = map[string]string{"EUR": "€", "GBP": "£", "USD": "$", "NOK": "kr", "SEK": "kr", "DKK": "kr"}

// CurrencySign returns what people write for a currency: its sign, or else its code.
func CurrencySign(currency string) string {
	if sign, ok := currencySigns[currency]; ok {
		return sign
	}
	return currency
}

// Amount writes hundredths of a currency as money, and points where there is none.
func Amount(n int, currency string) Text {
	if currency == "" {
		return Same(strconv.Itoa(n))
	}
	if n < 0 {
		return Same("-%s").With(Amount(-n, currency))
	}
	return Get("amount.money").With(n/100, fmt.Sprintf("%02d", n%100), CurrencySign(currency))
}

// SignedAmount is an [Amount] won or lost.
func SignedAmount(n int, currency string) Text {
	if n < 0 {
		return Amount(n, currency)
	}
	return Same("+%s").With(Amount(n, currency))
}
