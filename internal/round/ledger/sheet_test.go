package ledger

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"testing"

	"schafkopf/game"
)

func TestEveningsAndTheSeason(t *testing.T) {
	p := openPub(t, `{"all_pass":"stock"}`, four...)
	p.add(`{"kind":"solo","declarers":["Anna"],"won":true}`)
	p.add(`{"kind":"pass"}`)
	p.must(seating(SeatingForm{Players: []string{"Anna", "Ben", "Cem", "Eva"}, NewEvening: true}, nil))
	p.add(`{"kind":"rufspiel","declarers":["Ben","Cem"],"won":true}`)
	s := p.sheet()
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

func TestOnlineDealsAndRealCardsShareOneEveningWithItsStockAndBock(t *testing.T) {
	const rules = `{"all_pass":"stock"}`
	p := openPub(t, rules, four...)
	p.add(`{"kind":"pass"}`)
	p.add(`{"kind":"bock"}`)
	p.must(online(rulesOf(t, rules), "", nil, four...))
	if stakes := p.Stakes(1, rulesOf(t, rules)); stakes != (Stakes{80, 1}) {
		t.Errorf("the online deal is for %+v", stakes)
	}
	p.must(online(game.Rules{}, game.Rufspiel, []int{0, 1}, four...))
	p.must(online(rulesOf(t, rules), game.Rufspiel, []int{0, 1}, four...))
	p.add(`{"kind":"rufspiel","declarers":["Cem","Dora"],"won":true}`)
	pass := []int{-10, -10, -10, -10, 40}
	p.want(pass, []int{0, 0, 0, 0, 0}, pass, []int{40, 40, -40, -40, 0}, []int{80, 80, -40, -40, -80}, []int{-40, -40, 40, 40, 0})
	if s := p.sheet(); len(s.Evenings) != 1 || s.Current != 1 || s.Next.Bocks[0] != 1 {
		t.Errorf("%+v, %+v", s, s.Next)
	}
	if p.must(undo); len(p.sheet().Rows) != 5 || p.sheet().Undoable.Row.Kind != kindBock {
		t.Errorf("an undo must pass over online deals: %+v", p.sheet().Undoable)
	}
}
