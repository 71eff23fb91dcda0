package server

import (
	"io"
	"net/http"
	"strings"

	"github.com/coder/websocket"

	"schafkopf/internal/round/table"
)

const socketProtocol = "schafkopf"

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

// socket sends the seat's view at once and after each change.
func (s *Server) socket(w http.ResponseWriter, r *http.Request) {
	release, err := s.allowSocket(r)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	v, err := s.arrive(r, socketToken(r))
	if err != nil {
		release()
		s.refuse(w, r, err)
		return
	}
	room, player := v.room, v.player
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{socketProtocol}})
	if err != nil {
		release()
		s.leave(room)
		return
	}
	f := &feed{conn: conn, send: room.viewsFor(player, keyOf(socketToken(r)))}
	// The handler returns, so that the request's memory is freed.
	go func() {
		defer release()
		defer s.leave(room)
		s.metrics.sockets.Inc()
		defer s.metrics.sockets.Dec()
		room.attendance.note(player, 1)
		defer room.attendance.note(player, -1)
		room.feeds.add(f)
		defer room.feeds.remove(f)
		f.hold(room.ctx)
	}()
}

func (r *room) viewsFor(player int, key string) func(io.Writer) error {
	sent := -1
	return func(w io.Writer) error {
		t, _ := r.watch()
		switch {
		case t.Seq() == sent:
			return nil
		case player != table.Nobody && t.PlayerWithKey(key) != player:
			// The column has gone to somebody else.
			return errWrongToken
		}
		sent = t.Seq()
		return t.WriteView(w, player, r.server.env())
	}
}
