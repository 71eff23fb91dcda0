package store

import (
	"context"
	"errors"
	"math"
	"strings"
	"time"
	"unicode/utf8"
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

const (
	maxBatch = 256
	// busyBatch appends at once show a busy server, which then waits for gatherTime before each
	// commit: a commit costs as much as ten appends.
	busyBatch  = 3
	gatherTime = 3 * time.Millisecond
)

type appending struct {
	log     string
	entries []Entry
	lost    bool // another append has taken the first number
	done    chan error
}

// Append adds entries with consecutive numbers to a log, all or none. When it
// returns nil they are on disk. It cannot be cancelled, since the caller could
// then not tell whether they are. Only a connection to PostgreSQL that breaks
// during the commit leaves that open; the next append then conflicts.
func (s *Store) Append(log string, entries []Entry) error {
	if len(entries) == 0 {
		return nil
	}
	a := &appending{log: log, entries: entries, done: make(chan error, 1)}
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
	var batch []*appending
	for {
		if len(batch) >= busyBatch {
			time.Sleep(gatherTime)
		}
		select {
		case a := <-s.appends:
			batch = append(batch[:0], a)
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
		err := s.db.commit(batch)
		for _, a := range batch {
			if err == nil && a.lost {
				a.done <- ErrConflict
			} else {
				a.done <- err
			}
		}
	}
}

// Read returns the entries after number seq, skipping those before the last checkpoint.
func (s *Store) Read(ctx context.Context, log string, seq int) ([]Entry, error) {
	return s.entries(ctx, `
		SELECT seq, checkpoint, body FROM events
		WHERE log = $1 AND seq > $2 AND seq >= COALESCE(
			(SELECT seq FROM events WHERE log = $1 AND seq > $2 AND checkpoint ORDER BY seq DESC LIMIT 1), 0)
		ORDER BY seq`, log, seq)
}

// Checkpoints returns the checkpoints up to and including number upTo, in order.
func (s *Store) Checkpoints(ctx context.Context, log string, upTo int) ([]Entry, error) {
	return s.entries(ctx, `SELECT seq, checkpoint, body FROM events WHERE log = $1 AND seq <= $2 AND checkpoint ORDER BY seq`, log, upTo)
}

func (s *Store) entries(ctx context.Context, query, log string, seq int) ([]Entry, error) {
	// Names come from links. PostgreSQL would fail on what its columns cannot hold.
	if !utf8.ValidString(log) || strings.ContainsRune(log, 0) {
		return nil, nil
	}
	rows, err := s.reader.QueryContext(ctx, query, log, min(seq, math.MaxInt32))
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
