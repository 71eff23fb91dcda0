package browser

import (
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"syscall/js"
	"time"

	"schafkopf/internal/app"
)

// host is the worker's object through which all goes in and out.
func host() js.Value { return js.Global().Get("schafkopfHost") }

// Run serves the page for as long as its worker lives. It sets the configuration's store.
func Run(c app.Config) {
	c.Store, c.Cluster, c.Log = Store{}, Store{}, slog.New(slog.NewTextHandler(os.Stderr, nil))
	c.TablePrefix, c.KeepsCopies = "device", true
	// There is one thread, and the worker takes no message while a goroutine can run.
	c.Yield = func() { time.Sleep(time.Millisecond) }
	f := &front{app: app.New(c)}
	running := map[int]context.CancelFunc{}

	start := js.FuncOf(func(_ js.Value, args []js.Value) any {
		id, r := args[0].Int(), request{body: make([]byte, args[2].Length())}
		_ = json.Unmarshal([]byte(args[1].String()), &r) // a request that cannot be read has no route
		js.CopyBytesToGo(r.body, args[2])
		ctx, cancel := context.WithCancel(context.Background())
		running[id] = cancel
		go func() {
			defer cancel()
			f.serve(ctx, r, func(p part) { host().Call("send", id, p.status, p.contentType, p.text) })
			delete(running, id)
			host().Call("end", id)
		}()
		return nil
	})
	stop := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if cancel := running[args[0].Int()]; cancel != nil {
			cancel()
		}
		return nil
	})
	host().Call("ready", start, stop, f.enrol(context.Background()))
	select {}
}
