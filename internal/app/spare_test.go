package app

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestSpareWorkWaitsWhileItsCoreIsWanted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		one := func() *pool { return &pool{cores: make(semaphore, 1), yield: func() {}} }
		a := &App{Config: Config{Yield: func() {}}, pool: one(), spare: one()}
		a.spare.cores <- struct{}{}
		pause := a.givingWay(t.Context())
		paused := func() time.Duration {
			time.Sleep(spareStretch)
			begun := time.Now()
			pause()
			return time.Since(begun)
		}
		idle := paused()
		a.pool.noteMove()
		afterMove := paused()
		go func() { _ = a.pool.cores.run(t.Context(), func() error { time.Sleep(time.Second); return nil }) }()
		if besideHint := paused(); idle != 0 || afterMove < moveTime-spareStretch || besideHint < time.Second-spareStretch {
			t.Errorf("it paused for %v when idle, %v after a move and %v beside a hint", idle, afterMove, besideHint)
		}
	})
}
