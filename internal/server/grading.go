package server

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"sync/atomic"
	"time"

	"schafkopf/internal/coach/review"
)

// grading is the one run of a review that all its viewers follow, each at his own pace.
type grading struct{ atomic.Pointer[gradedSoFar] }

type gradedSoFar struct {
	lines []byte
	// outdated closes when there is more, and is nil once the run has ended.
	outdated chan struct{}
	err      error
}

func (g *grading) send(key string, value any) error {
	line, err := json.Marshal(map[string]any{key: value})
	lines := append(append(g.Load().lines, line...), '\n')
	close(g.Swap(&gradedSoFar{lines: lines, outdated: make(chan struct{})}).outdated)
	return err
}

func (s *Server) gradingOf(id string, deal *review.Deal) *grading {
	g := &grading{}
	g.Store(&gradedSoFar{outdated: make(chan struct{})})
	if known, found, _ := s.graded.PeekOrAdd(id, g); found {
		return known
	}
	s.workers.Go(func() {
		err := s.pool.study(s.ctx, func(step func(func() error) error) error { return grade(s.ctx, deal, step, g.send) })
		if err != nil {
			s.graded.Remove(id)
		}
		close(g.Swap(&gradedSoFar{lines: g.Load().lines, err: err}).outdated)
	})
	return g
}

// streamGrades sends a line of JSON for the chart, for each grade as it is ready, and last for the turning points.
func (s *Server) streamGrades(w http.ResponseWriter, r *http.Request) {
	_, deal, err := s.loadReview(r)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")
	g, connection := s.gradingOf(r.PathValue("review"), deal), http.NewResponseController(w)
	for sent := 0; ; {
		now := g.Load()
		if len(now.lines) > sent {
			_ = connection.SetWriteDeadline(time.Now().Add(requestPatience))
			_, err = w.Write(now.lines[sent:])
			sent, err = len(now.lines), cmp.Or(err, connection.Flush())
		}
		if now.err != nil && sent == 0 {
			s.refuse(w, r, now.err)
		} else if now.err != nil && s.ctx.Err() == nil {
			s.Log.Error("a review broke off", "error", now.err)
		}
		if now.outdated == nil || err != nil {
			return
		}
		select {
		case <-now.outdated:
		case <-r.Context().Done():
			return
		}
	}
}

func grade(ctx context.Context, deal *review.Deal, step func(func() error) error, send func(key string, value any) error) error {
	settings := review.Settings{Samples: review.DefaultSamples}
	var chart [][4]float64
	err := step(func() (err error) {
		chart, err = deal.Chart(ctx, settings.Seed)
		return err
	})
	if err == nil {
		err = send("chart", chart)
	}
	grades := make([]review.Grade, len(deal.Decisions))
	for i := 0; i < len(grades) && err == nil; i++ {
		err = step(func() (err error) {
			grades[i], err = deal.Grade(ctx, i, settings)
			return err
		})
		if err == nil {
			err = send("grade", grades[i])
		}
	}
	if err != nil {
		return err
	}
	return send("turning_points", review.TurningPoints(grades))
}
