package arena

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"schafkopf/game"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func named(name string) Player { return must(ParsePlayer(name, 1, 0)) }

func matchOf(a, b Player, deals int) Match {
	return Match{Players: [2]Player{a, b}, Deals: deals, Seed: 1, Threads: 2}
}

// untimed plays a match, and drops the one figure that differs from run to run.
func untimed(t *testing.T, m Match) Report {
	t.Helper()
	r, err := m.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	r.MoveMillis = [2]float64{}
	return r
}

func TestAPlayerGainsNothingOnItself(t *testing.T) {
	withPot := game.Rules{}.Options()
	withPot.AllPass = game.AllPassStock
	ruleSets := []game.Rules{must(game.NewRules(withPot))}
	for _, preset := range game.Presets() {
		ruleSets = append(ruleSets, must(game.Preset(preset)))
	}
	for _, rules := range ruleSets {
		for _, bidding := range []bool{false, true} {
			m := matchOf(named("beginner"), named("beginner"), 60)
			m.Rules, m.Bidding = rules, bidding
			r := untimed(t, m)
			if r.Deals != 60 || r.Gain != 0 || *r.StandardError != 0 || len(r.Contracts) == 0 {
				t.Errorf("%+v", r)
			}
			for _, row := range r.Contracts {
				if row.Players[0] != row.Players[1] {
					t.Errorf("%+v, bidding %v: %+v", rules.Options(), bidding, row)
				}
			}
		}
	}
}

func TestThumbBeatsRandomCardsFromEitherSide(t *testing.T) {
	random := Player{"random", func() (mover, func(), error) {
		return func(_ context.Context, v *game.View) (game.Move, error) {
			rng := rand.New(rand.NewPCG(uint64(v.Hand()), uint64(v.Unseen())))
			return game.Move{Card: new(v.Cards().At(rng.IntN(v.Cards().Len())))}, nil
		}, func() {}, nil
	}}
	r, mirrored := untimed(t, matchOf(named("thumb"), random, 300)), untimed(t, matchOf(random, named("thumb"), 300))
	if r.Interval[0] <= 0 || mirrored.Gain != -r.Gain {
		t.Errorf("thumb gains %v in %v, and random %v", r.Gain, *r.Interval, mirrored.Gain)
	}
}

func TestTheResultDependsOnTheSeedAlone(t *testing.T) {
	m := matchOf(named("club"), named("beginner"), 60)
	m.Bidding, m.Threads = true, 1
	one := untimed(t, m)
	m.Threads = 3
	if three := untimed(t, m); !reflect.DeepEqual(one, three) {
		t.Errorf("one thread: %+v\nthree: %+v", one, three)
	}
	m.Seed++
	if reflect.DeepEqual(one.Contracts, untimed(t, m).Contracts) {
		t.Error("another seed gives the same games")
	}
}

func TestTheBidderOfAPairPlaysNoCards(t *testing.T) {
	m := matchOf(named("beginner/thumb"), named("thumb"), 100)
	if r := untimed(t, m); *r.StandardError != 0 {
		t.Errorf("without bidding, the two differ: %+v", r)
	}
	m.Bidding = true
	if r := untimed(t, m); *r.StandardError == 0 {
		t.Error("with bidding, the two never differ")
	}
}

func TestAStoppedMatchReportsItsFinishedDeals(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	m := matchOf(named("thumb"), named("beginner"), 1000)
	m.Threads, m.Progress = 1, stop
	if r, err := m.Run(ctx); err != nil || r.Deals != 1 || r.Interval != nil {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestTheFiguresArePerSeatAndGame(t *testing.T) {
	// In two deals, A gains 10 and 30 in each of its four seats, and B loses as much.
	r := (&tally{deals: 2, leads: 80 + 240, squaredLeads: 80*80 + 240*240}).report(Match{})
	if r.Gain != 20 || *r.StandardError != 10 || math.Abs(r.Interval[1]-39.6) > 1e-9 {
		t.Errorf("gain %v, standard error %v, interval %v", r.Gain, *r.StandardError, *r.Interval)
	}
}
