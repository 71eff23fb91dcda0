// Manners compares how often people and bots make each kind of lead, discard and bid, in the same positions.
//
//	go run ./tools/manners -games 500 FILE
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"text/tabwriter"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/record"
)

var (
	games      = flag.Int("games", 2000, "how many games to read at most")
	withExpert = flag.Bool("expert", false, "ask the expert too, which takes about a third of a second a game")
)

// tally counts, for one habit, the positions that allow it and who took it: the people first, and then each bot.
type tally struct {
	positions int
	taken     [3]int
}

func main() {
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: go run ./tools/manners [-games N] [-expert] FILE")
	}
	bots := []bot.Bot{{Level: bot.Club}}
	if *withExpert {
		bots = append(bots, bot.Bot{Level: bot.Expert})
	}
	tallies, err := count(flag.Arg(0), bots)
	if err != nil {
		log.Fatal(err)
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "Habit\tPositions\tPeople\tClub\tExpert")
	for i, t := range tallies {
		fmt.Fprintf(out, "%s\t%d", habits[i].name, t.positions)
		for _, taken := range t.taken[:1+len(bots)] {
			fmt.Fprintf(out, "\t%d", taken)
		}
		fmt.Fprintln(out)
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}

func count(path string, bots []bot.Bot) ([]tally, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	tallies, reader := make([]tally, len(habits)), record.NewReader(file)
	for range *games {
		read, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		end, err := game.Replay(withAuction(read))
		for n, m := range end.Moves() {
			before := end.After(n)
			err = errors.Join(err, compare(tallies, new(before.View(m.Seat)), m.Move, bots))
		}
		if err != nil {
			return nil, err
		}
	}
	return tallies, nil
}

// withAuction gives a game that lacks one the auction in which only its declarer bid.
func withAuction(r game.Record) game.Record {
	if r.Contract != nil && len(r.Calls) == 0 {
		r.Calls = []game.Call{game.Pass, game.Pass, game.Pass, game.Pass}
		r.Calls[r.Contract.Declarer] = r.Rules.Bids()[0]
	}
	return r
}

func compare(tallies []tally, v *game.View, made game.Move, bots []bot.Bot) error {
	moves := []game.Move{made}
	for i, h := range habits {
		takes := h.in(situationOf(v))
		if takes == nil {
			continue
		}
		for _, b := range bots[len(moves)-1:] {
			move, err := b.Move(context.Background(), v)
			if err != nil {
				return err
			}
			moves = append(moves, move)
		}
		tallies[i].positions++
		for player, move := range moves {
			if takes(move) {
				tallies[i].taken[player]++
			}
		}
	}
	return nil
}
