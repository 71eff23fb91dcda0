package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/label"
	"schafkopf/internal/review"
	"schafkopf/internal/store"
	"schafkopf/internal/table"
)

// reviewLog names the log whose one entry is a review's game.
func reviewLog(id string) string { return "review:" + id }

// keepReview stores a game under its hash, so that the same game always has the same link.
func (s *Server) keepReview(r *http.Request) (any, error) {
	var asked struct {
		Game game.Record `json:"game"`
	}
	if err := readJSON(r, &asked); err != nil {
		return nil, err
	}
	deal, err := review.Of(asked.Game)
	if err != nil {
		return nil, err
	}
	kept := deal.Game.Record()
	for _, name := range asked.Game.Names {
		if name, err = label.Name(name); err != nil {
			return nil, err
		}
		kept.Names = append(kept.Names, name)
	}
	body, err := json.Marshal(kept)
	if err = cmp.Or(err, s.allowTable(r)); err != nil {
		return nil, err
	}
	id := keyOf(string(body))[:20]
	if err := s.Store.Append(reviewLog(id), []store.Entry{{Seq: 1, Body: body}}); err != nil && !errors.Is(err, store.ErrConflict) {
		return nil, err
	}
	return map[string]string{"review": id}, nil
}

func (s *Server) loadReview(r *http.Request) (kept game.Record, deal *review.Deal, err error) {
	if err := s.allowChore(r); err != nil {
		return kept, nil, err
	}
	entries, err := s.Store.Read(r.Context(), reviewLog(r.PathValue("review")), 0)
	if err != nil || len(entries) == 0 {
		return kept, nil, cmp.Or(err, error(fault.New(fault.NotFound, "no_review", "there is no such review")))
	}
	if err := json.Unmarshal(entries[0].Body, &kept); err != nil {
		return kept, nil, unreadableError{err}
	}
	deal, err = review.Of(kept)
	return kept, deal, err
}

func (s *Server) showReview(r *http.Request) (any, error) {
	kept, deal, err := s.loadReview(r)
	if err != nil {
		return nil, err
	}
	return map[string]any{"game": kept, "view": table.PracticeView(deal.Game, game.NoSeat, kept.Names), "decisions": deal.Decisions}, nil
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
	id, connection := r.PathValue("review"), http.NewResponseController(w)
	var sent bytes.Buffer
	send := func(lines []byte) error {
		_ = connection.SetWriteDeadline(time.Now().Add(requestPatience))
		_, err := io.MultiWriter(&sent, w).Write(lines)
		return cmp.Or(err, connection.Flush())
	}
	if lines, known := s.graded.Get(id); known {
		_ = send(lines)
		return
	}
	err = s.pool.study(r.Context(), func(step func(func() error) error) error {
		return grade(r.Context(), deal, step, func(key string, value any) error {
			line, err := json.Marshal(map[string]any{key: value})
			return cmp.Or(err, send(append(line, '\n')))
		})
	})
	if err == nil {
		s.graded.Add(id, sent.Bytes())
	} else if sent.Len() == 0 {
		s.refuse(w, r, err)
	}
}

// grade sends outside the steps, so that a slow client holds no place in the pool.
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
