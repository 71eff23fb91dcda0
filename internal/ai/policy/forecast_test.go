package policy

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
)

// selfPlay returns games of card points under every preset, each with its positions that can be forecast, and last its end.
func selfPlay(t *testing.T, j *Judge, count int) (games [][]game.Game) {
	t.Helper()
	rng := rand.New(rand.NewPCG(3, 3))
	for len(games) < count {
		rules, err := game.Preset(game.Presets()[rng.IntN(len(game.Presets()))])
		var positions []game.Game
		g := game.Shuffle(rules, rng)
		for ; err == nil && !g.Phase().Ended(); err = Take(&g, Best(j.Options(new(g.View(g.Turn()))))) {
			if CanForecast(&g) {
				positions = append(positions, g)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		if len(positions) > 0 {
			games = append(games, append(positions, g))
		}
	}
	return games
}

func TestTheForecastOfAnEndedGameIsItsValue(t *testing.T) {
	j := &Judge{Nets: Trained()}
	for _, positions := range selfPlay(t, j, 300) {
		end := &positions[len(positions)-1]
		for seat := range 4 {
			if got, want := new(j.Forecast(end)).Value(end, seat), playValue(end, seat); math.Abs(got-want) > 1e-4 {
				t.Fatalf("seat %d: %v, want %v: %+v", seat, got, want, end.Record())
			}
		}
	}
}

func TestForecastsComeTrueAsOftenAsTheySay(t *testing.T) {
	j := &Judge{Nets: Trained()}
	var bands [finalPoints][4]struct{ count, promised, happened, variance float64 }
	var squaredError, ofAnEvenGuess float64
	for i, positions := range selfPlay(t, j, 3000) {
		// The positions of one game share its end, so only one counts.
		chances := new(j.Forecast(&positions[i%(len(positions)-1)])).Milestones()
		end := new(j.Forecast(&positions[len(positions)-1])).Milestones()
		if !slices.IsSortedFunc(chances[:], func(a, b float64) int { return bit(a < b) - bit(a > b) }) {
			t.Fatalf("a later milestone is likelier than an earlier one: %v", chances)
		}
		for question, p := range chances {
			b := &bands[question][min(int(4*p), 3)]
			b.count, b.promised, b.happened, b.variance = b.count+1, b.promised+p, b.happened+end[question], b.variance+p*(1-p)
		}
		off := chances[wins] - end[wins]
		squaredError, ofAnEvenGuess = squaredError+off*off, ofAnEvenGuess+0.25
	}
	for question := range bands {
		for _, b := range bands[question] {
			if math.Abs(b.happened-b.promised) > 3*math.Sqrt(b.variance)+0.03*b.count {
				t.Errorf("question %d: of %.0f, %.0f were promised and %.0f happened", question, b.count, b.promised, b.happened)
			}
		}
	}
	if squaredError > ofAnEvenGuess/3 {
		t.Errorf("the squared error on who wins is %.0f, where an even guess has %.0f", squaredError, ofAnEvenGuess)
	}
}

func TestAForecastsTargetsAreTheNetworksOwnAnswers(t *testing.T) {
	j := &Judge{Nets: Trained()}
	for _, positions := range selfPlay(t, j, 50) {
		for _, g := range positions[:len(positions)-1] {
			targets := new(j.Forecast(&g)).Targets(&g)
			if !slices.EqualFunc(targets, j.scores, func(target, score float32) bool { return math.Abs(float64(target-Logistic(score))) < 1e-4 }) {
				t.Fatalf("targets %v for the scores %v", targets, j.scores)
			}
		}
	}
}
