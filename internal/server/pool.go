package server

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
)

const (
	fullThought = 300 * time.Millisecond
	// maxQueue is how many experts may wait for each place. Any more answer at once, as club players.
	maxQueue = 20
	// maxStudies is how many reviews and hints may be under way for each place.
	maxStudies = 12
)

// pool bounds all search, and leaves half the cores to the tables.
type pool struct {
	places   places
	thinkers atomic.Int64
	// Studies queue for desks before they queue for places, so a table's bot waits for one decision of theirs at most.
	desks   places
	studies atomic.Int64
}

type places chan struct{}

func newPool() *pool {
	size := max(runtime.GOMAXPROCS(0)/2, 1)
	return &pool{places: make(places, size), desks: make(places, size)}
}

func (p places) run(ctx context.Context, work func() error) error {
	select {
	case p <- struct{}{}:
		defer func() { <-p }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// think lets experts share one full thought's time with those waiting, so a queue is soon gone.
func (s *Server) think(ctx context.Context, q *table.Question, seed uint64) (move game.Move, err error) {
	player, size := bot.Bot{Level: q.Level, Seed: seed, Threads: 1}, cap(s.pool.places)
	if player.Level == bot.Expert {
		defer s.pool.thinkers.Add(-1)
		if int(s.pool.thinkers.Add(1)) > maxQueue*size {
			player.Level = bot.Club
		}
	}
	if player.Level != bot.Expert {
		return s.Think(ctx, player, &q.View)
	}
	err = s.pool.places.run(ctx, func() error {
		player.MoveTime = fullThought / time.Duration(1+(int(s.pool.thinkers.Load())-1)/size)
		move, err = s.Think(ctx, player, &q.View)
		return err
	})
	return move, err
}

// study runs a job that is for no live table. The job passes each decision that it weighs to step.
func (p *pool) study(ctx context.Context, job func(step func(func() error) error) error) error {
	defer p.studies.Add(-1)
	if int(p.studies.Add(1)) > maxStudies*cap(p.places) {
		return fault.New(fault.TooMany, "busy", "the server is busy with other reviews and hints: try again shortly")
	}
	return job(func(work func() error) error {
		return p.desks.run(ctx, func() error { return p.places.run(ctx, work) })
	})
}
