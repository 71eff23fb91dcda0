package table

import (
	"reflect"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/round/ledger"
)

// playUntilAnnasCard reports whether she has a card to play before the deal ends.
func (e *evening) playUntilAnnasCard() bool {
	for len(e.view("Anna").State.Cards) == 0 && !e.game.Phase().Ended() {
		e.moveOnce()
	}
	return !e.game.Phase().Ended()
}

// playAnnasCard deals until she has played one.
func (e *evening) playAnnasCard() {
	for !e.playUntilAnnasCard() {
		e.dealAgain()
	}
	e.moveOnce()
}

func TestTakingBackRestoresEachPositionAndMarksTheDeal(t *testing.T) {
	doubled := 0
	for _, preset := range game.Presets() {
		rules, _ := game.Preset(preset)
		e := open(t, Setup{Rules: rules}, 3)
		for deal := range 24 {
			var before []game.Record
			for len(before) <= deal%5 && e.playUntilAnnasCard() {
				before = append(before, e.game.Record())
				e.moveOnce()
			}
			for i := 0; i < deal%7 && !e.game.Phase().Ended(); i++ {
				if len(e.view("Anna").State.Cards) == 0 {
					e.moveOnce()
				}
			}
			if e.game.Phase().Ended() {
				e.refused("no_take_back", e.action("Anna", Action{TakeBack: true}))
				e.dealAgain()
				continue
			}
			if v := e.view("Anna"); v.Practice || !v.MayTakeBack {
				t.Fatalf("before any card is taken back: %+v", v)
			}
			doubled += len(e.game.Doubles())
			for i := len(before) - 1; i >= 0; i-- {
				e.act("Anna", Action{TakeBack: true})
				if got := e.game.Record(); !reflect.DeepEqual(got, before[i]) || !e.view("Anna").TakenBack {
					t.Fatalf("got %+v\nwant %+v", got, before[i])
				}
				e.checkReplay()
			}
			e.refused("no_take_back", e.action("Anna", Action{TakeBack: true}))
			e.finishDeal()
			if v, lines := e.view("Anna"), e.Lines(); !v.Practice || v.TakenBack || v.MayTakeBack || !lines[len(lines)-1].Practice || !e.Finished()[0].Practice {
				t.Fatalf("at the end: %+v", v)
			}
			e.dealAgain()
		}
		e.checkSheet()
	}
	if doubled == 0 {
		t.Error("no deal had a Kontra")
	}
}

func TestATakingBackOutlastsTheBotsCardsButCountsOnce(t *testing.T) {
	e := open(t, Setup{}, 3)
	e.playAnnasCard()
	late := e.action("Anna", Action{TakeBack: true})
	e.playAnnasCard()
	e.refused("stale", late)

	takeBack, card := e.action("Anna", Action{TakeBack: true}), e.lastCardOf(*e.view("Anna").Seat)
	if e.playUntilAnnasCard(); e.game.NumPlays() == card+1 {
		t.Fatal("no bot has played meanwhile")
	}
	e.do(takeBack)
	e.refused("stale", takeBack)
	if e.game.NumPlays() != card {
		t.Errorf("%d cards are played, want %d", e.game.NumPlays(), card)
	}
}

func TestNoCardIsTakenBackAmongPeopleOrInTheDailyDeals(t *testing.T) {
	friends, daily := open(t, Setup{}, 2, "Ben"), open(t, Setup{}, 3)
	daily.sitting.Daily = &Daily{Date: "2026-01-01"}
	friends.playAnnasCard()
	daily.playAnnasCard()
	friends.act("Ben", Action{Leave: true})
	for _, e := range []*evening{friends, daily} {
		e.refused("no_take_back", e.action("Anna", Action{TakeBack: true}))
		if e.view("Anna").MayTakeBack || e.View(ledger.Credentials{}, e.env).MayTakeBack {
			t.Error("it is offered")
		}
	}
}
