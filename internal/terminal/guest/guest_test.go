package guest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/app"
	"schafkopf/internal/round/table"
	"schafkopf/internal/server"
	"schafkopf/internal/store"
	"schafkopf/internal/terminal/engine"
	"schafkopf/web"
)

type obj = map[string]any

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// site is a server with one table, whose host the test plays.
type site struct {
	t      *testing.T
	db     *store.Store
	server atomic.Pointer[server.Server]
	// lossy drops the answer to every third request that changes something, beginning with the first.
	lossy atomic.Bool
	posts atomic.Int32
	host  client
}

func open(t *testing.T, setup obj) *site {
	s := &site{t: t, db: must(store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"), slog.New(slog.DiscardHandler)))}
	s.restart()
	front := httptest.NewServer(s)
	t.Cleanup(func() { s.server.Load().Close(); front.Close(); _ = s.db.Close() })
	setup["name"], setup["pace"], setup["level"] = "Anna", 0, "beginner"
	var ticket app.Ticket
	if err := (&client{link: Link{front.URL}}).post(t.Context(), "/api/tables", setup, &ticket); err != nil {
		t.Fatal(err)
	}
	s.host = client{must(ParseLink(front.URL + "/t/" + ticket.Table)), ticket.Token}
	return s
}

func (s *site) restart() {
	if old := s.server.Swap(nil); old != nil {
		old.Close()
	}
	s.server.Store(server.New(server.Config{Config: app.Config{Store: s.db}, Page: web.Files()}))
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch current := s.server.Load(); {
	case current == nil:
		w.WriteHeader(http.StatusBadGateway)
	case r.Method == http.MethodPost && s.lossy.Load() && s.posts.Add(1)%3 == 1:
		current.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	default:
		current.ServeHTTP(w, r)
	}
}

func (s *site) act(action obj) {
	s.t.Helper()
	if err := s.host.post(s.t.Context(), "/actions", action, &struct{}{}); err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) view() *view {
	var text json.RawMessage
	if err := s.host.request(s.t.Context(), http.MethodGet, "", nil, &text); err != nil {
		s.t.Fatal(err)
	}
	return must(parseView(text))
}

func (s *site) roboSits() bool {
	v := s.view()
	return slices.ContainsFunc(append(v.Out, v.Players[:]...), func(p table.Plate) bool { return p.Name == "Robo (Bot)" && p.Away != table.Left })
}

// hostPlays lets Anna play by the rules of thumb until the evening or the test ends.
func (s *site) hostPlays() {
	v := &visit{Guest: s.guest("").Guest, client: s.host}
	var playing sync.WaitGroup
	playing.Go(func() { _ = v.persist(s.t.Context(), v.follow) })
	s.t.Cleanup(playing.Wait)
}

type thumb struct{}

func (thumb) Move(_ context.Context, v *game.View) (game.Move, error) { return heuristic.Move(v), nil }

// askEngine goes through the product's own engine, which must accept each request.
func askEngine(ctx context.Context, record, state any) (move game.Move, err error) {
	var out bytes.Buffer
	request := must(json.Marshal(obj{"op": "move", "game": record, "state": state}))
	if err := (engine.Engine{Player: thumb{}}).Serve(ctx, bytes.NewReader(request), &out); err != nil || strings.Contains(out.String(), `"error"`) {
		return move, errors.Join(err, errors.New(out.String()))
	}
	return move, json.Unmarshal(out.Bytes(), &move)
}

type testGuest struct {
	Guest
	results []string
	notes   chan string
}

func (s *site) guest(name string) *testGuest {
	g := &testGuest{notes: make(chan string, 10_000)}
	g.Guest = Guest{
		Link: s.host.link, Name: name, Move: askEngine, Patience: time.Minute,
		Result: func(line string) { g.results = append(g.results, line) }, Note: func(line string) { g.notes <- line },
	}
	return g
}

// start returns once the guest has made a note with those words.
func (g *testGuest) start(ctx context.Context, t *testing.T, words string) <-chan error {
	t.Helper()
	done := make(chan error, 1)
	go func() { done <- g.Sit(ctx) }()
	for {
		select {
		case note := <-g.notes:
			if strings.Contains(note, words) {
				return done
			}
		case err := <-done:
			t.Fatalf("ended before %q: %v", words, err)
		}
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("want %q in: %v", words, err)
	}
}

func TestGuestsPlayAndSitOutUntilTheEveningEnds(t *testing.T) {
	for _, rules := range []string{"wirtshaus", "hausrunde"} {
		s := open(t, obj{"rules": rules, "chairs": 5})
		var guests []*testGuest
		var ends []<-chan error
		for i := range 4 {
			guests = append(guests, s.guest(fmt.Sprint("Robo ", i)))
			ends = append(ends, guests[i].start(t.Context(), t, fmt.Sprintf("Seated as Robo %d (Bot)", i)))
		}
		s.act(obj{"last_round": true})
		s.hostPlays()
		for i, g := range guests {
			if err := <-ends[i]; err != nil || len(g.results) < 4 || len(g.results) >= s.view().Deal {
				t.Errorf("%s: %v after %q in %d deals", rules, err, g.results, s.view().Deal)
			}
		}
		if !s.view().Evening.Ended {
			t.Error("the evening has not ended")
		}
	}
}

func TestAGuestOutlastsLostAnswersAndARestart(t *testing.T) {
	s := open(t, obj{"bots": 2})
	s.lossy.Store(true)
	g, moves := s.guest("Robo"), 0
	g.Deals, g.Move = 3, func(ctx context.Context, record, state any) (game.Move, error) {
		if moves++; moves == 2 {
			s.restart()
		}
		return askEngine(ctx, record, state)
	}
	done := g.start(t.Context(), t, "Seated")
	s.hostPlays()
	if err := <-done; err != nil || len(g.results) != 3 || s.roboSits() {
		t.Errorf("%v after %q", err, g.results)
	}
}

func TestALateGuestWaitsForTheNextDeal(t *testing.T) {
	s := open(t, obj{"bots": 3})
	g := s.guest("Robo")
	g.Deals = 1
	done := g.start(t.Context(), t, "at the next deal")
	s.hostPlays()
	if err := <-done; err != nil || len(g.results) != 1 || !strings.HasPrefix(g.results[0], "Deal 2:") {
		t.Errorf("%v after %q", err, g.results)
	}
}

func TestAFaultyEngineLeavesItsSeat(t *testing.T) {
	for words, reply := range map[string]struct {
		move game.Move
		err  error
	}{
		"crashed":                  {err: errors.New("crashed")},
		"illegal move {}":          {},
		`illegal move {"call":"re`: {move: game.Move{Call: "re"}},
	} {
		s := open(t, obj{"bots": 2})
		s.hostPlays()
		g := s.guest("Robo")
		g.Move = func(context.Context, any, any) (game.Move, error) { return reply.move, reply.err }
		err := g.Sit(t.Context())
		wantError(t, err, words)
		wantError(t, err, `"hands":`)
		if s.roboSits() {
			t.Errorf("%s: still seated", words)
		}
	}
}

func TestWaysToLoseASeatOrGetNone(t *testing.T) {
	s := open(t, obj{})
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	freed := s.guest("Freed").start(t.Context(), t, "Seated")
	interrupted := s.guest("Robo").start(ctx, t, "Seated")

	twin := s.guest("Robo").start(t.Context(), t, "has a seat already")
	s.act(obj{"refuse": s.view().Seq})
	wantError(t, <-twin, "did not hand over")

	s.act(obj{"free": 1})
	wantError(t, <-freed, "freed the seat")

	before := s.roboSits()
	interrupt()
	if err := <-interrupted; err != nil || !before || s.roboSits() {
		t.Errorf("an interruption did not leave the seat: %v", err)
	}

	for range 3 {
		if err := (&client{link: s.host.link}).post(t.Context(), "/seats", obj{}, &struct{}{}); err != nil {
			t.Fatal(err)
		}
	}
	wantError(t, s.guest("Late").Sit(t.Context()), "the table is full")
	lost := s.guest("Lost")
	lost.Link.api += "x"
	wantError(t, lost.Sit(t.Context()), "no such table")
}

func TestNoDealIsAskedForWhileAllPeopleAreAway(t *testing.T) {
	for away, next := range map[table.Away]bool{table.Here: true, table.Left: true, table.Offline: false, table.StandIn: false} {
		v := &visit{Guest: Guest{Result: func(string) {}, Note: func(string) {}}}
		action := must(v.answer(t.Context(), &view{
			over: true, Seat: new(0), You: table.You{Status: table.Seated},
			Players: [4]table.Plate{{Name: "Robo (Bot)"}, {Name: "Other (Bot)"}, {Name: "Sepp", Bot: "club"}, {Name: "Anna", Away: away}},
		}))
		if action.Next != next {
			t.Errorf("Anna is %q, and next is %v", away, action.Next)
		}
	}
}

func FuzzParseLink(f *testing.F) {
	if link := must(ParseLink("https://example.org/cards/t/a-B_1/?x#y")); link.api != "https://example.org/cards/api/tables/a-B_1" {
		f.Error(link)
	}
	for _, seed := range []string{"http://localhost:8080/t/abc", "ftp://h/t/abc", "http://h/t/", "/t/abc"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if link, err := ParseLink(text); err == nil && (!strings.HasPrefix(link.api, "http") || !strings.Contains(link.api, "/api/tables/")) {
			t.Errorf("%q gives %q", text, link.api)
		}
	})
}

func FuzzParseView(f *testing.F) {
	for _, seed := range []string{`{}`, `{"seat":4,"state":{}}`, `{"seat":1,"deal":1,"you":{"status":"seated"},"state":{"phase":"over"}}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		if v, _ := parseView(message); v != nil && v.Seat != nil && (*v.Seat < 0 || *v.Seat > 3) {
			t.Errorf("seat %d", *v.Seat)
		}
	})
}
