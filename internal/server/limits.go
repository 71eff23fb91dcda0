package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"schafkopf/internal/api"
	"schafkopf/internal/fault"
)

// Limits are for one client address. Zero is no limit.
type Limits struct {
	// Tables may be opened at once, and as many again each hour. Without this limit there is none on requests either.
	Tables int
	// Sockets may be open at one time.
	Sockets int
}

// DefaultLimits leave room for a club or a school behind one address.
var DefaultLimits = Limits{Tables: 300, Sockets: 200}

// Requests that are no moves, and so are not bounded by the game, come at most this often.
const (
	requestBurst = 600
	requestRate  = 10
	pollRate     = 100
)

// A body of more than smallBody bytes has its memory reserved, of which one client gets at most a quarter.
const (
	smallBody    = 64 << 10
	uploadMemory = 48 << 20
)

type client struct {
	tables, requests, polls *rate.Limiter
	sockets                 int
	uploading               int64
	lastSeen                time.Time
}

type clients struct {
	Limits
	proxies []netip.Prefix

	mu      sync.Mutex
	byIP    map[netip.Prefix]*client
	sweptAt time.Time
	// uploading counts the bytes that are reserved for large bodies.
	uploading int64
}

func newClients(limits Limits, proxies []netip.Prefix) *clients {
	return &clients{Limits: limits, proxies: proxies, byIP: map[netip.Prefix]*client{}}
}

// addressOf believes X-Forwarded-For only as far as trusted proxies wrote it. An IPv6 client is its /64.
func (s *clients) addressOf(r *http.Request) netip.Prefix {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	addr := peer.Addr().Unmap()
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier, err := parseHop(strings.TrimSpace(hop))
		if err != nil || !slices.ContainsFunc(s.proxies, func(p netip.Prefix) bool { return p.Contains(addr) }) {
			break
		}
		addr = earlier.Unmap()
	}
	prefix, _ := addr.Prefix(min(addr.BitLen(), 64))
	return prefix
}

// parseHop reads an address with or without a port, as proxies differ in that.
func parseHop(hop string) (netip.Addr, error) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(strings.Trim(hop, "[]"))
}

func (s *clients) with(address netip.Prefix, use func(*client) bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.sweptAt) > time.Minute {
		s.sweep()
	}
	c := s.byIP[address]
	if c == nil {
		c = &client{
			tables:   rate.NewLimiter(rate.Limit(s.Tables)/3600, s.Tables),
			requests: rate.NewLimiter(requestRate, requestBurst), polls: rate.NewLimiter(pollRate, requestBurst),
		}
		s.byIP[address] = c
	}
	c.lastSeen = time.Now()
	return use(c)
}

// sweep drops the clients whose allowances are whole again.
func (s *clients) sweep() {
	s.sweptAt = time.Now()
	for address, c := range s.byIP {
		if c.sockets == 0 && time.Since(c.lastSeen) > time.Hour {
			delete(s.byIP, address)
		}
	}
}

func (s *clients) charge(r *http.Request, cost api.Cost) error {
	switch {
	case s.Tables == 0:
	case cost == api.Creating && !s.with(s.addressOf(r), func(c *client) bool { return c.tables.Allow() }):
		return fault.New(fault.TooMany, "too_many_tables", "one address opens at most %d tables an hour", s.Tables)
	case cost == api.Ordinary && !s.with(s.addressOf(r), func(c *client) bool { return c.requests.Allow() }):
		return fault.New(fault.TooMany, "too_many_requests", "one address makes at most %d such requests a second", requestRate)
	case cost == api.Polling && !s.with(s.addressOf(r), func(c *client) bool { return c.polls.Allow() }):
		return fault.New(fault.TooMany, "too_many_requests", "one address makes at most %d such requests a second", pollRate)
	}
	return nil
}

// reservation is the memory that one request's body holds.
type reservation struct {
	clients *clients
	request *http.Request
	size    int64
}

func (s *clients) reservationFor(r *http.Request) *reservation {
	return &reservation{clients: s, request: r}
}

func (m *reservation) growTo(size int64) error {
	if size > smallBody && !m.add(size-m.size) {
		return fault.New(fault.TooMany, "busy", "the server is busy with other uploads: try again shortly")
	}
	return nil
}

func (m *reservation) release() {
	if m.size > 0 {
		m.add(-m.size)
	}
}

func (m *reservation) add(size int64) bool {
	s := m.clients
	return s.with(s.addressOf(m.request), func(c *client) bool {
		if size > 0 && (s.uploading+size > uploadMemory || c.uploading+size > uploadMemory/4) {
			return false
		}
		s.uploading, c.uploading, m.size = s.uploading+size, c.uploading+size, m.size+size
		return true
	})
}

func (s *clients) allowSocket(r *http.Request) (release func(), err error) {
	address := s.addressOf(r)
	if !s.with(address, func(c *client) bool {
		if s.Sockets > 0 && c.sockets >= s.Sockets {
			return false
		}
		c.sockets++
		return true
	}) {
		return nil, fault.New(fault.TooMany, "too_many_sockets", "one address has at most %d sockets open", s.Sockets)
	}
	return func() { s.with(address, func(c *client) bool { c.sockets--; return true }) }, nil
}
