package app

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
)

// replica is what some logs replay to, in memory. It only ever shows a state whose entries
// are stored, and the store is the truth, so two replicas of the same logs do no harm.
type replica[State any] struct {
	store Store
	logs  []string
	// replay returns the state after further entries of each log, and leaves the given one as it is.
	replay func(State, [][]Entry) (State, error)
	// onChange and onLoss, which tells that entries have vanished from logs that are still there, must not block.
	onChange, onLoss func()
	// rewrites reports whether an entry was stored together with rewrites of earlier ones in its log.
	rewrites func(log string, e Entry) bool

	// writing orders changes. Readers take latest and never wait for the disk.
	writing semaphore
	latest  atomic.Pointer[version[State]]
}

// version is a state that nobody changes, and a signal that there is a newer one.
type version[State any] struct {
	state State
	// heads are the last entries of the logs, and nil until they have been read.
	heads    []Entry
	outdated chan struct{}
}

func newReplica[State any](store Store, replay func(State, [][]Entry) (State, error), logs ...string) *replica[State] {
	r := &replica[State]{store: store, logs: logs, replay: replay, onChange: func() {}, onLoss: func() {}, writing: make(semaphore, 1)}
	r.rewrites = func(string, Entry) bool { return false }
	r.latest.Store(&version[State]{outdated: make(chan struct{})})
	return r
}

func (r *replica[State]) state() State { return r.latest.Load().state }

func (r *replica[State]) publish(state State, heads []Entry) {
	close(r.latest.Swap(&version[State]{state, heads, make(chan struct{})}).outdated)
	r.onChange()
}

// refresh reads what the store has and the replica lacks.
func (r *replica[State]) refresh(ctx context.Context) error {
	return r.writing.run(ctx, func() error { return r.catchUp(ctx, r.latest.Load()) })
}

// catchUp needs writing. It reads each head again, and begins anew if one is
// gone or differs: the logs were deleted or rewritten, or the database lost its last commits.
func (r *replica[State]) catchUp(ctx context.Context, known *version[State]) error {
	heads, cursors := make([]Entry, len(r.logs)), make([]Cursor, len(r.logs))
	copy(heads, known.heads)
	for i, log := range r.logs {
		cursors[i] = Cursor{log, heads[i].Seq}
	}
	read, err := r.store.Read(ctx, cursors...)
	if err != nil {
		return err
	}
	news := known.heads == nil
	for i, entries := range read {
		switch head := heads[i]; {
		case head.Seq == 0, len(entries) > 0 && entries[0].Seq > head.Seq && entries[0].Checkpoint:
		case len(entries) > 0 && entries[0].Seq == head.Seq && bytes.Equal(entries[0].Body, head.Body):
			read[i] = entries[1:]
		default:
			rewritten := slices.ContainsFunc(entries, func(e Entry) bool { return e.Seq > head.Seq && r.rewrites(r.logs[i], e) })
			err := r.catchUp(ctx, &version[State]{})
			if err == nil && !rewritten && r.latest.Load().heads[0].Seq > 0 {
				r.onLoss()
			}
			return err
		}
		if n := len(read[i]); n > 0 {
			heads[i], news = read[i][n-1], true
		}
	}
	if !news {
		return nil
	}
	state, err := r.replay(known.state, read)
	if err != nil {
		// The cause is not wrapped: a rule that is broken in a log is not the caller's fault.
		return fmt.Errorf("a log cannot be replayed: %v", err) //nolint:errorlint // see above
	}
	r.publish(state, heads)
	return nil
}

// change runs a command on the latest state, stores the commit that it returns, if any, and only then shows
// the new state. If a log has moved on meanwhile, it runs the command again. The command leaves its argument as it is.
func (r *replica[State]) change(ctx context.Context, command func(State) (State, *Commit, error)) (after State, err error) {
	err = r.writing.run(ctx, func() error {
		for {
			before := r.latest.Load()
			state, commit, err := command(before.state)
			if after = before.state; err != nil || commit == nil {
				return err
			}
			commit.Heads = map[string][]byte{}
			for i, head := range before.heads {
				commit.Heads[r.logs[i]] = head.Body
			}
			if err = r.store.Commit(commit); err == nil {
				after = state
				r.publish(state, r.headsAfter(before.heads, commit))
			}
			if !errors.Is(err, ErrConflict) {
				return err
			}
			if err := r.catchUp(ctx, before); err != nil {
				return err
			} else if r.latest.Load() == before {
				return errors.New("a log refuses its next entry, though it has not moved on")
			}
		}
	})
	return after, err
}

func (r *replica[State]) headsAfter(before []Entry, c *Commit) []Entry {
	heads := make([]Entry, len(r.logs))
	copy(heads, before)
	for _, a := range c.Appends {
		if i := slices.Index(r.logs, a.Log); !slices.Contains(c.Truncations, Cursor{a.Log, wholeLog}) {
			heads[i] = a.Entries[len(a.Entries)-1]
		} else {
			heads[i] = Entry{}
		}
	}
	return heads
}

func decodeAll[T any](entries []Entry) ([]T, error) {
	values := make([]T, len(entries))
	for i, e := range entries {
		if err := json.Unmarshal(e.Body, &values[i]); err != nil {
			return nil, fmt.Errorf("entry %d: %w", e.Seq, err)
		}
	}
	return values, nil
}

// encodeAll numbers values so that the last has seq.
func encodeAll[T any](log string, values []T, seq int) (_ Entries, err error) {
	entries := make([]Entry, len(values))
	for i := 0; i < len(values) && err == nil; i++ {
		entries[i].Seq = seq - len(values) + 1 + i
		entries[i].Body, err = json.Marshal(&values[i])
	}
	return Entries{log, entries}, err
}

// addRewrites makes a commit replace some entries of a log, by their numbers.
func addRewrites[T any](c *Commit, log string, values map[int]T) error {
	for seq, value := range values {
		entries, err := encodeAll(log, []T{value}, seq)
		if err != nil {
			return err
		}
		c.Rewrites = append(c.Rewrites, entries)
	}
	return nil
}

// semaphore lets as many run at once as it has room for, and the rest wait in turn.
type semaphore chan struct{}

func (s semaphore) run(ctx context.Context, work func() error) error {
	select {
	case s <- struct{}{}:
		defer func() { <-s }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}
