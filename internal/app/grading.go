package app

import (
	"context"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"schafkopf/internal/coach/review"
)

// GradeLine is one part of a review's grades: first the chart with the chances of getting free, then each grade, and last the turning points.
type GradeLine struct {
	Chart         [][4]float64  `json:"chart,omitzero"`
	Free          [][4]float64  `json:"free,omitempty"`
	Grade         *review.Grade `json:"grade,omitempty"`
	TurningPoints []int         `json:"turning_points,omitzero"`
}

// gradings are the latest reviews' runs, finished or not.
type gradings struct {
	mu   sync.Mutex
	byID *lru.Cache[string, *grading]
}

// grading is the one run of a review that all its viewers follow, each at his own pace. It stops when the last has gone.
type grading struct {
	latest atomic.Pointer[gradedSoFar]
	stop   context.CancelFunc
	// followers is guarded by gradings.mu.
	followers int
}

type gradedSoFar struct {
	lines []GradeLine
	// outdated closes when there is more, and is nil once the run has ended.
	outdated chan struct{}
	err      error
}

func (g *grading) add(line GradeLine) {
	close(g.latest.Swap(&gradedSoFar{lines: append(g.latest.Load().lines, line), outdated: make(chan struct{})}).outdated)
}

func (a *App) followGrading(c Caller, id string, deal *review.Deal) *grading {
	a.gradings.mu.Lock()
	defer a.gradings.mu.Unlock()
	g, known := a.gradings.byID.Get(id)
	if !known || g.latest.Load().err != nil {
		ctx, stop := context.WithCancel(a.ctx)
		g = &grading{stop: stop}
		g.latest.Store(&gradedSoFar{outdated: make(chan struct{})})
		a.gradings.byID.Add(id, g)
		a.workers.Go(func() {
			defer stop()
			err := a.pool.analyse(ctx, c.Client, func(step stepFunc) error { return grade(ctx, deal, step, g.add) })
			close(g.latest.Swap(&gradedSoFar{lines: g.latest.Load().lines, err: err}).outdated)
		})
	}
	g.followers++
	return g
}

func (a *App) leaveGrading(id string, g *grading) {
	a.gradings.mu.Lock()
	defer a.gradings.mu.Unlock()
	if g.followers--; g.followers > 0 || g.latest.Load().outdated == nil {
		return
	}
	g.stop()
	if known, _ := a.gradings.byID.Peek(id); known == g {
		a.gradings.byID.Remove(id)
	}
}

// Grade sends each line of a review's grades as it is ready.
func (a *App) Grade(ctx context.Context, c Caller, r ReviewRequest, send func(GradeLine) error) error {
	_, deal, err := a.loadReview(ctx, r.Review)
	if err != nil {
		return err
	}
	g := a.followGrading(c, r.Review, deal)
	defer a.leaveGrading(r.Review, g)
	for sent := 0; ; {
		now := g.latest.Load()
		for ; sent < len(now.lines); sent++ {
			if err := send(now.lines[sent]); err != nil {
				return err
			}
		}
		if now.outdated == nil {
			return now.err
		}
		select {
		case <-now.outdated:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func grade(ctx context.Context, deal *review.Deal, step stepFunc, add func(GradeLine)) error {
	settings := review.Settings{Samples: review.DefaultSamples}
	var chart review.Chart
	if err := step(func() (err error) {
		chart, err = deal.Chart(ctx, settings.Seed)
		return err
	}); err != nil {
		return err
	}
	add(GradeLine{Chart: chart.Win, Free: chart.Free})
	grades := make([]review.Grade, len(deal.Decisions))
	for i := range grades {
		if err := step(func() (err error) {
			grades[i], err = deal.Grade(ctx, i, settings)
			return err
		}); err != nil {
			return err
		}
		add(GradeLine{Grade: &grades[i]})
	}
	add(GradeLine{TurningPoints: review.TurningPoints(grades)})
	return nil
}
