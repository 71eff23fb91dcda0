package store_test

import (
	"net"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgproto3"
)

// proxy stands before a test's database, and can swallow traffic without closing anything.
type proxy struct {
	location string
	// Connections are numbered from 1. Those up to silenced pass nothing, and with all neither do new ones.
	accepted, silenced atomic.Int64
	all                atomic.Bool
	// full refuses new connections as a server does that has no room for them.
	full atomic.Bool
	// stalled is the number of one connection that passes nothing.
	stalled atomic.Int64
	// abandoned counts the connections that the client has closed.
	abandoned atomic.Int64
	// cut, if set, is asked after each piece from the client whether its connection goes silent.
	cut atomic.Pointer[func([]byte) bool]
}

func (p *proxy) silenceOpen() { p.silenced.Store(p.accepted.Load()) }

func newProxy(t *testing.T, location, network, address string) *proxy {
	u, listener := must(url.Parse(location)), must(net.Listen(network, address))
	p, server := &proxy{}, u.Host
	if network == "tcp" {
		u.Host, u.RawQuery = listener.Addr().String(), "sslmode=disable"
		p.location = u.String()
	}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go p.serve(t, client, server, p.accepted.Add(1))
		}
	}()
	return p
}

func (p *proxy) serve(t *testing.T, client net.Conn, address string, number int64) {
	defer client.Close()
	if p.full.Load() {
		backend := pgproto3.NewBackend(client, client)
		_, _ = backend.ReceiveStartupMessage()
		backend.Send(&pgproto3.ErrorResponse{Severity: "FATAL", Code: "53300", Message: "sorry, too many clients already"})
		_ = backend.Flush()
		return
	}
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer server.Close()
	var silent atomic.Bool
	pass := func(from, to net.Conn) {
		buffer := make([]byte, 1<<16)
		for {
			n, err := from.Read(buffer)
			if p.all.Load() || number <= p.silenced.Load() || number == p.stalled.Load() {
				silent.Store(true)
			}
			if !silent.Load() {
				if cut := p.cut.Load(); cut != nil && from == client && (*cut)(buffer[:n]) {
					silent.Store(true)
				}
				if _, _ = to.Write(buffer[:n]); err != nil {
					_ = to.Close()
				}
			}
			if err != nil {
				return
			}
		}
	}
	go pass(server, client)
	pass(client, server)
	p.abandoned.Add(1)
	<-t.Context().Done()
}
