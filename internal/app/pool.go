package app

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"schafkopf/bot"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
)

const (
	fullThought = 300 * time.Millisecond
	// maxQueue is how many experts may wait for each core. Any more answer at once, as club players.
	maxQueue = 20
	// maxAnalyses is how many reviews and hints may be under way for each core, and clientShare how many of those are one client's.
	maxAnalyses, clientShare = 12, 4
	overloadLogPause         = time.Minute
)

// pool bounds all search, and leaves half the cores to the tables.
type pool struct {
	cores    semaphore
	thinkers atomic.Int64
	// Analyses queue here before they queue for cores, so a table's bot waits for one decision of theirs at most.
	analysts semaphore
	yield    func()
	// movedAt is when a table last changed, in milliseconds since 1970.
	movedAt atomic.Int64

	mu sync.Mutex
	// analyses counts those under way, and byClient each client's.
	analyses         int
	byClient         map[string]int
	overloadLoggedAt time.Time
}

func newPool() *pool {
	size := max(runtime.GOMAXPROCS(0)/2, 1)
	return &pool{cores: make(semaphore, size), analysts: make(semaphore, size), yield: func() {}, byClient: map[string]int{}}
}

// think lets experts share one full thought's time with those waiting, so a queue is soon gone.
func (a *App) think(ctx context.Context, q *table.Question, seed uint64) (moved table.Moved, err error) {
	player, size := bot.Bot{Level: q.Level, Seed: seed, Threads: 1}, cap(a.pool.cores)
	moved.Seat = q.View.Seat()
	if player.Level == bot.Expert {
		defer a.pool.thinkers.Add(-1)
		if int(a.pool.thinkers.Add(1)) > maxQueue*size {
			player.Level, moved.As = bot.Club, bot.Club
			a.logOverload()
		}
	}
	if player.Level != bot.Expert {
		moved.Move, err = a.Think(ctx, player, &q.View)
		return moved, err
	}
	err = a.pool.cores.run(ctx, func() error {
		player.MoveTime = fullThought / time.Duration(1+(int(a.pool.thinkers.Load())-1)/size)
		moved.Move, err = a.Think(ctx, player, &q.View)
		return err
	})
	return moved, err
}

func (a *App) logOverload() {
	a.pool.mu.Lock()
	defer a.pool.mu.Unlock()
	if time.Since(a.pool.overloadLoggedAt) > overloadLogPause {
		a.pool.overloadLoggedAt = time.Now()
		a.Log.Warn("too many experts are waiting to think, so some play as club", "waiting", a.pool.thinkers.Load())
	}
}

// stepFunc runs one decision of an analysis on a core.
type stepFunc = func(work func() error) error

// analyse runs a job that is for no live table. The job passes each decision that it weighs to step.
func (p *pool) analyse(ctx context.Context, client string, job func(step stepFunc) error) error {
	if !p.admit(client) {
		return fault.New(fault.TooMany, "busy", "the server is busy with other reviews and hints: try again shortly")
	}
	defer p.release(client)
	return job(func(work func() error) error {
		defer p.yield()
		return p.analysts.run(ctx, func() error { return p.cores.run(ctx, work) })
	})
}

// giveWay lends the core of a long step to a bot that waits for one.
func (p *pool) giveWay() {
	p.yield()
	<-p.cores
	p.cores <- struct{}{}
}

func (p *pool) admit(client string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.analyses >= maxAnalyses*cap(p.cores) || client != "" && p.byClient[client] >= clientShare*cap(p.cores) {
		return false
	}
	p.analyses++
	p.byClient[client]++
	return true
}

func (p *pool) release(client string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.analyses--
	if p.byClient[client]--; p.byClient[client] == 0 {
		delete(p.byClient, client)
	}
}
