package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"syscall/js"
	"time"

	"schafkopf/internal/app"
)

// Store is the application's store in the browser's database, which other tabs write to as well.
// Arguments and results travel as JSON, and web/src/core/store.ts does the work.
type Store struct{}

func call[Result any](method string, argument any) (result Result, err error) {
	text, err := json.Marshal(argument)
	if err != nil {
		return result, err
	}
	done := make(chan error, 1)
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		done <- json.Unmarshal([]byte(args[0].String()), &result)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		done <- fmt.Errorf("%w: %s", app.ErrUnavailable, js.Global().Call("String", args[0]).String())
		return nil
	})
	defer reject.Release()
	host().Call("store", method, string(text)).Call("then", resolve, reject)
	err = <-done
	return result, err
}

// Read implements [app.Store].
func (Store) Read(_ context.Context, from ...app.Cursor) ([][]app.Entry, error) {
	return call[[][]app.Entry]("read", from)
}

// Commit implements [app.Store].
func (Store) Commit(c *app.Commit) error {
	stored, err := call[bool]("commit", c)
	if err == nil && !stored {
		return app.ErrConflict
	}
	return err
}

// Player implements [app.Store].
func (Store) Player(_ context.Context, deviceKey string) (app.PlayerRecord, error) {
	return call[app.PlayerRecord]("player", deviceKey)
}

// Rounds implements [app.Store].
func (Store) Rounds(_ context.Context, player string) ([]app.RoundRecord, error) {
	return call[[]app.RoundRecord]("rounds", player)
}

// Deals implements [app.Store].
func (Store) Deals(_ context.Context, q app.DealQuery) ([]app.DealRecord, error) {
	return call[[]app.DealRecord]("deals", q)
}

// CountDeals implements [app.Store].
func (Store) CountDeals(_ context.Context, player string) (app.DealCount, error) {
	return call[app.DealCount]("countDeals", player)
}

// Idle implements [app.Store]. A device keeps all until its owner deletes it.
func (Store) Idle(context.Context, int64) (app.Keys, error) { return app.Keys{}, nil }

// Ping implements [app.Store].
func (s Store) Ping(ctx context.Context) error {
	_, err := s.Read(ctx, app.Cursor{})
	return err
}

// Lease implements [app.Cluster]. Two tabs at one table may both think, and the log settles whose move counts.
func (Store) Lease(context.Context, string, string, time.Duration) (bool, error) { return true, nil }

// Listen implements [app.Cluster].
func (Store) Listen(ctx context.Context, appended func(log string, seq int), _ func()) {
	hear := js.FuncOf(func(_ js.Value, args []js.Value) any {
		go appended(args[0].String(), args[1].Int())
		return nil
	})
	host().Call("listen", hear)
	<-ctx.Done()
}
