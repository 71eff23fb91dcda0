package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/coach"
)

const (
	// A mistake costs at least this share of the money between winning and losing, even with zScore standard errors taken off.
	mistakeThreshold = 0.03
	zScore           = 2.5
	// callSamples is how many more deals a call gets than a card: they are cheaper, and differ more.
	callSamples = 3
)

// Fair is the grade on what the seat could know. Chances are from 0 to 1, and money is the rules' own.
type Fair struct {
	// Forced says that there was no real choice; nothing else is set then.
	Forced bool `json:"forced,omitempty"`
	// Cost is the expected payout lost against the best choice, and CostNoise its standard error.
	Cost      float64 `json:"fair_cost"`
	CostNoise float64 `json:"cost_noise"`
	// Tolerance is the cost that is no mistake yet, however certain.
	Tolerance float64 `json:"tolerance,omitempty"`
	// Loss is the chance of winning lost against that choice, and Noise its standard error.
	Loss  float64 `json:"fair_loss"`
	Noise float64 `json:"noise"`
	// Goal is what most of the cost is about; for the best choice, most of what it gains on the worst.
	Goal Goal `json:"goal,omitempty"`
	// Choices are all that was weighed, the best first.
	Choices []Choice `json:"choices,omitempty"`
	// Reason is what speaks for the move made, and Clues what its seat could infer before a card.
	Reason coach.Reason `json:"reason,omitzero"`
	Clues  []Clue       `json:"clues,omitempty"`
	// Better is set for a mistake.
	Better *coach.Advice `json:"better,omitempty"`
	// Layout is the four hands of a typical deal in which the better card reaches the goal, and the mistaken one does not.
	Layout [][]game.Card `json:"layout,omitempty"`
	// LayoutSolved says that this holds with perfect play, and not only as the networks play on.
	LayoutSolved bool `json:"layout_solved,omitempty"`
	// Puzzle is set for a mistake that makes one.
	Puzzle *Solution `json:"puzzle,omitempty"`

	// made and best are indices of options.
	made, best int
}

// Choice is an option, its chance of winning and its expected payout.
type Choice struct {
	// Cards are equal in strength and points.
	Cards []game.Card `json:"cards,omitempty"`
	Call  game.Call   `json:"call,omitempty"`
	// Contract is what is named, or what a bid is meant for.
	Contract game.Contract `json:"contract,omitzero"`
	Chance   float64       `json:"chance"`
	Payout   float64       `json:"payout"`
	// Noise is the payout's standard error, in a grade. It is large where few deals were enough for the verdict.
	Noise float64 `json:"noise,omitempty"`
	// GoalChance is that of reaching a grade's goal, where that is not just to win.
	GoalChance *float64 `json:"goal_chance,omitempty"`
	Made       bool     `json:"made,omitempty"`
}

func (f *Fair) isMistake() bool { return f.Cost-zScore*f.CostNoise > f.Tolerance }

// optionsOf lists what was worth weighing, and which of it fits the move. A bid fits each contract that it may have been meant for.
func optionsOf(v *game.View, m game.Move) (options []policy.Option, fitting []int) {
	options = slices.Clone(new(policy.Judge{Nets: policy.Trained()}).Options(v))
	calls := v.Calls()
	fits := func(o policy.Option) bool {
		if m.Card != nil {
			return o.Cards.Has(*m.Card)
		}
		return expert.Explains(&o, m, calls)
	}
	if !slices.ContainsFunc(options, fits) {
		options = append(options, unlistedOptions(v, m)...)
	}
	for i, o := range options {
		if fits(o) {
			fitting = append(fitting, i)
		}
	}
	return options, fitting
}

// unlistedOptions stand for a move that the networks would not think of.
func unlistedOptions(v *game.View, m game.Move) (options []policy.Option) {
	if m.Call == game.Pass {
		return []policy.Option{{Call: game.Pass}}
	}
	calls := v.Calls()
	for _, c := range v.Contracts() {
		if o := policy.OptionFor(v, c); expert.Explains(&o, m, calls) && (len(options) == 0 || o.Rank == options[0].Rank) {
			o.Call = m.Call
			options = append(options, o)
		}
	}
	return options
}

// fairGrade takes a view, so no hidden card can change it.
func fairGrade(ctx context.Context, v *game.View, move game.Move, options []policy.Option, fitting []int, s Settings) (Fair, error) {
	f := Fair{Forced: len(options) == 1, made: fitting[0]}
	if f.Forced {
		return f, nil
	}
	f.made = slices.MaxFunc(fitting, func(a, b int) int { return cmp.Compare(options[a].Value, options[b].Value) })
	inquiry := expert.Inquiry{Options: options, Keep: f.made, Negligible: mistakeThreshold, ZScore: zScore, Deals: s.Samples, Seed: s.Seed, Pause: s.Pause}
	if v.Phase() != game.PhasePlay {
		inquiry.Deals *= callSamples
	}
	trials, err := expert.Try(ctx, v, inquiry)
	if err != nil {
		return f, err
	}
	appraisals := trials.Appraisals()
	// A bidder gets the benefit of the doubt.
	f.made = slices.MinFunc(fitting, func(a, b int) int { return expert.ByCost(appraisals[a], appraisals[b]) })
	made := appraisals[f.made]
	slices.SortStableFunc(appraisals, expert.ByCost)
	f.best = slices.Index(options, appraisals[0].Option)
	f.weigh(v, appraisals, &made)
	if move.Card == nil {
		f.Reason = coach.Advise(v, &made.Option).Reason
	} else {
		f.Reason = coach.Explain(v, *move.Card)
	}
	if v.Phase() == game.PhasePlay {
		f.Clues = cluesOf(v, trials)
	}
	if !f.isMistake() {
		return f, nil
	}
	best := &appraisals[0]
	f.Better = new(coach.Advise(v, &best.Option))
	f.Better.Reason = coach.Compare(v, &best.Option, &made.Option)
	if v.Phase() == game.PhasePlay {
		f.Puzzle = solutionOf(v, appraisals)
		level, _ := f.Goal.of(best)
		if hands, solved, found := trials.Layout(f.best, f.made, level); found {
			f.LayoutSolved = solved
			for _, hand := range hands {
				f.Layout = append(f.Layout, append([]game.Card{}, v.Order().Sort(hand)...))
			}
		}
	}
	return f, nil
}

// weigh sets the figures, from the appraisals with the best first.
func (f *Fair) weigh(v *game.View, appraisals []expert.Appraisal, made *expert.Appraisal) {
	tolerance := mistakeThreshold*made.Swing + passAllowance(v, made.Call)
	f.Cost, f.CostNoise, f.Tolerance = rounded(made.Cost), rounded(made.CostNoise), rounded(tolerance)
	f.Loss, f.Noise = rounded(max(made.Behind, 0)), rounded(made.Noise)
	worse := made
	if f.Cost == 0 {
		worse = &appraisals[len(appraisals)-1]
	}
	f.Goal, f.Choices = goalBetween(v, &appraisals[0], worse), choicesOf(v, appraisals, &made.Option)
	for i := range f.Choices {
		f.Choices[i].Noise = rounded(appraisals[i].PayoutNoise)
		if _, chance := f.Goal.of(&appraisals[i]); f.Goal != Win {
			f.Choices[i].GoalChance = new(rounded(chance))
		}
	}
}

// passAllowance is what a pass in the auction may cost beyond another call, since the bots too pass on so small a gain.
func passAllowance(v *game.View, call game.Call) float64 {
	if v.Phase() == game.PhaseAuction && call == game.Pass {
		return expert.Money(v, policy.Reluctance)
	}
	return 0
}

func choicesOf(v *game.View, appraisals []expert.Appraisal, made *policy.Option) (choices []Choice) {
	for _, a := range appraisals {
		choices = append(choices, Choice{
			Cards: v.Order().Sort(a.Cards), Call: a.Call, Contract: a.Contract,
			Chance: rounded(a.Chance), Payout: rounded(a.Payout), Made: made != nil && a.Option == *made,
		})
	}
	return choices
}

func rounded(x float64) float64 { return math.Round(1000*x) / 1000 }
