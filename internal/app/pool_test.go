package app

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/coach/review"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
)

func TestReviewsCannotStallATablesBot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const decision = 100 * time.Millisecond
		s := &App{pool: newPool()}
		s.Think = func(context.Context, bot.Bot, *game.View) (game.Move, error) { return game.Move{}, nil }
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		var refused atomic.Int32
		for range maxAnalyses*cap(s.pool.cores) + 3 {
			go func() {
				err := s.pool.analyse(ctx, "", func(step stepFunc) (err error) {
					for err == nil {
						err = step(func() error { time.Sleep(decision); return ctx.Err() })
					}
					return err
				})
				if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Class == fault.TooMany {
					refused.Add(1)
				}
			}()
		}
		time.Sleep(decision / 2)
		asked := time.Now()
		if _, err := s.think(ctx, &table.Question{Level: bot.Expert}, 0); err != nil || time.Since(asked) > decision || refused.Load() != 3 {
			t.Errorf("the bot waited %v, and %d reviews were refused: %v", time.Since(asked), refused.Load(), err)
		}
		stop()
		time.Sleep(decision)
	})
}

func TestAClientHasOnlyItsShareOfAnalyses(t *testing.T) {
	p, admitted := newPool(), 0
	for p.admit("greedy") {
		admitted++
	}
	if admitted != clientShare*cap(p.cores) || !p.admit("another") {
		t.Errorf("one client got %d, or the next none", admitted)
	}
	if p.release("greedy"); !p.admit("greedy") {
		t.Error("a finished analysis still counts")
	}
}

func TestAReviewThatNobodyAwaitsStops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := New(Config{})
		defer a.Close()
		// With every core taken, a run can end only by being stopped.
		for range cap(a.pool.cores) {
			a.pool.cores <- struct{}{}
		}
		running := func() int {
			synctest.Wait()
			a.pool.mu.Lock()
			defer a.pool.mu.Unlock()
			return a.pool.analyses
		}
		first, second := a.followGrading(Caller{}, "id", &review.Deal{}), a.followGrading(Caller{}, "id", &review.Deal{})
		if a.leaveGrading("id", first); running() != 1 {
			t.Error("two viewers do not share one run, or it stops while one still waits")
		}
		if a.leaveGrading("id", second); running() != 0 || a.gradings.byID.Len() != 0 {
			t.Error("the run goes on, or the next viewer would get its failure")
		}
	})
}

func TestAnExpertWhoMustPlayAsClubIsToldAndLogged(t *testing.T) {
	var logged strings.Builder
	var asked bot.Level
	a := &App{pool: newPool(), Config: Config{Log: slog.New(slog.NewTextHandler(&logged, nil))}}
	a.Think = func(_ context.Context, b bot.Bot, _ *game.View) (game.Move, error) {
		asked = b.Level
		return game.Move{}, nil
	}
	for _, want := range []bot.Level{"", bot.Club} {
		moved, err := a.think(t.Context(), &table.Question{Level: bot.Expert}, 0)
		if err != nil || moved.As != want || asked != cmp.Or(want, bot.Expert) || strings.Contains(logged.String(), "play as club") != (want != "") {
			t.Errorf("%s moved as %q, %v; the log says %q", asked, moved.As, err, logged.String())
		}
		a.pool.thinkers.Add(int64(maxQueue * cap(a.pool.cores)))
	}
}

func TestARoundThatNobodyLooksAtLeavesMemory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := New(Config{})
		defer a.Close()
		looked, forgotten := newRoom(a, "looked at"), newRoom(a, "forgotten")
		looked.visitors, forgotten.lastVisit = 1, time.Now()
		a.rooms.mu.Lock()
		a.rooms.byID[looked.id], a.rooms.byID[forgotten.id] = looked, forgotten
		a.rooms.mu.Unlock()
		time.Sleep(2 * idleRoomLife)
		if rounds, _ := a.Load(); rounds != 1 || forgotten.ctx.Err() == nil {
			t.Errorf("%d rounds are in memory", rounds)
		}
	})
}
