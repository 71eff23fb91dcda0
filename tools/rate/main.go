// Rate measures the three levels as a player is rated, and how many deals it takes to tell them apart.
//
//	go run ./tools/rate -deals 800 FILE
//
// It plays until FILE holds that many graded deals, so a run can be continued, and a full file is only analysed.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"runtime"

	"golang.org/x/sync/errgroup"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/coach/progress"
	"schafkopf/internal/coach/review"
)

// played is a line of the file. Seats and Charges are by level, the weakest first.
type played struct {
	Number  uint64             `json:"number"`
	Game    game.Record        `json:"game"`
	Seats   [3]int             `json:"seats"`
	Charges [3][]review.Charge `json:"charges"`
}

func main() {
	deals := flag.Int("deals", 800, "how many deals the file shall hold")
	levels := flag.String("levels", "", "write the levels' ratings to this file, such as internal/coach/progress/levels.json")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("name the file that keeps the deals")
	}
	if err := run(flag.Arg(0), *deals, *levels); err != nil {
		log.Fatal(err)
	}
}

func run(name string, deals int, levels string) error {
	all, err := fill(name, deals)
	if err != nil {
		return err
	}
	var grades byLevel
	for _, p := range all {
		end, err := game.Replay(p.Game)
		if err != nil {
			return err
		}
		for level, seat := range p.Seats {
			grades[level] = append(grades[level], progress.Sum(&end, seat, p.Charges[level]))
		}
	}
	grades.report(os.Stdout)
	if levels == "" {
		return nil
	}
	text, err := json.MarshalIndent(progress.BotRatings{Beginner: progress.Rate(grades[0]), Club: progress.Rate(grades[1]), Expert: progress.Rate(grades[2])}, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(levels, append(text, '\n'), 0o600)
}

func fill(name string, deals int) (all []played, err error) {
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var number uint64
	for lines := json.NewDecoder(file); len(all) < deals; {
		var p played
		if err := lines.Decode(&p); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("deal %d: %w", len(all)+1, err)
		}
		all, number = append(all, p), p.Number
	}
	for len(all) < deals {
		// The deals are written in the order of their numbers, so the file is the same with any number of cores.
		batch := make([]*played, min(4*runtime.GOMAXPROCS(0), deals-len(all)))
		var players errgroup.Group
		players.SetLimit(runtime.GOMAXPROCS(0))
		for i := range batch {
			players.Go(func() (err error) {
				batch[i], err = play(context.Background(), number+1+uint64(i))
				return err
			})
		}
		if err := players.Wait(); err != nil {
			return nil, err
		}
		number += uint64(len(batch))
		for _, p := range batch {
			if p == nil {
				continue
			}
			if err := json.NewEncoder(file).Encode(p); err != nil {
				return nil, err
			}
			all = append(all, *p)
		}
	}
	return all, nil
}

// play seats the levels and a second club bot by lot. It returns nil for a deal that is thrown in, which no history keeps either.
func play(ctx context.Context, number uint64) (*played, error) {
	rng := rand.New(rand.NewPCG(number, 0))
	g, p := game.Shuffle(game.Rules{}, rng), &played{Number: number, Seats: [3]int(rng.Perm(4))}
	bots := [4]bot.Bot{{Level: bot.Club}, {Level: bot.Club}, {Level: bot.Club}, {Level: bot.Club}}
	for i, level := range bot.Levels() {
		bots[p.Seats[i]] = bot.Bot{Level: level, Seed: rng.Uint64()}
	}
	for !g.Phase().Ended() {
		move, err := bots[g.Turn()].Move(ctx, new(g.View(g.Turn())))
		if err == nil {
			err = g.Apply(move)
		}
		if err != nil {
			return nil, err
		}
	}
	if _, scored := g.Result(); !scored {
		return nil, nil
	}
	p.Game = g.Record()
	deal, err := review.Of(p.Game)
	for level := 0; level < len(p.Seats) && err == nil; level++ {
		p.Charges[level], err = progress.Charges(ctx, deal, p.Seats[level], nil)
		// The rating needs none of these, which are most of a line.
		for i := range p.Charges[level] {
			c := &p.Charges[level][i]
			c.Choices, c.Better, c.Puzzle = nil, nil, nil
		}
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}
