package expert

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/ai/solvers"
)

// Appraisal is what an option promises on what the seat knows.
type Appraisal struct {
	policy.Option
	// Chance is that of winning. A deal that is thrown in or drawn counts half.
	Chance float64
	// Behind is the chance lost against the best option, and Noise its standard
	// error. Calls play for different stakes, so for them it is the payout lost,
	// as a share of the swing between winning and losing the dearer of the two.
	Behind, Noise float64
}

// Inquiry says how options are appraised.
type Inquiry struct {
	Options []policy.Option
	// Keep is the option that is tried in every deal, however bad.
	Keep int
	// Negligible, if set, gives up each option that all the deals could hardly show to be that much
	// better than Keep, by ZScore standard errors. The inquiry ends when no other is left.
	Negligible, ZScore float64
	Deals              int
	Seed               uint64
}

// Appraise returns the options' appraisals in their order. It is a function of the view and the inquiry.
func Appraise(ctx context.Context, v *game.View, in Inquiry) ([]Appraisal, error) {
	steps, err := history(v, true)
	if err != nil {
		return nil, err
	}
	judge := &policy.Judge{Nets: policy.Trained()}
	t := newTrials(v, in.Options)
	for g, weight := range newSampler(v, &steps, judge, rand.New(rand.NewPCG(in.Seed, 0))).deals(ctx) {
		t.weights = append(t.weights, weight)
		for _, i := range t.live {
			won, worth, err := outcome(ctx, judge, g, in.Options[i])
			if err != nil {
				return nil, err
			}
			t.won[i], t.worth[i] = append(t.won[i], won), append(t.worth[i], worth)
		}
		if n := len(t.weights); n >= in.Deals || n%dealsPerCheck == 0 && t.settled(&in) {
			break
		}
	}
	best, appraisals := t.best(), make([]Appraisal, len(in.Options))
	chance, _ := t.gap(t.won[best], nil)
	for i := range appraisals {
		a := &appraisals[i]
		less, _ := t.gap(t.won[best], t.won[i])
		a.Option, a.Chance = in.Options[i], min(max(chance-less, 0), 1)
		a.Behind, a.Noise = t.behind(best, i)
	}
	return appraisals, ctx.Err()
}

// outcome tries an option in one deal. For a card, a play-out counts beside who wins with open cards.
func outcome(ctx context.Context, judge *policy.Judge, deal *game.Game, o policy.Option) (won, worth float64, err error) {
	g, seat := *deal, deal.Turn()
	if err := judge.Finish(&g, o); err != nil {
		return 0, 0, err
	}
	result, _ := g.Result()
	contract, _ := g.Contract()
	switch {
	case g.Phase() == game.PhaseRedeal || result.Reason == game.ReasonDraw:
		won = 0.5
	case result.Payout[seat] > 0:
		won = 1
	}
	if deal.Phase() != game.PhasePlay {
		return won, policy.Payout(&g, seat, policy.Doublings(deal)), nil
	}
	if share := openShare(contract); share > 0 {
		declarersWin, err := solvers.DeclarersWinAfter(ctx, *deal, o.Cards.At(0))
		won *= 1 - share
		if declarersWin == g.Declaring()[seat] {
			won += share
		}
		return won, won, err
	}
	return won, won, nil
}

// openShare is less where open cards show the defence the one weakness that it would have to guess.
func openShare(c game.Contract) float64 {
	switch {
	case !c.HasDeclarer() || c.Tout:
		return 0
	case c.AvoidsTricks():
		return 0.2
	}
	return 0.5
}

// trials holds each option's outcomes, deal by deal, until the option was dropped.
type trials struct {
	weights    []float64
	won, worth [][]float64
	// swings are the differences in worth between winning and losing.
	swings []float64
	live   []int
}

const dealsPerCheck = 8

func newTrials(v *game.View, options []policy.Option) *trials {
	t := &trials{won: make([][]float64, len(options)), worth: make([][]float64, len(options))}
	for i, o := range options {
		swing := 2 * max(o.Unit, policy.Stake)
		if v.Phase() == game.PhasePlay {
			swing = 1
		} else if v.Phase() == game.PhaseAuction && o.Call == game.Pass {
			swing = 2 * policy.Stake
		}
		t.live, t.swings = append(t.live, i), append(t.swings, swing)
	}
	return t
}

// gap returns the mean of a less b over the deals that both have, and its standard error. A nil b is all zeros.
func (t *trials) gap(a, b []float64) (mean, stdErr float64) {
	if b == nil {
		b = make([]float64, len(a))
	}
	var total, squares float64
	weights := t.weights[:min(len(a), len(b))]
	for i, w := range weights {
		total, mean = total+w, mean+w*(a[i]-b[i])
	}
	if total == 0 {
		return 0, 1
	}
	mean /= total
	for i, w := range weights {
		off := w * (a[i] - b[i] - mean)
		squares += off * off
	}
	return mean, math.Sqrt(squares) / total
}

func (t *trials) behind(best, i int) (behind, stdErr float64) {
	if i == best {
		return 0, 0
	}
	mean, stdErr := t.gap(t.worth[best], t.worth[i])
	swing := max(t.swings[best], t.swings[i])
	// A swing that no deal has shown yet may still come.
	unseen := 0.5 / float64(max(min(len(t.worth[best]), len(t.worth[i])), 1))
	return mean / swing, math.Hypot(stdErr/swing, unseen)
}

func (t *trials) best() int {
	best := t.live[0]
	for _, i := range t.live {
		if ahead, _ := t.gap(t.worth[i], t.worth[best]); ahead > 0 {
			best = i
		}
	}
	return best
}

// settled drops the options that are clearly behind or futile, and reports whether all are.
func (t *trials) settled(in *Inquiry) bool {
	const enough, certainty, margin, hope = 4 * dealsPerCheck, 3, 0.04, 1.5
	if len(t.weights) < enough {
		return false
	}
	futile := func(i int) bool {
		ahead, stdErr := t.behind(i, in.Keep)
		finalErr := stdErr * math.Sqrt(float64(len(t.weights))/float64(in.Deals))
		return in.Negligible > 0 && ahead+hope*stdErr < in.Negligible+in.ZScore*finalErr
	}
	best := t.best()
	t.live = slices.DeleteFunc(t.live, func(i int) bool {
		behind, stdErr := t.behind(best, i)
		return i != in.Keep && i != best && (behind > certainty*stdErr+margin || futile(i))
	})
	return !slices.ContainsFunc(t.live, func(i int) bool { return !futile(i) })
}
