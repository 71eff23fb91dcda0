package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"

	"schafkopf/internal/coach/daily"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
	"schafkopf/internal/store"
)

// A day has one log whose only entry is its deals, and one with an entry for each player who has finished.
func dealsLog(date string) string   { return "daily:" + date }
func playersLog(date string) string { return "daily-players:" + date }

func (s *Server) openDaily(r *http.Request) (any, error) {
	var guest struct {
		Name string `json:"name"`
	}
	if err := readJSON(r, &guest); err != nil {
		return nil, err
	}
	day, err := s.today(r.Context())
	if err != nil {
		return nil, err
	}
	ticket, err := s.open(r, newSecret(), table.Setup{Name: guest.Name, Bots: 3, Level: daily.Opponents, Daily: day})
	if err == nil {
		ticket["date"] = day.Date
	}
	return ticket, err
}

// today deals when the day's first player asks, so no later day exists anywhere.
func (s *Server) today(ctx context.Context) (*table.Daily, error) {
	date := daily.Date(time.Now())
	days, err := appendOnce(ctx, s.Store, dealsLog(date), func(days []table.Daily) (*table.Daily, error) {
		if len(days) > 0 {
			return nil, nil
		}
		return daily.Draw(ctx, date, s.Deal)
	})
	if err != nil {
		return nil, err
	}
	return &days[0], nil
}

// appendOnce reads a log of values, and appends the one that missing finds it to lack, if any.
func appendOnce[T any](ctx context.Context, db *store.Store, log string, missing func([]T) (*T, error)) (values []T, err error) {
	for {
		entries, err := db.Read(ctx, log, len(values))
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			values = append(values, *new(T))
			if err := json.Unmarshal(e.Body, &values[len(values)-1]); err != nil {
				return nil, unreadableError{err}
			}
		}
		value, err := missing(values)
		if value == nil || err != nil {
			return values, err
		}
		body, err := json.Marshal(value)
		if err == nil {
			err = db.Append(log, []store.Entry{{Seq: len(values) + 1, Body: body}})
		}
		if !errors.Is(err, store.ErrConflict) {
			return append(values, *value), err
		}
	}
}

type standings struct {
	Date string `json:"date"`
	// Own and Expert cover the deals that the player has finished.
	Own    []daily.Outcome `json:"own"`
	Expert []daily.Outcome `json:"expert"`
	// Players and Ranking come once he has finished all.
	Players int           `json:"players,omitempty"`
	Ranking []daily.Place `json:"ranking,omitempty"`
}

type expertKey struct {
	date string
	deal int
}

// showStandings also enters a player who has finished.
func (s *Server) showStandings(r *http.Request, v visit) (any, error) {
	day, ctx := v.table.Daily(), r.Context()
	switch {
	case day == nil:
		return nil, fault.New(fault.NotFound, "not_daily", "this is no table for the daily deals")
	case v.player == table.Nobody:
		return nil, errNoToken
	}
	rows, err := s.rowsOf(ctx, v.id, v.table)
	if err = cmp.Or(s.allowChore(r), err); err != nil {
		return nil, err
	}
	shown := standings{Date: day.Date, Own: []daily.Outcome{}, Expert: []daily.Outcome{}}
	own := daily.Entry{Key: keyOf(v.id), Name: v.table.HostName()}
	for _, row := range rows[:min(len(rows), len(day.Deals))] {
		own.Payouts = append(own.Payouts, row.Amounts[own.Name])
		shown.Own = append(shown.Own, daily.Outcome{Contract: row.Contract, Payout: row.Amounts[own.Name]})
	}
	if len(own.Payouts) == len(day.Deals) {
		entries, err := appendOnce(ctx, s.Store, playersLog(day.Date), func(entries []daily.Entry) (*daily.Entry, error) {
			if slices.ContainsFunc(entries, func(e daily.Entry) bool { return e.Key == own.Key }) {
				return nil, nil
			}
			return &own, nil
		})
		if err != nil {
			return nil, err
		}
		shown.Players, shown.Ranking = len(entries), daily.Rank(entries, own.Key)
	}
	for deal := range own.Payouts {
		outcome, err := s.expertsOutcome(ctx, day, deal)
		if err != nil {
			return nil, err
		}
		shown.Expert = append(shown.Expert, outcome)
	}
	return shown, nil
}

func (s *Server) expertsOutcome(ctx context.Context, day *table.Daily, deal int) (daily.Outcome, error) {
	outcome, known := s.experts.Get(expertKey{day.Date, deal})
	if known {
		return outcome, nil
	}
	err := s.pool.study(ctx, func(step func(func() error) error) (err error) {
		outcome, err = daily.ExpertPlays(ctx, day, deal, step)
		return err
	})
	if err == nil {
		s.experts.Add(expertKey{day.Date, deal}, outcome)
	}
	return outcome, err
}
