package course

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/policy"
)

var (
	only  = flag.String("claim", "", "measure only the claims whose names begin so")
	deals = flag.Int("deals", 0, "measure the claims in this many deals of each rule set, and require each to be proved")
)

const (
	quickDeals, quickSamples = 1200, 48
	// dealsPerQuestion and dealsPerPlayOut ration the work on a claim whose situation is common.
	dealsPerQuestion, dealsPerPlayOut = 400, 8
	// hintDeals is the expert's work for a hint.
	hintDeals = 200
)

type sample struct{ n, sum, squares float64 }

func (s *sample) add(x float64) { s.n, s.sum, s.squares = s.n+1, s.sum+x, s.squares+x*x }
func (s *sample) mean() float64 { return s.sum / s.n }
func (s *sample) stdErr() float64 {
	return math.Sqrt((s.squares/s.n - s.mean()*s.mean()) / (s.n - 1))
}

// evidence has at most one observation from each deal, so they are independent.
type evidence struct {
	// gain is the payout after the best option that follows the claim, less that after the best that does not.
	gain sample
	// agreed is 1 where the expert's own choice follows it.
	agreed sample
}

func (e *evidence) String() string {
	return fmt.Sprintf("gains %5.1f ± %4.1f in %5.0f deals; the expert agrees in %3.0f ± %2.0f %% of %.0f",
		e.gain.mean(), e.gain.stdErr(), e.gain.n, 100*e.agreed.mean(), 100*e.agreed.stdErr(), e.agreed.n)
}

func (e *evidence) proves() bool {
	return e.gain.mean() > 2*e.gain.stdErr() && e.agreed.mean()-0.5 > 2*e.agreed.stdErr()
}

func (e *evidence) refutes() bool { return e.gain.mean() < -2*e.gain.stdErr() }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func finished(t *testing.T, g game.Game, o policy.Option) game.Result {
	if err := (&policy.Judge{Nets: policy.Trained()}).Finish(&g, o); err != nil {
		t.Fatal(err)
	}
	result, _ := g.Result()
	return result
}

// measure finds the claims' situations in the networks' own games, and plays both ways on with the cards as they lie.
func measure(t *testing.T, preset string, claims []claim, numDeals int) []evidence {
	rules, rng := must(game.Preset(preset)), rand.New(rand.NewPCG(2, 0))
	judge, all := &policy.Judge{Nets: policy.Trained()}, make([]evidence, len(claims))
	for range numDeals {
		g, met := game.Shuffle(rules, rng), make([]bool, len(claims))
		for !g.Phase().Ended() {
			v := g.View(g.Turn())
			options := slices.Clone(judge.Options(&v))
			for i, c := range claims {
				e := &all[i]
				if met[i] || int(e.gain.n) >= numDeals/dealsPerPlayOut {
					continue
				}
				with, against, applies := c.split(&v, options)
				if met[i] = applies; !applies {
					continue
				}
				payout := func(options []policy.Option) int { return finished(t, g, *policy.Best(options)).Payout[v.Seat()] }
				e.gain.add(float64(payout(with) - payout(against)))
				if int(e.agreed.n) < numDeals/dealsPerQuestion {
					agreed := 0.0
					if c.follows(positionOf(&v), must(expert.Choose(t.Context(), &v, expert.Budget{Deals: hintDeals}))) {
						agreed = 1
					}
					e.agreed.add(agreed)
				}
			}
			if err := policy.Take(&g, must(choose(t, &v, judge, options))); err != nil {
				t.Fatal(err)
			}
		}
	}
	return all
}

// choose bids as the bots do, and plays the network's first choice.
func choose(t *testing.T, v *game.View, judge *policy.Judge, options []policy.Option) (*policy.Option, error) {
	if _, named := v.Contract(); named {
		return policy.Best(options), nil
	}
	option, err := expert.Bid(t.Context(), v, judge, options)
	return &option, err
}

// A quick run can only refute a claim. It takes -deals to prove one.
func TestClaims(t *testing.T) {
	for _, preset := range []string{"basic", "classic"} {
		own := slices.DeleteFunc(slices.Clone(claims), func(c claim) bool { return c.preset != preset || !strings.HasPrefix(c.name, *only) })
		if len(own) == 0 {
			continue
		}
		for i, e := range measure(t, preset, own, max(*deals, quickDeals)) {
			t.Logf("%-26s %v", own[i].name, &e)
			if e.gain.n == 0 || e.refutes() || *deals > 0 && !e.proves() {
				t.Errorf("%s does not hold", own[i].name)
			}
		}
	}
}

func TestBadAdviceIsRefuted(t *testing.T) {
	bad := claim{situation: func(p position) bool { return p.mayCall() && p.trumps() == 5 }, follows: passes}
	if e := measure(t, "basic", []claim{bad}, quickDeals/2)[0]; !e.refutes() || e.proves() {
		t.Errorf("passing on five trumps %v", &e)
	}
}
