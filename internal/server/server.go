// Package server serves the page, the HTTP routes and the WebSocket.
package server

import (
	"cmp"
	"context"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/coach/daily"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
	"schafkopf/internal/store"
)

// Config is what a server needs. Store and Page are required.
type Config struct {
	Store *store.Store
	Page  fs.FS
	Log   *slog.Logger
	// Rules are for tables that name none.
	Rules  game.Rules
	Limits Limits
	// Proxies are believed when they name the client in X-Forwarded-For.
	Proxies []netip.Prefix
	// Grace is how long a person may be offline before a bot stands in; 20 seconds if zero.
	Grace time.Duration
	// Deal and Think stand in for the shuffle and the bots in tests.
	Deal  table.Dealer
	Think func(context.Context, bot.Bot, *game.View) (game.Move, error)
}

// Server is an http.Handler.
type Server struct {
	Config
	handler http.Handler
	rooms   rooms
	clients clients
	metrics metrics
	// node tells this server from others on the same database.
	node string

	pool    *pool
	books   *lru.Cache[string, *book]
	graded  *lru.Cache[string, *grading]
	experts *lru.Cache[expertKey, daily.Outcome]

	ctx     context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// New starts a server's background work; Close ends it.
func New(c Config) *Server {
	if c.Log == nil {
		c.Log = slog.New(slog.DiscardHandler)
	}
	if c.Deal == nil {
		c.Deal = Shuffle
	}
	if c.Think == nil {
		c.Think = func(ctx context.Context, b bot.Bot, v *game.View) (game.Move, error) { return b.Move(ctx, v) }
	}
	c.Grace = cmp.Or(c.Grace, 20*time.Second)
	s := &Server{
		Config: c, rooms: rooms{byID: map[string]*room{}}, clients: clients{byIP: map[netip.Prefix]*client{}},
		node: newSecret(), pool: newPool(),
	}
	// Only a size below 1 is refused.
	s.books, _ = lru.New[string, *book](256)
	s.graded, _ = lru.New[string, *grading](256)
	s.experts, _ = lru.New[expertKey, daily.Outcome](16)
	s.metrics = newMetrics(s)
	s.ctx, s.stop = context.WithCancel(context.Background())

	mux := http.NewServeMux()
	mux.Handle("GET /healthz", s.route(s.health))
	mux.Handle("GET /api/rules", s.route(s.listRules))
	mux.Handle("POST /api/rules", s.route(checkRules))
	mux.Handle("POST /api/tables", s.route(s.openTable))
	mux.Handle("GET /api/tables/{table}", s.tableRoute(s.showTable))
	mux.Handle("POST /api/tables/{table}/seats", s.tableRoute(s.takeSeat))
	mux.Handle("POST /api/tables/{table}/actions", s.tableRoute(s.act))
	mux.HandleFunc("GET /api/tables/{table}/socket", s.socket)
	mux.Handle("GET /api/tables/{table}/hint", s.tableRoute(s.hintAtTable))
	mux.Handle("POST /api/tables/{table}/standings", s.tableRoute(s.showStandings))
	mux.Handle("POST /api/sheets", s.route(s.openSheet))
	mux.Handle("GET /api/sheets/{sheet}", s.sheetRoute(s.showSheet))
	mux.Handle("GET /api/sheets/{sheet}/version", s.sheetRoute(s.showVersion))
	mux.HandleFunc("GET /api/sheets/{sheet}/csv", s.exportSheet)
	mux.Handle("POST /api/sheets/{sheet}/rows", keeperRoute(s, saveRow))
	mux.Handle("PUT /api/sheets/{sheet}/rows/{row}", keeperRoute(s, saveRow))
	mux.Handle("DELETE /api/sheets/{sheet}/rows/{row}", keeperRoute(s, deleteRow))
	mux.Handle("GET /api/sheets/{sheet}/rows/{row}/table", s.sheetRoute(showTableAtRow))
	mux.Handle("POST /api/sheets/{sheet}/rows/{row}/preview", s.sheetRoute(s.previewRow))
	mux.Handle("POST /api/sheets/{sheet}/preview", s.sheetRoute(s.previewRow))
	mux.Handle("POST /api/sheets/{sheet}/seating", keeperRoute(s, changeSeating))
	mux.Handle("POST /api/sheets/{sheet}/rename", keeperRoute(s, renamePlayer))
	mux.Handle("POST /api/sheets/{sheet}/undo", keeperRoute(s, undoChange))
	mux.Handle("POST /api/daily", s.route(s.openDaily))
	mux.Handle("POST /api/practice", s.route(s.practise))
	mux.Handle("POST /api/practice/hint", s.route(s.hintInPractice))
	mux.Handle("GET /api/puzzles", s.route(listPuzzles))
	mux.Handle("GET /api/puzzles/{puzzle}", s.route(showPuzzle))
	mux.Handle("POST /api/records", s.routeUpTo(maxUpload, s.readRecords))
	mux.Handle("POST /api/reviews", s.route(s.keepReview))
	mux.Handle("GET /api/reviews/{review}", s.route(s.showReview))
	mux.HandleFunc("GET /api/reviews/{review}/grades", s.streamGrades)
	mux.Handle("/api/", s.route(func(r *http.Request) (any, error) {
		return nil, fault.New(fault.NotFound, "no_route", "there is no route %s %.100s", r.Method, r.URL.Path)
	}))
	mux.Handle("/", pageHandler(c.Page))
	s.handler = guard(mux)

	s.workers.Go(s.sweep)
	if c.Store.Shared() {
		s.workers.Go(s.followOtherNodes)
	}
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Close stops the bots and closes the sockets. It leaves the store open.
func (s *Server) Close() {
	s.stop()
	s.workers.Wait()
}

func (s *Server) env() table.Env {
	return table.Env{Now: time.Now().UnixMilli(), Deal: s.Deal, Salt: newSecret, Grace: s.Grace.Milliseconds()}
}

func (s *Server) health(r *http.Request) (any, error) {
	return map[string]bool{"ready": true}, s.Store.Ping(r.Context())
}
