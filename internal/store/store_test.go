package store_test

import (
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"schafkopf/internal/app"
	"schafkopf/internal/store"
	"schafkopf/internal/store/storetest"
)

var quiet = slog.New(slog.DiscardHandler)

func appendTo(s *store.Store, log string, entries []app.Entry) error {
	return s.Commit(&app.Commit{Appends: []app.Entries{{Log: log, Entries: entries}}})
}

func read(t *testing.T, s *store.Store, log string, from int) ([]app.Entry, error) {
	logs, err := s.Read(t.Context(), app.Cursor{Log: log, Seq: from})
	return logs[0], err
}

func open(t *testing.T, location string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), location, quiet)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// inspect opens the database past the store.
func inspect(t testing.TB, location string) *sql.DB {
	t.Helper()
	driver := "sqlite"
	if store.IsPostgres(location) {
		driver = "pgx"
	}
	db, err := sql.Open(driver, location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func bodies(entries []app.Entry) (all string) {
	for _, e := range entries {
		all += string(e.Body)
	}
	return all
}

func TestReadingFollowsTheCheckpoints(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s := open(t, location)
		if (s.Cluster() != nil) != store.IsPostgres(location) {
			t.Errorf("Cluster is %v", s.Cluster())
		}
		for seq := 1; seq <= 6; seq++ {
			if err := appendTo(s, "a", []app.Entry{{Seq: seq, Checkpoint: seq == 1 || seq == 4, Body: fmt.Append(nil, seq)}}); err != nil {
				t.Fatal(err)
			}
		}
		for from, want := range map[int]string{0: "456", 2: "456", 4: "456", 5: "56", 7: ""} {
			if entries, err := read(t, s, "a", from); err != nil || bodies(entries) != want {
				t.Errorf("from %d: %q, %v; want %q", from, bodies(entries), err, want)
			}
		}
		if entries, err := read(t, s, "b", 0); err != nil || len(entries) > 0 {
			t.Errorf("an unknown log: %v, %v", entries, err)
		}
	})
}

func TestAnAppendFollowsTheLastEntry(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s := open(t, location)
		// PostgreSQL takes another path for a commit with records.
		for log, players := range map[string][]app.PlayerRecord{"alone": nil, "with a record": {{ID: "anna"}}} {
			for _, step := range []struct {
				seq  int
				want error
			}{{2, app.ErrConflict}, {1, nil}, {1, app.ErrConflict}, {2, app.ErrConflict}, {4, app.ErrConflict}, {3, nil}} {
				entries := []app.Entry{{Seq: step.seq, Body: fmt.Append(nil, step.seq)}, {Seq: step.seq + 1, Body: []byte("+")}}
				if err := s.Commit(&app.Commit{Appends: []app.Entries{{Log: log, Entries: entries}}, Players: players}); !errors.Is(err, step.want) {
					t.Errorf("%s, from %d: %v; want %v", log, step.seq, err, step.want)
				}
			}
			if entries, err := read(t, s, log, 0); err != nil || bodies(entries) != "1+3+" {
				t.Errorf("%s: %q, %v", log, bodies(entries), err)
			}
		}
	})
}

// Each writer shares one log with each neighbour in a ring, so it can win one and lose the other.
func TestACommitIsAllOrNothingInARace(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		nodes := []*store.Store{open(t, location), open(t, location)}
		var writers sync.WaitGroup
		var results [40]error
		logsOf := func(i int) []string { return []string{fmt.Sprint(i), fmt.Sprint((i + 1) % len(results))} }
		for i := range results {
			name := fmt.Sprint("writer ", i)
			c := &app.Commit{Players: []app.PlayerRecord{{ID: name}}, Devices: []app.DeviceRecord{{Key: name, Player: name}}}
			for _, log := range logsOf(i) {
				c.Appends = append(c.Appends, app.Entries{Log: log, Entries: []app.Entry{{Seq: 1, Body: []byte(name)}}})
			}
			writers.Go(func() { results[i] = nodes[i%2].Commit(c) })
		}
		writers.Wait()
		winners := 0
		for i, result := range results {
			name, won := fmt.Sprint("writer ", i), result == nil
			if won {
				winners++
			} else if !errors.Is(result, app.ErrConflict) {
				t.Error(result)
			}
			if player, err := nodes[0].Player(t.Context(), name); err != nil || (player.ID == name) != won {
				t.Errorf("%s got %v and left the player %+v, %v", name, result, player, err)
			}
			for _, log := range logsOf(i) {
				if entries, err := read(t, nodes[0], log, 0); err != nil || (bodies(entries) == name) != won {
					t.Errorf("%s got %v, and log %s holds %q, %v", name, result, log, bodies(entries), err)
				}
			}
		}
		if winners == 0 {
			t.Error("nobody won")
		}
	})
}

func TestOnlyAnErrorThatMayPassIsUnavailable(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s, err := store.Open(t.Context(), location, quiet)
		if err != nil {
			t.Fatal(err)
		}
		expect := func(passing bool) {
			t.Helper()
			_, reading := read(t, s, "a", 0)
			for _, err := range []error{reading, appendTo(s, "a", []app.Entry{{Seq: 1}})} {
				if err == nil || errors.Is(err, app.ErrUnavailable) != passing {
					t.Errorf("%v; want an error that may pass: %v", err, passing)
				}
			}
		}
		if _, err := inspect(t, location).Exec(`DROP TABLE events`); err != nil {
			t.Error(err)
		}
		expect(false)
		if err := s.Close(); err != nil {
			t.Fatal(err)
		}
		expect(true)
	})
}

// The nodes go through the logs in opposite orders, which invites a deadlock.
func TestOneOfManyRacingAppendsWinsWhole(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		nodes := []*store.Store{open(t, location), open(t, location)}
		var writers sync.WaitGroup
		var winners [50]atomic.Int32
		for i := range 6 * len(winners) {
			log := i / 6
			if i%2 == 1 {
				log = len(winners) - 1 - log
			}
			writers.Go(func() {
				body := fmt.Append(nil, i)
				entries := []app.Entry{{Seq: 1, Body: body}, {Seq: 2, Body: body}, {Seq: 3, Body: body}}
				if err := appendTo(nodes[i%2], fmt.Sprint(log), entries[:1+i%3]); err == nil {
					winners[log].Add(1)
				} else if !errors.Is(err, app.ErrConflict) {
					t.Error(err)
				}
			})
		}
		writers.Wait()
		for log := range winners {
			entries, err := read(t, nodes[0], fmt.Sprint(log), 0)
			if err != nil || winners[log].Load() != 1 || len(entries) == 0 {
				t.Fatalf("%d winners left %+v, %v", winners[log].Load(), entries, err)
			}
			var winner int
			if _, err := fmt.Sscan(string(entries[0].Body), &winner); err != nil || len(entries) != 1+winner%3 || string(entries[len(entries)-1].Body) != string(entries[0].Body) {
				t.Errorf("writer %d left %+v, %v", winner, entries, err)
			}
		}
	})
}

func TestALeaseHasOneHolderAtATime(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s, db := open(t, location), inspect(t, location)
		for i, step := range []struct {
			node  string
			term  time.Duration
			held  bool
			epoch int
		}{
			{"one", time.Hour, true, 1},
			{"two", time.Hour, false, 1},
			{"one", 0, true, 1},
			{"two", time.Hour, true, 2},
			{"one", time.Hour, false, 2},
			{"two", time.Hour, true, 2},
		} {
			held, err := s.Lease(t.Context(), "a", step.node, step.term)
			var epoch int
			err = errors.Join(err, db.QueryRow(`SELECT epoch FROM leases`).Scan(&epoch))
			if err != nil || held != step.held || epoch != step.epoch {
				t.Fatalf("step %d: held %v in epoch %d, %v; want %+v", i, held, epoch, err, step)
			}
		}
	})
}

func TestNodesMayStartAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		var nodes sync.WaitGroup
		for node := range 4 {
			nodes.Go(func() {
				s, err := store.Open(t.Context(), location, quiet)
				if err == nil {
					err = errors.Join(appendTo(s, fmt.Sprint(node), []app.Entry{{Seq: 1}}), s.Close())
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		nodes.Wait()
	})
}

func TestOlderFormatsAreMigratedAndNewerRefused(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		if err := appendTo(open(t, location), "a", []app.Entry{{Seq: 1, Checkpoint: true, Body: []byte("kept")}}); err != nil {
			t.Fatal(err)
		}
		db := inspect(t, location)
		if _, err := db.Exec(`DROP TABLE leases; DROP INDEX events_checkpoints; DELETE FROM goose_db_version WHERE version_id >= 2;
			DROP TABLE players; DROP TABLE devices; DROP TABLE rounds; DROP TABLE listings; DROP TABLE deals; DROP TABLE documents; DROP TABLE old_logs`); err != nil {
			t.Fatal(err)
		}
		s := open(t, location)
		if entries, err := read(t, s, "a", 0); err != nil || bodies(entries) != "kept" {
			t.Errorf("after the migration: %+v, %v", entries, err)
		}
		if held, err := s.Lease(t.Context(), "a", "one", time.Hour); !held {
			t.Errorf("no lease after the migration: %v", err)
		}
		if _, err := db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`); err != nil {
			t.Fatal(err)
		}
		if _, err := store.Open(t.Context(), location, quiet); !errors.Is(err, store.ErrNewer) {
			t.Errorf("a newer format: %v", err)
		}
	})
}
