package words_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/text"
	"schafkopf/internal/text/words"
)

func readsBack(t *testing.T, printed string, want game.Contract) {
	t.Helper()
	if got, err := words.Contract(printed); err != nil || got != want {
		t.Errorf("%q is read as %v, %v", printed, got, err)
	}
}

func TestTheTerminalsContractsReadBack(t *testing.T) {
	contracts := []game.Contract{{Kind: game.Sie}, {Kind: game.Ramsch}, {Kind: game.Wenz}, {Kind: game.Geier, Tout: true}}
	for _, suit := range []game.Suit{game.Eichel, game.Gras, game.Schellen} {
		for _, kind := range []game.Kind{game.Solo, game.Farbwenz, game.Farbgeier} {
			contracts = append(contracts, game.Contract{Kind: kind, Suit: suit}, game.Contract{Kind: kind, Suit: suit, Tout: true})
		}
		contracts = append(contracts, game.Contract{Kind: game.Rufspiel, Suit: suit})
		for _, rank := range []game.Rank{game.Sau, game.Ten, game.King} {
			contracts = append(contracts, game.Contract{Kind: game.Rufspiel, Suit: suit, Rank: rank, Muss: true})
		}
	}
	for _, l := range text.Languages() {
		for _, c := range contracts {
			readsBack(t, text.Contract(c).In(l), c)
		}
	}
}

func TestThePagesWordsReadBack(t *testing.T) {
	files, _ := filepath.Glob("../../../web/src/texts/*/words.ts")
	if len(files) < len(text.Languages()) {
		t.Fatalf("found only %v", files)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		find := func(pattern string) string {
			match := regexp.MustCompile(pattern).FindSubmatch(source)
			if match == nil {
				t.Fatalf("%s has no %s", file, pattern)
			}
			return string(match[1])
		}
		for key, call := range map[string]game.Call{"pass": game.Pass, "wouldPlay": game.Call(game.Rufspiel)} {
			said := find(key + `: "(.*?)"`)
			if got, err := words.Call(said); got != call {
				t.Errorf("%q is read as %q, %v", said, got, err)
			}
		}
		for _, rank := range "AZKOU987" {
			name := "Gras-" + find(`\b`+string(rank)+`: "(.*?)"`)
			card, err := words.Card(name)
			if err != nil || card.String() != "G"+string(rank) {
				t.Fatalf("%q is read as %v, %v", name, card, err)
			}
			if card.Rank() <= game.King {
				printed := strings.NewReplacer("${game}", "Muss-Spiel", "${card}", name).Replace(find("calling: .*`(.*)`"))
				readsBack(t, printed, game.Contract{Kind: game.Rufspiel, Suit: game.Gras, Rank: card.Rank(), Muss: true})
			}
		}
	}
}
