package expert

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

// Appraisal is what an option promises on what the seat knows. Money is the rules' own, with all doublings.
type Appraisal struct {
	policy.Option
	// Payout is the seat's expected payout, and PayoutNoise its standard error.
	Payout, PayoutNoise float64
	// Cost is the payout lost against the best option in the same deals, and CostNoise its standard error. Only the best has both 0.
	Cost, CostNoise float64
	// Swing is the money between winning and losing at the base price, for the dearer of this option and the best.
	Swing float64
	// Chance is that of winning. A deal that is thrown in or drawn counts half.
	Chance float64
	// Behind is the chance lost against the best option, and Noise its standard error. It is below 0 where the best risks more.
	Behind, Noise float64
	// Schneider and Schwarz are the chances of winning so, Free that of not being Schneider, and Trick that of not being Schwarz.
	Schneider, Schwarz, Free, Trick float64
}

// ByCost orders appraisals with the best first.
func ByCost(a, b Appraisal) int {
	return cmp.Or(cmp.Compare(a.Cost, b.Cost), cmp.Compare(a.CostNoise, b.CostNoise))
}

// Inquiry says how options are appraised.
type Inquiry struct {
	Options []policy.Option
	// Keep is the option that is tried in every deal, however bad.
	Keep int
	// Negligible, if set, gives up each option that all the deals could hardly show to be better than Keep
	// by that share of the swing and ZScore standard errors. The inquiry ends when no other is left.
	Negligible, ZScore float64
	Deals              int
	Seed               uint64
	// Enough, if set, is asked after each deal, and may end the inquiry.
	Enough func() bool
	// KeepAll tries every option in every deal.
	KeepAll bool
	// Pause, if set, is called before each option is tried in a deal, so that work which can wait may give way.
	Pause func()
}

// Appraise returns the options' appraisals in their order. It is a function of the view and the inquiry.
func Appraise(ctx context.Context, v *game.View, in Inquiry) ([]Appraisal, error) {
	t, err := Try(ctx, v, in)
	if err != nil {
		return nil, err
	}
	return t.Appraisals(), nil
}

// Trials holds the deals that were drawn for an inquiry, and each option's outcomes in them until it was dropped.
type Trials struct {
	options []policy.Option
	weights []float64
	// held are the cards still in each hand.
	held     [][4]game.Cards
	outcomes [][]outcome
	swings   []float64
	live     []int
}

const dealsPerCheck = 8

// Try is [Appraise] for those who also ask about the deals.
func Try(ctx context.Context, v *game.View, in Inquiry) (*Trials, error) {
	steps, err := history(v, true)
	if err != nil {
		return nil, err
	}
	judge, rng := &policy.Judge{Nets: policy.Trained()}, rand.New(rand.NewPCG(in.Seed, 0))
	t := &Trials{options: in.Options, outcomes: make([][]outcome, len(in.Options))}
	for i, o := range in.Options {
		t.live, t.swings = append(t.live, i), append(t.swings, swingOf(v, o))
	}
	deals := knockDeals(ctx, v, rng)
	if v.Phase() != game.PhaseKnock {
		deals = newSampler(v, &steps, judge, rng).deals(ctx)
	}
	for g, weight := range deals {
		var held [4]game.Cards
		for seat := range held {
			held[seat] = new(g.View(seat)).Hand()
		}
		t.weights, t.held = append(t.weights, weight), append(t.held, held)
		for _, i := range t.live {
			if in.Pause != nil {
				in.Pause()
			}
			o, err := outcomeOf(ctx, judge, g, in.Options[i])
			if err != nil {
				return nil, err
			}
			t.outcomes[i] = append(t.outcomes[i], o)
		}
		if n := len(t.weights); in.Enough != nil && in.Enough() || n >= in.Deals || !in.KeepAll && n%dealsPerCheck == 0 && t.settled(&in) {
			break
		}
	}
	return t, ctx.Err()
}

// Money turns one of the networks' values into the rules' money, as the deal is doubled by now.
func Money(v *game.View, value float64) float64 {
	return math.Ldexp(value/policy.Stake*float64(v.Rules().Tariff().Rufspiel), len(v.Knocks())+len(v.Doubles())+v.Bock())
}

func swingOf(v *game.View, o policy.Option) float64 {
	stake := max(o.Unit, policy.Stake)
	if contract, _ := v.Contract(); v.Phase() == game.PhasePlay && contract.HasDeclarer() {
		stake = policy.StakeOf(v.Rules(), contract, v.Seat())
	} else if v.Phase() == game.PhasePlay {
		// One pays three, or is one of three who are paid.
		stake = 2 * policy.StakeOf(v.Rules(), contract, v.Seat())
	} else if v.Phase() == game.PhaseAuction && o.Call == game.Pass {
		stake = policy.Stake
	}
	return Money(v, 2*stake)
}

// Appraisals sums the trials up. An option that was dropped early is measured against the best in the deals that both have.
func (t *Trials) Appraisals() []Appraisal {
	best, appraisals := t.best(), make([]Appraisal, len(t.options))
	payout, payoutNoise := t.gap((*outcome).payout, best, none)
	for i := range appraisals {
		chance := func(of measure) float64 {
			level, _ := t.gap(of, best, none)
			less, _ := t.gap(of, best, i)
			return min(max(level-less, 0), 1)
		}
		a := &appraisals[i]
		a.Option, a.Swing = t.options[i], max(t.swings[best], t.swings[i])
		a.Chance, a.Schneider, a.Schwarz = chance((*outcome).won), chance(reaching(WonSchneider)), chance(reaching(WonSchwarz))
		a.Free, a.Trick = chance(reaching(Lost)), chance(reaching(LostSchneider))
		if i != best {
			a.Cost, a.CostNoise = t.cost(best, i)
			a.Cost = max(a.Cost, 0)
			a.Behind, a.Noise = t.gap((*outcome).won, best, i)
			a.Noise = min(math.Hypot(a.Noise, t.unseen(best, i)), 1)
		}
		a.Payout, a.PayoutNoise = payout-a.Cost, math.Hypot(payoutNoise, a.CostNoise)
		if len(t.outcomes[i]) == len(t.weights) {
			_, a.PayoutNoise = t.gap((*outcome).payout, i, none)
		}
	}
	return appraisals
}

// none stands for an option whose every measure is 0.
const none = -1

// gap returns the mean of a measure for option a less that for b, over the deals that both have, and its standard error.
func (t *Trials) gap(of measure, a, b int) (mean, stdErr float64) {
	weights := t.weights[:len(t.outcomes[a])]
	if b != none {
		weights = weights[:min(len(weights), len(t.outcomes[b]))]
	}
	difference := func(deal int) float64 {
		if b == none {
			return of(&t.outcomes[a][deal])
		}
		return of(&t.outcomes[a][deal]) - of(&t.outcomes[b][deal])
	}
	var total, squares float64
	for i, w := range weights {
		total, mean = total+w, mean+w*difference(i)
	}
	if total == 0 {
		return 0, 1
	}
	mean /= total
	for i, w := range weights {
		off := w * (difference(i) - mean)
		squares += off * off
	}
	return mean, math.Sqrt(squares) / total
}

// unseen is the chance of a swing between two options that no deal has shown yet.
func (t *Trials) unseen(a, b int) float64 {
	return 0.5 / float64(max(min(len(t.outcomes[a]), len(t.outcomes[b])), 1))
}

func (t *Trials) cost(best, i int) (cost, stdErr float64) {
	if i == best {
		return 0, 0
	}
	cost, stdErr = t.gap((*outcome).payout, best, i)
	return cost, math.Hypot(stdErr, t.unseen(best, i)*max(t.swings[best], t.swings[i]))
}

// best leaves it to the networks where two options pay the same.
func (t *Trials) best() int {
	best := t.live[0]
	for _, i := range t.live {
		if ahead, _ := t.gap((*outcome).payout, i, best); ahead > 0 || ahead == 0 && t.options[i].Value > t.options[best].Value {
			best = i
		}
	}
	return best
}

// settled drops the options that are clearly behind or futile, and reports whether all are.
func (t *Trials) settled(in *Inquiry) bool {
	const enough, certainty, margin, hope = 4 * dealsPerCheck, 3, 0.04, 1.5
	if len(t.weights) < enough {
		return false
	}
	futile := func(i int) bool {
		ahead, stdErr := t.cost(i, in.Keep)
		finalErr := stdErr * math.Sqrt(float64(len(t.weights))/float64(in.Deals))
		return in.Negligible > 0 && ahead+hope*stdErr < in.Negligible*max(t.swings[i], t.swings[in.Keep])+in.ZScore*finalErr
	}
	best := t.best()
	t.live = slices.DeleteFunc(t.live, func(i int) bool {
		behind, stdErr := t.cost(best, i)
		return i != in.Keep && i != best && (behind > certainty*stdErr+margin*max(t.swings[best], t.swings[i]) || futile(i))
	})
	return !slices.ContainsFunc(t.live, func(i int) bool { return !futile(i) })
}
