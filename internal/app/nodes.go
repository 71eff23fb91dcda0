package app

import (
	"maps"
	"slices"
	"strings"
	"time"
)

// pollInterval is the backstop for a notification that never comes.
const pollInterval = 8 * time.Second

// followOtherNodes keeps the rounds in memory up with what other nodes write.
func (a *App) followOtherNodes() {
	missed := make(chan struct{}, 1)
	a.workers.Go(func() { a.Cluster.Listen(a.ctx, a.appended, func() { signal(missed) }) })
	for {
		select {
		case <-a.ctx.Done():
			return
		case <-missed:
		case <-time.After(pollInterval):
		}
		a.rooms.mu.Lock()
		open := slices.Collect(maps.Values(a.rooms.byID))
		a.rooms.mu.Unlock()
		for _, r := range open {
			r.follow()
		}
	}
}

// signal leaves a note in a channel with room for one, unless one is there.
func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (a *App) appended(log string, seq int) {
	r := a.rooms.loaded(strings.TrimPrefix(log, ledgerPrefix))
	if r == nil {
		return
	}
	lacks := func() bool {
		heads := r.latest.Load().heads
		return heads == nil || heads[slices.Index(r.logs, log)].Seq < seq
	}
	if !lacks() {
		return
	}
	a.workers.Go(func() {
		// The append may be this node's own, which is published by the time that its writer lets go.
		if r.writing.run(r.ctx, func() error { return nil }) == nil && lacks() {
			r.follow()
		}
	})
}

func (r *room) follow() {
	if err := r.refresh(r.ctx); err != nil && r.ctx.Err() == nil {
		r.app.Log.Warn("a round could not be brought up to date", "error", err)
	}
}
