package app

import (
	"context"
	"encoding/json"
	"slices"

	"schafkopf/internal/coach/daily"
	"schafkopf/internal/fault"
	"schafkopf/internal/round"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

// Under each preset a day has one log whose only entry is its deals, and one with an entry for each player who has finished.
func dealsLog(day *table.Daily) string   { return "daily:" + day.Date + day.Variant() }
func rankingLog(day *table.Daily) string { return "daily-players:" + day.Date + day.Variant() }

// Day is the server's day, whatever a device's clock says.
type Day struct {
	Date string `json:"date"`
	// Ends is when the next begins, in milliseconds since 1970.
	Ends int64 `json:"ends"`
	// Streak is for how many days in a row the player has finished the deals, under either preset.
	Streak int `json:"streak"`
}

// ViewDay counts the streak from the player's tables, so it is the same on all his devices.
func (a *App) ViewDay(ctx context.Context, c Caller, _ Empty) (Day, error) {
	who, err := a.identify(ctx, Caller{Device: c.Device})
	var records []RoundRecord
	if err == nil && who.Player != "" {
		records, err = a.Store.Rounds(ctx, who.Player)
	}
	played := map[string]bool{}
	for _, record := range records {
		var s round.Summary
		if err := json.Unmarshal(record.Summary, &s); err != nil {
			return Day{}, err
		}
		if s.Table != nil && s.Table.Stage == table.Over && s.Roles[who.Player].Name != nil {
			played[s.Table.Daily] = true
		}
	}
	now := a.Now()
	return Day{daily.Date(now), daily.End(now).UnixMilli(), daily.Streak(played, now)}, err
}

// DailyRequest begins today's deals.
type DailyRequest struct {
	Repeatable
	Name string `json:"name,omitempty"`
	// Rules are basic, as when left out, or classic. Each has deals and a ranking of its own.
	Rules string `json:"rules,omitempty"`
}

// DailyTicket opens a table for the deals of one day.
type DailyTicket struct {
	Ticket
	Date string `json:"date"`
}

// OpenDaily deals when the day's first player asks, so no later day exists anywhere.
func (a *App) OpenDaily(ctx context.Context, c Caller, r DailyRequest) (DailyTicket, error) {
	rules, err := daily.Rules(r.Rules)
	if err != nil {
		return DailyTicket{}, err
	}
	date := daily.Date(a.Now())
	days, err := completeDocument(ctx, a, dealsLog(&table.Daily{Date: date, Rules: rules}), func(days []table.Daily) (*table.Daily, error) {
		if len(days) > 0 {
			return nil, nil
		}
		return daily.Draw(ctx, date, rules, a.Deal)
	})
	if err != nil {
		return DailyTicket{}, err
	}
	opening := table.Opening{Setup: table.Setup{Rules: rules, Level: daily.Opponents}, Bots: 3, Daily: &days[0], Name: r.Name}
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
		entries, err := completeDocument(ctx, a, rankingLog(day), func(entries []daily.Entry) (*daily.Entry, error) {
			if slices.ContainsFunc(entries, func(e daily.Entry) bool { return e.Key == own.Key }) {
				return nil, nil
			}
			return &own, nil
		})
		shown.Players, shown.Ranking = len(entries), daily.Rank(entries, own.Key)
		if onServer && err == nil {
			err = a.hideRemovedNames(ctx, shown.Ranking)
		}
		return shown, err
	})
}

// unrank takes the name out of the ranking that a table of daily deals has entered, if any.
func (a *App) unrank(ctx context.Context, d *draft) error {
	if d.Table == nil || d.Table.Daily() == nil {
		return nil
	}
	log := rankingLog(d.Table.Daily())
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
	log  string
	deal int
}

func (a *App) expertsOutcome(ctx context.Context, c Caller, day *table.Daily, deal int) (daily.Outcome, error) {
	outcome, known := a.experts.Get(expertKey{dealsLog(day), deal})
	if known {
		return outcome, nil
	}
	err := a.pool.analyse(ctx, c.Client, func(step stepFunc) (err error) {
		outcome, err = daily.ExpertPlays(ctx, day, deal, step)
		return err
	})
	if err == nil {
		a.experts.Add(expertKey{dealsLog(day), deal}, outcome)
	}
	return outcome, err
}
