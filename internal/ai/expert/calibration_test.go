package expert

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

var calibrationGames = flag.Int("calibration", 0, "hold the chances of this many games of each contract against their outcomes")

// selfPlay returns a finished game of the networks in which a bid's contract was played. A hand is drawn for the first seat that could name it.
func selfPlay(rules game.Rules, wanted game.Call, judge *policy.Judge, rng *rand.Rand) game.Game {
	for {
		g := game.Shuffle(rules, rng)
		if !slices.ContainsFunc([]int{0, 1, 2, 3}, func(seat int) bool { return mayWant(wanted, g.Hand(seat), rules) }) {
			continue
		}
		var contract game.Contract
		for !g.Phase().Ended() && (contract.Kind == "" || contract.Call() == wanted || game.Call(contract.Kind) == wanted && !contract.Tout) {
			_ = policy.Take(&g, policy.Best(judge.Options(new(g.View(g.Turn()))))) // the networks' options are legal
			contract, _ = g.Contract()
		}
		if g.Phase() == game.PhaseOver && g.NumPlays() > 0 {
			return g
		}
	}
}

// mayWant spares the networks the many deals in which nobody could think of a Tout.
func mayWant(wanted game.Call, hand game.Cards, rules game.Rules) bool {
	for suit := range game.Schellen + 1 {
		for _, c := range []game.Contract{{Kind: game.Solo, Suit: suit, Tout: true}, {Kind: game.Wenz, Tout: true}} {
			if c.Call() == wanted && policy.Plausible(c, hand, rules.Deck()) {
				return true
			}
		}
	}
	return wanted != "solo-tout" && wanted != "wenz-tout"
}

// TestCalibration takes one decision of each game, since those of one game share its outcome.
func TestCalibration(t *testing.T) {
	if *calibrationGames == 0 {
		t.Skip("takes minutes: give -calibration 300")
	}
	options := must(game.Preset("hausrunde")).Options()
	options.Knocking, options.AllPass = false, game.AllPassKreuz
	rules, judge, rng := must(game.NewRules(options)), &policy.Judge{Nets: policy.Trained()}, rand.New(rand.NewPCG(15, 15))
	for _, wanted := range []game.Call{"rufspiel", "solo", "wenz", "farbwenz", "geier", "solo-tout", "wenz-tout", "hochzeit", "bettel", "kreuz"} {
		var bands [4]struct{ games, promised, won, variance float64 }
		for games := 0; games < *calibrationGames; {
			end := selfPlay(rules, wanted, judge, rng)
			g := end.After(len(end.Moves()) - 1 - rng.IntN(end.NumPlays()))
			v := g.View(g.Turn())
			made := *policy.Best(judge.Options(&v))
			if len(judge.Options(&v)) < 2 {
				continue
			}
			chance := must(Appraise(t.Context(), &v, Inquiry{Options: []policy.Option{made}, Deals: 40, Seed: rng.Uint64()}))[0].Chance
			band := &bands[min(int(chance*4), 3)]
			band.games, band.promised, band.variance = band.games+1, band.promised+chance, band.variance+chance*(1-chance)
			if result, _ := end.Result(); result.Payout[v.Seat()] > 0 {
				band.won++
			}
			games++
		}
		for _, b := range bands {
			if b.games == 0 {
				continue
			}
			t.Logf("%-10s %4.0f decisions given %3.0f %% won %3.0f %%", wanted, b.games, 100*b.promised/b.games, 100*b.won/b.games)
			if math.Abs(b.won-b.promised) > 3*math.Sqrt(b.variance)+0.05*b.games {
				t.Errorf("%s: further off than five points and three standard errors", wanted)
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
