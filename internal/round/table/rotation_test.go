package table

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/round/ledger"
)

var seven = []string{"Anna", "Ben", "Cem", "Dora", "Eva", "Finn", "Gro"}

func (e *evening) namesOut() (names []string) {
	for _, plate := range e.view("").Out {
		names = append(names, plate.Name)
	}
	return names
}

// throwIn gets to the next deal the quickest way.
func (e *evening) throwIn() {
	for !e.game.Phase().Ended() {
		e.do(func(t *Table) error { return t.Move(Moved{Seat: t.game.Turn(), Move: game.Move{Call: game.Pass}}) })
	}
	e.do((*Table).nextDeal)
}

func TestPeopleSitOutAsOnTheSheet(t *testing.T) {
	for size := 5; size <= maxChairs; size++ {
		e := open(t, Setup{Size: size}, 0, seven[1:size-1]...)
		if e.started() {
			t.Fatalf("play began with %d of %d", size-1, size)
		}
		e.do(joining(seven[size-1], seven[size-1]))
		e.refused("table_full", joining("Hans", "Hans"))
		sheet := new(ledger.Ledger).Begin(e.env.Now)
		if err := sheet.Seat(ledger.SeatingForm{Players: seven[:size], Dealer: seven[size-1], Rules: &game.Rules{}}, nil); err != nil {
			t.Fatal(err)
		}
		for range 2 * size {
			if _, err := sheet.Add(ledger.Entry{Kind: "pass"}, ledger.Place{}, nil); err != nil {
				t.Fatal(err)
			}
			rows := sheet.Sheet(e.env.Now).Rows
			if want := rows[len(rows)-1].Out; !slices.Equal(e.namesOut(), want) {
				t.Fatalf("%v sit out, and on the sheet %v", e.namesOut(), want)
			}
			for _, name := range seven[:size] {
				v := e.view(name)
				hasHand := slices.ContainsFunc(v.Game.Hands[:], func(hand []game.Card) bool { return hand != nil })
				if plays := !slices.Contains(e.namesOut(), name); (v.Seat != nil) != plays || hasHand != plays || v.You.Status != Seated {
					t.Fatalf("%s sees %+v", name, v)
				}
			}
			e.dealAgain()
			e.checkReplay()
		}
		e.checkSheet()
	}
}

func TestNobodyWaitsForOneWhoSitsOut(t *testing.T) {
	e := open(t, Setup{Size: 5}, 0, seven[1:5]...)
	eva := e.Member(token("Eva"))
	e.act("Eva", Action{Say: &Remark{Text: "Servus"}})
	e.refused("not_your_turn", e.action("Eva", Action{Move: game.Move{Call: game.Pass}}))
	e.do(func(t *Table) error { return t.SetPresent(eva, false) })
	e.env.Now += 10 * grace
	if e.do((*Table).Tick); e.Deadline(e.env) != 0 || e.view("Anna").Out[0].Away != Offline || e.WaitingSince(eva) != 0 {
		t.Errorf("while she sits out: %+v", e.sitting)
	}
	if e.dealAgain(); e.seatOf(eva) == game.NoSeat || e.Deadline(e.env) != e.env.Now+grace {
		t.Errorf("once she plays: %+v", e.sitting)
	}
}

func TestTheHostStartsWithThoseWhoHaveCome(t *testing.T) {
	for people := 1; people < maxChairs; people++ {
		e := open(t, Setup{Size: maxChairs}, 0, seven[1:people]...)
		e.act("Anna", Action{Start: true})
		if bots := len(e.ledger.Members()) - people; len(e.sitting.Chairs) != max(people, 4) || bots != max(4-people, 0) || e.view("Anna").Players[0].Name != "Anna" {
			t.Errorf("%d people: %+v", people, e.sitting)
		}
	}
}

func TestTheHostPullsUpAChair(t *testing.T) {
	e := open(t, Setup{}, 0, seven[1:4]...)
	ask := func(name string) func(*Table) error {
		return func(t *Table) error { return t.JoinOrAsk(name, token(name)) }
	}
	e.refused("table_full", joining("Eva", "Eva"))
	for _, name := range []string{"Eva", "Eva", "Hans", "Finn", "Gro", "Ida"} {
		e.do(ask(name))
	}
	e.checkReplay()
	claims := e.view("Anna").Evening.Claims
	if len(claims) != 5 || e.view("Ben").Evening.Claims != nil || e.view("Eva").You.Status != Asking {
		t.Fatalf("%+v", claims)
	}
	e.refused("not_host", e.action("Ben", Action{Admit: &claims[0].ID}))
	e.act("Anna", Action{Admit: &claims[0].ID})
	e.refused("stale", e.action("Anna", Action{Admit: &claims[0].ID}))
	e.act("Anna", Action{Refuse: &claims[1].ID})
	free := e.action("Anna", Action{Free: new(2)})
	if e.dealAgain(); e.view("Eva").Seat == nil || len(e.namesOut()) != 1 || e.ledger.Named("Hans") != ledger.Nobody {
		t.Errorf("%+v", e.sitting)
	}
	e.refused("stale", free)
	e.act("Anna", Action{Admit: &claims[2].ID})
	e.act("Anna", Action{Admit: &claims[3].ID})
	e.refused("table_full", e.action("Anna", Action{Admit: &claims[4].ID}))
	e.refused("table_full", ask("Jon"))
}

func TestABockDoublesAGameForEachAtTheTable(t *testing.T) {
	e := open(t, Setup{Size: 6}, 0, seven[1:6]...)
	e.refused("not_host", e.action("Ben", Action{Bock: true}))
	bock := e.action("Anna", Action{Bock: true})
	e.moveOnce()
	e.do(bock)
	e.refused("stale", bock)
	if v := e.view("Finn"); !slices.Equal(v.Evening.Bocks, []int{6}) || v.Game.Bock != 0 {
		t.Fatalf("%+v", v)
	}
	doubled := 0
	for e.dealAgain(); e.game.Record().Bock == 1; e.dealAgain() {
		if e.finishDeal(); e.game.Phase() == game.PhaseOver {
			doubled++
		}
	}
	if e.checkSheet(); doubled != 6 {
		t.Errorf("%d games were doubled", doubled)
	}
}

// Before one deal in four, somebody comes or goes. The first four stay, and each should sit out his share of 60 deals.
func TestTheRotationStaysFairAsPeopleComeAndGo(t *testing.T) {
	worst, twice, changes := 0.0, 0, 0
	for seed := range 40 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(uint64(seed), 9))
			e := open(t, Setup{Size: maxChairs}, 0, seven[1:]...)
			owed, running := map[string]float64{}, map[string]int{}
			for range 60 {
				changed := rng.IntN(4) == 0
				if name := oneOf(rng, seven[4:]...); changed {
					there := e.takesPart(e.Member(token(name)))
					e.act(name, Action{Leave: there, Sit: !there})
					changes++
				}
				e.throwIn()
				out := e.namesOut()
				if len(e.People()) != 4+len(out) {
					t.Fatalf("%v sit out of %+v", out, e.sitting)
				}
				for _, name := range seven {
					if running[name]++; !slices.Contains(out, name) {
						running[name] = 0
					}
					if running[name] > 2 || running[name] == 2 && !changed {
						t.Fatalf("%s sits out %d deals running", name, running[name])
					}
					twice += running[name] / 2
				}
				for _, name := range seven[:4] {
					owed[name] += float64(len(out))/float64(4+len(out)) - float64(min(running[name], 1))
					worst = max(worst, math.Abs(owed[name]))
				}
			}
		})
	}
	if t.Logf("at worst %.1f deals off the share; %d waited twice after %d changes", worst, twice, changes); worst > 3 {
		t.Error("that is more than three")
	}
}
