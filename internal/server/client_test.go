package server_test

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/server"
	"schafkopf/internal/store"
	"schafkopf/web"
)

type obj = map[string]any

type site struct {
	t      testing.TB
	url    string
	store  *store.Store
	client *http.Client
}

func openStore(t testing.TB, path string) *store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), path, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func startSite(t testing.TB, c app.Config) *site {
	t.Helper()
	return startLimited(t, server.Config{Config: c})
}

func startLimited(t testing.TB, c server.Config) *site {
	t.Helper()
	if c.Store == nil {
		c.Store = openStore(t, filepath.Join(t.TempDir(), "test.db"))
	}
	db := c.Store.(*store.Store)
	c.Page, c.Cluster = web.Files(), db.Cluster()
	s := server.New(c)
	h := httptest.NewServer(s)
	t.Cleanup(func() { s.Close(); h.Close() })
	return &site{t, h.URL, db, http.DefaultClient}
}

// dealing returns a dealer that always gives these hands.
func dealing(t testing.TB, hands ...string) func(game.Rules) [4][]game.Card {
	var dealt [4][]game.Card
	for seat, hand := range hands {
		for name := range strings.FieldsSeq(hand) {
			c, err := game.ParseCard(name)
			if err != nil {
				t.Fatal(err)
			}
			dealt[seat] = append(dealt[seat], c)
		}
	}
	return func(game.Rules) [4][]game.Card { return dealt }
}

// request sends a string as it is and anything else as JSON.
func (s *site) request(method, path, token string, body any, headers ...string) (int, string) {
	s.t.Helper()
	text, ok := body.(string)
	if !ok && body != nil {
		encoded, _ := json.Marshal(body)
		text = string(encoded)
	}
	req, err := http.NewRequest(method, s.url+path, strings.NewReader(text))
	if err != nil {
		s.t.Fatal(err)
	}
	if token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	resp, err := s.client.Do(req)
	if err != nil {
		s.t.Fatal(err)
	}
	defer resp.Body.Close()
	reply, _ := io.ReadAll(resp.Body)
	return resp.StatusCode, string(reply)
}

func (s *site) ok(method, path, token string, body, into any) {
	s.t.Helper()
	status, reply := s.request(method, path, token, body)
	if status != http.StatusOK {
		s.t.Fatalf("%s %s %v: %d %s", method, path, body, status, reply)
	}
	if err := json.Unmarshal([]byte(reply), into); err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) refused(status int, code, method, path, token string, body any, headers ...string) {
	s.t.Helper()
	got, reply := s.request(method, path, token, body, headers...)
	var r struct {
		Error struct{ Code, Message string }
	}
	if _ = json.Unmarshal([]byte(reply), &r); got != status || r.Error.Code != code || r.Error.Message == "" {
		s.t.Errorf("%s %s %.80v: got %d %s, want %d %s", method, path, body, got, reply, status, code)
	}
}

type view struct {
	Seq, Deal int
	Seat      *int
	Players   []struct {
		Name, Bot, Away string
		Chair, Total    int
	}
	Game   game.Record
	Record string
	Fair   struct{ Hash, Salt string }
	State  struct {
		Phase     string
		Calls     []string
		Contracts []game.Contract
		Cards     []string
		Result    *struct{ Payout [4]int }
	}
	Display struct {
		Refusals map[string]string
		NoCall   bool `json:"no_call"`
	}
}

// choice returns an action that the view offers: the lowest bid, or else the first option.
func (v view) choice() obj {
	switch s := v.State; {
	case len(s.Calls) > 0:
		return obj{"call": s.Calls[min(1, len(s.Calls)-1)]}
	case len(s.Contracts) > 0:
		return obj{"contract": s.Contracts[0]}
	case len(s.Cards) > 0:
		return obj{"card": s.Cards[0]}
	}
	return nil
}

type seat struct {
	*site
	Table, Token string
}

func (s *site) open(setup obj) seat {
	s.t.Helper()
	host := seat{site: s}
	s.ok("POST", "/api/tables", "", setup, &host)
	return host
}

func (p seat) path() string { return "/api/tables/" + p.Table }

func (p seat) invite(name string) seat {
	p.t.Helper()
	p.ok("POST", p.path()+"/seats", "", obj{"name": name}, &p)
	return p
}

func (s *site) fourPeople(rules any) []seat {
	host := s.open(obj{"name": "Anna", "rules": rules, "pace": 0})
	return []seat{host, host.invite("Ben"), host.invite("Cem"), host.invite("Dora")}
}

func (p seat) view() (v view) {
	p.t.Helper()
	p.ok("GET", p.path(), p.Token, nil, &v)
	return v
}

func (p seat) act(action obj) (v view) {
	p.t.Helper()
	if action["seq"] == nil {
		action["seq"] = p.view().Seq
	}
	p.ok("POST", p.path()+"/actions", p.Token, action, &v)
	return v
}

func (p seat) refusedAction(status int, code string, action obj) {
	p.t.Helper()
	if action["seq"] == nil {
		action["seq"] = p.view().Seq
	}
	p.refused(status, code, "POST", p.path()+"/actions", p.Token, action)
}

type socket struct {
	t testing.TB
	*websocket.Conn
}

func (p seat) connect() socket {
	p.t.Helper()
	//nolint:bodyclose // Dial closes it
	conn, _, err := websocket.Dial(p.t.Context(), p.url+p.path()+"/socket", &websocket.DialOptions{Subprotocols: []string{"schafkopf", p.Token}})
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { _ = conn.CloseNow() })
	return socket{p.t, conn}
}

func (s socket) await(wanted func(view) bool) view {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), 30*time.Second)
	defer cancel()
	for {
		var v view
		if err := wsjson.Read(ctx, s.Conn, &v); err != nil {
			s.t.Fatal(err)
		}
		if wanted(v) {
			return v
		}
	}
}

func (v view) ended() bool { return v.State.Phase == "over" || v.State.Phase == "redeal" }

// playOut plays the seat's part until the deal ends, the others being bots.
func (p seat) playOut(updates socket) view {
	p.t.Helper()
	for v := p.view(); ; {
		switch {
		case v.ended():
			return v
		case v.choice() != nil:
			action := v.choice()
			action["seq"] = v.Seq
			v = p.act(action)
		default:
			v = updates.await(func(newer view) bool { return newer.Seq > v.Seq })
		}
	}
}
