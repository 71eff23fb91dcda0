package ledger

import (
	"maps"
	"slices"
)

// purse is what an evening's rows in one currency come to. Unlike amounts are never added.
type purse struct {
	totals map[string]int
	stock  int
}

// turnTo makes the totals and the Stock those of a currency.
func (e *evening) turnTo(currency string) {
	if currency != e.currency {
		all := e.purses()
		e.currency, e.totals, e.stock, e.aside = currency, all[currency].totals, all[currency].stock, all
	}
}

// purses returns one for each currency in which the evening has a row.
func (e *evening) purses() map[string]purse {
	all := map[string]purse{}
	if maps.Copy(all, e.aside); e.totals != nil {
		all[e.currency] = purse{e.totals, e.stock}
	}
	return all
}

// balanceOf sums evenings up, each currency by itself. The names have a total in the main one even without a row.
func balanceOf(evenings []evening, main string, names []string) Balance {
	totals, debts := map[string]map[string]int{main: {}}, map[string]map[string]int{}
	for _, name := range names {
		totals[main][name] = 0
	}
	for _, e := range evenings {
		for currency, p := range e.purses() {
			totals[currency], debts[currency] = sum(totals[currency], p.totals), sum(debts[currency], withStockReturned(p.totals))
		}
	}
	var b Balance
	for _, currency := range slices.Sorted(maps.Keys(totals)) {
		if a := (Account{currency, totals[currency], settle(debts[currency])}); currency == main {
			b.Account = a
		} else {
			b.Others = append(b.Others, a)
		}
	}
	return b
}
