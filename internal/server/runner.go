package server

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"schafkopf/game"
	"schafkopf/internal/round/table"
)

const (
	retryPause = time.Second
	// leaseTerm is how long a table's bots and timers stay with a node that has died.
	leaseTerm = 4 * time.Second
)

// run does what is due at the table without a request, until the room closes.
func (r *room) run() {
	alarm := time.NewTimer(time.Hour)
	defer alarm.Stop()
	for r.ctx.Err() == nil {
		t, outdated := r.watch()
		next, err := r.step(t)
		if err != nil && r.ctx.Err() == nil {
			r.server.Log.Error("a table could not go on", "error", err)
			sleep(r.ctx, retryPause)
			continue
		}
		if alarm.Stop(); next != 0 {
			alarm.Reset(time.Until(time.UnixMilli(next)))
		}
		select {
		case <-outdated:
		case <-r.attendance.changed:
		case <-alarm.C:
		case <-r.ctx.Done():
		}
	}
}

// step does one thing that is due, and returns when to look again if the table does not change before.
func (r *room) step(t *table.Table) (next table.Millis, err error) {
	env := r.server.env()
	player, present, next := r.attendance.news(t, env.Now)
	if player != table.Nobody {
		_, err = r.change(func(t *table.Table) error { return t.SetPresent(player, present) })
		return 0, err
	}
	questions, pause := t.Questions(env.Now)
	deadline := t.Deadline(env.Grace)
	if len(questions) == 0 && (deadline == 0 || deadline > env.Now) {
		return table.Earliest(next, deadline), nil
	}
	if held, err := r.holdLease(); !held {
		return env.Now + retryPause.Milliseconds(), err
	}
	if len(questions) > 0 {
		return env.Now, r.answer(t.Asked(), questions, time.UnixMilli(env.Now+pause))
	}
	_, err = r.change((*table.Table).Tick)
	return 0, err
}

// holdLease only saves nodes from doing the same work: the log's key settles any race.
func (r *room) holdLease() (held bool, err error) {
	if !r.server.Store.Shared() || time.Since(r.leasedAt) < leaseTerm/2 {
		return true, nil
	}
	asked := time.Now()
	if held, err = r.server.Store.Lease(r.ctx, r.id, r.server.node, leaseTerm); held {
		r.leasedAt = asked
	}
	return held, err
}

// answer makes all the bots' moves in one change, so that the time of none tells what it had to think about.
func (r *room) answer(asked int, questions []table.Question, notBefore time.Time) (err error) {
	moves := make([]game.Move, len(questions))
	for i := range questions {
		if moves[i], err = r.server.think(r.ctx, &questions[i], rand.Uint64()); err != nil {
			return err
		}
	}
	if sleep(r.ctx, time.Until(notBefore)); r.ctx.Err() != nil {
		return nil
	}
	_, err = r.change(func(t *table.Table) error {
		// A person may have come back meanwhile.
		open, _ := t.Questions(time.Now().UnixMilli())
		for i, q := range questions {
			if t.Asked() != asked || !slices.ContainsFunc(open, func(o table.Question) bool { return o.View.Seat() == q.View.Seat() }) {
				continue
			}
			if err := t.Move(q.View.Seat(), moves[i]); err != nil {
				return err
			}
		}
		return nil
	})
	return err
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
