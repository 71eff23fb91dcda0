package store

import (
	"context"
	"fmt"
	"time"

	"schafkopf/internal/app"
)

const (
	healthTimeout = 4500 * time.Millisecond
	// healthPause lies between two test writes, since anybody may ask for the health.
	healthPause = time.Second
	// healthLease is a lease on no log.
	healthLease = "health"
	// writeNothing fails as an append would, for lack of the right to write.
	writeNothing = `INSERT INTO events SELECT * FROM events WHERE FALSE`
)

// Ping reports whether the database can be read and written.
func (s *Store) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	_, err := query(ctx, s, textField, `SELECT log FROM events WHERE log = ''`)
	if err == nil {
		err = s.testWrite(ctx)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", app.ErrUnavailable, err)
	}
	return nil
}

func (s *Store) testWrite(ctx context.Context) error {
	if err := s.testing.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.testing.Release(1)
	if time.Since(s.tested) < healthPause {
		return nil
	}
	if _, err := s.exec(ctx, writeNothing); err != nil {
		return err
	}
	// Only a row that is really written shows a full disk.
	if _, err := s.Lease(ctx, healthLease, "", 0); err != nil {
		return err
	}
	s.tested = time.Now()
	return nil
}
