package server

import (
	"context"
	"io"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

const (
	socketPatience = 10 * time.Second
	pingInterval   = 10 * time.Second
)

// feed is a socket that is sent news. Only its reader has a goroutine for good:
// with thousands of sockets, scanning idle stacks is most of a garbage collection.
type feed struct {
	conn *websocket.Conn
	// send writes the latest state, if that is news. An error ends the feed.
	send func(io.Writer) error
	// wanted counts the calls of wake that no send has begun after.
	wanted atomic.Int32
}

// wake sends the latest state. A slow client skips states; since each is
// complete, it misses nothing and holds up nobody.
func (f *feed) wake() {
	if f.wanted.Add(1) > 1 {
		return
	}
	go func() {
		for served := int32(1); served > 0; served = f.wanted.Add(-served) {
			if f.send(f) != nil {
				_ = f.conn.CloseNow()
			}
		}
	}()
}

// Write sends one message. It needs no timer of its own: if it hangs, the next ping fails.
func (f *feed) Write(message []byte) (int, error) {
	return len(message), f.conn.Write(context.Background(), websocket.MessageText, message)
}

// hold returns when ctx is done, or the client leaves, speaks or fails a ping.
func (f *feed) hold(ctx context.Context) {
	defer func() { _ = f.conn.CloseNow() }()
	f.pingSoon()
	_, _, _ = f.conn.Reader(ctx)
}

func (f *feed) pingSoon() {
	time.AfterFunc(pingInterval, func() {
		ctx, cancel := context.WithTimeout(context.Background(), socketPatience)
		defer cancel()
		if f.conn.Ping(ctx) == nil {
			f.pingSoon()
		} else {
			_ = f.conn.CloseNow()
		}
	})
}
