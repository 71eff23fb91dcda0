package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"

	"schafkopf/game"
	"schafkopf/internal/coach/review"
	"schafkopf/internal/fault"
	"schafkopf/internal/label"
	"schafkopf/internal/round/table"
	"schafkopf/internal/store"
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
