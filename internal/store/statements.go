package store

import (
	"slices"
	"strings"

	"schafkopf/internal/app"
)

// statement is SQL that both databases understand.
type statement struct {
	sql  string
	args []any
	// conditional statements conflict if they change no row.
	conditional bool
}

const (
	appendFirst = `
		INSERT INTO events (log, seq, checkpoint, body)
		SELECT CAST($1 AS TEXT), CAST($2 AS INTEGER), CAST($3 AS BOOLEAN), CAST($4 AS TEXT)
		WHERE $2 = 1 OR EXISTS (SELECT 1 FROM events WHERE log = $1 AND seq = $2 - 1 AND CAST($5 AS TEXT) IN ('', body))
		ON CONFLICT DO NOTHING`
	appendNext = `INSERT INTO events (log, seq, checkpoint, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`
	rewrite    = `UPDATE events SET checkpoint = $3, body = $4 WHERE log = $1 AND seq = $2`
)

func statementsOf(c *app.Commit) (all []statement) {
	add := func(sql string, args ...any) { all = append(all, statement{sql, args, false}) }
	// All nodes take keys in the same order, so no two transactions wait for each other.
	for _, a := range slices.SortedFunc(slices.Values(c.Appends), func(a, b app.Entries) int { return strings.Compare(a.Log, b.Log) }) {
		for i, e := range a.Entries {
			s := statement{appendNext, []any{a.Log, e.Seq, e.Checkpoint, string(e.Body)}, true}
			if i == 0 {
				s.sql, s.args = appendFirst, append(s.args, string(c.Heads[a.Log]))
			}
			all = append(all, s)
		}
	}
	for _, r := range c.Rewrites {
		for _, e := range r.Entries {
			add(rewrite, r.Log, e.Seq, e.Checkpoint, string(e.Body))
		}
	}
	for _, t := range c.Truncations {
		add(`DELETE FROM events WHERE log = $1 AND seq < $2`, t.Log, t.Seq)
	}
	for _, p := range c.Players {
		add(`INSERT INTO players (id, seen_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at`, p.ID, p.SeenAt)
	}
	for _, d := range c.Devices {
		add(`INSERT INTO devices (secret_hash, player) VALUES ($1, $2) ON CONFLICT (secret_hash) DO UPDATE SET player = excluded.player`, d.Key, d.Player)
	}
	for _, r := range c.Rounds {
		add(`INSERT INTO rounds (id, changed_at, summary) VALUES ($1, $2, $3)
			ON CONFLICT (id) DO UPDATE SET changed_at = excluded.changed_at, summary = excluded.summary`, r.ID, r.ChangedAt, string(r.Summary))
	}
	// A round may still name a player who has been dropped.
	for _, l := range c.Listings {
		add(`INSERT INTO listings (player, round) SELECT id, CAST($2 AS TEXT) FROM players WHERE id = $1 ON CONFLICT DO NOTHING`, l.Player, l.Round)
	}
	for _, d := range c.Deals {
		add(`INSERT INTO deals (owner, id, round, played_at, seat, payout, game, practice, assisted, evening, origin, kind, role, grades, mistakes, sent, public)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
			ON CONFLICT (owner, id) DO UPDATE SET played_at = $4, seat = $5, payout = $6, game = $7, origin = $11, kind = $12, role = $13, grades = $14, mistakes = $15, sent = $16
			WHERE deals.origin <> '' AND excluded.origin <> '' AND deals.played_at < excluded.played_at`,
			d.Owner, d.ID, d.Round, d.At, d.Seat, d.Payout, string(d.Game), d.Practice, d.Assisted, d.Evening,
			string(d.Origin), string(d.Kind), string(d.Role), string(d.Grades), d.Mistakes, d.Sent, d.Public)
	}
	const whereDeal = ` WHERE owner = $1 AND id = $2 AND CAST($3 AS BIGINT) IN (0, played_at)`
	for _, g := range c.Grades {
		add(`UPDATE deals SET grades = $4, mistakes = $5`+whereDeal, g.Owner, g.ID, g.At, string(g.Grades), g.Mistakes)
	}
	for _, d := range c.Sent {
		add(`UPDATE deals SET sent = TRUE`+whereDeal, d.Owner, d.ID, d.At)
	}
	for _, d := range c.Documents {
		add(`INSERT INTO documents (log, changed_at) VALUES ($1, $2) ON CONFLICT (log) DO UPDATE SET changed_at = excluded.changed_at`, d.Log, d.ChangedAt)
	}
	for _, t := range c.Transfers {
		add(`UPDATE devices SET player = $2 WHERE player = $1`, t.From, t.To)
		add(`UPDATE listings SET player = $2 WHERE player = $1 AND round NOT IN (SELECT round FROM listings WHERE player = $2)`, t.From, t.To)
		add(`UPDATE deals SET owner = $2, public = FALSE WHERE owner = $1 AND id NOT IN (SELECT id FROM deals WHERE owner = $2)`, t.From, t.To)
	}
	for _, id := range c.Drops.Rounds {
		add(`DELETE FROM deals WHERE round = $1 AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = deals.owner)`, id)
		add(`UPDATE deals SET round = '' WHERE round = $1`, id)
		add(`DELETE FROM listings WHERE round = $1`, id)
		add(`DELETE FROM leases WHERE log = $1`, id)
		add(`DELETE FROM rounds WHERE id = $1`, id)
	}
	for _, id := range c.Drops.Players {
		add(`DELETE FROM deals WHERE owner = $1`, id)
		add(`DELETE FROM listings WHERE player = $1`, id)
		add(`DELETE FROM devices WHERE player = $1`, id)
		add(`DELETE FROM players WHERE id = $1`, id)
	}
	for _, log := range c.Drops.Documents {
		add(`DELETE FROM documents WHERE log = $1`, log)
	}
	return all
}
