// Package daily makes the deals that everyone on a server gets on one day, and ranks those who have played them.
package daily

import (
	"cmp"
	"context"
	"slices"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
)

// Opponents decide from their view alone and without chance, so all players meet the same ones.
const Opponents = bot.Club

const (
	numDeals  = 4
	dayLength = 24 * time.Hour
	// listed is how many of the best players a ranking names.
	listed = 20
)

// Date names the day of a moment. Nodes in different zones must agree, so days change at midnight UTC.
func Date(now time.Time) string { return now.UTC().Format(time.DateOnly) }

// End returns when the next day begins.
func End(now time.Time) time.Time { return now.Truncate(dayLength).Add(dayLength) }

// Streak counts the days played in a row. Today's deals may still be played, so their lack does not break it.
func Streak(played map[string]bool, now time.Time) (days int) {
	if !played[Date(now)] {
		now = now.Add(-dayLength)
	}
	for ; played[Date(now)]; now = now.Add(-dayLength) {
		days++
	}
	return days
}

// Rules returns the rules of a preset that has daily deals. None stands for the basic game.
func Rules(preset string) (game.Rules, error) {
	if preset = cmp.Or(preset, "basic"); preset != "basic" && preset != "classic" {
		return game.Rules{}, fault.New(fault.Invalid, string(game.ErrBadRules), "the daily deals come under basic and classic, not %q", preset)
	}
	return game.Preset(preset)
}

// Draw deals a day. It leaves out deals that would be thrown in if the player passed.
func Draw(ctx context.Context, date string, rules game.Rules, deal table.Dealer) (*table.Daily, error) {
	day := &table.Daily{Date: date, Rules: rules}
	for len(day.Deals) < numDeals {
		hands := deal(rules)
		g, err := game.New(rules, hands)
		for err == nil && g.Phase() == game.PhaseAuction {
			if g.Turn() == table.HostSeat(len(day.Deals)) {
				err = g.Call(game.Pass)
			} else {
				err = move(ctx, &g, Opponents)
			}
		}
		if err != nil {
			return nil, err
		}
		if g.Phase() != game.PhaseRedeal {
			day.Deals = append(day.Deals, hands)
		}
	}
	return day, nil
}

func move(ctx context.Context, g *game.Game, level bot.Level) error {
	m, err := bot.Bot{Level: level}.Move(ctx, new(g.View(g.Turn())))
	if err != nil {
		return err
	}
	return g.Apply(m)
}

// Outcome is how a deal went for the player's seat.
type Outcome struct {
	Contract *game.Contract `json:"contract"`
	Payout   int            `json:"payout"`
	// Game is there for the expert's deals, which the player has not seen played.
	Game *game.Record `json:"game,omitempty"`
}

// ExpertPlays puts the expert in the player's seat. Each of its decisions is run by think.
func ExpertPlays(ctx context.Context, day *table.Daily, deal int, think func(func() error) error) (Outcome, error) {
	seat := table.HostSeat(deal)
	g, err := game.New(day.Rules, day.Deals[deal])
	for err == nil && !g.Phase().Ended() {
		if g.Turn() == seat {
			err = think(func() error { return move(ctx, &g, bot.Expert) })
		} else {
			err = move(ctx, &g, Opponents)
		}
	}
	result, _ := g.Result()
	r := g.Record()
	return Outcome{r.Contract, result.Payout[seat], &r}, err
}

// Entry is one player's day. Its JSON is a stored format.
type Entry struct {
	// Key tells entries apart, and is the hash of the table's secret name.
	Key     string `json:"key"`
	Name    string `json:"name"`
	Payouts []int  `json:"payouts"`
}

// Place is a line of the ranking.
type Place struct {
	Rank    int    `json:"rank"`
	Name    string `json:"name"`
	Payouts []int  `json:"payouts"`
	Total   int    `json:"total"`
	You     bool   `json:"you,omitempty"`
}

// Rank returns the best players, and the one with the key wherever he stands. Equal totals share a rank.
func Rank(entries []Entry, key string) []Place {
	places := make([]Place, len(entries))
	for i, e := range entries {
		places[i] = Place{Name: e.Name, Payouts: e.Payouts, You: e.Key == key}
		for _, payout := range e.Payouts {
			places[i].Total += payout
		}
	}
	slices.SortStableFunc(places, func(a, b Place) int { return cmp.Compare(b.Total, a.Total) })
	var shown []Place
	for i := range places {
		if places[i].Rank = i + 1; i > 0 && places[i].Total == places[i-1].Total {
			places[i].Rank = places[i-1].Rank
		}
		if i < listed || places[i].You {
			shown = append(shown, places[i])
		}
	}
	return shown
}
