package review

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"schafkopf/game"
)

func TestTheFurtherContractsAreGraded(t *testing.T) {
	options := must(game.Preset("hausrunde")).Options()
	options.Deck, options.AllPass, options.Kreuz = 24, game.AllPassKreuz, game.KreuzEichelOber
	rules, rng := must(game.NewRules(options)), rand.New(rand.NewPCG(1, 4))
	for _, want := range []struct {
		kind  game.Kind
		phase game.Phase
	}{{game.Hochzeit, game.PhaseOver}, {game.Hochzeit, game.PhaseOver}, {game.Hochzeit, game.PhaseRedeal}, {game.Bettel, game.PhaseOver}, {game.Kreuz, game.PhaseOver}} {
		var end game.Game
		for contract := (game.Contract{}); contract.Kind != want.kind || end.Phase() != want.phase; contract, _ = end.Contract() {
			end = finish(game.Shuffle(rules, rng), rng, 20)
		}
		deal, answers := must(Of(end.Record())), 0
		for index := range deal.Decisions {
			g := must(deal.Grade(t.Context(), index, quick))
			if hasPoints := g.Card != nil && !g.Hochzeit && want.kind != game.Bettel; (g.Points != nil) != hasPoints {
				t.Errorf("%s: %+v", want.kind, g)
			}
			// Noise of 1 would say that no deal was found that fits the game so far.
			if g.Noise > 0.9 {
				t.Errorf("%s: nothing is known of decision %d in %s", want.kind, index, must(json.Marshal(end.Record())))
			}
			if g.Hochzeit {
				answers++
			}
		}
		if chart := must(deal.Chart(t.Context(), 1)).Win; len(chart) != end.NumPlays()+1 || (answers > 0) != (want.kind == game.Hochzeit) {
			t.Errorf("%s: %d answers, and the chart %v", want.kind, answers, chart)
		}
	}
}
