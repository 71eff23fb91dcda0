package table

import (
	"io"
	"testing"

	"schafkopf/game"
)

// BenchmarkView is most of what a move costs the server, which sends five views for each.
func BenchmarkView(b *testing.B) {
	rules, _ := game.Preset("tournament")
	e := open(b, Setup{Rules: rules}, 0, "Ben", "Cem", "Dora")
	for e.game.NumPlays() < 18 {
		e.moveOnce()
	}
	for b.Loop() {
		if err := e.view("Anna").WriteJSON(io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}
