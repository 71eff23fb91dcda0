// The browser tests' server: the real one, plus POST /rig, which takes a game
// as JSON. The next deal gets its hands, and the bots follow its moves for as
// long as the deal matches it. POST /skip?by=7h puts its clock forward.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/server"
	"schafkopf/internal/store"
)

type rig struct {
	mu            sync.Mutex
	queued, dealt []game.Record
}

func (r *rig) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	var script game.Record
	err := json.NewDecoder(req.Body).Decode(&script)
	if err == nil {
		_, err = game.New(script.Rules, script.Hands)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.queued = append(r.queued, script)
}

func (r *rig) deal(rules game.Rules) [4][]game.Card {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.queued) == 0 {
		return app.Shuffle(rules)
	}
	script := r.queued[0]
	r.queued, r.dealt = r.queued[1:], append(r.dealt, script)
	return script.Hands
}

func (r *rig) think(ctx context.Context, b bot.Bot, v *game.View) (game.Move, error) {
	r.mu.Lock()
	scripts := r.dealt
	r.mu.Unlock()
	for _, script := range slices.Backward(scripts) {
		if startsWith(script.Hands[v.Seat()], v.Dealt()) {
			if move, ok := scripted(script, v); ok {
				return move, nil
			}
			break
		}
	}
	return b.Move(ctx, v)
}

func scripted(script game.Record, v *game.View) (game.Move, bool) {
	sofar := v.Record()
	switch phase := v.Phase(); {
	case phase == game.PhaseKnock:
		return doubleIf(slices.Contains(script.Knocks, v.Seat()), v), true
	case phase.AsksAll():
		return doubleIf(slices.Index(script.Doubles, v.Seat()) == len(sofar.Doubles), v), true
	case phase == game.PhaseAuction && startsWith(script.Calls, sofar.Calls) && len(script.Calls) > len(sofar.Calls):
		call := script.Calls[len(sofar.Calls)]
		return game.Move{Call: call}, slices.Contains(v.Calls(), call)
	case phase == game.PhaseDeclare && script.Contract != nil:
		return game.Move{Contract: script.Contract}, slices.Contains(v.Contracts(), *script.Contract)
	case phase == game.PhasePlay && startsWith(script.Plays, sofar.Plays) && len(script.Plays) > len(sofar.Plays):
		card := script.Plays[len(sofar.Plays)]
		return game.Move{Card: &card}, v.Cards().Has(card)
	}
	return game.Move{}, false
}

func doubleIf(wanted bool, v *game.View) game.Move {
	if calls := v.Calls(); wanted {
		return game.Move{Call: calls[len(calls)-1]}
	}
	return game.Move{Call: game.Pass}
}

func startsWith[T comparable](whole, start []T) bool {
	return len(start) <= len(whole) && slices.Equal(whole[:len(start)], start)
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

func main() {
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

	rigged, clock := &rig{}, &clock{}
	tables := server.New(server.Config{
		Config: app.Config{Store: db, Log: slog.Default(), Now: clock.now, Deal: rigged.deal, Think: rigged.think, Grace: time.Second},
		Page:   os.DirFS("web/dist"),
	})
	defer tables.Close()
	mux := http.NewServeMux()
	mux.Handle("/", tables)
	mux.Handle("POST /rig", rigged)
	mux.Handle("POST /skip", clock)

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
