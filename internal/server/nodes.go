package server

import (
	"maps"
	"slices"
	"time"
)

// pollInterval is the backstop for a notification that never comes.
const pollInterval = 8 * time.Second

// followOtherNodes keeps the tables in memory up with what other nodes write.
func (s *Server) followOtherNodes() {
	missed := make(chan struct{}, 1)
	s.workers.Go(func() {
		s.Store.Listen(s.ctx, s.appended, func() {
			select {
			case missed <- struct{}{}:
			default:
			}
		})
	})
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-missed:
		case <-time.After(pollInterval):
		}
		s.rooms.mu.Lock()
		open := slices.Collect(maps.Values(s.rooms.byID))
		s.rooms.mu.Unlock()
		for _, r := range open {
			r.follow(unknownSeq)
		}
	}
}

func (s *Server) appended(id string, seq int) {
	s.rooms.mu.Lock()
	r := s.rooms.byID[id]
	s.rooms.mu.Unlock()
	if r != nil && !r.has(seq) {
		s.workers.Go(func() { r.follow(seq) })
	}
}

func (r *room) follow(seq int) {
	if err := r.load(r.ctx, seq); err != nil && r.ctx.Err() == nil {
		r.server.Log.Warn("a table could not be brought up to date", "error", err)
	}
}
