package server

import (
	"io"
	"net/http"
	"strings"

	"github.com/coder/websocket"

	"schafkopf/internal/app"
	"schafkopf/internal/fault"
)

const socketProtocol = "schafkopf"

// socketCaller also looks for a token among the subprotocols: a browser can set no
// header on a WebSocket, and a token in the URL would end up in proxies' logs.
func (s *Server) socketCaller(r *http.Request) app.Caller {
	c := s.callerOf(r)
	for offered := range strings.SplitSeq(r.Header.Get("Sec-WebSocket-Protocol"), ",") {
		if offered = strings.TrimSpace(offered); offered != "" && offered != socketProtocol {
			c.Token = offered
			break
		}
	}
	return c
}

// socket sends the caller's view at once and after each change.
func (s *Server) socket(w http.ResponseWriter, r *http.Request) {
	if r.ContentLength != 0 {
		s.refuse(w, r, fault.New(fault.Malformed, "bad_body", "a request for a socket has no body"))
		return
	}
	release, err := s.clients.allowSocket(r)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	watcher, err := s.app.Watch(r.Context(), s.socketCaller(r), app.TableRequest{Table: r.PathValue("table")})
	if err != nil {
		release()
		s.refuse(w, r, err)
		return
	}
	wire := newWire()
	conn, err := websocket.Accept(wiring{w, wire}, r, &websocket.AcceptOptions{
		Subprotocols: []string{socketProtocol}, InsecureSkipVerify: comesFrom(r, s.app.Address.URL),
	})
	if err != nil {
		release()
		watcher.Close(0)
		return
	}
	f := &feed{conn: conn, wire: wire, senders: s.senders, pulse: relaxedPulse, send: func(w io.Writer) error {
		view, err := watcher.Next()
		if view == nil {
			return err
		}
		return encode(w, view)
	}}
	if r.URL.Query().Has("heartbeat") {
		f.pulse = watchedPulse
	}
	// The handler returns, so that the request's memory is freed.
	go func() {
		defer release()
		s.metrics.sockets.Inc()
		defer s.metrics.sockets.Dec()
		watcher.OnChange(f.wake)
		watcher.Close(f.hold(watcher.Context()))
	}()
}
