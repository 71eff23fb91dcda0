package store_test

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"schafkopf/internal/store"
	"schafkopf/internal/store/storetest"
)

type obj = map[string]any

type tableView struct {
	Seq, Deal int
	Seat      *int
	You       struct{ Name string }
	Evening   struct{ Number int }
	Players   []struct {
		Name  string
		Total int
		Ready bool
	}
	Game    struct{ Stock, Bock int }
	Display struct {
		Rules struct {
			AllPass string `json:"all_pass"`
		}
	}
	State struct {
		Phase                   string
		Calls, Contracts, Cards []json.RawMessage
		Result                  struct {
			Payout []int
			Stock  int
		}
	}
}

type sheetView struct {
	Seq    int
	Totals map[string]int
	Next   struct{ Stock int }
	Rows   []sheetRow
}

type sheetRow struct {
	Number, Deal int
	Amounts      map[string]int
}

// move returns nil for a seat that is not asked.
func (v tableView) move() obj {
	for key, options := range map[string][]json.RawMessage{"call": v.State.Calls, "contract": v.State.Contracts, "card": v.State.Cards} {
		if len(options) > 0 {
			return obj{"seq": v.Seq, key: options[len(options)-1]}
		}
	}
	return nil
}

func (r storedRound) sheet() string { return "/api/sheets/" + r.ID }
func (r storedRound) table() string { return "/api/tables/" + r.ID }

// views returns what each good token saw of the table.
func (r storedRound) views() map[string]tableView {
	views := map[string]tableView{}
	for _, stored := range r.Replies {
		if stored.Path == r.table() && stored.Token != "" && stored.Status == http.StatusOK {
			views[stored.Token] = as[tableView](stored.Reply)
		}
	}
	return views
}

// expectOldReplies allows for what schema 3 changed: bots are marked, a sheet's seq counts online deals too,
// and a full table has room once its evening is over.
func (c *client) expectOldReplies(r storedRound) {
	c.t.Helper()
	// With the mark, a bot's name no longer looks like a date in the CSV.
	c.expectReplies(r, strings.NewReplacer(" (Bot)", "", "'Sepp", "Sepp").Replace, r.sheet()+".seq", r.sheet()+".version", r.table()+".evening.has_room")
}

// playUntil moves for all people, at first from the stored views, and returns the onlooker's view.
func (c *client) playUntil(r storedRound, done func(tableView) bool) tableView {
	c.t.Helper()
	for _, token := range slices.Sorted(maps.Keys(r.views())) {
		if v := r.views()[token]; v.move() != nil && v.Seq == as[tableView](c.ok("GET", r.table(), "", nil)).Seq {
			c.ok("POST", r.table()+"/actions", token, v.move())
		}
	}
	for views := r.views(); ; {
		for token := range views {
			v := as[tableView](c.ok("GET", r.table(), token, nil))
			action := v.move()
			if done(v) {
				return v
			} else if ended := v.State.Phase == "over" || v.State.Phase == "redeal"; ended && v.Seat != nil && !v.Players[*v.Seat].Ready {
				action = obj{"seq": v.Seq, "next": true}
			}
			if action != nil {
				c.ok("POST", r.table()+"/actions", token, action)
			}
		}
	}
}

func isOver(v tableView) bool { return v.State.Phase == "over" }

func eachOldRound(t *testing.T, test func(*client, storedRound)) {
	storetest.Each(t, func(t *testing.T, location string) {
		f := restore(t, location, 2)
		c := f.serve(t, location)
		for _, r := range f.Rounds {
			test(c, r)
		}
	})
}

func TestSchema2AnswersAsItDid(t *testing.T) { eachOldRound(t, (*client).expectOldReplies) }

func TestSchema3AnswersAsItDidAndPlaysOn(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		f := restore(t, location, 3)
		c, r := f.serve(t, location), f.Rounds[0]
		c.expectReplies(r, strings.Clone)
		c.cookie = ""
		c.playUntil(r, isOver)
		c.ok("POST", r.sheet()+"/rows", r.Pen, obj{"kind": "pass"})
	})
}

func TestAnOldKeeperWritesOn(t *testing.T) {
	eachOldRound(t, func(c *client, r storedRound) {
		if r.Pen == "" || !slices.ContainsFunc(as[sheetView](r.Replies[0].Reply).Rows, func(row sheetRow) bool { return row.Number != 0 }) {
			return
		}
		for _, w := range r.Writes {
			c.ok(w.Method, r.sheet()+w.Path, r.Pen, w.Body)
		}
		c.expectOldReplies(r)
		old := as[sheetView](r.Replies[0].Reply)
		entered := slices.DeleteFunc(slices.Clone(old.Rows), func(row sheetRow) bool { return row.Number == 0 })
		struck := as[sheetView](c.ok("DELETE", fmt.Sprintf("%s/rows/%d?seq=%d", r.sheet(), entered[0].Number, old.Seq), r.Pen, nil))
		back := as[sheetView](c.ok("POST", r.sheet()+"/undo", r.Pen, obj{"seq": struck.Seq}))
		if len(struck.Rows) != len(old.Rows)-1 || !reflect.DeepEqual(back.Rows, old.Rows) {
			c.t.Errorf("the rows were %v, then %v, then %v", old.Rows, struck.Rows, back.Rows)
		}
		c.ok("POST", r.sheet()+"/undo", r.Pen, obj{"seq": back.Seq})
	})
}

func TestAnOldTokenBringsItsDeals(t *testing.T) {
	eachOldRound(t, func(c *client, r storedRound) {
		// A column that has changed hands has deals of a token that no longer works.
		if slices.ContainsFunc(r.Replies, func(s storedReply) bool { return s.Status != http.StatusOK }) {
			return
		}
		for token := range r.views() {
			var want, got []int
			name := as[tableView](c.ok("GET", r.table(), token, nil)).You.Name
			for _, row := range as[sheetView](r.Replies[0].Reply).Rows {
				if amount, played := row.Amounts[name]; played && row.Deal > 0 {
					want = append(want, amount)
				}
			}
			player := client{t: c.t, handler: c.handler}
			player.ok("POST", "/api/player", "", obj{"tokens": []obj{{"round": r.ID, "token": token}}})
			for _, deal := range as[struct{ Deals []struct{ Payout int } }](player.ok("GET", "/api/player/data", "", nil)).Deals {
				got = append(got, deal.Payout)
			}
			if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
				c.t.Errorf("%s has deals for %v, want %v", name, got, want)
			}
		}
	})
}

func TestAnOldTableGoesOnAndSharesItsNextEvening(t *testing.T) {
	eachOldRound(t, func(c *client, r storedRound) {
		var old tableView
		if r.Pen == "" || len(r.views()) == 0 {
			return
		}
		for _, v := range r.views() {
			old = v
		}
		c.ok("POST", r.sheet()+"/seating", r.Pen, obj{"rules": obj{"preset": "classic", "all_pass": "stock"}})
		c.ok("POST", r.sheet()+"/rows", r.Pen, obj{"kind": "pass"})
		over := c.playUntil(r, func(v tableView) bool { return isOver(v) || v.State.Phase == "redeal" })
		for seat, p := range over.Players {
			if want := old.Players[seat].Total; !isOver(old) && (p.Total != want+over.State.Result.Payout[seat] || over.Game.Stock != old.Game.Stock) {
				c.t.Errorf("the table went from %+v to %+v", old, over)
			}
		}
		c.playUntil(r, isOver)
		// Only the host's token ends an evening, and only his starts one.
		tellAll := func(action string) {
			for token := range r.views() {
				c.send("POST", r.table()+"/actions", token, obj{action: true})
			}
		}
		tellAll("end_evening")
		c.ok("POST", r.table()+"/actions", slices.Sorted(maps.Keys(r.views()))[0], obj{"new_evening": true})
		c.ok("POST", r.sheet()+"/seating", r.Pen, obj{"new_evening": true})
		c.ok("POST", r.sheet()+"/rows", r.Pen, obj{"kind": "bock"})
		stock := as[sheetView](c.ok("POST", r.sheet()+"/rows", r.Pen, obj{"kind": "pass"})).Next.Stock
		if lobby := as[tableView](c.ok("GET", r.table(), "", nil)); lobby.State.Phase != "waiting" || stock == 0 {
			c.t.Fatalf("the Stock is %d, and the table %+v", stock, lobby)
		}
		tellAll("sit")
		tellAll("start")
		next := as[tableView](c.ok("GET", r.table(), "", nil))
		if next.Evening.Number <= old.Evening.Number || next.Game.Bock != 1 || next.Display.Rules.AllPass == "stock" && next.Game.Stock != stock {
			c.t.Errorf("with a Bock and a Stock of %d on the sheet, the table has %+v", stock, next)
		}
	})
}

// dump leaves out the time of the upgrade, which dates the documents.
func dump(t *testing.T, location string) (all [][]string) {
	db := inspect(t, location)
	for _, table := range tables {
		all = append(all, selectAll(t, db, `SELECT `+cmp.Or(map[string]string{"documents": "log"}[table], "*")+` FROM `+table)...)
	}
	return all
}

func another(t *testing.T, location string) string {
	if store.IsPostgres(location) {
		return storetest.Postgres(t)
	}
	return filepath.Join(t.TempDir(), "another.db")
}

// damaged sorts among the fixture's ids.
const damaged = "mmmmmmmmmmmmmmmmmmmmmmmmmm"

func addDamaged(t *testing.T, location, log, body string) {
	must(inspect(t, location).Exec(`INSERT INTO events VALUES ($1, 1, FALSE, $2)`, log, body))
}

type writerFunc func([]byte)

func (f writerFunc) Write(p []byte) (int, error) {
	f(p)
	return len(p), nil
}

func TestAnInterruptedUpgradeEndsLikeAWholeOne(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		whole := another(t, location)
		for _, l := range []string{location, whole} {
			restore(t, l, 2)
			addDamaged(t, l, damaged, "{")
			migrateTo(t, l, 3)
			// So long a round is upgraded alone, after those before it. The complaint about it interrupts.
			must(inspect(t, l).Exec(`UPDATE old_logs SET events = 1000000 WHERE log = $1`, damaged))
		}
		left := func() int { return len(selectAll(t, inspect(t, location), `SELECT log FROM old_logs`)) }
		all := left()
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		log := slog.New(slog.NewTextHandler(writerFunc(func([]byte) { cancel() }), &slog.HandlerOptions{Level: slog.LevelError}))
		if _, err := store.Open(ctx, location, log); !errors.Is(err, context.Canceled) || left() <= 1 || left() == all {
			t.Fatalf("%d of %d are left: %v", left(), all, err)
		}
		open(t, location)
		open(t, whole)
		if !reflect.DeepEqual(dump(t, location), dump(t, whole)) {
			t.Error("the databases differ")
		}
	})
}

func TestNodesMayUpgradeAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		alone := another(t, location)
		restore(t, location, 2)
		restore(t, alone, 2)
		var nodes sync.WaitGroup
		for range 3 {
			nodes.Go(func() {
				s, err := store.Open(t.Context(), location, slog.New(slog.NewTextHandler(
					writerFunc(func(line []byte) { t.Errorf("%s", line) }), &slog.HandlerOptions{Level: slog.LevelError})))
				if err == nil {
					err = s.Close()
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		nodes.Wait()
		open(t, alone)
		if !reflect.DeepEqual(dump(t, location), dump(t, alone)) {
			t.Error("the databases differ")
		}
	})
}

func TestADamagedRoundStaysAndBlocksNoOther(t *testing.T) {
	for name, entry := range map[string][2]string{"no JSON": {damaged, "{"}, "an unknown name": {"sheet:" + damaged, `{"rename":{"from":"A","to":"B"}}`}} {
		t.Run(name, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, location string) {
				f := restore(t, location, 2)
				addDamaged(t, location, entry[0], entry[1])
				var log bytes.Buffer
				s := must(store.Open(t.Context(), location, slog.New(slog.NewTextHandler(&log, nil))))
				defer s.Close()
				if text := log.String(); !strings.Contains(text, damaged[:6]) || strings.Contains(text, damaged) {
					t.Errorf("the log must name the round, but not give its id away: %s", text)
				}
				if kept, err := read(t, s, entry[0], 0); err != nil || bodies(kept) != entry[1] {
					t.Errorf("it has become %q, %v", bodies(kept), err)
				}
				c := f.serve(t, location)
				for _, r := range f.Rounds {
					c.expectOldReplies(r)
				}
			})
		})
	}
}

func TestAGapInAnEarlierDealLosesNoRow(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		f := restore(t, location, 2)
		gaps := must(inspect(t, location).Exec(`DELETE FROM events WHERE seq % 7 = 0 AND NOT checkpoint
			AND seq < (SELECT max(seq) FROM events AS later WHERE later.log = events.log AND later.checkpoint)`))
		if must(gaps.RowsAffected()) == 0 {
			t.Fatal("there is no gap")
		}
		c := f.serve(t, location)
		for _, r := range f.Rounds {
			c.expectOldReplies(r)
		}
	})
}

func TestAGapInTheRunningDealGoesOnFromBeforeIt(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		f := restore(t, location, 2)
		r := f.Rounds[0]
		must(inspect(t, location).Exec(`DELETE FROM events WHERE log = $1 AND seq = 1 + (SELECT max(seq) FROM events WHERE log = $1 AND checkpoint)`, r.ID))
		c := f.serve(t, location)
		if v := as[tableView](c.ok("GET", r.table(), "", nil)); v.State.Phase != "knock" && v.State.Phase != "auction" {
			t.Fatalf("the deal is at %+v", v)
		}
		for i := range r.Replies {
			r.Replies[i].Reply = nil
		}
		c.playUntil(r, isOver)
	})
}

func TestUndoingAnOldRenamePartsTheColumnsThatItJoined(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		f := restore(t, location, 2)
		r := f.Rounds[slices.IndexFunc(f.Rounds, func(r storedRound) bool { return r.Pen == "" && len(as[sheetView](r.Replies[0].Reply).Rows) > 4 })]
		online, name := as[sheetView](r.Replies[0].Reply).Totals, ""
		for _, v := range r.views() {
			if online[v.You.Name] != 0 {
				name = max(name, v.You.Name)
			}
		}
		for seq, change := range []obj{
			{"key": fmt.Sprintf("%x", sha256.Sum256([]byte("pen"))), "seating": obj{"players": []string{"A", "B", "C", "D"}, "dealer": "A", "rules": "basic"}},
			{"entry": obj{"kind": "free", "amounts": obj{"A": 7, "B": -7}}, "dealer": "A"},
			{"rename": obj{"from": "A", "to": name}},
		} {
			must(inspect(t, location).Exec(`INSERT INTO events VALUES ($1, $2, FALSE, $3)`, "sheet:"+r.ID, seq+1, string(must(json.Marshal(change)))))
		}
		c := f.serve(t, location)
		joined := as[sheetView](c.ok("GET", r.sheet(), "", nil)).Totals
		parted := as[sheetView](c.ok("POST", r.sheet()+"/undo", "pen", obj{"seq": 3})).Totals
		if joined[name] != online[name]+7 || parted[name] != online[name] || parted["A"] != 7 {
			t.Errorf("online %v, joined %v, parted %v", online, joined, parted)
		}
	})
}

// BenchmarkUpgrade multiplies one table's log to a million events.
func BenchmarkUpgrade(b *testing.B) {
	for shape, rounds := range map[string]int{"small": 20_000, "long": 4} {
		for name, database := range map[string]func(testing.TB) string{
			"sqlite": func(b testing.TB) string { return filepath.Join(b.TempDir(), "old.db") }, "postgres": storetest.Postgres,
		} {
			b.Run(shape+"/"+name, func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					location := database(b)
					model, db := restore(b, location, 2).Rounds[0].ID, inspect(b, location)
					length, events, tx := len(selectAll(b, db, `SELECT seq FROM events WHERE log = $1`, model)), 1_000_000/rounds, must(db.Begin())
					for range rounds {
						id := strings.ToLower(rand.Text())
						for at := 0; at < events; at += length {
							must(tx.Exec(`INSERT INTO events SELECT CAST($1 AS TEXT), seq + $2, checkpoint, body FROM events WHERE log = $3 AND seq <= $4`, id, at, model, events-at))
						}
					}
					if err := tx.Commit(); err != nil {
						b.Fatal(err)
					}
					b.StartTimer()
					s := must(store.Open(b.Context(), location, quiet))
					if left := selectAll(b, db, `SELECT log FROM old_logs`); s.Close() != nil || len(left) > 0 {
						b.Fatalf("%d rounds are left", len(left))
					}
				}
			})
		}
	}
}
