// Mine finds puzzles in the bots' own games and adds them to the shipped ones. It saves as it
// goes, and goes on after the last deal in the file, so it may be stopped at any time.
//
//	go run ./tools/mine -recheck
package main

import (
	"cmp"
	"context"
	"flag"
	"log"
	"os"
	"slices"
	"strings"

	"schafkopf/internal/coach/puzzle"
	"schafkopf/internal/coach/review"
)

var (
	count   = flag.Int("puzzles", 1000, "the least number of puzzles")
	hard    = flag.Int("hard", 260, "the least number of hard ones")
	most    = flag.Int("most", 56, "the most easy or medium puzzles of one theme; twice as many may be hard")
	recheck = flag.Bool("recheck", false, "first drop the puzzles that no longer hold")
	file    = flag.String("file", "internal/coach/puzzle/puzzles.txt", "the puzzles")
)

func main() {
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	stored, err := os.ReadFile(*file)
	if err != nil {
		return err
	}
	entries, err := puzzle.Parse(string(stored))
	if err != nil {
		return err
	}
	m, deal := newMiner(), uint64(0)
	for _, e := range entries {
		deal = max(deal, e.Deal)
		if *recheck {
			holds, err := stillHolds(ctx, &e)
			if err != nil {
				return err
			}
			if !holds {
				continue
			}
		}
		m.add(e)
	}
	log.Printf("kept %d of %d", len(m.found), len(entries))
	for saved := 0; len(m.found) < *count || m.hard < *hard; {
		deal++
		if err := m.search(ctx, deal); err != nil {
			return err
		}
		if len(m.found) >= saved+10 {
			saved = len(m.found)
			log.Printf("deal %d: %d puzzles, %d hard", deal, saved, m.hard)
			if err := save(m.found); err != nil {
				return err
			}
		}
	}
	return save(m.found)
}

func save(entries []puzzle.Entry) error {
	levels := []review.Difficulty{review.Easy, review.Medium, review.Hard}
	slices.SortStableFunc(entries, func(a, b puzzle.Entry) int {
		return cmp.Or(cmp.Compare(a.Theme, b.Theme), slices.Index(levels, a.Difficulty)-slices.Index(levels, b.Difficulty))
	})
	var lines strings.Builder
	for _, e := range entries {
		lines.WriteString(e.Line())
	}
	if err := os.WriteFile(*file+".new", []byte(lines.String()), 0o644); err != nil {
		return err
	}
	return os.Rename(*file+".new", *file)
}
