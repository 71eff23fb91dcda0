package server

import (
	"context"
	"sync"
	"time"
)

// idleRoomLife is how long a table that nobody looks at stays in memory.
const idleRoomLife = 2 * time.Minute

// rooms are the tables in memory.
type rooms struct {
	mu   sync.Mutex
	byID map[string]*room
}

// enter returns a table's room, and keeps it in memory until leave.
func (s *Server) enter(ctx context.Context, id string) (*room, error) {
	if !looksLikeSecret(id) {
		return nil, errNoTable
	}
	s.rooms.mu.Lock()
	r := s.rooms.byID[id]
	if r == nil {
		r = newRoom(s, id)
		s.rooms.byID[id] = r
		s.metrics.tables.Inc()
	}
	r.visitors++
	s.rooms.mu.Unlock()

	// Another node may have acknowledged a move whose notification is still on its way.
	needed := 0
	if s.Store.Shared() {
		needed = unknownSeq
	}
	if err := r.load(ctx, needed); err != nil {
		s.leave(r)
		return nil, err
	}
	return r, nil
}

func (s *Server) leave(r *room) {
	s.rooms.mu.Lock()
	defer s.rooms.mu.Unlock()
	r.visitors, r.lastVisit = r.visitors-1, time.Now()
	if t, _ := r.watch(); t == nil && r.visitors == 0 {
		s.drop(r)
	}
}

// drop needs rooms.mu.
func (s *Server) drop(r *room) {
	delete(s.rooms.byID, r.id)
	s.metrics.tables.Dec()
	r.close()
}

func (s *Server) sweep() {
	ticker := time.NewTicker(idleRoomLife / 4)
	defer ticker.Stop()
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-ticker.C:
		}
		s.rooms.mu.Lock()
		for _, r := range s.rooms.byID {
			if r.visitors == 0 && time.Since(r.lastVisit) > idleRoomLife {
				s.drop(r)
			}
		}
		s.rooms.mu.Unlock()
		s.forgetClients()
	}
}
