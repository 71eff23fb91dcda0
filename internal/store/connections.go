package store

import (
	"context"
	"database/sql"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// A call to a database that has gone silent fails after silenceLimit and connectTimeout together.
const (
	silenceLimit   = 2 * time.Second
	connectTimeout = 2500 * time.Millisecond
	watchInterval  = 250 * time.Millisecond
	// idleLimit is how long a connection may rest and still be used without a ping.
	idleLimit = time.Second
)

// PostgreSQL's error codes.
const (
	readOnlyTransaction = "25006"
	tooManyConnections  = "53300"
)

var errUnreachable = errors.New("PostgreSQL does not answer")

// connections opens and watches all connections to PostgreSQL. A deadline cannot tell long work from
// a dead link, so when a call hears nothing, the server is asked on a new connection whether it is working on it.
type connections struct {
	config *pgx.ConnConfig
	// serving is false during the start, when nobody waits and a failure would end the process.
	serving atomic.Bool
	// unreachable is a circuit breaker: calls fail at once, rather than wait one after the other.
	unreachable atomic.Bool
	sockets     sync.Map // of *socket
	// inquiring lets one call ask at a time, so that many slow ones do not use up the server's connections.
	inquiring sync.Mutex

	ctx  context.Context
	stop context.CancelFunc
}

func newConnections(config *pgx.ConnConfig) *connections {
	c := &connections{config: config}
	c.ctx, c.stop = context.WithCancel(context.Background())
	dial := config.DialFunc
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return &socket{Conn: conn, open: &c.sockets}, nil
	}
	return c
}

func (c *connections) newPool() *sql.DB {
	return stdlib.OpenDB(*c.config, stdlib.OptionBeforeConnect(c.beforeConnect), stdlib.OptionAfterConnect(c.afterConnect),
		// A connection that is closed fails the pool's ping, and the pool takes another.
		stdlib.OptionShouldPing(func(ctx context.Context, p stdlib.ShouldPingParams) bool {
			s := socketOf(p.Conn)
			if s.readOnly || p.IdleDuration > idleLimit && c.ping(ctx, p.Conn) != nil {
				_ = s.Close()
			}
			return s.closed.Load()
		}))
}

func (c *connections) beforeConnect(_ context.Context, config *pgx.ConnConfig) error {
	if c.unreachable.Load() {
		return errUnreachable
	}
	config.ConnectTimeout = c.timeout()
	return nil
}

func (c *connections) timeout() time.Duration {
	switch {
	case c.config.ConnectTimeout > 0:
		return c.config.ConnectTimeout
	case c.serving.Load():
		return connectTimeout
	}
	return patience
}

// afterConnect asks for the process id, since a pooler makes up the one in the handshake.
func (c *connections) afterConnect(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, c.timeout())
	defer cancel()
	s := socketOf(conn)
	err := conn.QueryRow(ctx, `SELECT pg_backend_pid(), current_setting('transaction_read_only')::boolean`, pgx.QueryExecModeExec).Scan(&s.pid, &s.readOnly)
	if err != nil {
		return errors.Join(err, s.Close())
	}
	c.sockets.Store(s, nil)
	return nil
}

// connect returns a connection outside the pools, whether or not the server is thought unreachable.
func (c *connections) connect(ctx context.Context) (*pgx.Conn, error) {
	config := c.config.Copy()
	config.ConnectTimeout = c.timeout()
	return pgx.ConnectConfig(ctx, config)
}

func (c *connections) ping(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	defer c.watch(socketOf(conn))()
	return conn.Ping(ctx)
}

// use runs work on a watched connection of the pool.
func (c *connections) use(ctx context.Context, pool *sql.DB, work func(*sql.Conn) error) error {
	conn, err := pool.Conn(ctx)
	if err != nil {
		if ctx.Err() == nil && c.serving.Load() && (pgconn.Timeout(err) || errors.Is(err, context.DeadlineExceeded)) {
			c.awaitServer()
		}
		return err
	}
	defer conn.Close()
	var s *socket
	if err := conn.Raw(func(driver any) error { s = socketOf(driver.(*stdlib.Conn).Conn()); return nil }); err != nil {
		return err
	}
	defer c.watch(s)()
	err = work(conn)
	// A server that has become read-only may have a successor at its address.
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && failure.Code == readOnlyTransaction && !s.readOnly {
		c.dropAll()
	}
	return err
}

// watch drops all connections if this one goes silent before stop is called: what cut off one has seldom spared the rest.
func (c *connections) watch(s *socket) (stop func()) {
	if !c.serving.Load() {
		return func() {}
	}
	ctx, cancel := context.WithCancel(c.ctx)
	timer := time.AfterFunc(watchInterval, func() {
		// Counting intervals, not time, spares a process that was suspended.
		for traffic, silence := s.traffic.Load(), watchInterval; ctx.Err() == nil; silence += watchInterval {
			if now := s.traffic.Load(); now != traffic || s.waiting.Load() == 0 {
				traffic, silence = now, 0
			} else if silence >= silenceLimit {
				c.inquire(ctx, s, traffic)
				silence = 0
			}
			time.Sleep(watchInterval)
		}
	})
	return func() { timer.Stop(); cancel() }
}

// inquire drops all connections unless the server is at work for the silent one.
func (c *connections) inquire(ctx context.Context, s *socket, traffic int64) {
	c.inquiring.Lock()
	defer c.inquiring.Unlock()
	if ctx.Err() != nil || s.closed.Load() {
		return
	}
	working, err := c.isWorking(s.pid)
	if working {
		return
	}
	if err == nil {
		time.Sleep(watchInterval) // its answer may be on the way
	}
	refusal, answered := errors.AsType[*pgconn.PgError](err)
	switch {
	case s.traffic.Load() != traffic && !s.closed.Load():
		// The answer has come meanwhile.
	case answered && refusal.Code == tooManyConnections:
		// A full server is slow rather than gone, and others would take the places of our connections. The watch asks again.
	case err == nil || answered:
		c.dropAll()
	default:
		c.awaitServer()
		c.dropAll()
	}
}

func (c *connections) isWorking(pid int) (working bool, err error) {
	conn, err := c.connect(c.ctx)
	if err != nil {
		return false, err
	}
	ctx, cancel := context.WithTimeout(c.ctx, c.timeout())
	defer cancel()
	defer func() { _ = conn.Close(ctx) }()
	err = conn.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_stat_activity WHERE pid = $1 AND pid != pg_backend_pid()
		AND usename = session_user AND wait_event_type IS DISTINCT FROM 'Client')`, pgx.QueryExecModeExec, pid).Scan(&working)
	return working, err
}

// awaitServer lets the pools open no connection until the server answers a new one. One slow
// connect says little about the open connections, so they are only dropped once another has failed.
func (c *connections) awaitServer() {
	if c.unreachable.Swap(true) {
		return
	}
	go func() {
		defer c.unreachable.Store(false)
		for c.ctx.Err() == nil {
			_, err := c.isWorking(0)
			if _, answered := errors.AsType[*pgconn.PgError](err); err == nil || answered {
				return
			}
			c.dropAll()
			time.Sleep(reconnectPause)
		}
	}()
}

func (c *connections) dropAll() {
	for s := range c.sockets.Range {
		_ = s.(*socket).Close()
	}
}
