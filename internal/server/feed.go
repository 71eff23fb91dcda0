package server

import (
	"cmp"
	"context"
	"io"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

// pulse says how often a socket is pinged, and how long its answer may take.
type pulse struct {
	interval, patience time.Duration
	// heartbeat also sends an empty object in each interval without news, since a page cannot see pings.
	heartbeat bool
}

var (
	// A program may be busy for a while, and answers pings only when it reads.
	relaxedPulse = pulse{10 * time.Second, 10 * time.Second, false}
	watchedPulse = pulse{2500 * time.Millisecond, 4500 * time.Millisecond, true}
)

// feed is a socket that is sent news. Only its reader has a goroutine for good:
// with thousands of sockets, scanning idle stacks is most of a garbage collection.
type feed struct {
	conn    *websocket.Conn
	wire    *wire
	senders *crew
	pulse
	// send writes the latest state, if that is news. An error ends the feed.
	send func(io.Writer) error
	// wanted counts the calls of wake that no send has begun after.
	wanted atomic.Int32
	// wrote tells that news has been sent since the last ping.
	wrote atomic.Bool
	// due is when the unanswered ping, if any, fails. The socket may close at that moment, before the ping returns.
	due atomic.Pointer[time.Time]
}

// wake sends the latest state. A slow client skips states; since each is
// complete, it misses nothing and holds up nobody.
func (f *feed) wake() {
	if f.wanted.Add(1) > 1 {
		return
	}
	f.senders.run(func() {
		for served := int32(1); served > 0; served = f.wanted.Add(-served) {
			if f.send(f) != nil {
				_ = f.conn.CloseNow()
			}
		}
	})
}

// Write sends one message. It needs no timer of its own: if it hangs, the next ping fails.
func (f *feed) Write(message []byte) (int, error) {
	f.wrote.Store(true)
	f.wire.gather()
	err := f.conn.Write(context.Background(), websocket.MessageText, message)
	return len(message), cmp.Or(err, f.wire.flush())
}

// hold returns when ctx is done, or the client leaves, speaks or fails a ping. It tells how long he had been silent by then.
func (f *feed) hold(ctx context.Context) (silence time.Duration) {
	defer func() { _ = f.conn.CloseNow() }()
	f.pingSoon(f.interval)
	_, _, _ = f.conn.Reader(ctx)
	if due := f.due.Load(); due != nil && !time.Now().Before(*due) {
		return f.patience
	}
	return 0
}

func (f *feed) pingSoon(pause time.Duration) {
	time.AfterFunc(pause, func() {
		asked := time.Now()
		due := asked.Add(f.patience)
		f.due.Store(&due)
		ctx, cancel := context.WithDeadline(context.Background(), due)
		defer cancel()
		if err := f.ping(ctx); err != nil {
			_ = f.conn.CloseNow()
			return
		}
		f.due.Store(nil)
		f.pingSoon(f.interval - time.Since(asked))
	})
}

func (f *feed) ping(ctx context.Context) error {
	if f.heartbeat && !f.wrote.Swap(false) {
		if err := f.conn.Write(ctx, websocket.MessageText, []byte("{}")); err != nil {
			return err
		}
	}
	return f.conn.Ping(ctx)
}
