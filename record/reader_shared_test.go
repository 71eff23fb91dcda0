package record_test

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
)

func recordedGames(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../shared/games/" + name)
	if os.IsNotExist(err) {
		t.Skip("the games recorded elsewhere are not part of the repository")
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestReaderAgreesWithRecordedPayoutsAndLeaders(t *testing.T) {
	for name, count := range map[string]int{"settled.jsonl": 171, "people.jsonl": 1376} {
		text := recordedGames(t, name)
		games, skipped := readGames(t, strings.NewReader(text))
		if len(games) != count || len(skipped) != 0 {
			t.Fatalf("%s: %d games, skipped %v", name, len(games), skipped)
		}
		lines := json.NewDecoder(strings.NewReader(text))
		for _, r := range games {
			var want struct {
				ID              string
				Payout, Leaders []int
			}
			if err := lines.Decode(&want); err != nil {
				t.Fatal(err)
			}
			g, _ := game.Replay(r)
			var leaders []int
			for _, trick := range g.Tricks() {
				leaders = append(leaders, trick.Leader)
			}
			result, settled := g.Result()
			if !settled || !slices.Equal(result.Payout[:], want.Payout) && !slices.Equal(leaders, want.Leaders) {
				t.Errorf("%s: payout %v and leaders %v, want %+v", want.ID, result.Payout, leaders, want)
			}
		}
	}
}

func TestReaderReadsRecordedFiles(t *testing.T) {
	for name, want := range map[string]struct {
		games, deck int
		skipped     []int
	}{
		"netschafkopf-2020.txt": {28, 32, []int{18, 19, 20, 21}},
		"netschafkopf-2022.txt": {40, 32, nil},
		"netschafkopf-2024.txt": {4, 24, nil},
		"openschafkopf.txt":     {2, 32, nil},
	} {
		games, skipped := readGames(t, strings.NewReader(recordedGames(t, "imports/"+name)))
		var numbers []int
		for _, bad := range skipped {
			numbers = append(numbers, bad.Game)
		}
		if len(games) != want.games || !slices.Equal(numbers, want.skipped) {
			t.Errorf("%s: %d games, skipped %v", name, len(games), skipped)
		}
		for i, r := range games {
			if o := r.Rules.Options(); o.Preset != "wirtshaus" || o.Deck != want.deck || 4*len(r.Hands[0]) != want.deck || r.Knocks != nil || r.Doubles != nil {
				t.Errorf("%s, game %d: %+v", name, i+1, r)
			}
		}
	}
}

func TestReaderReadsRecordedPage(t *testing.T) {
	settled, _ := readGames(t, strings.NewReader(recordedGames(t, "settled.jsonl")))
	games, skipped := readGames(t, strings.NewReader(recordedGames(t, "imports/sauspiel.html")))
	if len(games) != 1 || len(skipped) != 0 {
		t.Fatal(games, skipped)
	}
	games[0].Names = nil
	if !reflect.DeepEqual(games[0], settled[170]) {
		t.Errorf("read %+v, want %+v", games[0], settled[170])
	}
}
