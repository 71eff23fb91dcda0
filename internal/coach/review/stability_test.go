package review

import (
	"errors"
	"flag"
	"io"
	"os"
	"testing"

	"schafkopf/record"
)

var stabilityGames = flag.String("stability", "", "a file of games in which to count the mistakes that stay marked")

// TestStability grades the cards of a file's first 100 games, and each mistake again with another seed and ten times the samples.
func TestStability(t *testing.T) {
	if *stabilityGames == "" {
		t.Skip("needs -stability FILE")
	}
	file, err := os.Open(*stabilityGames)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	games, cards, marked, stayed := record.NewReader(file), 0, 0, 0
	for range 100 {
		r, err := games.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		deal, refusal := Of(r)
		if err != nil || refusal != nil {
			t.Fatal(err, refusal)
		}
		for i, decision := range deal.Decisions {
			isMistake := func(s Settings) bool {
				g, err := deal.Grade(t.Context(), i, s)
				if err != nil {
					t.Fatal(err)
				}
				return g.Verdict == Mistake
			}
			if decision.Card == nil {
				continue
			}
			if cards++; isMistake(Settings{Samples: DefaultSamples}) {
				if marked++; isMistake(Settings{Samples: 10 * DefaultSamples, Seed: 99}) {
					stayed++
				}
			}
		}
	}
	if t.Logf("%d cards, %d mistakes, %d stay marked", cards, marked, stayed); marked == 0 || 10*stayed < 9*marked {
		t.Error("that is less than 90%")
	}
}
