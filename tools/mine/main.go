// Mine keeps the shipped puzzles that still hold, and finds more in the bots' own games.
//
//	go run ./tools/mine
package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/coach"
	"schafkopf/internal/coach/puzzle"
	"schafkopf/internal/coach/review"
)

var (
	count = flag.Int("puzzles", 220, "how many to find")
	most  = flag.Int("most", 22, "the most puzzles of one theme and difficulty")
	seed  = flag.Uint64("seed", 1, "seed of the deals")
	out   = flag.String("out", "internal/coach/puzzle/puzzles.jsonl", "file to write")
)

// Each look is with other deals and more of them, so that no puzzle owes its place to lucky samples.
var looks = []int{100, 1200}

type kind struct {
	theme      coach.Theme
	difficulty review.Difficulty
}

type miner struct {
	rng     *rand.Rand
	found   []puzzle.Puzzle
	ofKinds map[kind]int
}

func main() {
	flag.Parse()
	m := miner{rng: rand.New(rand.NewPCG(*seed, 0)), ofKinds: map[kind]int{}}
	if err := m.keepShipped(context.Background()); err != nil {
		log.Fatal(err)
	}
	for len(m.found) < *count {
		if err := m.playDeal(context.Background()); err != nil {
			log.Fatal(err)
		}
	}
	levels := []review.Difficulty{review.Easy, review.Medium, review.Hard}
	slices.SortStableFunc(m.found, func(a, b puzzle.Puzzle) int {
		return cmp.Or(cmp.Compare(a.Theme, b.Theme), slices.Index(levels, a.Difficulty)-slices.Index(levels, b.Difficulty))
	})
	var file bytes.Buffer
	for _, p := range m.found {
		p.Reason = coach.Reason{} // worded when it is read
		if err := json.NewEncoder(&file).Encode(p); err != nil {
			log.Fatal(err)
		}
	}
	if err := os.WriteFile(*out, file.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// keepShipped spares players the loss of what they have solved.
func (m *miner) keepShipped(ctx context.Context) error {
	shipped, err := puzzle.All()
	if err != nil {
		return err
	}
	for _, p := range shipped {
		g, err := game.Replay(p.Game)
		if err != nil {
			return err
		}
		solution, err := review.Solve(ctx, new(g.View(p.Seat)), review.Settings{Samples: slices.Max(looks), Seed: m.rng.Uint64()})
		if err != nil {
			return err
		}
		if solution != nil && solution.Choices[0].Cards[0] == p.Choices[0].Cards[0] {
			m.add(&g, solution)
		}
	}
	return nil
}

func (m *miner) add(g *game.Game, solution *review.Solution) {
	m.ofKinds[kind{solution.Theme, solution.Difficulty}]++
	m.found = append(m.found, puzzle.Puzzle{Game: g.Record(), Seat: g.Turn(), Solution: *solution})
	log.Printf("%d: %s, %s", len(m.found), solution.Theme, solution.Difficulty)
}

// playDeal takes at most one puzzle from a deal, since a second would show cards of the first.
func (m *miner) playDeal(ctx context.Context) error {
	for g := game.Shuffle(game.Rules{}, m.rng); !g.Phase().Ended(); {
		v := g.View(g.Turn())
		if v.Cards().Len() >= 3 {
			solution, err := m.examine(ctx, &v)
			if err != nil {
				return err
			}
			if solution != nil {
				m.add(&g, solution)
				return nil
			}
		}
		move, err := bot.Bot{Level: bot.Club}.Move(ctx, &v)
		if err == nil {
			err = g.Apply(move)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *miner) examine(ctx context.Context, v *game.View) (solution *review.Solution, err error) {
	for _, samples := range looks {
		solution, err = review.Solve(ctx, v, review.Settings{Samples: samples, Seed: m.rng.Uint64()})
		if solution == nil || m.ofKinds[kind{solution.Theme, solution.Difficulty}] >= *most {
			return nil, err
		}
	}
	return solution, nil
}
