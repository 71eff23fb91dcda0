package main

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"schafkopf/game"
	"schafkopf/solver"
)

const (
	maxBenchDeals   = 100_000
	maxBenchThreads = 64
)

func benchCommand() *cobra.Command {
	var deals, threads int
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time the solver on fixed deals",
		Long: `Values every opening lead of fixed Rufspiel and Solo deals. With one thread the
node count repeats exactly, so it shows any change in the search. The checksum of
the values depends on the number of deals alone.`,
		Example: "  schafkopf bench --deals 50 --threads 2",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			games := benchDeals(deals)
			start := time.Now()
			nodes, checksum, err := valueLeads(cmd.Context(), games, threads)
			if err != nil {
				return err
			}
			seconds := time.Since(start).Seconds()
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s on %s in %.2f s\ndeals a second  %.1f\nnodes           %d\nchecksum        %08x\n",
				counted(deals, "deal"), counted(threads, "thread"), seconds, float64(deals)/seconds, nodes, checksum)
			return err
		},
	}
	addCountFlag(cmd, &deals, "deals", 200, 1, maxBenchDeals, "solve `N` deals")
	addCountFlag(cmd, &threads, "threads", 1, 1, maxBenchThreads, "use `N` threads")
	return cmd
}

func valueLeads(ctx context.Context, games []game.Game, threads int) (nodes uint64, checksum uint32, err error) {
	const deck = len(solver.Values{}.Points)
	points, errs := make([]byte, deck*len(games)), make([]error, threads)
	var taken, searched atomic.Uint64
	var workers sync.WaitGroup
	for worker := range threads {
		workers.Go(func() {
			s := solver.New()
			for i := int(taken.Add(1)) - 1; i < len(games) && errs[worker] == nil; i = int(taken.Add(1)) - 1 {
				var values solver.Values
				values, errs[worker] = s.Values(ctx, &games[i])
				for c, value := range values.Points {
					points[deck*i+c] = byte(value)
				}
			}
			searched.Add(s.Nodes())
		})
	}
	workers.Wait()
	return searched.Load(), crc32.ChecksumIEEE(points), errors.Join(errs...)
}

// benchDeals shuffles and bids by itself, so that its deals outlast any change to the dealing or the bots.
func benchDeals(n int) (games []game.Game) {
	rng, pile := rand.New(rand.NewPCG(1, 1)), slices.Collect(game.Rules{}.Deck().All())
	for len(games) < n {
		rng.Shuffle(len(pile), func(i, j int) { pile[i], pile[j] = pile[j], pile[i] })
		hands := [4][]game.Card(slices.Collect(slices.Chunk(pile, len(pile)/4)))
		for _, contract := range benchBids(hands) {
			if g, err := game.Replay(game.Record{Hands: hands, Contract: &contract}); err == nil {
				games = append(games, g)
				break
			}
		}
	}
	return games
}

// benchBids lists what the hands are strong enough for, legal or not, the Solos first.
// A Solo takes six trumps with two Ober and two Unter, or three Ober; a Rufspiel five with an Ober.
func benchBids(hands [4][]game.Card) []game.Contract {
	var solos, rufspiele []game.Contract
	for seat, cards := range hands {
		hand := game.SetOf(cards...)
		obers, unters := (hand & game.Ober.Cards()).Len(), (hand & game.Unter.Cards()).Len()
		for suit := game.Eichel; suit <= game.Schellen; suit++ {
			solo := game.Contract{Kind: game.Solo, Suit: suit, Declarer: seat}
			if (hand&solo.Order().Trumps()).Len() >= 6 && (obers >= 3 || obers == 2 && unters >= 2) {
				solos = append(solos, solo)
			}
			rufspiel := game.Contract{Kind: game.Rufspiel, Suit: suit, Declarer: seat}
			if (hand&rufspiel.Order().Trumps()).Len() >= 5 && obers >= 1 {
				rufspiele = append(rufspiele, rufspiel)
			}
		}
	}
	return append(solos, rufspiele...)
}
