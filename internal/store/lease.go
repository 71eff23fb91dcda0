package store

import (
	"context"
	"fmt"
	"time"
)

// Lease gives node the right to run a log's bots and timers for term, if the
// lease is free, has run out or is the node's own. Only the database's clock
// counts, so the nodes' clocks need not agree. A term of 0 gives the lease up.
func (s *Store) Lease(ctx context.Context, log, node string, term time.Duration) (bool, error) {
	result, err := s.writer.ExecContext(ctx, fmt.Sprintf(`
		INSERT INTO leases (log, node, epoch, expires) VALUES ($1, $2, 1, %[1]s + $3)
		ON CONFLICT (log) DO UPDATE SET
			epoch = leases.epoch + CASE WHEN leases.node = excluded.node THEN 0 ELSE 1 END,
			node = excluded.node, expires = excluded.expires
		WHERE leases.node = excluded.node OR leases.expires <= %[1]s`, s.db.clock()),
		log, node, term.Milliseconds())
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n == 1, err
}
