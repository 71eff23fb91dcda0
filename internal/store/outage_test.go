package store_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"schafkopf/internal/app"
	"schafkopf/internal/store"
	"schafkopf/internal/store/storetest"
)

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for start := time.Now(); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("waited in vain until", what)
		}
	}
}

func behindProxy(t *testing.T) (s *store.Store, p *proxy, direct string) {
	t.Parallel()
	direct = storetest.Postgres(t)
	p = newProxy(t, direct, "tcp", "127.0.0.1:0")
	return open(t, p.location), p, direct
}

func TestOneSilentConnectionDropsAll(t *testing.T) {
	s, p, _ := behindProxy(t)
	var readers sync.WaitGroup
	for range 20 {
		readers.Go(func() { must(read(t, s, "a", 0)) })
	}
	readers.Wait()
	p.silenceOpen()
	if _, err := read(t, s, "a", 0); err != nil && !errors.Is(err, app.ErrUnavailable) {
		t.Fatal(err)
	}
	eventually(t, "all are closed", func() bool { return p.abandoned.Load() >= p.silenced.Load() })
	if err := errors.Join(s.Ping(t.Context()), appendTo(s, "a", []app.Entry{{Seq: 1}})); err != nil {
		t.Fatal(err)
	}
}

func TestAnUnreachableServerFailsAllCallsUntilItIsBack(t *testing.T) {
	s, p, direct := behindProxy(t)
	heard := make(chan string, 100)
	ctx, stop := context.WithCancel(t.Context())
	var listening, calls sync.WaitGroup
	listening.Go(func() { s.Listen(ctx, func(log string, _ int) { heard <- log }, func() { heard <- "missed" }) })
	defer listening.Wait()
	defer stop()
	expect := func(want string) {
		eventually(t, "it heard "+want, func() bool { return len(heard) > 0 && <-heard == want })
	}
	expect("missed")
	p.all.Store(true)
	start := time.Now()
	for i := range 40 {
		calls.Go(func() {
			var err error
			switch i % 4 {
			case 0:
				err = s.Ping(ctx)
			case 1:
				_, err = read(t, s, "a", 0)
			case 2:
				_, err = s.Lease(ctx, "a", "one", time.Second)
			case 3:
				err = appendTo(s, fmt.Sprint(i), []app.Entry{{Seq: 1}})
			}
			if !errors.Is(err, app.ErrUnavailable) {
				t.Errorf("call %d: %v", i, err)
			}
		})
	}
	calls.Wait()
	t.Log("all had failed after", time.Since(start))
	before := p.accepted.Load()
	for range 20 {
		if s.Ping(ctx) == nil {
			t.Fatal("healthy")
		}
	}
	if tries := p.accepted.Load() - before; tries >= 10 {
		t.Errorf("later calls waited for %d connections of their own", tries)
	}
	p.all.Store(false)
	eventually(t, "it is healthy", func() bool { return s.Ping(ctx) == nil })
	expect("missed")
	if err := appendTo(open(t, direct), "news", []app.Entry{{Seq: 1}}); err != nil {
		t.Fatal(err)
	}
	expect("news")
}

func TestLongWorkIsNotTakenForSilence(t *testing.T) {
	t.Parallel()
	for name, full := range map[string]bool{"with room to ask": false, "on a full server": true} {
		t.Run(name, func(t *testing.T) {
			s, p, direct := behindProxy(t)
			must(inspect(t, direct).Exec(`
				CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(6); RETURN NULL; END';
				CREATE TRIGGER slow AFTER DELETE ON rounds EXECUTE FUNCTION slow()`))
			// This opens the connection that the slow commit will use.
			if err := s.Commit(&app.Commit{Drops: app.Keys{Players: []string{"a"}}}); err != nil {
				t.Fatal(err)
			}
			p.full.Store(full)
			if err := s.Commit(&app.Commit{Drops: app.Keys{Rounds: []string{"a"}}}); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestOneSlowConnectSparesTheOpenConnections(t *testing.T) {
	s, p, direct := behindProxy(t)
	admin := inspect(t, direct)
	backends := func() (pids string) {
		if err := admin.QueryRow(`SELECT coalesce(array_agg(pid ORDER BY pid)::text, '') FROM pg_stat_activity
			WHERE datname = current_database() AND backend_type = 'client backend' AND pid != pg_backend_pid()`).Scan(&pids); err != nil {
			t.Fatal(err)
		}
		return pids
	}
	must(read(t, s, "a", 0))
	before := backends()
	p.stalled.Store(p.accepted.Load() + 1)
	// Calls at the same time make the pool open another connection.
	for failed := new(atomic.Bool); !failed.Load(); {
		var calls sync.WaitGroup
		for range 8 {
			calls.Go(func() {
				if _, err := read(t, s, "a", 0); err != nil {
					failed.Store(true)
				}
			})
		}
		calls.Wait()
	}
	eventually(t, "it is healthy", func() bool { return s.Ping(t.Context()) == nil })
	var kept bool
	if err := admin.QueryRow(`SELECT $1::text::int[] <@ $2::text::int[]`, before, backends()).Scan(&kept); err != nil || !kept {
		t.Errorf("of the connections %s, there are now %s: %v", before, backends(), err)
	}
}

func TestATransactionThatWasCutOffReleasesItsLocks(t *testing.T) {
	s, p, _ := behindProxy(t)
	commit := &app.Commit{Appends: []app.Entries{{Log: "a", Entries: []app.Entry{{Seq: 1, Body: []byte("marker")}}}}, Players: []app.PlayerRecord{{ID: "p"}}}
	p.cut.Store(new(func(sent []byte) bool { return bytes.Contains(sent, []byte("marker")) }))
	if err := s.Commit(commit); !errors.Is(err, app.ErrUnavailable) {
		t.Fatal(err)
	}
	p.cut.Store(nil)
	eventually(t, "it can be sent again", func() bool { return s.Commit(commit) == nil })
}

func TestAReadOnlyDatabaseIsUnhealthyOnlyWhileItIsSo(t *testing.T) {
	s, _, direct := behindProxy(t)
	admin, name := must(inspect(t, direct).Conn(t.Context())), must(url.Parse(direct)).Path[1:]
	defer admin.Close()
	must(admin.ExecContext(t.Context(), `ALTER DATABASE `+name+` SET default_transaction_read_only = on`))
	must(admin.ExecContext(t.Context(), `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()`))
	eventually(t, "it reads", func() bool { _, err := read(t, s, "a", 0); return err == nil })
	for range 2 {
		for _, err := range []error{s.Ping(t.Context()), appendTo(s, "a", []app.Entry{{Seq: 1}})} {
			if !errors.Is(err, app.ErrUnavailable) {
				t.Fatal(err)
			}
		}
	}
	must(admin.ExecContext(t.Context(), `ALTER DATABASE `+name+` RESET default_transaction_read_only`))
	if err := errors.Join(appendTo(s, "a", []app.Entry{{Seq: 1}}), s.Ping(t.Context())); err != nil {
		t.Fatal(err)
	}
}

func TestADatabaseThatRefusesRowsIsUnhealthy(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s, refuse := open(t, location), `CREATE TRIGGER refuse BEFORE INSERT ON leases BEGIN SELECT RAISE(FAIL, 'full'); END`
		if store.IsPostgres(location) {
			refuse = `ALTER TABLE leases ADD CHECK (FALSE)`
		}
		must(inspect(t, location).Exec(refuse))
		if err := s.Ping(t.Context()); !errors.Is(err, app.ErrUnavailable) {
			t.Fatal(err)
		}
	})
}
