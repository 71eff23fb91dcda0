package progress

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/coach/review"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// carelessDeal has seat 0 play its first legal card, and club bots do the rest.
func carelessDeal(t *testing.T, rules string) *review.Deal {
	t.Helper()
	var r game.Rules
	if err := json.Unmarshal([]byte(rules), &r); err != nil {
		t.Fatal(err)
	}
	for rng := rand.New(rand.NewPCG(3, 0)); ; {
		g := game.Shuffle(r, rng)
		for !g.Phase().Ended() {
			move := must(bot.Bot{Level: bot.Club}.Move(t.Context(), new(g.View(g.Turn()))))
			if g.Turn() == 0 && move.Card != nil {
				move.Card = new(g.Cards().At(0))
			}
			if err := g.Apply(move); err != nil {
				t.Fatal(err)
			}
		}
		if RoleOf(&g, 0) == Declaring {
			return must(review.Of(g.Record()))
		}
	}
}

func TestGradesAreTheReviewsAndFollowNoTariff(t *testing.T) {
	deal, pauses := carelessDeal(t, `"basic"`), 0
	grades := must(Grade(t.Context(), deal, 0, func() { pauses++ }))
	var marked, kept []int
	for i, decision := range deal.Decisions {
		if decision.Seat == 0 && must(deal.Grade(t.Context(), i, review.Settings{Samples: review.DefaultSamples})).Verdict == review.Mistake {
			marked = append(marked, i)
		}
	}
	for _, mistake := range grades.Mistakes {
		kept = append(kept, mistake.Decision)
	}
	if len(kept) == 0 || !reflect.DeepEqual(kept, marked) || grades.InPlay <= 0 || pauses < 100 {
		t.Errorf("the review marks %v; the grades are %+v, after %d pauses", marked, grades, pauses)
	}
	dear := must(Grade(t.Context(), carelessDeal(t, `{"tariff":{"extra":100,"rufspiel":200,"solo":500}}`), 0, nil))
	if math.Abs(dear.Lost()-grades.Lost()) > 0.05 || dear.Score != grades.Score || dear.Cards != grades.Cards {
		t.Errorf("ten times the tariff gives %+v, not %+v", dear, grades)
	}
}

func TestTheIntervalHoldsTheTrueMean(t *testing.T) {
	// Most deals lose little, and one in five much.
	const runs, truth = 1000, 4
	rng, held := rand.New(rand.NewPCG(1, 0)), 0
	for range runs {
		deals := make([]Grades, Window)
		for i := range deals {
			if deals[i] = (Grades{Role: Defending, InBidding: rng.NormFloat64()}); rng.IntN(5) == 0 {
				deals[i].InPlay = 5 * truth * rng.ExpFloat64()
			}
		}
		if lost := Rate(deals).Lost; math.Abs(lost.Mean-truth) <= lost.Margin {
			held++
		}
	}
	if held < 0.9*runs || held > 0.98*runs {
		t.Errorf("the interval held the mean in %d of %d runs", held, runs)
	}
}

func TestAReportFollowsTheLatestDeals(t *testing.T) {
	var deals []Grades
	for range 150 {
		deals = append(deals, Grades{Role: Declaring, InPlay: 10, Mistakes: []Mistake{{Theme: "trumps"}}})
	}
	for i := range Window {
		deals = append(deals, Grades{Role: []Skill{Defending, Partnering}[i%2], InBidding: 1, InPlay: 2, Score: 20, Cards: 5, Mistakes: []Mistake{{}, {}, {Theme: "giving"}}})
	}
	r := must(ReportOn(deals))
	first, last := r.Trend[0], r.Trend[len(r.Trend)-1]
	if want := (Rating{Window, Estimate{3, r.Rating.Lost.Margin}, 1, 0, 1, 1}); r.Rating != want || first.Mean != 10 || last != (TrendPoint{250, want.Lost}) {
		t.Errorf("the rating is %+v, and the trend runs from %v to %v", r.Rating, first, last)
	}
	if r.Theme != "giving" || r.Mistakes != Window || r.Score != 2000 || r.Cards != 500 || len(r.Trend) > trendPoints {
		t.Errorf("the report is %+v", r)
	}
	if l := r.Levels; l.Beginner.Lost.Mean <= l.Club.Lost.Mean || l.Club.Lost.Mean <= l.Expert.Lost.Mean {
		t.Errorf("the levels are out of order: %+v", l)
	}
}
