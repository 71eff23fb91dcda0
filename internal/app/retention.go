package app

import (
	"context"
	"errors"
	"time"
)

const retentionInterval = time.Hour

func (a *App) retain() {
	for a.ctx.Err() == nil {
		dropped, err := a.DropIdle(a.ctx)
		if err != nil && a.ctx.Err() == nil {
			a.Log.Error("what is idle could not all be dropped", "error", err)
		}
		if len(dropped.Rounds)+len(dropped.Players)+len(dropped.Documents) > 0 {
			a.Log.Info("dropped what was idle", "rounds", len(dropped.Rounds), "players", len(dropped.Players), "documents", len(dropped.Documents))
		}
		sleep(a.ctx, retentionInterval)
	}
}

// DropIdle deletes what has not been used for the time that is retained. A player who
// is dropped keeps his name in the rounds that go on, where he can claim it again.
func (a *App) DropIdle(ctx context.Context) (dropped Keys, err error) {
	if a.Retain == 0 {
		return dropped, nil
	}
	since := a.now() - a.Retain.Milliseconds()
	idle, err := a.Store.Idle(ctx, since)
	if err != nil {
		return dropped, err
	}
	for _, id := range idle.Rounds {
		after, failed := a.editRound(ctx, id, func(d *draft) error {
			// The index leaves out moves, and may be older than this moment. A tournament's tables go with it.
			if d.Ledger.Fixture() != nil || d.Ledger.ChangedAt() >= since || d.Table != nil && d.Table.ActiveAt >= since {
				return nil
			}
			return d.drop()
		})
		gone := failed == nil && !after.Exists()
		if onServer && errors.Is(failed, errNoSheet) {
			gone, failed = a.dropIdleTournament(ctx, id, since)
		}
		if gone {
			dropped.Rounds = append(dropped.Rounds, id)
		}
		err = errors.Join(err, unlessGone(failed))
	}
	c := &Commit{Drops: Keys{Players: idle.Players, Documents: idle.Documents}}
	for _, log := range idle.Documents {
		c.Truncations = append(c.Truncations, Cursor{log, wholeLog})
	}
	if failed := a.dropPlayers(ctx, c); failed != nil {
		return dropped, errors.Join(err, failed)
	}
	dropped.Players, dropped.Documents = idle.Players, idle.Documents
	return dropped, err
}
