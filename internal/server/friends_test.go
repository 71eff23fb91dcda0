package server_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"schafkopf/internal/app"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/server"
	"schafkopf/internal/store/storetest"
	"schafkopf/web"
)

func TestTheHashFitsTheDealRevealedAfterwards(t *testing.T) {
	anna := startSite(t, app.Config{}).open(obj{"bots": 3, "pace": 0, "rules": "wirtshaus"})
	before := anna.view().Fair
	v := anna.playOut(anna.connect())
	hands := strings.NewReplacer("] [", "/", "[", "", "]", "").Replace(fmt.Sprint(v.Game.Hands))
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(v.Fair.Salt+":"+hands))); got != before.Hash || before.Salt != "" {
		t.Errorf("before %+v, after %+v, computed %s", before, v.Fair, got)
	}
}

func TestTheSheetHasEveryDeal(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		anna := startSite(t, app.Config{Store: openStore(t, location)}).open(obj{"name": "Anna", "bots": 3, "pace": 0, "rules": "wirtshaus"})
		updates := anna.connect()
		anna.playOut(updates)
		anna.act(obj{"next": true})
		v := anna.playOut(updates)
		var s ledger.Sheet
		anna.ok("GET", "/api/sheets/"+anna.Table, "", nil, &s)
		if len(s.Evenings) != 1 || s.Evenings[0].Count != 2 || s.Totals["Anna"] != v.Players[*v.Seat].Total {
			t.Errorf("%+v", s)
		}
	})
}

func TestAnOnlookerSeesNoHand(t *testing.T) {
	onlooker := startSite(t, app.Config{}).open(obj{"bots": 3})
	onlooker.Token = ""
	if v := onlooker.view(); v.Seat != nil || v.choice() != nil || fmt.Sprint(v.Game.Hands) != "[[] [] [] []]" {
		t.Errorf("%+v", v)
	}
}

func TestABotPlaysForALostSocketUntilItIsBack(t *testing.T) {
	anna := startSite(t, app.Config{Grace: 60 * time.Millisecond}).open(obj{"name": "Anna", "bots": 2, "pace": 0})
	ben := anna.invite("Ben")
	updates, lost := ben.connect(), anna.connect()
	lost.await(func(view) bool { return true })
	_ = lost.CloseNow()
	updates.await(func(v view) bool { return v.Players[0].Away == "stand_in" && v.choice() != nil })
	anna.connect()
	updates.await(func(v view) bool { return v.Players[0].Away == "" })
}

func TestTwoNodesServeOneTable(t *testing.T) {
	location := storetest.Postgres(t)
	anna := startSite(t, app.Config{Store: openStore(t, location)}).open(obj{"name": "Anna", "bots": 3, "pace": 0, "rules": "wirtshaus"})
	elsewhere := anna
	elsewhere.site = startSite(t, app.Config{Store: openStore(t, location)})
	if v := anna.playOut(elsewhere.connect()); v.Seq != elsewhere.view().Seq {
		t.Error("the nodes disagree")
	}
}

func TestLimitsAreForEachClientBehindAProxy(t *testing.T) {
	limits := server.Limits{Tables: 2, Sockets: 1}
	s := startLimited(t, server.Config{Limits: limits, Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}})
	for _, client := range []string{"192.0.2.1", "192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8::2"} {
		if status, reply := s.request("POST", "/api/tables", "", obj{}, "X-Forwarded-For", client); status != 200 {
			t.Errorf("%s: %s", client, reply)
		}
	}
	for _, client := range []string{"192.0.2.1", "192.0.2.77, 192.0.2.1", "2001:db8::3"} {
		s.refused(429, "too_many_tables", "POST", "/api/tables", "", obj{}, "X-Forwarded-For", client)
	}

	direct := startLimited(t, server.Config{Limits: limits})
	host, _ := direct.open(obj{}), direct.open(obj{})
	direct.refused(429, "too_many_tables", "POST", "/api/tables", "", obj{}, "X-Forwarded-For", "192.0.2.9")
	host.connect()
	direct.refused(429, "too_many_sockets", "GET", host.path()+"/socket", "", nil)
}

func TestASheetOpenedOnADeviceCountsAsATable(t *testing.T) {
	s := startLimited(t, server.Config{Limits: server.Limits{Tables: 1, Sockets: 1}})
	path := "/api/sheets/" + s.open(obj{}).Table + "/sync"
	s.refused(429, "too_many_tables", "POST", path, "", obj{"opening": obj{"id": app.NewSecret()}})
	s.refused(401, "no_token", "POST", path, "", obj{})
}

func TestTokensAreNeitherStoredNorLogged(t *testing.T) {
	var logged bytes.Buffer
	path := filepath.Join(t.TempDir(), "test.db")
	anna := startSite(t, app.Config{Store: openStore(t, path), Log: slog.New(slog.NewTextHandler(&logged, nil))}).open(obj{"name": "Annabel", "bots": 3, "pace": 0})
	anna.playOut(anna.connect())
	main, _ := os.ReadFile(path)
	journal, _ := os.ReadFile(path + "-wal")
	if all := string(main) + string(journal) + logged.String(); strings.Contains(all, anna.Token) || !strings.Contains(all, "Annabel") {
		t.Error("the token is kept, or the test looks in the wrong place")
	}
}

func TestMetricsAreNotPublic(t *testing.T) {
	s := server.New(server.Config{Config: app.Config{Store: openStore(t, filepath.Join(t.TempDir(), "test.db"))}, Page: web.Files()})
	defer s.Close()
	s.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest("POST", "/api/tables", strings.NewReader("{}")))
	private, public := httptest.NewRecorder(), httptest.NewRecorder()
	s.Metrics().ServeHTTP(private, httptest.NewRequest("GET", "/metrics", nil))
	s.ServeHTTP(public, httptest.NewRequest("GET", "/metrics", nil))
	if !strings.Contains(private.Body.String(), "schafkopf_events_total 3") || strings.Contains(public.Body.String(), "schafkopf_events") {
		t.Errorf("private %.300s\npublic %.300s", private.Body, public.Body)
	}
}
