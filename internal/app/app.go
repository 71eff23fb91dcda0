// Package app holds every use case, as typed requests and replies over a store and a clock.
// It knows no HTTP and no SQL, so that a server and a browser can both run it.
//
// A request's field with a path, query or header tag comes from there when it is sent over HTTP.
package app

import (
	"cmp"
	"context"
	"log/slog"
	"runtime"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/coach/daily"
	"schafkopf/internal/round/table"
)

// onServer lets the core leave out what takes a server: tournaments, open tables and the leaderboard.
const onServer = runtime.GOOS != "js"

// Config is what the application needs. Only Store is required.
type Config struct {
	Store Store
	// Cluster is set where other nodes write to the store too.
	Cluster Cluster
	Log     *slog.Logger
	// Rules are for tables and sheets that name none.
	Rules game.Rules
	// Address is for the links that the page shares.
	Address Address
	// Grace is how long a person may be offline before a bot stands in; 20 seconds if zero.
	Grace time.Duration
	// Retain is how long rounds, players and reviews are kept after their last use; for ever if zero.
	Retain time.Duration
	// Public allows open tables and the leaderboard.
	Public *PublicConfig
	// TablePrefix begins the id of each new table, so that a page can tell where to find it.
	TablePrefix string
	// Yield is called after each decision of an analysis, where other work would not get its turn otherwise.
	Yield func()
	// KeepsCopies is set on a device, where a sheet may be a copy of a server's.
	KeepsCopies bool
	// Now, Deal and Think stand in for the clock, the shuffle and the bots.
	Now   func() time.Time
	Deal  table.Dealer
	Think func(context.Context, bot.Bot, *game.View) (game.Move, error)
}

// App is the application. It is safe for concurrent use.
type App struct {
	Config
	rooms rooms
	// node tells this process from others on the same store.
	node string

	pool *pool
	// spare bounds the work that can wait, which pauses for all in pool.
	spare    *pool
	gradings gradings
	experts  *lru.Cache[expertKey, daily.Outcome]
	copies   *lru.Cache[string, *replica[sheetCopy]]
	// halls are the tournaments in memory, by id. The map has no type, so that the core links none of theirs.
	halls sync.Map
	// directors has the ids of the online tournaments that this node keeps going.
	directors sync.Map

	ctx     context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// Caller is who sends a request. Each field may be empty.
type Caller struct {
	// Token is a seat's or a keeper's.
	Token string
	// Device is the secret of a player's browser.
	Device string
	// Client is the same for all callers who share an allowance of processor time.
	Client string
}

// New starts the application's background work; Close ends it.
func New(c Config) *App {
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	c.Grace = cmp.Or(c.Grace, 20*time.Second)
	if c.Now == nil {
		c.Now = time.Now
	}
	if c.Deal == nil {
		c.Deal = Shuffle
	}
	if c.Think == nil {
		c.Think = func(ctx context.Context, b bot.Bot, v *game.View) (game.Move, error) { return b.Move(ctx, v) }
	}
	a := &App{Config: c, rooms: rooms{byID: map[string]*room{}}, node: NewSecret(), pool: newPool(), spare: newPool()}
	if c.Yield != nil {
		a.pool.yield = c.Yield
	}
	// Only a size below 1 is refused.
	a.gradings.byID, _ = lru.New[string, *grading](256)
	a.experts, _ = lru.New[expertKey, daily.Outcome](16)
	a.copies, _ = lru.New[string, *replica[sheetCopy]](8)
	a.ctx, a.stop = context.WithCancel(context.Background())

	a.every(idleRoomLife/4, a.closeIdleRooms)
	if onServer {
		a.every(idleRoomLife/4, a.closeIdleHalls)
	}
	if c.Retain > 0 {
		a.workers.Go(a.retain)
	}
	if onServer && c.Public != nil {
		a.startPublic()
	}
	if c.Cluster != nil {
		a.workers.Go(a.followOtherNodes)
	}
	return a
}

// Close stops the bots and ends all watching. It leaves the store open.
func (a *App) Close() {
	a.stop()
	a.workers.Wait()
}

func (a *App) every(interval time.Duration, work func()) {
	a.workers.Go(func() {
		for sleep(a.ctx, interval); a.ctx.Err() == nil; sleep(a.ctx, interval) {
			work()
		}
	})
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

func (a *App) now() table.Millis { return a.Now().UnixMilli() }

func (a *App) env() table.Env {
	return table.Env{Now: a.now(), Deal: a.Deal, Salt: NewSecret, Grace: a.Grace.Milliseconds()}
}

// Empty is a request or a reply with nothing to say.
type Empty struct{}

// Health is the reply of an application that can work.
type Health struct {
	Ready bool `json:"ready"`
}

// Health fails unless the store answers.
func (a *App) Health(ctx context.Context, _ Caller, _ Empty) (Health, error) {
	return Health{true}, a.Store.Ping(ctx)
}

// Load counts the rounds in memory, and the experts that think or wait to.
func (a *App) Load() (rounds, experts int) {
	a.rooms.mu.Lock()
	defer a.rooms.mu.Unlock()
	return len(a.rooms.byID), int(a.pool.thinkers.Load())
}
