package main

import (
	"context"
	"math/rand/v2"
	"time"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/coach/review"
)

// times are processor times, summed over the deals. The first deal meets cold code and unread networks, as a player's does.
type times struct {
	Start, Charts, FirstGrades, SlowestFirstGrade, Reviews time.Duration
	Decisions, Mistakes                                    int
}

func measure(deals int) (t times, err error) {
	t.Start = processorTime()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	rng := rand.New(rand.NewPCG(4, 4))
	for range deals {
		deal, err := playedDeal(rng)
		if err != nil {
			return t, err
		}
		begin := processorTime()
		for i := range deal.Decisions {
			g, err := deal.Grade(ctx, i, review.Settings{Samples: review.DefaultSamples})
			if err != nil {
				return t, err
			}
			if i == 0 {
				first := processorTime() - begin
				t.FirstGrades, t.SlowestFirstGrade = t.FirstGrades+first, max(t.SlowestFirstGrade, first)
			}
			if g.Verdict == review.Mistake {
				t.Mistakes++
			}
		}
		graded := processorTime()
		if _, err := deal.Chart(ctx, 0); err != nil {
			return t, err
		}
		end := processorTime()
		t.Charts, t.Reviews, t.Decisions = t.Charts+end-graded, t.Reviews+end-begin, t.Decisions+len(deal.Decisions)
	}
	return t, nil
}

// playedDeal is played by the heuristics, which make the same moves on every processor. It is never thrown in.
func playedDeal(rng *rand.Rand) (*review.Deal, error) {
	rules, err := game.Preset("tournament")
	if err != nil {
		return nil, err
	}
	for {
		g := game.Shuffle(rules, rng)
		for !g.Phase().Ended() {
			if err := g.Apply(heuristic.Move(new(g.View(g.Turn())))); err != nil {
				return nil, err
			}
		}
		if g.NumPlays() > 0 {
			return review.Of(g.Record())
		}
	}
}
