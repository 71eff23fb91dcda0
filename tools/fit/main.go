// Fit learns the solver's move order, and writes its weights. It samples trees
// under the present order, so a second run can improve on the first.
//
//	go run ./tools/fit -deals 2000
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"golang.org/x/sync/errgroup"

	"schafkopf/game"
	"schafkopf/internal/ai/alphabeta"
)

// workers is fixed, so that the result does not depend on the machine.
const workers = 2

func main() {
	deals := flag.Int("deals", 2000, "how many deals to sample")
	out := flag.String("out", "internal/ai/alphabeta/weights.bin", "the file to write")
	flag.Parse()
	if err := fit(*deals, *out); err != nil {
		log.Fatal(err)
	}
}

func fit(deals int, path string) error {
	if deals < workers {
		return errors.New("-deals must be at least 2")
	}
	var group errgroup.Group
	var rngs [workers]*rand.Rand
	var samplers [workers]*alphabeta.Sampler
	for i := range workers {
		rngs[i] = rand.New(rand.NewPCG(uint64(deals), uint64(i)))
		samplers[i] = alphabeta.NewSampler(rngs[i])
		group.Go(func() error { return sample(samplers[i], rngs[i], deals/workers) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	var examples []alphabeta.Example
	for _, s := range samplers {
		examples = append(examples, s.Examples...)
	}
	log.Printf("%d examples", len(examples))
	return os.WriteFile(path, alphabeta.WeightFile(learn(examples, rngs[0])), 0o644)
}

func sample(s *alphabeta.Sampler, rng *rand.Rand, deals int) (err error) {
	for i := 0; i < deals && err == nil; i++ {
		g := likelyGame(rng)
		for err == nil && g.NumPlays() < [...]int{0, 4, 4, 4, 8, 8, 8, 8}[i%8] {
			if legal := g.Cards(); legal != 0 {
				err = g.Play(legal.At(rng.IntN(legal.Len())))
			} else {
				err = g.Call(game.Pass)
			}
		}
		if err == nil {
			err = s.Sample(context.Background(), &g)
		}
	}
	return err
}

// likelyGame returns a game whose declarer has enough trumps that a person might play it.
func likelyGame(rng *rand.Rand) game.Game {
	rules, _ := game.Preset("wirtshaus")
	kind := []game.Kind{game.Rufspiel, game.Rufspiel, game.Rufspiel, game.Rufspiel, game.Rufspiel, game.Solo, game.Solo, game.Wenz, game.Farbgeier}[rng.IntN(9)]
	least := map[game.Kind]int{game.Rufspiel: 5, game.Solo: 6, game.Wenz: 3, game.Farbgeier: 5}[kind]
	for {
		dealt := game.Shuffle(rules, rng)
		c := game.Contract{Kind: kind, Suit: game.Suit(1 + rng.IntN(4)), Declarer: rng.IntN(4)}
		if kind == game.Wenz {
			c.Suit = 0
		}
		if (dealt.Hand(c.Declarer) & c.Order().Trumps()).Len() < least {
			continue
		}
		if g, err := game.Replay(game.Record{Rules: rules, Hands: dealt.Record().Hands, Contract: &c}); err == nil {
			return g
		}
	}
}
