package ledger

import (
	"cmp"
	"maps"
	"slices"
)

// Balance is where some rows leave the players.
type Balance struct {
	// Account is in the currency of the latest row.
	Account
	// Others are those of rows in other currencies.
	Others []Account `json:"others,omitempty"`
}

// Account is a balance in one currency.
type Account struct {
	// Currency is absent where the amounts are points.
	Currency string         `json:"currency,omitempty"`
	Totals   map[string]int `json:"totals"`
	Payments []Payment      `json:"payments"`
}

// Payment is a debt.
type Payment struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Amount int    `json:"amount"`
}

// withStockReturned shares out what the totals lack of zero; the first names get the odd units.
func withStockReturned(totals map[string]int) map[string]int {
	pot, due := 0, maps.Clone(totals)
	for _, total := range totals {
		pot -= total
	}
	for i, name := range slices.Backward(slices.Sorted(maps.Keys(totals))) {
		share := pot / (i + 1)
		due[name], pot = due[name]+share, pot-share
	}
	return due
}

// settle lets the deepest debtor pay whoever is owed just that, or else the
// most. Each payment clears somebody, so there are fewer payments than players.
func settle(totals map[string]int) []Payment {
	open, payments := maps.Clone(totals), []Payment{}
	names := slices.Sorted(maps.Keys(open))
	byTotal := func(a, b string) int { return cmp.Compare(open[a], open[b]) }
	for len(names) > 0 {
		from, to := slices.MinFunc(names, byTotal), slices.MaxFunc(names, byTotal)
		if i := slices.IndexFunc(names, func(name string) bool { return open[name] == -open[from] }); i >= 0 {
			to = names[i]
		}
		amount := min(-open[from], open[to])
		if amount <= 0 {
			break
		}
		payments = append(payments, Payment{from, to, amount})
		open[from], open[to] = open[from]+amount, open[to]-amount
	}
	return payments
}
