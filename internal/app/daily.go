package app

import (
	"context"
	"slices"

	"schafkopf/internal/coach/daily"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

// A day has one log whose only entry is its deals, and one with an entry for each player who has finished.
func dealsLog(date string) string   { return "daily:" + date }
func rankingLog(date string) string { return "daily-players:" + date }

// DailyRequest begins today's deals.
type DailyRequest struct {
	Repeatable
	Name string `json:"name,omitempty"`
}

// DailyTicket opens a table for the deals of one day.
type DailyTicket struct {
	Ticket
	Date string `json:"date"`
}

// OpenDaily deals when the day's first player asks, so no later day exists anywhere.
func (a *App) OpenDaily(ctx context.Context, c Caller, r DailyRequest) (DailyTicket, error) {
	date := daily.Date(a.Now())
	days, err := completeDocument(ctx, a, dealsLog(date), func(days []table.Daily) (*table.Daily, error) {
		if len(days) > 0 {
			return nil, nil
		}
		return daily.Draw(ctx, date, a.Deal)
	})
	if err != nil {
		return DailyTicket{}, err
	}
	opening := table.Opening{Setup: table.Setup{Level: daily.Opponents}, Bots: 3, Daily: &days[0], Name: r.Name}
	ticket, err := a.openTable(ctx, c, r.Repeatable, "", opening)
	return DailyTicket{ticket, date}, err
}

// Standings compare a player's day with the expert's and the other players'.
type Standings struct {
	Date string `json:"date"`
	// Own and Expert cover the deals that the player has finished.
	Own    []daily.Outcome `json:"own"`
	Expert []daily.Outcome `json:"expert"`
	// Players and Ranking come once he has finished all.
	Players int           `json:"players,omitempty"`
	Ranking []daily.Place `json:"ranking,omitempty"`
}

// Standings also enters a player who has finished.
func (a *App) Standings(ctx context.Context, c Caller, r TableRequest) (Standings, error) {
	return atTable(ctx, a, c, r.Table, func(v visit) (Standings, error) {
		day := v.table.Daily()
		switch {
		case day == nil:
			return Standings{}, fault.New(fault.NotFound, "not_daily", "this is no table for the daily deals")
		case v.table.Member(v.who) == ledger.Nobody:
			return Standings{}, errNoToken
		}
		shown := Standings{Date: day.Date, Own: []daily.Outcome{}, Expert: []daily.Outcome{}}
		own, lines := daily.Entry{Key: keyOf(v.id), Name: v.table.HostName()}, v.table.Lines()
		for deal, line := range lines[:min(len(lines), len(day.Deals))] {
			experts, err := a.expertsOutcome(ctx, c, day, deal)
			if err != nil {
				return shown, err
			}
			own.Payouts = append(own.Payouts, line.Amounts[own.Name])
			shown.Own, shown.Expert = append(shown.Own, daily.Outcome{Contract: line.Contract, Payout: line.Amounts[own.Name]}), append(shown.Expert, experts)
		}
		if len(own.Payouts) < len(day.Deals) {
			return shown, nil
		}
		entries, err := completeDocument(ctx, a, rankingLog(day.Date), func(entries []daily.Entry) (*daily.Entry, error) {
			if slices.ContainsFunc(entries, func(e daily.Entry) bool { return e.Key == own.Key }) {
				return nil, nil
			}
			return &own, nil
		})
		shown.Players, shown.Ranking = len(entries), daily.Rank(entries, own.Key)
		return shown, err
	})
}

// unrank takes the name out of the ranking that a table of daily deals has entered, if any.
func (a *App) unrank(ctx context.Context, d *draft) error {
	if d.Table == nil || d.Table.Daily() == nil {
		return nil
	}
	log := rankingLog(d.Table.Daily().Date)
	ranking, err := openDocument[daily.Entry](ctx, a, log)
	for i, entry := range ranking.state() {
		if entry.Key == keyOf(d.id) {
			entry.Name = ledger.Anonymous
			rewritten, err := encodeAll(log, []daily.Entry{entry}, i+1)
			d.Rewrites = append(d.Rewrites, rewritten)
			return err
		}
	}
	return err
}

type expertKey struct {
	date string
	deal int
}

func (a *App) expertsOutcome(ctx context.Context, c Caller, day *table.Daily, deal int) (daily.Outcome, error) {
	outcome, known := a.experts.Get(expertKey{day.Date, deal})
	if known {
		return outcome, nil
	}
	err := a.pool.analyse(ctx, c.Client, func(step stepFunc) (err error) {
		outcome, err = daily.ExpertPlays(ctx, day, deal, step)
		return err
	})
	if err == nil {
		a.experts.Add(expertKey{day.Date, deal}, outcome)
	}
	return outcome, err
}
