package puzzle

import (
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/coach"
	"schafkopf/internal/coach/review"
)

func TestShippedPuzzlesAreSound(t *testing.T) {
	entries, err := All()
	if err != nil {
		t.Fatal(err)
	}
	ids, themes, hard := map[string]bool{}, map[coach.Theme]int{}, 0
	var file strings.Builder
	for _, e := range entries {
		p, err := e.Puzzle()
		var listed game.Cards
		for _, choice := range p.Choices {
			listed |= game.SetOf(choice.Cards...)
		}
		if err != nil || ids[p.ID] || listed != e.Game.Cards() || p.Choices[0].Payout <= p.Choices[1].Payout {
			t.Errorf("%s: %v", e.Line(), err)
		}
		ids[p.ID] = true
		themes[p.Theme]++
		if p.Theme == coach.Leading && len(p.Game.Plays)%4 != 0 {
			t.Errorf("puzzle %s is about leading, but the seat follows", p.ID)
		}
		if p.Difficulty == review.Hard {
			hard++
		}
		file.WriteString(e.Line())
	}
	if len(entries) < 1000 || 4*hard < len(entries) {
		t.Errorf("%d puzzles, %d of them hard", len(entries), hard)
	}
	for _, theme := range []coach.Theme{coach.Bidding, coach.Trumps, coach.Leading, coach.Giving, coach.Taking, coach.HoldingBack, coach.Schneider, review.Endgame} {
		if themes[theme] < 30 {
			t.Errorf("only %d puzzles about %s", themes[theme], theme)
		}
	}
	if file.String() != shipped {
		t.Error("the puzzles are not written as they were read")
	}
}

// Browsers remember these ids. One has its cards spelt out, and the other changes if a number is ever dealt otherwise.
func TestIDsStay(t *testing.T) {
	entries, _ := All()
	for _, id := range []string{"70b891f4", "fe69db7d"} {
		if !slices.ContainsFunc(entries, func(e Entry) bool { return e.ID == id }) {
			t.Errorf("%s is gone", id)
		}
	}
}

// This fails when the networks or the reasons have changed so much that the puzzles must be mined again.
func TestShippedPuzzlesStillHaveTheirAnswers(t *testing.T) {
	entries, _ := All()
	asked, agreed := 0, 0
	for i := 0; i < len(entries); i += 50 {
		e := entries[i]
		again, err := review.Solve(t.Context(), new(e.Game.View(e.Game.Turn())), review.Settings{Samples: 600, Seed: 99})
		if err != nil {
			t.Fatal(err)
		}
		if asked++; again != nil && slices.Equal(again.Choices[0].Cards, e.Choices[0].Cards) && again.Choices[0].Contract == e.Choices[0].Contract {
			agreed++
		}
	}
	t.Logf("%d of %d puzzles have the same clear answer with other samples", agreed, asked)
	if 3*agreed < 2*asked {
		t.Fail()
	}
}

func FuzzParse(f *testing.F) {
	lines := strings.SplitAfter(shipped, "\n")
	for i := 0; i < len(lines); i += 100 {
		f.Add(lines[i])
	}
	f.Fuzz(func(t *testing.T, file string) {
		entries, _ := Parse(file)
		for _, e := range entries {
			if again, err := Parse(e.Line()); err != nil || again[0].ID != e.ID {
				t.Errorf("%q is written as %q: %v", file, e.Line(), err)
			}
		}
	})
}
