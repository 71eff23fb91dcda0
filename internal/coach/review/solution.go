package review

import (
	"context"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/coach"
)

// Difficulty says who finds a puzzle's answer.
type Difficulty string

// The difficulties. Rules of thumb find an easy answer, and the networks at first sight a medium one.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Endgame is the theme of every puzzle with so few cards left that they can be counted out.
const Endgame coach.Theme = "endgame"

const endgameHand = 3

// puzzleMargin is the least by which a puzzle's answer beats each other option, with the noise
// taken off, as a share of the money between winning and losing.
const puzzleMargin = 0.04

// Solution is the answer to a position in which one card or bid is clearly best on what the seat knows.
type Solution struct {
	Theme      coach.Theme `json:"theme"`
	Difficulty Difficulty  `json:"difficulty"`
	// Choices are all cards, or the bids that are worth a thought. The first is the right one.
	Choices []Choice     `json:"choices"`
	Reason  coach.Reason `json:"reason,omitzero"`
}

// Solve returns nil for a position that makes no puzzle.
func Solve(ctx context.Context, v *game.View, s Settings) (*Solution, error) {
	options := slices.Clone(new(policy.Judge{Nets: policy.Trained()}).Options(v))
	first := slices.Index(options, *policy.Best(options))
	appraisals, err := expert.Appraise(ctx, v, expert.Inquiry{Options: options, Keep: first, Deals: s.Samples, Seed: s.Seed})
	if err != nil || len(options) < 2 {
		return nil, err
	}
	slices.SortStableFunc(appraisals, expert.ByCost)
	return solutionOf(v, appraisals), nil
}

// solutionOf takes the appraisals with the best first.
func solutionOf(v *game.View, appraisals []expert.Appraisal) *Solution {
	var others []policy.Option
	for _, a := range appraisals[1:] {
		if !ClearlyBehind(v, &a, zScore) {
			return nil
		}
		others = append(others, a.Option)
	}
	s := Pose(v, &appraisals[0].Option, others)
	if s == nil {
		return nil
	}
	if ForSchneider(v, &appraisals[1]) {
		s.Theme = coach.Schneider
	} else if s.Reason.Theme == coach.Schneider {
		// It is the game that is at stake, so the reason misses the point.
		return nil
	}
	s.Choices = choicesOf(v, appraisals, nil)
	return s
}

// ClearlyBehind reports whether an option costs the puzzles' margin, with z standard errors taken off.
func ClearlyBehind(v *game.View, a *expert.Appraisal, z float64) bool {
	margin := puzzleMargin*a.Swing + passAllowance(v, a.Call)
	return a.Cost-z*a.CostNoise >= margin
}

// ForSchneider reports whether a card that costs money has the best one's chance of winning.
func ForSchneider(v *game.View, a *expert.Appraisal) bool {
	return v.Phase() == game.PhasePlay && max(a.Behind, -a.Behind) < puzzleMargin/2
}

// Pose returns the puzzle that an option would make if it were clearly best, without its choices. It tries no deals.
// The result is nil unless the option has a reason that the others lack; a bid is set against the first of them.
func Pose(v *game.View, answer *policy.Option, others []policy.Option) *Solution {
	s, usual := &Solution{Difficulty: Hard}, heuristic.Move(v)
	first := !slices.ContainsFunc(others, func(o policy.Option) bool { return o.Value > answer.Value })
	var easy bool
	if answer.Cards == 0 {
		s.Reason, easy = coach.Compare(v, answer, &others[0]), first && usual.Call == answer.Call
	} else {
		s.Reason, _ = coach.Distinguish(v, answer, others)
		easy = answer.Cards.Has(*usual.Card)
	}
	if s.Theme = s.Reason.Theme; s.Theme == "" || s.Reason.Code == coach.NoDifference {
		return nil
	}
	if v.Hand().Len() <= endgameHand {
		s.Theme = Endgame
	}
	if easy {
		s.Difficulty = Easy
	} else if first {
		s.Difficulty = Medium
	}
	return s
}
