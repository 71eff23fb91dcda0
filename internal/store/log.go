package store

import (
	"context"
	"database/sql"
	"errors"
)

// Entry is one event of a log.
type Entry struct {
	Seq int
	// Checkpoint marks an event that holds all that the earlier ones said.
	Checkpoint bool
	Body       []byte
}

// ErrConflict says that the log has grown since the caller read it.
var ErrConflict = errors.New("the log has moved on")

var errClosed = errors.New("the database is closed")

const maxBatch = 256

type appending struct {
	log     string
	entries []Entry
	done    chan error
}

// Append adds entries with consecutive numbers to a log, all or none. When it
// returns nil they are on disk. It cannot be cancelled, since the caller could
// then not tell whether they are.
func (s *Store) Append(log string, entries []Entry) error {
	a := &appending{log, entries, make(chan error, 1)}
	select {
	case s.appends <- a:
		return <-a.done
	case <-s.closing:
		return errClosed
	}
}

// writeBatches commits together all appends that arrived during the last
// commit, so that many tables share one wait for the disk.
func (s *Store) writeBatches() {
	defer close(s.closed)
	for {
		var batch []*appending
		select {
		case a := <-s.appends:
			batch = append(batch, a)
		case <-s.closing:
			return
		}
		for waiting := true; waiting && len(batch) < maxBatch; {
			select {
			case a := <-s.appends:
				batch = append(batch, a)
			default:
				waiting = false
			}
		}
		outcomes := make([]error, len(batch))
		err := s.commit(batch, outcomes)
		for i, a := range batch {
			a.done <- errors.Join(err, outcomes[i])
		}
	}
}

func (s *Store) commit(batch []*appending, outcomes []error) error {
	tx, err := s.writer.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	insert, err := tx.Prepare(`INSERT INTO events (log, seq, checkpoint, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`)
	if err != nil {
		return err
	}
	defer insert.Close()
	for i, a := range batch {
		if outcomes[i] = insertAll(insert, a); outcomes[i] != nil && !errors.Is(outcomes[i], ErrConflict) {
			return outcomes[i]
		}
	}
	return tx.Commit()
}

// insertAll relies on logs having no gaps: if the first number is free, so are the rest.
func insertAll(insert *sql.Stmt, a *appending) error {
	for _, e := range a.entries {
		result, err := insert.Exec(a.log, e.Seq, e.Checkpoint, string(e.Body))
		if err != nil {
			return err
		}
		n, err := result.RowsAffected()
		if err != nil {
			return err
		}
		if n == 0 {
			return ErrConflict
		}
	}
	return nil
}

// Read returns the entries after number seq, skipping those before the last checkpoint.
func (s *Store) Read(ctx context.Context, log string, seq int) ([]Entry, error) {
	rows, err := s.reader.QueryContext(ctx, `
		SELECT seq, checkpoint, body FROM events
		WHERE log = $1 AND seq > $2 AND seq >= COALESCE(
			(SELECT seq FROM events WHERE log = $1 AND seq > $2 AND checkpoint ORDER BY seq DESC LIMIT 1), 0)
		ORDER BY seq`, log, seq)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var entries []Entry
	for rows.Next() {
		var e Entry
		if err := rows.Scan(&e.Seq, &e.Checkpoint, &e.Body); err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, rows.Err()
}
