package app

import (
	"context"
	"sync"
	"time"

	"schafkopf/internal/round"
	"schafkopf/internal/round/table"
)

// idleRoomLife is how long a round that nobody looks at stays in memory.
const idleRoomLife = 2 * time.Minute

// rooms are the rounds in memory.
type rooms struct {
	mu   sync.Mutex
	byID map[string]*room
}

// loaded returns a round's room if it is in memory, and does not keep it there.
func (s *rooms) loaded(id string) *room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byID[id]
}

// freshness says how far a room that is in memory already is trusted.
type freshness bool

const (
	// cached is enough for a table that only this process runs. On a shared store it is as fresh: another
	// node may have acknowledged a move whose notification is still on its way.
	cached freshness = false
	// fresh also sees what the operator's commands have written beside the server.
	fresh freshness = true
)

// enter returns a round's room, also if there is no such round yet, and keeps it in memory until leave.
func (a *App) enter(ctx context.Context, id string, wanted freshness) (*room, error) {
	a.rooms.mu.Lock()
	r := a.rooms.byID[id]
	if r == nil {
		r = newRoom(a, id)
		a.rooms.byID[id] = r
	}
	r.visitors++
	a.rooms.mu.Unlock()

	if wanted == cached && a.Cluster == nil && r.state().Exists() {
		return r, nil
	}
	if err := r.refresh(ctx); err != nil {
		a.leave(r)
		return nil, err
	}
	return r, nil
}

func (a *App) leave(r *room) {
	a.rooms.mu.Lock()
	defer a.rooms.mu.Unlock()
	r.visitors, r.lastVisit = r.visitors-1, time.Now()
	if r.visitors == 0 && !r.state().Exists() {
		a.closeRoom(r)
	}
}

// closeRoom needs rooms.mu.
func (a *App) closeRoom(r *room) {
	delete(a.rooms.byID, r.id)
	r.close()
}

func (a *App) closeIdleRooms() {
	a.rooms.mu.Lock()
	defer a.rooms.mu.Unlock()
	for _, r := range a.rooms.byID {
		if r.visitors == 0 && time.Since(r.lastVisit) > idleRoomLife {
			a.closeRoom(r)
		}
	}
}

// inRoom keeps a round in memory, up to date, while it is used. What cannot be an id is refused as missing.
func (a *App) inRoom(ctx context.Context, id string, missing error, use func(*room) error) error {
	if !IsSecret(id) {
		return missing
	}
	r, err := a.enter(ctx, id, fresh)
	if err != nil {
		return err
	}
	defer a.leave(r)
	return use(r)
}

// readRound returns a round that exists.
func (a *App) readRound(ctx context.Context, id string) (state round.Round, err error) {
	err = a.inRoom(ctx, id, errNoSheet, func(r *room) error {
		if state = r.state(); !state.Exists() {
			return errNoSheet
		}
		return nil
	})
	return state, err
}

// readRoundAs returns a round that the caller may see.
func (a *App) readRoundAs(ctx context.Context, c Caller, id string) (round.Round, error) {
	state, err := a.readRound(ctx, id)
	if err != nil || state.Table == nil || !state.Table.Sealed() {
		return state, err
	}
	who, err := a.identify(ctx, c)
	if err == nil && readerOf(state, who).Name == nil {
		err = table.ErrSealed
	}
	return state, err
}

// createRound runs a command on a round that need not exist.
func (a *App) createRound(ctx context.Context, id string, command func(*draft) error) (state round.Round, err error) {
	err = a.inRoom(ctx, id, errNoSheet, func(r *room) error {
		state, err = r.edit(ctx, command)
		return err
	})
	return state, err
}

// editRound runs a command on a round that exists.
func (a *App) editRound(ctx context.Context, id string, command func(*draft) error) (round.Round, error) {
	return a.createRound(ctx, id, func(d *draft) error {
		if !d.Exists() {
			return errNoSheet
		}
		return command(d)
	})
}
