package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"schafkopf/internal/fault"
)

// Limits are for one client address. Zero is no limit.
type Limits struct {
	// Tables may be opened at once, and as many again each hour.
	Tables int
	// Sockets may be open at one time.
	Sockets int
}

// DefaultLimits leave room for a club or a school behind one address.
var DefaultLimits = Limits{Tables: 300, Sockets: 200}

// Requests that are no moves, and so are not bounded by the game, come at most this often.
const (
	choreBurst = 300
	choreRate  = 10
)

type client struct {
	tables, chores *rate.Limiter
	sockets        int
	lastSeen       time.Time
}

type clients struct {
	mu   sync.Mutex
	byIP map[netip.Prefix]*client
}

// addressOf believes X-Forwarded-For only as far as trusted proxies wrote it. An IPv6 client is its /64.
func (s *Server) addressOf(r *http.Request) netip.Prefix {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	addr := peer.Addr().Unmap()
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !slices.ContainsFunc(s.Proxies, func(p netip.Prefix) bool { return p.Contains(addr) }) {
			break
		}
		addr = earlier.Unmap()
	}
	prefix, _ := addr.Prefix(min(addr.BitLen(), 64))
	return prefix
}

func (s *Server) withClient(r *http.Request, use func(*client) bool) bool {
	address := s.addressOf(r)
	s.clients.mu.Lock()
	defer s.clients.mu.Unlock()
	c := s.clients.byIP[address]
	if c == nil {
		c = &client{
			tables: rate.NewLimiter(rate.Limit(s.Limits.Tables)/3600, s.Limits.Tables),
			chores: rate.NewLimiter(choreRate, choreBurst),
		}
		s.clients.byIP[address] = c
	}
	c.lastSeen = time.Now()
	return use(c)
}

func (s *Server) allowTable(r *http.Request) error {
	if s.Limits.Tables > 0 && !s.withClient(r, func(c *client) bool { return c.tables.Allow() }) {
		return fault.New(fault.TooMany, "too_many_tables", "one address opens at most %d tables an hour", s.Limits.Tables)
	}
	return nil
}

// allowChore is lifted together with the limit on tables.
func (s *Server) allowChore(r *http.Request) error {
	if s.Limits.Tables > 0 && !s.withClient(r, func(c *client) bool { return c.chores.Allow() }) {
		return fault.New(fault.TooMany, "too_many_requests", "one address makes at most %d such requests a second", choreRate)
	}
	return nil
}

func (s *Server) allowSocket(r *http.Request) (release func(), err error) {
	if !s.withClient(r, func(c *client) bool {
		if s.Limits.Sockets > 0 && c.sockets >= s.Limits.Sockets {
			return false
		}
		c.sockets++
		return true
	}) {
		return nil, fault.New(fault.TooMany, "too_many_sockets", "one address has at most %d sockets open", s.Limits.Sockets)
	}
	return func() { s.withClient(r, func(c *client) bool { c.sockets--; return true }) }, nil
}

// forgetClients drops those whose allowances are whole again.
func (s *Server) forgetClients() {
	s.clients.mu.Lock()
	defer s.clients.mu.Unlock()
	for address, c := range s.clients.byIP {
		if c.sockets == 0 && time.Since(c.lastSeen) > time.Hour {
			delete(s.clients.byIP, address)
		}
	}
}
