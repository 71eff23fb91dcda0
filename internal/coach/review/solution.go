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

// Difficulty says who finds a puzzle's card.
type Difficulty string

// The difficulties. Rules of thumb find an easy card, and the networks at first sight a medium one.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Endgame is the theme of every puzzle with so few cards left that they can be counted out.
const Endgame coach.Theme = "endgame"

const endgameHand = 3

// puzzleMargin is the least chance of winning by which a puzzle's card beats each other one, with the noise taken off.
const puzzleMargin = 0.04

// Solution is the answer to a position in which one card is clearly best on what the seat knows.
type Solution struct {
	Theme      coach.Theme `json:"theme"`
	Difficulty Difficulty  `json:"difficulty"`
	// Choices are all cards, and the first is the right one.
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
	slices.SortStableFunc(appraisals, byLoss)
	return solutionOf(v, appraisals), nil
}

// solutionOf takes the appraisals with the best first.
func solutionOf(v *game.View, appraisals []expert.Appraisal) *Solution {
	best := appraisals[0].Option
	reason := coach.Advise(v, &best).Reason
	unclear := slices.ContainsFunc(appraisals[1:], func(a expert.Appraisal) bool {
		// A reason that holds for a wrong card too would explain nothing.
		return a.Behind-zScore*a.Noise < puzzleMargin || coach.Advise(v, &a.Option).Reason.Code == reason.Code
	})
	if unclear || reason.Theme == "" {
		return nil
	}
	s := &Solution{Theme: reason.Theme, Difficulty: Hard, Choices: choicesOf(v, appraisals, nil), Reason: reason}
	if v.Hand().Len() <= endgameHand {
		s.Theme = Endgame
	}
	if best.Cards.Has(*heuristic.Move(v).Card) {
		s.Difficulty = Easy
	} else if !slices.ContainsFunc(appraisals, func(a expert.Appraisal) bool { return a.Value > best.Value }) {
		s.Difficulty = Medium
	}
	return s
}
