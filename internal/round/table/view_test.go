package table

import (
	"testing"

	"schafkopf/game"
	"schafkopf/record"
)

func TestARememberedRecordIsThatOfTheGameAndItsNames(t *testing.T) {
	rules, _ := game.Preset("wirtshaus")
	// Both tables get the same cards.
	for _, guest := range []string{"Ben", "Bo"} {
		e := open(t, Setup{Rules: rules}, 0, guest, "Cem", "Dora")
		for range 5 {
			e.finishDeal()
			for _, name := range []string{"", "Anna", guest} {
				view, want := e.view(name), e.game.Record()
				if want.Names = view.Game.Names; e.game.Phase() == game.PhaseOver && view.Record != record.Format(want) {
					t.Fatalf("shown:\n%s\nplain:\n%s", view.Record, record.Format(want))
				}
			}
			e.dealAgain()
		}
	}
}
