// Package expert decides by search. It draws deals of the unseen cards that
// explain the game so far, and tries each option in them.
package expert

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
)

// Budget limits a search, besides its context's deadline.
type Budget struct {
	// Deals is the most deals to try the options in.
	Deals int
	// Threads above 1 make the result depend on timing.
	Threads int
	Seed    uint64
}

// cardSearch is how a card is searched for, by the cards in hand. Early on, a deal
// is dear and says little; the networks' opinion then counts for more.
type cardSearch struct {
	// priorWeight is how many deals that opinion counts for.
	priorWeight float64
	// pruneMargin is how far behind in it a card is not tried at all.
	pruneMargin float64
	// conventionPenalty is how much better a card must be that a human partner would not expect.
	conventionPenalty float64
	// solverWeight is how much the result with open cards counts in a game of card points, from 0 to 1.
	solverWeight float64
}

// tricksAhead are played to their end before the value network takes over, the current one included.
const tricksAhead = 2

var cardSearches = [...]cardSearch{
	2: {1, 99, 1, 0.6},
	3: {1, 99, 1, 0.6},
	4: {2, 99, 1.5, 0.6},
	5: {6, 99, 2.5, 0.5},
	6: {14, 9, 4, 0.35},
	7: {28, 4.9, 8, 0},
	8: {30, 4, 8, 0},
}

// Choose returns the best option found when the budget is spent, one option is clearly best, or ctx is done.
func Choose(ctx context.Context, v *game.View, budget Budget) (policy.Option, error) {
	ctx = polledDeadline{ctx}
	judge := policy.Judge{Nets: policy.Trained()}
	options := slices.Clone(judge.Options(v))
	if _, named := v.Contract(); !named {
		return Bid(ctx, v, &judge, options)
	}
	s := search{view: v, estimate: prior(v, options), left: budget.Deals}
	if len(s.estimate.live) > 1 {
		steps, err := history(v, true)
		if err != nil {
			return policy.Option{}, err
		}
		var workers errgroup.Group
		for i := range max(budget.Threads, 1) {
			workers.Go(func() error {
				return s.work(ctx, newSampler(v, &steps, &policy.Judge{Nets: judge.Nets}, rand.New(rand.NewPCG(budget.Seed, uint64(i)))))
			})
		}
		if err := workers.Wait(); err != nil && ctx.Err() == nil {
			return policy.Option{}, err
		}
	}
	return s.estimate.options[s.estimate.best()], nil
}

func prior(v *game.View, options []policy.Option) *estimate {
	penalties := make([]float64, len(options))
	if v.Phase() != game.PhasePlay {
		return newEstimate(options, penalties, 250, max(policy.Best(options).Unit/5, policy.Stake/3))
	}
	floorValues(options)
	s, expected, customary := cardSearches[v.Hand().Len()], heuristic.Expected(v), heuristic.Customary(v)
	for i := range options {
		if options[i].Cards&expected == 0 {
			penalties[i] = s.conventionPenalty
		} else if options[i].Cards&customary == 0 {
			penalties[i] = policy.CustomPenalty
		}
	}
	return newEstimate(options, penalties, s.priorWeight, s.pruneMargin)
}

// floorValues is for cards. A score says little once it is far behind, since training then hardly ever meets it.
func floorValues(options []policy.Option) {
	floor := policy.Best(options).Value - 5
	for i := range options {
		options[i].Value = max(options[i].Value, floor)
	}
}

type search struct {
	view *game.View

	mu       sync.Mutex
	estimate *estimate
	left     int
}

// claim takes one deal from the budget, and returns the options to try in it; none when the search is over.
func (s *search) claim() []int {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.left--
	if s.left < 0 || len(s.estimate.live) < 2 {
		return nil
	}
	return slices.Clone(s.estimate.live)
}

func (s *search) work(ctx context.Context, from *sampler) error {
	outcomes := make([]float64, len(s.estimate.options))
	for g, weight := range from.deals(ctx) {
		live := s.claim()
		if live == nil {
			return nil
		}
		if err := s.try(ctx, g, live, outcomes, from.judge); err != nil {
			return err
		}
		s.mu.Lock()
		s.estimate.add(weight, outcomes)
		s.mu.Unlock()
	}
	return nil
}

// polledDeadline reads the clock itself, since on one busy core a context's timer fires late.
type polledDeadline struct{ context.Context }

func (p polledDeadline) Err() error {
	if deadline, timed := p.Deadline(); timed && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return p.Context.Err()
}
