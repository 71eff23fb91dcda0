package app

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"time"

	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

const (
	retryPause = time.Second
	// leaseTerm is how long a table's bots and timers stay with a node that has died.
	leaseTerm = 4 * time.Second
)

func (r *room) until(at table.Millis) time.Duration {
	return time.Duration(at-r.app.now()) * time.Millisecond
}

func (r *room) start() { r.running.Do(func() { r.app.workers.Go(r.run) }) }

// run does what is due at the table without a request, until the room closes.
func (r *room) run() {
	alarm := time.NewTimer(time.Hour)
	defer alarm.Stop()
	for r.ctx.Err() == nil {
		latest := r.latest.Load()
		next, err := r.step(latest.state.Table)
		if err != nil && r.ctx.Err() == nil {
			r.app.Log.Error("a table could not go on", "error", err)
			sleep(r.ctx, retryPause)
			continue
		}
		if alarm.Stop(); next != 0 {
			alarm.Reset(r.until(next))
		}
		select {
		case <-latest.outdated:
		case <-r.attendance.changed:
		case <-alarm.C:
		case <-r.ctx.Done():
		}
	}
}

// step does one thing that is due, and returns when to look again if the table does not change before.
func (r *room) step(t *table.Table) (next table.Millis, err error) {
	if t == nil {
		return 0, nil
	}
	// No request is there to catch a panic, which would end all tables.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	env := r.app.env()
	member, present, next := r.attendance.news(t, env.Now)
	if member != ledger.Nobody {
		_, err = r.editTable(r.ctx, func(t *table.Table) error { return t.SetPresent(member, present) })
		return env.Now, err
	}
	questions, pause := t.Questions(env.Now)
	deadline := t.Deadline(env)
	if len(questions) == 0 && (deadline == 0 || deadline > env.Now) {
		return table.Earliest(next, deadline), nil
	}
	if held, err := r.holdLease(); !held {
		return env.Now + retryPause.Milliseconds(), err
	}
	if len(questions) > 0 {
		return env.Now, r.answer(t.Asked, questions, env.Now+pause)
	}
	_, err = r.editTable(r.ctx, (*table.Table).Tick)
	return 0, err
}

// holdLease only saves nodes from doing the same work: the log's key settles any race.
func (r *room) holdLease() (held bool, err error) {
	if r.app.Cluster == nil || time.Since(r.leasedAt) < leaseTerm/2 {
		return true, nil
	}
	asked := time.Now()
	if held, err = r.app.Cluster.Lease(r.ctx, r.id, r.app.node, leaseTerm); held {
		r.leasedAt = asked
	}
	return held, err
}

// answer makes all the bots' moves in one change, so that the time of none tells what it had to think about.
func (r *room) answer(asked int, questions []table.Question, notBefore table.Millis) (err error) {
	moves := make([]table.Moved, len(questions))
	for i := range questions {
		if moves[i], err = r.app.think(r.ctx, &questions[i], rand.Uint64()); err != nil {
			return err
		}
	}
	if sleep(r.ctx, r.until(notBefore)); r.ctx.Err() != nil {
		return nil
	}
	_, err = r.editTable(r.ctx, func(t *table.Table) error {
		// A person may have come back meanwhile.
		open, _ := t.Questions(r.app.now())
		for _, move := range moves {
			if t.Asked != asked || !slices.ContainsFunc(open, func(q table.Question) bool { return q.View.Seat() == move.Seat }) {
				continue
			}
			if err := t.MoveByBot(move); err != nil {
				return err
			}
		}
		return nil
	})
	return err
}
