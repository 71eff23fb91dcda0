package store_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"schafkopf/internal/store"
)

func open(t *testing.T) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestReadStartsAtTheLastCheckpoint(t *testing.T) {
	s := open(t)
	for seq := 1; seq <= 6; seq++ {
		if err := s.Append("a", []store.Entry{{Seq: seq, Checkpoint: seq == 1 || seq == 4, Body: fmt.Append(nil, seq)}}); err != nil {
			t.Fatal(err)
		}
	}
	for after, want := range map[int]string{0: "456", 2: "456", 4: "56", 6: ""} {
		entries, err := s.Read(t.Context(), "a", after)
		got := ""
		for _, e := range entries {
			got += string(e.Body)
		}
		if err != nil || got != want {
			t.Errorf("after %d: %q, %v; want %q", after, got, err, want)
		}
	}
}

func TestOneOfManyRacingAppendsWinsWhole(t *testing.T) {
	s := open(t)
	var writers sync.WaitGroup
	var winners atomic.Int32
	for writer := range 20 {
		writers.Go(func() {
			body := fmt.Append(nil, writer)
			if err := s.Append("a", []store.Entry{{Seq: 1, Body: body}, {Seq: 2, Body: body}}); err == nil {
				winners.Add(1)
			} else if !errors.Is(err, store.ErrConflict) {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	entries, err := s.Read(t.Context(), "a", 0)
	if err != nil || winners.Load() != 1 || len(entries) != 2 || string(entries[0].Body) != string(entries[1].Body) {
		t.Errorf("%d winners left %+v, %v", winners.Load(), entries, err)
	}
}
