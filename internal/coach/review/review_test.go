package review

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/fault"
	"schafkopf/solver"
)

var quick = Settings{Samples: 40, Seed: 3}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// finish plays by rules of thumb, and one move in odd at random.
func finish(g game.Game, rng *rand.Rand, odd int) game.Game {
	for !g.Phase().Ended() {
		v := g.View(g.Turn())
		move := heuristic.Move(&v)
		switch calls, legal := v.Calls(), v.Cards(); {
		case rng.IntN(odd) > 0:
		case legal != 0:
			move = game.Move{Card: new(legal.At(rng.IntN(legal.Len())))}
		case len(calls) > 0:
			move = game.Move{Call: calls[rng.IntN(len(calls))]}
		default:
			move = game.Move{Contract: &v.Contracts()[rng.IntN(len(v.Contracts()))]}
		}
		if err := g.Apply(move); err != nil {
			panic(err)
		}
	}
	return g
}

func TestEveryDecisionOfOddGamesIsGraded(t *testing.T) {
	rng, open, verdicts := rand.New(rand.NewPCG(1, 1)), solver.New(), map[Verdict]int{}
	for i := range 16 {
		options := must(game.Preset(game.Presets()[i%4])).Options()
		options.Deck = 24
		end := finish(game.Shuffle(must(game.NewRules(options)), rng), rng, 4)
		deal, cards := must(Of(end.Record())), 0
		for index := range deal.Decisions {
			g := must(deal.Grade(t.Context(), index, quick))
			if verdicts[g.Verdict]++; (g.Verdict == Mistake) != (g.Better != nil) || g.Verdict == Mistake && g.Cost <= 2*g.CostNoise {
				t.Errorf("%+v", g)
			}
			if contract, _ := end.Contract(); g.Card != nil && contract.HasDeclarer() {
				values := must(open.Values(t.Context(), &g.before))
				if loss := values.Points[values.Best] - values.Points[*g.Card]; *g.Points != max(loss, -loss) {
					t.Errorf("open loss %d, but the solver says %d", *g.Points, loss)
				}
			}
			if g.Card != nil {
				cards++
			}
		}
		chart := must(deal.Chart(t.Context(), 1)).Win
		result, _ := end.Result()
		if cards != end.NumPlays() || len(chart) != cards+1 || (chart[cards][0] == 1) != (result.Payout[0] > 0) {
			t.Errorf("%d cards graded and chart %v for %+v", cards, chart, end.Record())
		}
	}
	if len(verdicts) != 3 {
		t.Errorf("verdicts: %v", verdicts)
	}
}

func TestTheFairGradeIgnoresTheHiddenHands(t *testing.T) {
	rng, compared := rand.New(rand.NewPCG(2, 2)), 0
	for compared < 25 {
		deal := must(Of(new(finish(game.Shuffle(game.Rules{}, rng), rng, 8)).Record()))
		d := deal.Decisions[rng.IntN(len(deal.Decisions))]
		r := d.before.Record()
		a, b := &r.Hands[(d.Seat+1)%4][rng.IntN(8)], &r.Hands[(d.Seat+2)%4][rng.IntN(8)]
		*a, *b = *b, *a
		swapped, err := game.Replay(r)
		if err != nil || swapped.Apply(d.Move) != nil {
			continue
		}
		other := must(Of(new(finish(swapped, rng, 8)).Record()))
		one, two := must(deal.Grade(t.Context(), d.Index, quick)), must(other.Grade(t.Context(), d.Index, quick))
		if !reflect.DeepEqual(one.Fair, two.Fair) {
			t.Fatalf("%+v\n%+v", one.Fair, two.Fair)
		}
		if !one.Forced {
			compared++
		}
	}
}

func TestOnlyWholeGamesAreReviewed(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	fresh := game.Shuffle(game.Rules{}, rng)
	passed := game.Record{Calls: []game.Call{game.Pass, game.Pass, game.Pass, game.Pass}}
	for code, r := range map[string]game.Record{"not_finished": fresh.Record(), "hand_unknown": passed} {
		_, err := Of(r)
		if refusal, ok := errors.AsType[*fault.Error](err); !ok || refusal.Code != code {
			t.Errorf("%v, want %s", err, code)
		}
	}
}

func TestTurningPointsAreTheDearestMistakes(t *testing.T) {
	grade := func(index int, verdict Verdict, loss float64) Grade {
		return Grade{Decision: Decision{Index: index}, Verdict: verdict, Fair: Fair{Cost: loss}}
	}
	grades := []Grade{grade(0, Unlucky, 0), grade(1, Mistake, 0.2), grade(2, Unlucky, 0), grade(3, Mistake, 0.1), grade(4, Mistake, 0.3)}
	for n, want := range [][]int{{}, {0}, {0, 1}, {1, 2}, {1, 3}, {1, 4}} {
		if got := TurningPoints(grades[:n]); !reflect.DeepEqual(got, want) {
			t.Errorf("of %d grades: %v, want %v", n, got, want)
		}
	}
}

func BenchmarkWholeDeal(b *testing.B) {
	rng := rand.New(rand.NewPCG(4, 4))
	for b.Loop() {
		deal := must(Of(new(finish(game.Shuffle(must(game.Preset("tournament")), rng), rng, 20)).Record()))
		must(deal.Chart(b.Context(), 0))
		for index := range deal.Decisions {
			must(deal.Grade(b.Context(), index, Settings{Samples: DefaultSamples}))
		}
	}
}
