package app_test

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
	"schafkopf/internal/store"
	"schafkopf/internal/store/storetest"
)

// world is an application on an empty store, with a clock that a test can put forward.
type world struct {
	*app.App
	t        *testing.T
	ctx      context.Context
	location string
	ahead    *atomic.Int64
	// logged is what this process has logged.
	logged *logBook
}

type logBook struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *logBook) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(line)
}

func (b *logBook) has(words string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return strings.Contains(b.text.String(), words)
}

// onEachStore runs a test of use cases on every store that there is.
func onEachStore(t *testing.T, test func(*testing.T, *world)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		w := &world{t: t, ctx: t.Context(), location: location, ahead: new(atomic.Int64)}
		test(t, w.start(0))
	})
}

// start returns a further process on the same database.
func (w world) start(retain time.Duration) *world {
	db := must(store.Open(w.ctx, w.location, slog.New(slog.DiscardHandler)))
	rules := must(game.Preset("wirtshaus"))
	w.logged = &logBook{}
	w.App = app.New(app.Config{Log: slog.New(slog.NewTextHandler(w.logged, nil)), Store: db, Cluster: db.Cluster(), Rules: rules, Retain: retain, Now: func() time.Time {
		return time.Now().Add(time.Duration(w.ahead.Load()))
	}})
	w.t.Cleanup(func() { w.Close(); _ = db.Close() })
	return &w
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func codeOf[T any](_ T, err error) string {
	if err == nil {
		return "accepted"
	}
	return fault.Of(err).Code
}

func (w *world) want(got, want any) {
	w.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		w.t.Errorf("got %v, want %v", got, want)
	}
}

// browser returns a new player.
func (w *world) browser() app.Caller {
	c := app.Caller{Device: app.NewSecret()}
	must(w.Enrol(w.ctx, c, app.EnrolRequest{}))
	return c
}

func (w *world) rounds(c app.Caller) []app.ListedRound {
	return must(w.ViewPlayer(w.ctx, c, app.Empty{})).Rounds
}

func (w *world) data(c app.Caller) app.PlayerData { return must(w.ExportPlayer(w.ctx, c, app.Empty{})) }

func (w *world) open(c app.Caller, name string, bots int) app.Ticket {
	return must(w.OpenTable(w.ctx, c, app.OpenTableRequest{Name: name, Bots: bots, Pace: new(0)}))
}

func at(id string) app.TableRequest { return app.TableRequest{Table: id} }

func (w *world) join(c app.Caller, id, name string) app.Seat {
	return must(w.TakeSeat(w.ctx, c, app.SeatRequest{TableRequest: at(id), Name: name}))
}

// fourFriends seats four players, Anna as the host.
func (w *world) fourFriends() (id string, friends []app.Caller) {
	friends = []app.Caller{w.browser(), w.browser(), w.browser(), w.browser()}
	id = w.open(friends[0], "Anna", 0).Table
	for i, name := range []string{"Bendikt", "Cem", "Dora"} {
		w.join(friends[i+1], id, name)
	}
	return id, friends
}

func (w *world) view(c app.Caller, id string) *table.View { return must(w.ViewTable(w.ctx, c, at(id))) }

func (w *world) act(c app.Caller, id string, a table.Action) {
	must(w.Act(w.ctx, c, app.ActionRequest{TableRequest: at(id), Action: a}))
}

// playOut makes the callers' first legal moves until the deal has a result, and returns the first one's view.
func (w *world) playOut(id string, callers ...app.Caller) *table.View {
	for w.view(callers[0], id).State.Result == nil {
		time.Sleep(time.Millisecond)
		for _, c := range callers {
			v, move := w.view(c, id), game.Move{}
			switch s := v.State; {
			case len(s.Calls) > 0:
				move.Call = s.Calls[0]
			case len(s.Contracts) > 0:
				move.Contract = &s.Contracts[0]
			case len(s.Cards) > 0:
				move.Card = &s.Cards[0]
			default:
				continue
			}
			w.act(c, id, table.Action{Seq: &v.Seq, Move: move})
		}
	}
	return w.view(callers[0], id)
}

func sheetOf(id string) app.SheetRequest {
	return app.SheetRequest{RoundRequest: app.RoundRequest{Sheet: id}}
}

func (w *world) sheet(c app.Caller, id string) *ledger.Sheet {
	return must(w.ViewSheet(w.ctx, c, sheetOf(id)))
}

var four = []string{"Anna", "Bendikt", "Cem", "Dora"}

func (w *world) openSheet(c app.Caller) app.Pen {
	return must(w.OpenSheet(w.ctx, c, app.OpenSheetRequest{Players: four}))
}

func soloRow(id string) app.RowRequest {
	return app.RowRequest{Write: app.Write{SheetRequest: sheetOf(id)}, RowForm: app.RowForm{Entry: ledger.Entry{Kind: "solo", Declarers: []string{"Cem"}, Won: true}}}
}

func (w *world) addRow(c app.Caller, id string) string {
	return codeOf(w.SaveRow(w.ctx, c, soloRow(id)))
}

// sql opens the database past the store.
func (w *world) sql() *sql.DB {
	db := must(sql.Open(map[bool]string{false: "sqlite", true: "pgx"}[store.IsPostgres(w.location)], w.location))
	w.t.Cleanup(func() { _ = db.Close() })
	return db
}

// stores reports whether a text is anywhere in the database.
func (w *world) stores(text string) bool {
	var all string
	if err := w.sql().QueryRow(`SELECT COALESCE(string_agg(x, ' '), '') FROM (
		SELECT log || body AS x FROM events UNION ALL SELECT id || summary FROM rounds UNION ALL SELECT player || round FROM listings
		UNION ALL SELECT owner || round || game FROM deals UNION ALL SELECT id FROM players UNION ALL SELECT player FROM devices) AS texts`).Scan(&all); err != nil {
		w.t.Fatal(err)
	}
	return strings.Contains(all, text)
}
