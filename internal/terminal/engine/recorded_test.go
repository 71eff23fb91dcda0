package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"
	"testing"
)

type recordedGame struct {
	ID      string          `json:"id"`
	Op      string          `json:"op"`
	Game    json.RawMessage `json:"game"`
	Leaders []int           `json:"leaders,omitempty"`
	Payout  []int           `json:"payout,omitempty"`
}

type finishedState struct {
	Phase  string
	Tricks []struct{ Winner int }
	Result struct{ Payout []int }
}

// replayRecorded asks for the state of each game in a file of games that people played.
func replayRecorded(t *testing.T, name string, agrees func(recordedGame, finishedState) bool) {
	t.Helper()
	text, err := os.ReadFile("../../../../shared/games/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("%s is not part of the repository, and is not beside it", name)
	} else if err != nil || len(text) == 0 {
		t.Fatalf("no games in %s: %v", name, err)
	}
	for line := range bytes.Lines(text) {
		g := recordedGame{Op: "state"}
		if err := json.Unmarshal(line, &g); err != nil {
			t.Fatal(err)
		}
		request, _ := json.Marshal(g)
		got, _ := json.Marshal(Engine{}.answer(t.Context(), request))
		var s finishedState
		if json.Unmarshal(got, &s) != nil || s.Phase != "over" || !agrees(g, s) {
			t.Errorf("%s\ngot %s", line, got)
		}
	}
}

func TestRecordedGamesHaveTheirLeaders(t *testing.T) {
	replayRecorded(t, "people.jsonl", func(g recordedGame, s finishedState) bool {
		leaders := []int{0}
		for _, trick := range s.Tricks {
			leaders = append(leaders, trick.Winner)
		}
		return slices.Equal(leaders[:len(s.Tricks)], g.Leaders)
	})
}

func TestRecordedGamesHaveTheirPayouts(t *testing.T) {
	replayRecorded(t, "settled.jsonl", func(g recordedGame, s finishedState) bool { return slices.Equal(s.Result.Payout, g.Payout) })
}
