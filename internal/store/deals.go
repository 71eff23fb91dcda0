package store

import (
	"context"
	"fmt"
	"strings"

	"schafkopf/internal/app"
)

// Deals implements [app.Store].
func (s *Store) Deals(ctx context.Context, q app.DealQuery) ([]app.DealRecord, error) {
	var conditions []string
	var args []any
	// Each ? of a condition stands for the next of its values.
	where := func(applies bool, condition string, values ...any) {
		if !applies {
			return
		}
		for _, value := range values {
			args = append(args, value)
			condition = strings.Replace(condition, "?", fmt.Sprint("$", len(args)), 1)
		}
		conditions = append(conditions, condition)
	}
	games := make([]any, len(q.Games))
	for i, game := range q.Games {
		games[i] = string(game)
	}
	where(true, `owner = ?`, q.Owner)
	where(q.ID != "", `id = ?`, q.ID)
	where(q.BeforeID != "", `(played_at, id) < (?, ?)`, q.BeforeAt, q.BeforeID)
	where(q.Round != "", `round = ?`, q.Round)
	where(q.Evening != 0, `evening = CAST(? AS BIGINT)`, q.Evening)
	where(q.Kind != "", `kind = ?`, string(q.Kind))
	where(q.Role != "", `role = ?`, string(q.Role))
	where(len(games) > 0, `game IN (`+strings.TrimPrefix(strings.Repeat(", ?", len(games)), ", ")+`)`, games...)
	where(q.Played, `origin = ''`)
	where(q.Rated, `grades <> '' AND NOT practice AND NOT assisted`)
	where(q.Mistaken, `mistakes > 0`)
	where(q.Ungraded, `grades = ''`)
	where(q.Unsent, `NOT sent`)
	where(q.Public, `public`)
	where(!q.WithRemoved, `origin <> 'removed'`)

	game, limit := `game`, ``
	if q.WithoutGames {
		game = `''`
	}
	if q.Limit > 0 {
		limit = fmt.Sprint(` LIMIT `, q.Limit)
	}
	return query(ctx, s, func(d *app.DealRecord) []any {
		return []any{&d.Owner, &d.ID, &d.Round, &d.At, &d.Seat, &d.Payout, &d.Game, &d.Practice, &d.Assisted, &d.Evening, &d.Origin, &d.Kind, &d.Role, &d.Grades, &d.Mistakes, &d.Sent, &d.Public}
	}, `SELECT owner, id, round, played_at, seat, payout, `+game+`, practice, assisted, evening, origin, kind, role, grades, mistakes, sent, public
		FROM deals WHERE `+strings.Join(conditions, " AND ")+` ORDER BY played_at DESC, id DESC`+limit, args...)
}

// CountDeals implements [app.Store].
func (s *Store) CountDeals(ctx context.Context, player string) (app.DealCount, error) {
	counts, err := query(ctx, s, func(c *app.DealCount) []any { return []any{&c.All, &c.Ungraded} },
		`SELECT count(*), count(*) FILTER (WHERE grades = '' AND origin <> 'removed') FROM deals WHERE owner = $1`, player)
	if err != nil {
		return app.DealCount{}, err
	}
	return counts[0], nil
}
