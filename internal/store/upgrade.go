package store

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"schafkopf/internal/app"
)

// upgraders work at once, so that small rounds share their waits for the disk.
const upgraders = 32

// upgrade brings the logs of schema 2 into today's form, each round in a transaction of its own.
// So it can be killed at any point, and another node may do the same at the same time.
func (s *Store) upgrade(ctx context.Context) error {
	logs, err := scanAll(ctx, s.reader, textField, `SELECT log FROM old_logs`)
	if err != nil || len(logs) == 0 {
		return err
	}
	s.log.Info("upgrading the database; it is safe to stop and start again", "logs", len(logs))
	for i := range logs {
		logs[i] = strings.TrimPrefix(logs[i], app.OldSheetLog(""))
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(upgraders)
	for _, log := range slices.Compact(slices.Sorted(slices.Values(logs))) {
		group.Go(func() error { return s.upgradeLog(ctx, log) })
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
		if left, err := scanAll(ctx, s.reader, textField, `SELECT log FROM old_logs WHERE log IN ($1, $2)`, id, app.OldSheetLog(id)); len(left) == 0 {
			return err
		}
		if commit, err = app.Upgrade(id, sheet, table, now); err != nil {
			// The id's beginning finds the round in the database, but does not open it.
			s.log.Error("a round is damaged and stays as it is, out of reach", "id_begins", id[:6], "error", err)
			return nil
		}
	}
	err := s.commit(commit, statement{sql: `DELETE FROM old_logs WHERE log IN ($1, $2)`, args: []any{id, app.OldSheetLog(id)}})
	if errors.Is(err, app.ErrConflict) {
		return nil
	}
	return err
}

func (s *Store) wholeLog(ctx context.Context, log string) ([]app.Entry, error) {
	return scanAll(ctx, s.reader, func(e *app.Entry) []any { return []any{&e.Seq, &e.Body} }, `SELECT seq, body FROM events WHERE log = $1 ORDER BY seq`, log)
}
