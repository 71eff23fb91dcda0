package ledger

import (
	"fmt"
	"strings"
	"testing"

	"schafkopf/game"
)

var quartet = []string{"Anna", "Ben", "Cem", "Dora"}

// pays adds a row, and wants the amounts of the table's players and then the Stock's change.
func (p *pub) pays(e Entry, want string) {
	p.t.Helper()
	p.must(adding(e, Place{}, nil))
	p.paid(want)
}

func (p *pub) paid(want string) {
	p.t.Helper()
	s, got := p.Sheet(p.now), ""
	last := s.Rows[len(s.Rows)-1]
	for _, name := range s.Next.Players {
		got += fmt.Sprint(last.Amounts[name], " ")
	}
	if got += fmt.Sprint("| ", last.Stock); got != want {
		p.t.Errorf("%+v pays %s, want %s", last.Entry, got, want)
	}
}

func by(kind, declarers string, e Entry) Entry {
	e.Kind, e.Declarers = kind, strings.Fields(declarers)
	return e
}

func TestFurtherContractsHaveTheirPricesAndLeaveTheStock(t *testing.T) {
	p := openPub(t, `{"preset":"hausrunde","all_pass":"stock","solo_schneider":false,"laufende_from":2,"laufende_max":4,
		"tariff":{"bettel":30,"herz_solo":60,"wenz":40,"stock":5}}`, quartet...)
	p.pays(Entry{Kind: "pass"}, "-5 -5 -5 -5 | 20")
	p.pays(by("hochzeit", "Anna Ben", Entry{Won: true, Schneider: true}), "40 40 -40 -40 | 0")
	p.pays(by("bettel", "Cem", Entry{Doublings: 1}), "60 60 -180 60 | 0")
	p.pays(by("solo", "Anna", Entry{Won: true, Suit: "H", Laufende: 2}), "240 -80 -80 -80 | 0")
	p.pays(by("solo", "Anna", Entry{Suit: "G", Points: new(100), Laufende: 6}), "270 -90 -90 -90 | 0")
	p.pays(by("wenz", "Anna", Entry{Suit: "H", Won: true}), "120 -40 -40 -40 | 0")
	p.must(online(p.rules, game.Hochzeit, []int{0, 1}, quartet...))
	p.paid("30 30 -30 -30 | 0")
	p.pays(by("rufspiel", "Anna Ben", Entry{Won: true}), "30 30 -20 -20 | -20")
	p.refused("bad_result", adding(by("solo", "Anna", Entry{Schneider: true}), Place{}, nil))
	p.refused("bad_laufende", adding(by("bettel", "Anna", Entry{Laufende: 3}), Place{}, nil))
	p.refused("bad_suit", adding(by("solo", "Anna", Entry{Suit: "X"}), Place{}, nil))
}

func TestCardPointsGiveTheResult(t *testing.T) {
	usual, muss, kreuz := `"classic"`, `{"preset":"classic","all_pass":"muss","muss_wins_tie":true}`, `{"all_pass":"kreuz","kreuz":"neither"}`
	for _, c := range []struct {
		rules, kind string
		muss        bool
		values      map[int]int
	}{
		{usual, "rufspiel", false, map[int]int{0: -30, 30: -30, 31: -20, 60: -20, 61: 20, 90: 20, 91: 30, 120: 30}},
		{muss, "rufspiel", false, map[int]int{30: -30, 60: -20, 90: 20}},
		{muss, "rufspiel", true, map[int]int{29: -30, 30: -20, 59: -20, 60: 20, 89: 20, 90: 30}},
		{kreuz, "kreuz", false, map[int]int{30: -30, 59: -20, 60: 0, 61: 20, 90: 30}},
	} {
		p := openPub(t, c.rules, quartet...)
		for points, v := range c.values {
			p.pays(by(c.kind, "Anna Cem", Entry{Points: &points, Muss: c.muss}), fmt.Sprint(v, -v, v, -v, " | 0"))
		}
	}
	p := openPub(t, usual, quartet...)
	p.pays(by("solo", "Anna", Entry{Points: new(120), Schwarz: true}), "210 -70 -70 -70 | 0")
	for code, entries := range map[string][]Entry{
		"bad_points":               {{Points: new(121)}, {Points: new(-1)}, {Points: new(120), Tout: true}},
		"points_against_won":       {{Points: new(60), Won: true}, {Points: new(61), Denied: Denied{Won: true}}},
		"points_against_schneider": {{Points: new(90), Schneider: true}, {Points: new(30), Denied: Denied{Schneider: true}}},
		"points_against_schwarz":   {{Points: new(118), Schwarz: true}},
		"bad_result":               {{Draw: true}},
	} {
		for _, e := range entries {
			p.refused(code, adding(by("solo", "Anna", e), Place{}, nil))
		}
	}
}

func TestThreePlaySoloGamesForTwiceTheValue(t *testing.T) {
	p := openPub(t, `{"preset":"wirtshaus","deck":24,"all_pass":"stock"}`, quartet...)
	p.pays(Entry{Kind: "pass"}, "-10 -10 -10 -10 | 40")
	p.must(seating(SeatingForm{Players: quartet[:3]}, nil))
	p.pays(Entry{Kind: "pass"}, "0 0 0 | 0")
	p.pays(by("sie", "Ben", Entry{Won: true}), "-520 1040 -520 | 0")
	p.pays(Entry{Kind: "bock"}, "0 0 0 | 0")
	for range 3 {
		p.pays(by("solo", "Cem", Entry{Laufende: 3}), "160 160 -320 | 0")
	}
	p.pays(by("wenz", "Anna", Entry{Won: true, Doublings: 5}), "3200 -1600 -1600 | 0")
	p.refused("bad_doublings", adding(by("wenz", "Anna", Entry{Doublings: 6}), Place{}, nil))
	p.refused("bad_kind", adding(by("rufspiel", "Anna Ben", Entry{}), Place{}, nil))
	p.refused("bad_out", adding(by("solo", "Anna", Entry{Out: []string{"Ben"}}), Place{}, nil))
	p.refused("no_solo_games", seating(SeatingForm{Rules: new(rulesOf(t, `{"contracts":["rufspiel"]}`))}, nil))
	p.must(seating(SeatingForm{Players: quartet}, nil))
	p.pays(by("rufspiel", "Anna Dora", Entry{Won: true}), "40 -20 -20 40 | -40")

	p = openPub(t, `"wirtshaus"`, quartet[:3]...)
	p.pays(Entry{Kind: "pass"}, "0 0 0 | 0")
	p.refused("bad_kind", adding(by("ramsch", "Anna", Entry{}), Place{}, nil))
}

func TestUnlikeAmountsAreKeptApart(t *testing.T) {
	points, euros := `{"all_pass":"stock"}`, `{"all_pass":"stock","currency":"EUR"}`
	p := openPub(t, points, quartet...)
	p.pays(Entry{Kind: "pass"}, "-10 -10 -10 -10 | 40")
	p.must(seating(SeatingForm{Rules: new(rulesOf(t, euros))}, nil))
	if stock := p.Sheet(p.now).Next.Stock; stock != 0 {
		t.Errorf("points have become %d cents", stock)
	}
	p.pays(by("rufspiel", "Anna Ben", Entry{Won: true}), "20 20 -20 -20 | 0")
	s := p.Sheet(p.now)
	for _, b := range []Balance{s.Balance, s.Evenings[0].Balance} {
		if b.Currency != "EUR" || b.Totals["Anna"] != 20 || len(b.Others) != 1 || b.Others[0].Totals["Anna"] != -10 || len(b.Others[0].Payments) != 0 {
			t.Errorf("%+v", b)
		}
	}
	p.must(seating(SeatingForm{Rules: new(rulesOf(t, points))}, nil))
	p.pays(by("rufspiel", "Anna Ben", Entry{Won: true}), "40 40 -20 -20 | -40")
}
