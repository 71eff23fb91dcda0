package store_test

import (
	"database/sql"
	"errors"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"schafkopf/internal/store"
	"schafkopf/internal/store/storetest"
)

func open(t *testing.T, location string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// inspect opens the database past the store.
func inspect(t *testing.T, location string) *sql.DB {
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

func bodies(entries []store.Entry) (all string) {
	for _, e := range entries {
		all += string(e.Body)
	}
	return all
}

func TestReadingFollowsTheCheckpoints(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s := open(t, location)
		if s.Shared() != store.IsPostgres(location) {
			t.Errorf("Shared is %v", s.Shared())
		}
		for seq := 1; seq <= 6; seq++ {
			if err := s.Append("a", []store.Entry{{Seq: seq, Checkpoint: seq == 1 || seq == 4, Body: fmt.Append(nil, seq)}}); err != nil {
				t.Fatal(err)
			}
		}
		for after, want := range map[int]string{0: "456", 2: "456", 4: "56", 6: ""} {
			if entries, err := s.Read(t.Context(), "a", after); err != nil || bodies(entries) != want {
				t.Errorf("after %d: %q, %v; want %q", after, bodies(entries), err, want)
			}
		}
		for upTo, want := range map[int]string{0: "", 3: "1", 4: "14", math.MaxInt: "14"} {
			if entries, err := s.Checkpoints(t.Context(), "a", upTo); err != nil || bodies(entries) != want {
				t.Errorf("checkpoints up to %d: %q, %v; want %q", upTo, bodies(entries), err, want)
			}
		}
		for _, unknown := range []string{"b", "a\x00", "\xff"} {
			if entries, err := s.Read(t.Context(), unknown, 0); err != nil || len(entries) > 0 {
				t.Errorf("log %q: %v, %v", unknown, entries, err)
			}
		}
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
				entries := []store.Entry{{Seq: 1, Body: body}, {Seq: 2, Body: body}, {Seq: 3, Body: body}}
				if err := nodes[i%2].Append(fmt.Sprint(log), entries[:1+i%3]); err == nil {
					winners[log].Add(1)
				} else if !errors.Is(err, store.ErrConflict) {
					t.Error(err)
				}
			})
		}
		writers.Wait()
		for log := range winners {
			entries, err := nodes[0].Read(t.Context(), fmt.Sprint(log), 0)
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
				s, err := store.Open(t.Context(), location)
				if err == nil {
					err = errors.Join(s.Append(fmt.Sprint(node), []store.Entry{{Seq: 1}}), s.Close())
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
		if err := open(t, location).Append("a", []store.Entry{{Seq: 1, Checkpoint: true, Body: []byte("kept")}}); err != nil {
			t.Fatal(err)
		}
		db := inspect(t, location)
		if _, err := db.Exec(`DROP TABLE leases; DROP INDEX events_checkpoints; DELETE FROM goose_db_version WHERE version_id = 2`); err != nil {
			t.Fatal(err)
		}
		s := open(t, location)
		if entries, err := s.Checkpoints(t.Context(), "a", 1); err != nil || bodies(entries) != "kept" {
			t.Errorf("after the migration: %+v, %v", entries, err)
		}
		if held, err := s.Lease(t.Context(), "a", "one", time.Hour); !held {
			t.Errorf("no lease after the migration: %v", err)
		}
		if _, err := db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`); err != nil {
			t.Fatal(err)
		}
		if _, err := store.Open(t.Context(), location); !errors.Is(err, store.ErrNewer) {
			t.Errorf("a newer format: %v", err)
		}
	})
}
