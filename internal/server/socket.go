package server

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"schafkopf/internal/table"
)

const (
	socketProtocol = "schafkopf"
	socketPatience = 10 * time.Second
	pingInterval   = 10 * time.Second
)

// socketToken also looks among the subprotocols: a browser can set no header
// on a WebSocket, and a token in the URL would end up in proxies' logs.
func socketToken(r *http.Request) string {
	for offered := range strings.SplitSeq(r.Header.Get("Sec-WebSocket-Protocol"), ",") {
		if offered = strings.TrimSpace(offered); offered != "" && offered != socketProtocol {
			return offered
		}
	}
	return bearer(r)
}

// socket sends the seat's view at once and after each change. A slow client
// skips views; since each is complete, it misses nothing and holds up nobody.
func (s *Server) socket(w http.ResponseWriter, r *http.Request) {
	release, err := s.allowSocket(r)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	defer release()
	v, err := s.arrive(r, socketToken(r))
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	defer s.leave(v.room)
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{socketProtocol}})
	if err != nil {
		return
	}
	defer func() { _ = conn.CloseNow() }()

	s.metrics.sockets.Inc()
	defer s.metrics.sockets.Dec()
	v.attendance.note(v.player, 1)
	defer v.attendance.note(v.player, -1)

	ctx := conn.CloseRead(v.ctx)
	key := keyOf(socketToken(r))
	pings := time.NewTicker(pingInterval)
	defer pings.Stop()
	for sent := -1; err == nil; {
		t, outdated := v.watch()
		if t.Seq() != sent {
			// A column that went to somebody else is no longer this socket's.
			if v.player != table.Nobody && t.PlayerWithKey(key) != v.player {
				return
			}
			sent = t.Seq()
			err = patiently(ctx, func(ctx context.Context) error { return wsjson.Write(ctx, conn, t.View(v.player, s.env())) })
			continue
		}
		select {
		case <-outdated:
		case <-pings.C:
			err = patiently(ctx, conn.Ping)
		case <-ctx.Done():
			return
		}
	}
}

func patiently(ctx context.Context, send func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, socketPatience)
	defer cancel()
	return send(ctx)
}
