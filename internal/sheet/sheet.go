// Package sheet is the score sheet of a round: its evenings, their deals, and who owes whom.
package sheet

import (
	"cmp"
	"maps"
	"slices"

	"schafkopf/game"
)

// Row is one deal. Its amounts and the change of the Stock sum to zero. Its JSON is a stored format.
type Row struct {
	Evening int `json:"evening"`
	// Deal counts from 1 in each evening. Deals that all passed for nothing have no row.
	Deal int `json:"deal"`
	// At is in milliseconds since 1970.
	At        int64          `json:"at"`
	Contract  *game.Contract `json:"contract,omitempty"`
	Declarers []string       `json:"declarers"`
	Reason    game.Reason    `json:"reason"`
	Price     game.Price     `json:"price"`
	Amounts   map[string]int `json:"amounts"`
	Stock     int            `json:"stock,omitempty"`
}

// Balance is where some rows leave the players.
type Balance struct {
	Totals   map[string]int `json:"totals"`
	Payments []Payment      `json:"payments"`
}

// Payment is a debt.
type Payment struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Amount int    `json:"amount"`
}

// Evening is the rows of one sitting.
type Evening struct {
	Number int   `json:"number"`
	Rows   []Row `json:"rows"`
	Balance
}

// Sheet is all evenings, oldest first, and the season's balance.
type Sheet struct {
	Evenings []Evening `json:"evenings"`
	Balance
}

// Of sums up rows, which are in order.
func Of(rows []Row) Sheet {
	s := Sheet{Evenings: []Evening{}}
	season, debts := map[string]int{}, map[string]int{}
	for len(rows) > 0 {
		n := 1
		for n < len(rows) && rows[n].Evening == rows[0].Evening {
			n++
		}
		totals := map[string]int{}
		for _, row := range rows[:n] {
			for name, amount := range row.Amounts {
				totals[name] += amount
				season[name] += amount
			}
		}
		due := withStockReturned(totals)
		for name, amount := range due {
			debts[name] += amount
		}
		s.Evenings = append(s.Evenings, Evening{rows[0].Evening, rows[:n], Balance{totals, settle(due)}})
		rows = rows[n:]
	}
	s.Balance = Balance{season, settle(debts)}
	return s
}

// withStockReturned shares out what the totals lack of zero; the first names get the odd units.
func withStockReturned(totals map[string]int) map[string]int {
	pot, due := 0, maps.Clone(totals)
	for _, total := range totals {
		pot -= total
	}
	for i, name := range slices.Sorted(maps.Keys(totals)) {
		due[name] += (pot + len(totals) - 1 - i) / len(totals)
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
