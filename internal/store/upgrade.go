package store

import (
	"cmp"
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"schafkopf/internal/app"
)

const (
	// upgraders work at once, so that small rounds share their waits for the disk.
	upgraders = 32
	// upgradeEvents are in memory at once, unless one round has more.
	upgradeEvents = 20_000
	upgradePage   = 1000
)

type oldLog struct {
	id     string
	events int64
}

// upgrade brings the logs of schema 2 into today's form, each round in a transaction of its own.
// So it can be killed at any point, and another node may do the same at the same time.
func (s *Store) upgrade(ctx context.Context) error {
	for after := ""; ; {
		page, err := query(ctx, s, func(l *oldLog) []any { return []any{&l.id, &l.events} },
			`SELECT log, events FROM old_logs WHERE log > $1 ORDER BY log LIMIT $2`, after, upgradePage)
		if err != nil || len(page) == 0 {
			return err
		}
		if after == "" {
			s.log.Info("upgrading the database; it is safe to stop and start again")
		}
		if err := s.upgradeAll(ctx, page); err != nil {
			return err
		}
		after = page[len(page)-1].id
	}
}

func (s *Store) upgradeAll(ctx context.Context, logs []oldLog) error {
	group, ctx := errgroup.WithContext(ctx)
	memory := semaphore.NewWeighted(upgradeEvents)
	for _, log := range logs {
		weight := min(max(log.events, upgradeEvents/upgraders), upgradeEvents)
		if err := memory.Acquire(ctx, weight); err != nil {
			return cmp.Or(group.Wait(), err)
		}
		group.Go(func() error {
			defer memory.Release(weight)
			return s.upgradeLog(ctx, log.id)
		})
	}
	return group.Wait()
}

func (s *Store) upgradeLog(ctx context.Context, id string) error {
	now := time.Now().UnixMilli()
	commit := &app.Commit{Documents: []app.DocumentRecord{{Log: id, ChangedAt: now}}}
	if app.IsSecret(id) {
		sheet, err := s.wholeLog(ctx, app.OldSheetLog(id))
		if err != nil {
			return err
		}
		table, err := s.wholeLog(ctx, id)
		if err != nil {
			return err
		}
		// The logs are the old ones only if no other node had upgraded them before they were read.
		if left, err := query(ctx, s, textField, `SELECT log FROM old_logs WHERE log = $1`, id); len(left) == 0 {
			return err
		}
		if commit, err = app.Upgrade(id, sheet, table, now); err != nil {
			// The id's beginning finds the round in the database, but does not open it.
			s.log.Error("a round is damaged and stays as it is, out of reach", "id_begins", id[:6], "error", err)
			return nil
		}
	}
	err := s.commit(commit, statement{sql: `DELETE FROM old_logs WHERE log = $1`, args: []any{id}, conditional: true})
	if errors.Is(err, app.ErrConflict) {
		return nil
	}
	return err
}

func (s *Store) wholeLog(ctx context.Context, log string) ([]app.Entry, error) {
	return query(ctx, s, func(e *app.Entry) []any { return []any{&e.Seq, &e.Body} }, `SELECT seq, body FROM events WHERE log = $1 ORDER BY seq`, log)
}
