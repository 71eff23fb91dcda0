package table

import (
	"testing"

	"schafkopf/game"
)

// BenchmarkView is done five times for each move.
func BenchmarkView(b *testing.B) {
	rules, _ := game.Preset("tournament")
	e := open(b, Setup{Rules: rules}, 0, "Ben", "Cem", "Dora")
	for e.game.NumPlays() < 18 {
		e.moveOnce()
	}
	for b.Loop() {
		e.view("Anna")
	}
}
