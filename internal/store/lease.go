package store

import (
	"context"
	"fmt"
	"time"
)

// Lease implements [app.Cluster]. Only the database's clock counts, so the nodes' clocks need not agree.
func (s *Store) Lease(ctx context.Context, log, node string, term time.Duration) (bool, error) {
	n, err := s.exec(ctx, fmt.Sprintf(`
		INSERT INTO leases (log, node, epoch, expires) VALUES ($1, $2, 1, %[1]s + $3)
		ON CONFLICT (log) DO UPDATE SET
			epoch = leases.epoch + CASE WHEN leases.node = excluded.node THEN 0 ELSE 1 END,
			node = excluded.node, expires = excluded.expires
		WHERE leases.node = excluded.node OR leases.expires <= %[1]s`, s.db.clock()),
		log, node, term.Milliseconds())
	return n == 1, s.explain(err)
}
