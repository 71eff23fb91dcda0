package table

import (
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/round/ledger"
)

const week = 28 * ledger.Night

// friends returns four people who have just finished a deal that was played.
func friends(t *testing.T) *evening {
	rules, _ := game.Preset("wirtshaus")
	e := open(t, Setup{Rules: rules, Clock: 30}, 0, "Ben", "Cem", "Dora")
	e.finishDeal()
	return e
}

func (e *evening) allLeave() {
	for _, member := range e.People() {
		e.do(func(t *Table) error { return t.SetPresent(member, false) })
	}
}

func (e *evening) rows() int { return len(e.ledger.Sheet(e.env.Now).Rows) }

func TestAWeekLaterNextLeadsToTheSettlementAndTheLobby(t *testing.T) {
	e := friends(t)
	total := e.view("Ben").Players[1].Total
	e.allLeave()
	e.env.Now += week
	e.act("Ben", Action{Next: true})
	e.env.Now += 10 * grace
	e.comeToRest()
	if v := e.view("Ben"); !v.Evening.Ended || !v.Settlement.Lapsed || v.Settlement.Totals["Ben"] != total || v.Deal != 1 {
		t.Fatalf("%+v, %+v", v.Evening, v.Settlement)
	}
	e.act("Ben", Action{NewEvening: true})
	if v := e.view("Ben"); v.State.Phase != "waiting" || v.Settlement != nil || len(e.People()) != 1 || e.rows() != 1 {
		t.Errorf("%s with %v", v.State.Phase, e.People())
	}
}

func TestNoBotFinishesLastWeeksDealUnderAnAbsentName(t *testing.T) {
	for _, othersReturn := range []bool{false, true} {
		e := friends(t)
		e.dealAgain()
		e.moveOnce()
		e.allLeave()
		e.env.Now += week
		for _, member := range e.People() {
			e.do(func(t *Table) error { return t.SetPresent(member, othersReturn || member == 1) })
		}
		e.env.Now += 10 * grace
		e.comeToRest()
		if v := e.view("Ben"); !othersReturn && (v.State.Phase != "waiting" || !v.Settlement.Unfinished || e.rows() != 1) {
			t.Errorf("alone: %s, %+v", v.State.Phase, v.Settlement)
		} else if othersReturn {
			if e.finishDeal(); e.rows() != 2 {
				t.Error("a deal that all four play out does not count")
			}
		}
	}
}

func TestAgainstBotsANightBeginsAnEveningWithANotice(t *testing.T) {
	rules, _ := game.Preset("wirtshaus")
	e := open(t, Setup{Rules: rules}, 3)
	e.finishDeal()
	total := e.view("Anna").Players[0].Total
	e.env.Now += ledger.Night + 1
	e.act("Anna", Action{Next: true})
	if v := e.view("Anna"); v.Evening.Number != 2 || v.Seat == nil || v.Players[*v.Seat].Total != 0 || v.Settlement.Totals["Anna"] != total || total == 0 {
		t.Errorf("%+v, %+v", v.Evening, v.Settlement)
	}
	if e.act("Anna", Action{CloseSettlement: true}); e.view("Anna").Settlement != nil {
		t.Error("the notice cannot be closed")
	}
}

func TestEachClosesTheSettlementHimselfAndAQueuedFriendStays(t *testing.T) {
	rules, _ := game.Preset("wirtshaus")
	e := open(t, Setup{Rules: rules}, 2, "Ben")
	e.finishDeal()
	e.do(joining("Cem", "Cem"))
	e.act("Anna", Action{EndEvening: true})
	e.act("Anna", Action{NewEvening: true})
	e.act("Anna", Action{NewEvening: true})
	e.act("Anna", Action{Start: true})
	if e.view("Anna").Settlement != nil || e.view("Ben").Settlement == nil || e.view("Cem").You.Status != Seated {
		t.Fatalf("Ben sees %+v, and Cem is %s", e.view("Ben").Settlement, e.view("Cem").You.Status)
	}
	if e.act("Ben", Action{NewEvening: true}); e.view("Ben").Settlement != nil || e.view("Ben").You.Status != Queued || e.view("Ben").Evening.Number != 2 {
		t.Errorf("%+v", e.view("Ben").You)
	}
}

func TestANewBrowserBeginsTheNextEvening(t *testing.T) {
	for _, name := range []string{"Eva", "ben"} {
		for _, end := range []func(*evening){
			func(e *evening) { e.act("Anna", Action{EndEvening: true}) },
			func(e *evening) { e.env.Now += week },
		} {
			e := friends(t)
			e.refused("table_full", joining("Eva", "early"))
			if end(e); !e.view("").Evening.HasRoom || slices.ContainsFunc(e.view("").Evening.Columns, func(c Column) bool { return c.Seated }) {
				t.Errorf("%+v", e.view("").Evening)
			}
			e.do(joining(name, "new"))
			if v := e.view("new"); v.State.Phase != "waiting" || v.You.Status != Seated || !v.You.Host || e.view("Cem").Settlement == nil {
				t.Errorf("%s: %s, %+v", name, v.State.Phase, v.You)
			}
		}
	}
}

func TestALostPhoneGetsItsColumnBackByConsent(t *testing.T) {
	e := friends(t)
	e.dealAgain()
	hand := e.view("Anna").Game.Hands
	e.do(joining("anna", "stranger"))
	if v := e.view("stranger"); v.You.Status != Asking || v.Seat != nil || v.Evening.Claims != nil {
		t.Fatalf("before any consent: %+v", v)
	}
	claim := e.view("Cem").Evening.Claims[0]
	e.act("Cem", Action{Refuse: &claim.ID})
	e.refused("stale", e.action("Dora", Action{Admit: &claim.ID}))
	if claim.Name != "Anna" || e.view("stranger").You.Status != Refused {
		t.Errorf("%+v", e.view("stranger").You)
	}

	e.do(joining("Anna", "new phone"))
	e.do(joining("Anna", "new phone"))
	e.checkReplay()
	e.act("Cem", Action{Admit: &e.view("Cem").Evening.Claims[0].ID})
	v := e.view("new phone")
	if v.You.Name != "Anna" || v.Seat == nil || !slices.Equal(v.Game.Hands[*v.Seat], hand[*v.Seat]) || len(e.ledger.People()) != 4 {
		t.Errorf("%+v", v)
	}
	if e.Knows(token("Anna")) || v.You.Host || !e.view("Ben").You.Host {
		t.Error("the old token still works, or the host's rights went with the column")
	}
}

func TestGuestsWithoutANameAreEachTheirOwn(t *testing.T) {
	e := open(t, Setup{}, 0)
	for _, key := range []string{"a", "b", "c"} {
		e.do(joining("", key))
	}
	if names := e.view("").Game.Names; !slices.Equal(names, []string{"Anna", "", "2", "3"}) || !e.started() {
		t.Errorf("%q", names)
	}
}

func TestANewBotAvoidsAPersonsName(t *testing.T) {
	e := open(t, Setup{}, 0, "Sepp")
	if e.act("Anna", Action{Start: true}); !slices.Equal(e.view("").Game.Names, []string{"Anna", "Sepp", "Xaver", "Vroni"}) {
		t.Errorf("%q", e.view("").Game.Names)
	}
}

func TestARemarkSentTwiceIsSaidOnce(t *testing.T) {
	e := open(t, Setup{}, 0, "Ben")
	for _, id := range []string{"one", "one", "two"} {
		e.act("Ben", Action{ID: id, Say: &Remark{Text: "Prost"}})
	}
	if talk := e.view("Anna").Evening.Talk; len(talk) != 2 || talk[0].Name != "Ben" {
		t.Errorf("%+v", talk)
	}
}
