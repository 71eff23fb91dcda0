package store

import (
	"crypto/tls"
	"net"
	"sync"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
)

// socket is the network connection under a connection to PostgreSQL. Unlike that, any goroutine may watch and close it.
type socket struct {
	net.Conn
	open *sync.Map
	// pid is the server's process. readOnly is how the session began, which outlasts its cause.
	pid      int
	readOnly bool
	// traffic counts bytes, and waiting the reads and writes in progress.
	traffic, waiting atomic.Int64
	closed           atomic.Bool
}

func socketOf(conn *pgx.Conn) *socket {
	raw := conn.PgConn().Conn()
	if secure, ok := raw.(*tls.Conn); ok {
		raw = secure.NetConn()
	}
	return raw.(*socket)
}

func (s *socket) Read(p []byte) (int, error)  { return s.count(s.Conn.Read, p) }
func (s *socket) Write(p []byte) (int, error) { return s.count(s.Conn.Write, p) }

func (s *socket) count(transfer func([]byte) (int, error), p []byte) (int, error) {
	s.waiting.Add(1)
	defer s.waiting.Add(-1)
	n, err := transfer(p)
	s.traffic.Add(int64(n))
	return n, err
}

func (s *socket) Close() error {
	s.closed.Store(true)
	s.open.Delete(s)
	return s.Conn.Close()
}
