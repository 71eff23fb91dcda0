package server

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
	"schafkopf/internal/store"
)

var errNoTable = fault.New(fault.NotFound, "no_table", "there is no such table")

// room is a table in memory. It only ever shows a state whose events are stored.
type room struct {
	server *Server
	id     string
	ctx    context.Context
	close  context.CancelFunc

	// writing orders changes. Readers take latest and never wait for the disk.
	writing sync.Mutex
	latest  atomic.Pointer[snapshot]

	feeds      feeds
	attendance *attendance
	// leasedAt belongs to run.
	leasedAt time.Time

	// Guarded by rooms.mu.
	visitors  int
	lastVisit time.Time
}

// snapshot is a state that nobody changes, and a signal that there is a newer one.
type snapshot struct {
	table    *table.Table
	outdated chan struct{}
}

func newRoom(s *Server, id string) *room {
	r := &room{server: s, id: id, attendance: newAttendance(s.Grace)}
	r.ctx, r.close = context.WithCancel(s.ctx)
	r.latest.Store(&snapshot{outdated: make(chan struct{})})
	return r
}

// watch returns the table, nil until the room is open, and a channel that closes at the next change.
func (r *room) watch() (*table.Table, <-chan struct{}) {
	s := r.latest.Load()
	return s.table, s.outdated
}

func (r *room) publish(t *table.Table) {
	close(r.latest.Swap(&snapshot{t, make(chan struct{})}).outdated)
	r.feeds.wake()
}

// unknownSeq is past any event, so loading up to it always asks the database.
const unknownSeq = math.MaxInt

func (r *room) has(seq int) bool {
	t, _ := r.watch()
	return t != nil && t.Seq() >= seq
}

// load reads the log unless the room has the event with that number already.
func (r *room) load(ctx context.Context, seq int) error {
	if r.has(seq) {
		return nil
	}
	r.writing.Lock()
	defer r.writing.Unlock()
	if t, _ := r.watch(); r.has(seq) {
		return nil
	} else if t != nil {
		return r.catchUp(ctx, t)
	}
	if err := r.catchUp(ctx, &table.Table{}); err != nil {
		return err
	}
	if !r.has(0) {
		return errNoTable
	}
	r.server.workers.Go(r.run)
	return nil
}

// catchUp publishes t with the stored events that it lacks. It needs writing.
func (r *room) catchUp(ctx context.Context, t *table.Table) error {
	entries, err := r.server.Store.Read(ctx, r.id, t.Seq())
	if err != nil || len(entries) == 0 {
		return err
	}
	events := make([]table.Event, len(entries))
	for i, e := range entries {
		if err := json.Unmarshal(e.Body, &events[i]); err != nil {
			return unreadableError{err}
		}
	}
	t = t.Begin(table.Env{})
	if err := t.Replay(events, entries[len(entries)-1].Seq); err != nil {
		return unreadableError{err}
	}
	r.publish(t)
	return nil
}

// unreadableError is a log that cannot be replayed. It does not unwrap: a rule
// broken there is not the visitor's fault, and its message may name hidden cards.
type unreadableError struct{ cause error }

func (e unreadableError) Error() string {
	return "a log cannot be replayed: " + e.cause.Error()
}

// change runs a command, stores its events, and only then shows the new state.
// If the log has grown meanwhile, it runs the command again on the newer state.
func (r *room) change(command func(*table.Table) error) (*table.Table, error) {
	r.writing.Lock()
	defer r.writing.Unlock()
	for {
		before, _ := r.watch()
		after := before.Begin(r.server.env())
		if err := command(after); err != nil || len(after.Queued()) == 0 {
			return before, err
		}
		err := r.server.save(r.id, after)
		if err == nil {
			r.publish(after)
		}
		if !errors.Is(err, store.ErrConflict) {
			return after, err
		}
		if err := r.catchUp(r.ctx, before); err != nil {
			return nil, err
		}
	}
}

func (s *Server) save(id string, t *table.Table) error {
	events := t.Queued()
	entries := make([]store.Entry, len(events))
	for i, e := range events {
		body, err := json.Marshal(e)
		if err != nil {
			return err
		}
		entries[i] = store.Entry{Seq: t.Seq() - len(events) + 1 + i, Checkpoint: e.Checkpoint != nil, Body: body}
	}
	defer prometheus.NewTimer(s.metrics.storing).ObserveDuration()
	err := s.Store.Append(id, entries)
	if err == nil {
		s.metrics.events.Add(float64(len(entries)))
	}
	return err
}
