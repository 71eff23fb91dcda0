package rulefile

import (
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
)

func tournament(t *testing.T, name string) game.Rules {
	t.Helper()
	rules, err := Load("../../../docs/rules/" + name + ".toml")
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestTheTournamentsPrices(t *testing.T) {
	for _, c := range []struct {
		file               string
		outcome            game.Outcome
		declarer, defender int
	}{
		{"self-bar", game.Outcome{Kind: game.Rufspiel}, 1, -1},
		{"self-bar", game.Outcome{Kind: game.Rufspiel, Schneider: true, Schwarz: true, Laufende: 3}, 1 + 2 + 3, -6},
		{"self-bar", game.Outcome{Kind: game.Solo}, 15, -5},
		{"self-bar", game.Outcome{Kind: game.Wenz, Laufende: 2}, 15, -5},
		{"self-bar", game.Outcome{Kind: game.Wenz, Schneider: true, Laufende: 3}, 3 * (5 + 1 + 3), -9},
		{"donau-ries", game.Outcome{Kind: game.Kreuz}, 1, -1},
		{"donau-ries", game.Outcome{Kind: game.Kreuz, Schneider: true, Laufende: 4}, 1 + 1 + 4, -6},
		{"donau-ries", game.Outcome{Kind: game.Wenz, Tout: true}, 3 * 5 * 2, -10},
		{"donau-ries", game.Outcome{Kind: game.Solo, Tout: true, Laufende: 4}, 3 * (5 + 4) * 2, -18},
		{"donau-ries", game.Outcome{Kind: game.Sie, Laufende: 8}, 3 * (5 + 8) * 4, -52},
		{"pro-hof", game.Outcome{Kind: game.Rufspiel, Schneider: true, Laufende: 3}, 10, -10},
		{"pro-hof", game.Outcome{Kind: game.Kreuz}, 10, -10},
		{"pro-hof", game.Outcome{Kind: game.Wenz}, 3 * 20, -20},
		{"pro-hof", game.Outcome{Kind: game.Solo, HerzSolo: true}, 3 * 30, -30},
	} {
		side := [4]bool{0: true, 2: !game.Contract{Kind: c.outcome.Kind}.Alone()}
		if payout, _ := game.Payout(side, true, tournament(t, c.file).Price(c.outcome).Value(), 0); payout[0] != c.declarer || payout[1] != c.defender {
			t.Errorf("%s, %+v: %v", c.file, c.outcome, payout)
		}
	}
}

func TestWhoWinsTheTournamentsAllPassAtSixty(t *testing.T) {
	// Seat 1 holds the Eichel-Ober.
	for file, wins := range map[string][4]bool{"self-bar": {1: true}, "donau-ries": {1: true, 3: true}, "pro-hof": {0: true, 2: true}} {
		result := evenAllPass(t, tournament(t, file))
		for seat, won := range wins {
			if won && result.Payout[seat] <= 0 {
				t.Errorf("%s: %+v", file, result)
			}
		}
	}
}

// evenAllPass plays at random until a deal that all pass, with the Eichel-Ober in seat 1, ends 60 to 60 between two pairs.
func evenAllPass(t *testing.T, rules game.Rules) game.Result {
	for rng := rand.New(rand.NewPCG(1, 1)); ; {
		g := game.Shuffle(rules, rng)
		if !slices.Contains(g.Dealt(1), game.CardOf(game.Eichel, game.Ober)) {
			continue
		}
		for !g.Phase().Ended() {
			move := game.Move{Call: game.Pass}
			if s := g.State(); len(s.Cards) > 0 {
				move = game.Move{Card: &s.Cards[rng.IntN(len(s.Cards))]}
			} else if len(s.Contracts) > 0 {
				move = game.Move{Contract: &s.Contracts[0]}
			}
			if err := g.Apply(move); err != nil {
				t.Fatal(err)
			}
		}
		if result, _ := g.Result(); result.Points == 60 && len(result.Side) == 2 {
			return result
		}
	}
}
