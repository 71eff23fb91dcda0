package puzzle

import (
	"testing"

	"schafkopf/game"
	"schafkopf/internal/coach/review"
)

func TestShippedPuzzlesAreSound(t *testing.T) {
	puzzles, err := All()
	if err != nil || len(puzzles) < 200 {
		t.Fatal(len(puzzles), err)
	}
	ids := map[string]bool{}
	for _, p := range puzzles {
		g, _ := game.Replay(p.Game)
		var listed game.Cards
		for _, choice := range p.Choices {
			listed |= game.SetOf(choice.Cards...)
		}
		if ids[p.ID] || g.Turn() != p.Seat || listed != g.Cards() || p.Reason.Theme == "" || p.Choices[0].Chance <= p.Choices[1].Chance {
			t.Errorf("%+v", p)
		}
		ids[p.ID] = true
	}
}

// This fails when the networks or the reasons have changed so much that the puzzles must be mined again.
func TestShippedPuzzlesStillHaveTheirAnswers(t *testing.T) {
	puzzles, _ := All()
	asked, agreed := 0, 0
	for i := 0; i < len(puzzles); i += 12 {
		p := puzzles[i]
		g, _ := game.Replay(p.Game)
		again, err := review.Solve(t.Context(), new(g.View(p.Seat)), review.Settings{Samples: 600, Seed: 99})
		if err != nil {
			t.Fatal(err)
		}
		if asked++; again != nil && again.Choices[0].Cards[0] == p.Choices[0].Cards[0] {
			agreed++
		}
	}
	if 3*agreed < 2*asked {
		t.Errorf("only %d of %d puzzles have the same clear answer with other samples", agreed, asked)
	}
}
