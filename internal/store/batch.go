package store

import (
	"errors"
	"time"

	"schafkopf/internal/app"
)

var errClosed = errors.New("the database is closed")

const (
	maxBatch = 256
	// busyBatch commits at once show a busy server, which then waits for gatherTime before each
	// transaction: one costs as much as ten appends.
	busyBatch  = 3
	gatherTime = 3 * time.Millisecond
)

// pending is a commit that waits for its batch.
type pending struct {
	statements []statement
	commit     *app.Commit
	// refusal is why this commit alone was left out.
	refusal error
	done    chan error
}

// Commit implements [app.Store]. When it returns nil the commit is on disk. Only a connection
// to PostgreSQL that breaks at that moment leaves it open; the next append then conflicts.
func (s *Store) Commit(c *app.Commit) error { return s.commit(c) }

func (s *Store) commit(c *app.Commit, more ...statement) error {
	p := &pending{commit: c, statements: append(statementsOf(c), more...), done: make(chan error, 1)}
	if alone, err := s.db.commitAlone(p); alone {
		return s.explain(err)
	}
	select {
	case s.pending <- p:
		return s.explain(<-p.done)
	case <-s.closing:
		return s.explain(errClosed)
	}
}

// writeBatches writes together all commits that arrived during the last
// transaction, so that many tables share one wait for the disk.
func (s *Store) writeBatches() {
	defer close(s.closed)
	var batch []*pending
	for {
		if len(batch) >= busyBatch {
			time.Sleep(gatherTime)
		}
		select {
		case p := <-s.pending:
			batch = append(batch[:0], p)
		case <-s.closing:
			return
		}
		for waiting := true; waiting && len(batch) < maxBatch; {
			select {
			case p := <-s.pending:
				batch = append(batch, p)
			default:
				waiting = false
			}
		}
		err := s.db.commitBatch(batch)
		for _, p := range batch {
			if err != nil {
				p.refusal = err
			}
			p.done <- p.refusal
		}
	}
}
