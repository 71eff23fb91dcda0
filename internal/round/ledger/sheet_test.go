package ledger

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestEveningsAndTheSeason(t *testing.T) {
	s := Of(&Book{}, []Row{
		{Evening: 1, Amounts: map[string]int{"Anna": 150, "Ben": -50, "Cem": -50, "Dora": -50}},
		{Evening: 1, Amounts: map[string]int{"Anna": -10, "Ben": -10, "Cem": -10, "Dora": -10}, Stock: 40},
		{Evening: 2, Amounts: map[string]int{"Anna": -20, "Ben": 20, "Cem": 20, "Eva": -20}},
	}, 0)
	if len(s.Evenings) != 2 || s.Evenings[0].Totals["Anna"] != 140 || s.Totals["Anna"] != 120 || s.Totals["Eva"] != -20 {
		t.Errorf("%+v", s)
	}
	if want := []Payment{{"Ben", "Anna", 50}, {"Cem", "Anna", 50}, {"Dora", "Anna", 50}}; !reflect.DeepEqual(s.Evenings[0].Payments, want) {
		t.Errorf("with the Stock given back: %+v", s.Evenings[0].Payments)
	}
}

func TestPaymentsClearEverybody(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		totals := map[string]int{"Anna": -rng.IntN(50)}
		for _, name := range []string{"Ben", "Cem", "Dora", "Eva"} {
			totals[name] = 10 * (rng.IntN(21) - 10)
			totals["Anna"] -= totals[name]
		}
		due := withStockReturned(totals)
		left, payments := maps.Clone(due), settle(due)
		for _, p := range payments {
			left[p.From], left[p.To] = left[p.From]+p.Amount, left[p.To]-p.Amount
		}
		if maps.DeleteFunc(left, func(_ string, total int) bool { return total == 0 }); len(left) > 0 || len(payments) >= len(totals) {
			t.Fatalf("%v: %v leaves %v", totals, payments, left)
		}
	}
}
