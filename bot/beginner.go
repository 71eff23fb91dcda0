package bot

import (
	"math/rand/v2"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
)

// beginnerFlaws draws what the beginner gets wrong in this decision.
func beginnerFlaws(seed uint64, v *game.View) heuristic.Flaws {
	dealt := v.Hand() | v.Played(v.Seat())
	// Mood and memory last for the deal: a forgotten card does not come back to mind.
	deal := rand.New(rand.NewPCG(seed, uint64(dealt)))
	now := rand.New(rand.NewPCG(deal.Uint64(), uint64(v.NumPlays())))
	return heuristic.Flaws{
		Boldness:  deal.Float64() - 0.55,
		Forgotten: game.Cards(deal.Uint32()|deal.Uint32()) &^ dealt,
		Stingy:    now.IntN(2) == 0,
		Hasty:     now.IntN(2) == 0,
	}
}
