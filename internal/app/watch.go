package app

import (
	"context"
	"slices"
	"sync"
	"time"

	"schafkopf/internal/round/table"
)

// Watcher follows a table for one viewer, and shows the table that he is there.
type Watcher struct {
	visit
	wake func()
	sent *table.Table
}

// Watch begins to follow a table. The caller must close the watcher.
func (a *App) Watch(ctx context.Context, c Caller, r TableRequest) (*Watcher, error) {
	v, err := a.arrive(ctx, c, r.Table)
	if err != nil {
		return nil, err
	}
	v.table = nil // the watcher would keep that state in memory
	v.attendance.note(v.who, 1, a.now())
	return &Watcher{visit: v}, nil
}

// OnChange calls wake, which must not block, at once and whenever [Watcher.Next] may have news.
func (w *Watcher) OnChange(wake func()) {
	w.wake = wake
	w.watchers.add(w)
	wake()
}

// Next returns the latest view, or nil if it has returned that before. It fails once the table or the viewer's token is gone.
func (w *Watcher) Next() (*table.View, error) {
	t := w.state().Table
	if err := admit(t, w.who); err != nil || t == w.sent {
		return nil, err
	}
	w.sent = t
	return t.View(w.who, w.app.env()), nil
}

// Context is done when the application closes.
func (w *Watcher) Context() context.Context { return w.ctx }

// Close ends the watching. The viewer counts as gone since he was last heard of, which is silence ago.
func (w *Watcher) Close(silence time.Duration) {
	w.watchers.remove(w)
	w.attendance.note(w.who, -1, w.app.now()-silence.Milliseconds())
	w.app.leave(w.room)
}

type watchers struct {
	mu  sync.Mutex
	all []*Watcher
}

func (s *watchers) add(w *Watcher) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.all = append(s.all, w)
}

func (s *watchers) remove(gone *Watcher) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.all = slices.DeleteFunc(s.all, func(w *Watcher) bool { return w == gone })
}

func (s *watchers) wake() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, w := range s.all {
		w.wake()
	}
}
