package app

import (
	"context"
	"errors"
	"sync"
	"testing"
)

func TestAdviceLendsItsCoreAndStopsWhenNobodyWaits(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	a := &App{pool: newPool()}
	a.pool.cores = make(semaphore, 1)
	// The asker leaves once a bot has had the only core.
	a.pool.yield = sync.OnceFunc(func() {
		go func() { _ = a.pool.cores.run(ctx, func() error { leave(); return nil }) }()
	})
	_, err := a.Advise(ctx, Caller{}, AdviceRequest{Text: "Hand 1: EO SU HA H7 EA G7 SA S8\nContract: Herz-Solo by 2"})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the advice ran to its end before the bot could think: %v", err)
	}
}
