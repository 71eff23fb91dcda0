package solvers_test

import (
	"math/rand/v2"
	"sync"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/solvers"
	"schafkopf/solver"
)

func TestConcurrentAnswersAreThoseOfOneSolver(t *testing.T) {
	rng, alone := rand.New(rand.NewPCG(1, 1)), solver.New()
	games, wins := make([]game.Game, 40), make([]bool, 40)
	for i := range games {
		rules, _ := game.Preset("tournament")
		shuffled := game.Shuffle(rules, rng)
		g, err := game.Replay(game.Record{Rules: rules, Hands: shuffled.Record().Hands, Contract: &game.Contract{Kind: game.Solo, Suit: game.Herz}})
		for err == nil && g.NumPlays() < 8 {
			err = g.Play(g.Cards().At(0))
		}
		if err == nil {
			wins[i], err = alone.Reaches(t.Context(), &g, game.SideDeclaring, game.PointsToWin)
		}
		if err != nil {
			t.Fatal(err)
		}
		games[i] = g
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for i := range games {
				if won, err := solvers.DeclarersWin(t.Context(), &games[i]); err != nil || won != wins[i] {
					t.Errorf("game %d: got %t, %v", i, won, err)
				}
			}
		})
	}
	group.Wait()
}
