// The browser tests' server: the real one, plus POST /rig, which takes a game
// as JSON. The next deal gets its hands, and the bots follow its moves for as
// long as the deal matches it. POST /skip?by=7h puts its clock forward.
// POST /remove?player=NAME removes him from the open tables.
// With -core its page has the core too, and with -static it is no more than a static host.
package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/build"
	"schafkopf/internal/server"
	"schafkopf/internal/store"
	"schafkopf/web"
	"schafkopf/web/test/rig"
)

type queue struct {
	mu           sync.Mutex
	games, dealt []game.Record
}

func (q *queue) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	var script game.Record
	err := json.NewDecoder(req.Body).Decode(&script)
	if err == nil {
		_, err = game.New(script.Rules, script.Hands)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.games = append(q.games, script)
}

func (q *queue) next() (script *game.Record) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.games) > 0 {
		script, q.games = &q.games[0], q.games[1:]
		q.dealt = append(q.dealt, *script)
	}
	return script
}

func (q *queue) serveDealt(w http.ResponseWriter, _ *http.Request) {
	q.mu.Lock()
	defer q.mu.Unlock()
	_ = json.NewEncoder(w).Encode(q.dealt)
}

type clock struct{ ahead atomic.Int64 }

func (c *clock) now() time.Time { return time.Now().Add(time.Duration(c.ahead.Load())) }

func (c *clock) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	by, err := time.ParseDuration(req.FormValue("by"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
	c.ahead.Add(int64(by))
}

// remove does as the operator's command, from an application of its own.
func remove(ctx context.Context, db *store.Store, name string) error {
	operator := app.Operator{App: app.New(app.Config{Store: db}), Index: db}
	defer operator.App.Close()
	found, err := operator.Find(ctx, name)
	if len(found) != 1 {
		return errors.Join(err, fmt.Errorf("%d players have that name", len(found)))
	}
	_, err = operator.RemovePlayer(ctx, found[0].Player)
	return err
}

// grace is short, but an open table would free the seat of a page that reloads.
func grace() time.Duration {
	if *public {
		return time.Minute
	}
	return *briefGrace
}

func openTables() *app.PublicConfig {
	if !*public {
		return nil
	}
	return &app.PublicConfig{Wait: time.Minute, MinDeals: 1, Rest: 200 * time.Millisecond}
}

var (
	public     = flag.Bool("public", false, "allow open tables, which wait a minute for people and rank after one deal")
	briefGrace = flag.Duration("grace", time.Second, "how long a person may be offline before a bot stands in")
	withCore   = flag.Bool("core", false, "give the page a core")
	static     = flag.Bool("static", false, "serve the site that has no server")
)

// builtCore returns a folder with the tests' core, which takes seconds to make and so is kept for as long as its source is the same.
func builtCore() (string, error) {
	const main = "schafkopf/web/test/core"
	ids, err := build.Go(build.Browser.Target, "list", "-trimpath", "-buildvcs=false", "-tags=wasmkernel", "-export", "-deps", "-f", "{{.BuildID}}", main)
	// This program holds the code that builds a core, and the page.
	self, unread := os.ReadFile(os.Args[0])
	err = errors.Join(err, unread)
	folder := filepath.Join("web/node_modules/.cache", fmt.Sprintf("core-%.8x", sha256.Sum256(append(self, ids...))))
	if _, missing := os.Stat(folder); err != nil || missing == nil {
		return folder, err
	}
	stage := fmt.Sprint(folder, "-", os.Getpid())
	defer os.RemoveAll(stage)
	err = build.Core(main, stage)
	if err == nil {
		_ = os.Rename(stage, folder) // fails where another test file was quicker
	}
	return folder, err
}

func page() (fs.FS, error) {
	bundle := os.DirFS("web/dist")
	if !*withCore && !*static {
		return bundle, nil
	}
	dir, err := builtCore()
	if err != nil {
		return nil, err
	}
	if *static {
		return web.Site(bundle, os.DirFS(dir))
	}
	return web.Page(bundle, os.DirFS(dir))
}

// staticHost sends a server's address of a screen on to the site's, so that the same tests run on both.
func staticHost(files fs.FS) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		if _, err := fs.Stat(files, req.URL.Path[1:]); err != nil && req.URL.Path != "/" && req.Header.Get("Sec-Fetch-Dest") == "document" {
			http.Redirect(w, req, "/?"+req.URL.Path, http.StatusFound)
			return
		}
		http.FileServerFS(files).ServeHTTP(w, req)
	}
}

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	dir, err := os.MkdirTemp("", "schafkopf")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	db, err := store.Open(ctx, filepath.Join(dir, "test.db"), slog.Default())
	if err != nil {
		return err
	}
	defer db.Close()

	files, err := page()
	if err != nil {
		return err
	}
	games, clock := &queue{}, &clock{}
	rigged := &rig.Rig{Next: games.next}
	tables := server.New(server.Config{
		Config: app.Config{Store: db, Log: slog.Default(), Now: clock.now, Deal: rigged.Deal, Think: rigged.Think, Grace: grace(), Public: openTables()},
		Page:   files,
	})
	defer tables.Close()
	mux := http.NewServeMux()
	if *static {
		mux.Handle("/", staticHost(files))
	} else {
		mux.Handle("/", tables)
	}
	mux.Handle("POST /rig", games)
	mux.HandleFunc("POST /rig/next", func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(games.next()) })
	mux.HandleFunc("POST /rig/dealt", games.serveDealt)
	mux.Handle("POST /skip", clock)
	mux.HandleFunc("POST /remove", func(w http.ResponseWriter, req *http.Request) {
		if err := remove(req.Context(), db, req.FormValue("player")); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
		}
	})

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	fmt.Printf("http://%s\n", listener.Addr())
	if err := http.Serve(listener, mux); !errors.Is(err, net.ErrClosed) {
		return err
	}
	return nil
}
