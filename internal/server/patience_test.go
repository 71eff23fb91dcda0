package server_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"schafkopf/internal/app"
	"schafkopf/internal/server"
	"schafkopf/web"
)

// pipes is a network in memory, so that a test's clock can run through half a minute at once.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error { close(p); return nil }
func (pipes) Addr() net.Addr { return &net.TCPAddr{} }

func (p pipes) dial() net.Conn {
	near, far := net.Pipe()
	p <- far
	return near
}

func overPipes(t *testing.T, test func(*site, pipes)) { overLimitedPipes(t, server.Limits{}, test) }

func overLimitedPipes(t *testing.T, limits server.Limits, test func(*site, pipes)) {
	synctest.Test(t, func(t *testing.T) {
		network := make(pipes)
		s := server.New(server.Config{Config: app.Config{Store: openStore(t, filepath.Join(t.TempDir(), "test.db"))}, Page: web.Files(), Limits: limits})
		h := &http.Server{Handler: s}
		go func() { _ = h.Serve(network) }()
		client := &http.Client{Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return network.dial(), nil }}}
		test(&site{t: t, url: "http://table.test", client: client}, network)
		s.Close()
		_ = h.Close()
		time.Sleep(time.Minute) // for the timers of the last pings
	})
}

func TestABodyThatNeverArrivesIsDroppedOnEveryRoute(t *testing.T) {
	overPipes(t, func(s *site, network pipes) {
		id := s.open(obj{}).Table
		for _, route := range []string{"GET /", "POST /", "GET /api/sheets/" + id + "/csv", "GET /api/tables/" + id + "/socket", "POST /api/tables", "PUT /api/nothing"} {
			conn, began := network.dial(), time.Now()
			_ = conn.SetDeadline(began.Add(time.Hour))
			fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: table.test\r\nContent-Length: 10\r\n\r\n", route)
			if _, err := io.Copy(io.Discard, conn); err != nil || time.Since(began) > 31*time.Second {
				s.t.Errorf("%s is held for %v: %v", route, time.Since(began), err)
			}
		}
	})
}

func TestOneClientsUnfinishedUploadsHoldLittle(t *testing.T) {
	overPipes(t, func(s *site, network pipes) {
		var statuses []int
		for range 5 {
			conn := network.dial()
			defer conn.Close()
			fmt.Fprintf(conn, "POST /api/records HTTP/1.1\r\nHost: table.test\r\nContent-Length: %d\r\n\r\n", 4<<20)
			_ = conn.SetDeadline(time.Now().Add(time.Second))
			if reply, err := http.ReadResponse(bufio.NewReader(conn), nil); err == nil {
				statuses = append(statuses, reply.StatusCode)
				_ = reply.Body.Close()
			}
		}
		if fmt.Sprint(statuses) != "[429 429]" {
			s.t.Errorf("of five uploads, the last two must be refused at once: %v", statuses)
		}
		time.Sleep(time.Minute)
		s.refused(422, "bad_record", "POST", "/api/records", "", strings.Repeat("Dear Anna ", 10_000))
	})
}

// beginUpload sends the first bytes of a chunked upload, and returns the status that it gets at once, if any.
func beginUpload(t testing.TB, network pipes, size int) (status int) {
	conn := network.dial()
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Millisecond))
	go fmt.Fprintf(conn, "POST /api/records HTTP/1.1\r\nHost: table.test\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n", size, strings.Repeat("a", size))
	reply, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return 0
	}
	_ = conn.Close()
	_ = reply.Body.Close()
	return reply.StatusCode
}

func TestAChunkedUploadHoldsMemoryAsItArrives(t *testing.T) {
	overPipes(t, func(s *site, network pipes) {
		for i := range 20 {
			if status := beginUpload(s.t, network, 100); status != 0 {
				s.t.Fatalf("small upload %d: %d", i, status)
			}
		}
		var statuses []int
		for range 4 {
			statuses = append(statuses, beginUpload(s.t, network, 3<<20))
		}
		time.Sleep(time.Minute)
		statuses = append(statuses, beginUpload(s.t, network, 4<<20), beginUpload(s.t, network, 4<<20+1))
		if fmt.Sprint(statuses) != "[0 0 0 429 0 413]" {
			s.t.Errorf("three large uploads fill a client's share until they end: %v", statuses)
		}
	})
}

func TestAnUploadOverTheRateIsRefusedBeforeItsBody(t *testing.T) {
	overLimitedPipes(t, server.DefaultLimits, func(s *site, network pipes) {
		for status := 0; status != http.StatusTooManyRequests; {
			status, _ = s.request("POST", "/api/records", "", "Dear Anna")
		}
		if status := beginUpload(s.t, network, 100); status != http.StatusTooManyRequests {
			s.t.Errorf("got %d", status)
		}
	})
}

func TestASilentPlayerIsShownOfflineAndStoodInForOnTime(t *testing.T) {
	overPipes(t, func(s *site, _ pipes) {
		anna := s.open(obj{"name": "Anna", "bots": 2})
		ben := anna.invite("Ben")
		dial := func(p seat) *websocket.Conn {
			//nolint:bodyclose // Dial closes it
			conn, _, err := websocket.Dial(s.t.Context(), s.url+p.path()+"/socket?heartbeat", &websocket.DialOptions{HTTPClient: s.client, Subprotocols: []string{"schafkopf", p.Token}})
			if err != nil {
				s.t.Fatal(err)
			}
			return conn
		}
		silent, updates, began := dial(anna), socket{s.t, dial(ben)}, time.Now()
		defer func() { _, _ = silent.CloseNow(), updates.CloseNow() }()
		lastHeard := began
		for _, step := range []struct {
			away   string
			within time.Duration
		}{{"offline", 7 * time.Second}, {"stand_in", 27 * time.Second}} {
			updates.await(func(v view) bool {
				if time.Since(lastHeard) > 5*time.Second {
					s.t.Errorf("Ben heard nothing for %v", time.Since(lastHeard))
				}
				lastHeard = time.Now()
				return v.Seq > 0 && v.Players[0].Away == step.away
			})
			if time.Since(began) > step.within {
				s.t.Errorf("%s after %v", step.away, time.Since(began))
			}
		}
	})
}

func TestAProxyMayNameAClientWithItsPort(t *testing.T) {
	s := startLimited(t, server.Config{Limits: server.Limits{Tables: 1}, Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}})
	for first, again := range map[string]string{"192.0.2.1:4711": "192.0.2.1", "192.0.2.2:1": "192.0.2.2:2", "[2001:db8::1]:4711": "[2001:db8::2]"} {
		if status, reply := s.request("POST", "/api/tables", "", obj{}, "X-Forwarded-For", first); status != 200 {
			t.Errorf("%s: %s", first, reply)
		}
		s.refused(429, "too_many_tables", "POST", "/api/tables", "", obj{}, "X-Forwarded-For", again)
	}
}

func TestAKeepersWritesHaveARate(t *testing.T) {
	k := startLimited(t, server.Config{Limits: server.DefaultLimits}).openSheet("", obj{"players": round})
	for range 5000 {
		if status, _ := k.request("POST", k.path()+"/rows", k.Token, obj{"kind": "pass", "id": "same"}); status == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("no write was refused")
}
