package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"schafkopf/internal/app"
)

// query returns a value for each row. fields says where a row's columns go.
func query[T any](ctx context.Context, s *Store, fields func(*T) []any, text string, args ...any) (values []T, err error) {
	ctx, cancel := context.WithTimeout(ctx, longPatience)
	defer cancel()
	err = s.db.use(ctx, s.reader, func(conn *sql.Conn) error {
		values, err = scanAll(ctx, conn, fields, text, args...)
		return err
	})
	return values, s.explain(err)
}

// querier is a pool or one of its connections.
type querier interface {
	QueryContext(context.Context, string, ...any) (*sql.Rows, error)
}

func scanAll[T any](ctx context.Context, db querier, fields func(*T) []any, text string, args ...any) (values []T, err error) {
	rows, err := db.QueryContext(ctx, text, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		values = append(values, *new(T))
		if err := rows.Scan(fields(&values[len(values)-1])...); err != nil {
			return nil, err
		}
	}
	return values, rows.Err()
}

func textField(text *string) []any { return []any{text} }

// Read implements [app.Store]. It is one statement, and so sees one moment.
func (s *Store) Read(ctx context.Context, from ...app.Cursor) ([][]app.Entry, error) {
	var selects []string
	var args []any
	for i, c := range from {
		args = append(args, c.Log, c.Seq)
		selects = append(selects, fmt.Sprintf(`
			SELECT %[1]d, seq, checkpoint, body FROM events WHERE log = $%[2]d AND seq >= COALESCE(
				(SELECT max(seq) FROM events WHERE log = $%[2]d AND seq > $%[3]d AND checkpoint), $%[3]d)`, i, 2*i+1, 2*i+2))
	}
	type row struct {
		cursor int
		app.Entry
	}
	rows, err := query(ctx, s, func(r *row) []any { return []any{&r.cursor, &r.Seq, &r.Checkpoint, &r.Body} }, strings.Join(selects, " UNION ALL "), args...)
	read := make([][]app.Entry, len(from))
	for _, r := range rows {
		read[r.cursor] = append(read[r.cursor], r.Entry)
	}
	for _, entries := range read {
		slices.SortFunc(entries, func(a, b app.Entry) int { return a.Seq - b.Seq })
	}
	return read, err
}

// Player implements [app.Store].
func (s *Store) Player(ctx context.Context, deviceKey string) (app.PlayerRecord, error) {
	found, err := query(ctx, s, func(p *app.PlayerRecord) []any { return []any{&p.ID, &p.SeenAt} },
		`SELECT id, seen_at FROM devices JOIN players ON players.id = devices.player WHERE secret_hash = $1`, deviceKey)
	if len(found) == 0 {
		return app.PlayerRecord{}, err
	}
	return found[0], err
}

// Rounds implements [app.Store].
func (s *Store) Rounds(ctx context.Context, player string) ([]app.RoundRecord, error) {
	return query(ctx, s, func(r *app.RoundRecord) []any { return []any{&r.ID, &r.ChangedAt, &r.Summary} },
		`SELECT id, changed_at, summary FROM listings JOIN rounds ON rounds.id = listings.round WHERE player = $1 ORDER BY changed_at DESC, id`, player)
}

// PublicRounds implements [app.PublicIndex]. It reads every round's summary, which is for the operator's commands alone.
func (s *Store) PublicRounds(ctx context.Context) ([]app.RoundRecord, error) {
	return query(ctx, s, func(r *app.RoundRecord) []any { return []any{&r.ID, &r.ChangedAt, &r.Summary} },
		`SELECT id, changed_at, summary FROM rounds WHERE summary LIKE '%"public":true%' ORDER BY changed_at DESC, id`)
}

// Idle implements [app.Store].
func (s *Store) Idle(ctx context.Context, since int64) (idle app.Keys, err error) {
	for keys, text := range map[*[]string]string{
		&idle.Rounds:    `SELECT id FROM rounds WHERE changed_at < $1`,
		&idle.Players:   `SELECT id FROM players WHERE seen_at < $1`,
		&idle.Documents: `SELECT log FROM documents WHERE changed_at < $1`,
	} {
		if *keys, err = query(ctx, s, textField, text, since); err != nil {
			break
		}
	}
	return idle, err
}
