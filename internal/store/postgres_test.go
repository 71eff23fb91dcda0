package store_test

import (
	"context"
	"fmt"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"schafkopf/internal/app"
	"schafkopf/internal/store"
	"schafkopf/internal/store/storetest"
)

func TestListenHearsOtherNodesAndSurvivesACutConnection(t *testing.T) {
	location := storetest.Postgres(t)
	writer, listener := open(t, location), open(t, location)
	heard := make(chan string, 16)
	ctx, stop := context.WithCancel(t.Context())
	var listening sync.WaitGroup
	listening.Go(func() {
		listener.Listen(ctx, func(log string, seq int) { heard <- fmt.Sprint(log, "/", seq) }, func() { heard <- "missed" })
	})
	defer listening.Wait()
	defer stop()
	expect := func(want string) {
		t.Helper()
		select {
		case got := <-heard:
			if got != want {
				t.Fatalf("heard %q, want %q", got, want)
			}
		case <-time.After(time.Minute):
			t.Fatalf("never heard %q", want)
		}
	}
	expect("missed")
	if err := appendTo(writer, "a b", []app.Entry{{Seq: 1}, {Seq: 2}}); err != nil {
		t.Fatal(err)
	}
	expect("a b/2")
	if _, err := inspect(t, location).Exec(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'`); err != nil {
		t.Fatal(err)
	}
	expect("missed")
	if appendTo(writer, "a b", []app.Entry{{Seq: 2}}) == nil || appendTo(writer, "a b", []app.Entry{{Seq: 3}}) != nil {
		t.Fatal("the second number must conflict and the third must not")
	}
	expect("a b/3")
}

func TestPasswordsAreNeverPrinted(t *testing.T) {
	rude, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer rude.Close()
	go func() {
		for conn, err := rude.Accept(); err == nil; conn, err = rude.Accept() {
			_ = conn.Close()
		}
	}()
	for _, form := range []string{
		"postgres://anna:geheim@HOST/games",
		"postgresql://anna@HOST/games?password=geheim",
		"postgres://anna:geheim@HOST/games?sslmode=perhaps",
		"postgres://anna:geheim%zz@HOST/games",
		"postgres://HOST/geheim@HOST/games",
		"postgres://HOST#geheim@HOST/games",
	} {
		location := strings.ReplaceAll(form, "HOST", rude.Addr().String())
		_, err := store.Open(t.Context(), location, quiet)
		if printed := fmt.Sprint(store.Redacted(location), err); err == nil || strings.Contains(printed, "geheim") {
			t.Errorf("%s: %s", form, printed)
		}
	}
}
