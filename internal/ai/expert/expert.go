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
	"schafkopf/internal/ai/solvers"
	"schafkopf/solver"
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
}

var cardSearches = [...]cardSearch{2: {1, 99, 1}, 3: {1, 99, 1}, 4: {2, 99, 1.5}, 5: {4, 99, 2.5}, 6: {8, 9, 4}, 7: {16, 4.9, 8}, 8: {20, 4, 8}}

// exactFrom is the hand size from which the solver gives points, and not only the winner.
const exactFrom = 4

// Choose returns the best option found when the budget is spent, one option is clearly best, or ctx is done.
func Choose(ctx context.Context, v *game.View, budget Budget) (policy.Option, error) {
	ctx = polledDeadline{ctx}
	judge := policy.Judge{Nets: policy.Trained()}
	s := search{view: v, estimate: prior(v, judge.Options(v)), left: budget.Deals}
	// While knocking, half of the own hand is unseen too, and the network's average over all that is as good as a search.
	if len(s.estimate.live) > 1 && v.Phase() != game.PhaseKnock {
		steps, err := history(v)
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
	if v.Phase() == game.PhaseAuction && options[0].Call == game.Pass {
		penalties[0] = -policy.Reluctance
	}
	if v.Phase() != game.PhasePlay {
		return newEstimate(options, penalties, 250, max(policy.Best(options).Unit/5, policy.Stake/3))
	}
	// A card's score says little once it is far behind, since training then hardly ever meets it.
	s := cardSearches[v.Hand().Len()]
	expected, floor := heuristic.Expected(v), policy.Best(options).Value-5
	for i := range options {
		options[i].Value = max(options[i].Value, floor)
		if options[i].Cards&expected == 0 {
			penalties[i] = s.conventionPenalty
		}
	}
	return newEstimate(options, penalties, s.priorWeight, s.pruneMargin)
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

// try values options in one deal: a third by a play-out, and two thirds with open cards.
// A play-out knows that players cannot see each other's cards, but makes the
// networks' mistakes; open cards do the opposite.
func (s *search) try(ctx context.Context, g *game.Game, live []int, outcomes []float64, judge *policy.Judge) (err error) {
	for _, i := range live {
		if outcomes[i], err = judge.PlayOut(*g, s.estimate.options[i]); err != nil {
			return err
		}
	}
	if contract, _ := g.Contract(); g.Phase() != game.PhasePlay || !contract.HasDeclarer() || contract.Tout {
		return nil
	}
	open := solvers.Borrow()
	defer solvers.Return(open)
	if contract, _ := g.Contract(); contract.AvoidsTricks() {
		return s.tryAvoiding(ctx, open, g, live, outcomes)
	}
	var exact solver.Values
	if s.view.Hand().Len() <= exactFrom {
		exact, err = open.Values(ctx, g)
	}
	for _, i := range live {
		card := s.estimate.options[i].Cards.At(0)
		points := exact.Points[card]
		if exact.Cards == 0 && err == nil {
			points, err = typicalPoints(ctx, open, *g, card)
		}
		outcomes[i] = (outcomes[i] + 2*policy.ValueOfPoints(g, points, points%120 == 0, g.Turn())) / 3
	}
	return err
}

// tryAvoiding counts open cards for only a third, since they show the defence a weakness that it would have to guess.
func (s *search) tryAvoiding(ctx context.Context, open *solver.Solver, g *game.Game, live []int, outcomes []float64) error {
	values, err := open.Values(ctx, g)
	for _, i := range live {
		value := float64(policy.Stake)
		if avoids := values.Points[s.estimate.options[i].Cards.At(0)] == 1; avoids != g.Declaring()[g.Turn()] {
			value = -value
		}
		outcomes[i] = (2*outcomes[i] + value) / 3
	}
	return err
}

// typicalPoints finds only who wins after a card, which is many times faster than by how much.
func typicalPoints(ctx context.Context, open *solver.Solver, g game.Game, card game.Card) (int, error) {
	if err := g.Play(card); err != nil {
		return 0, err
	}
	wins, err := open.Wins(ctx, &g)
	if wins {
		return 72, err
	}
	return 48, err
}
