package server_test

import (
	"strings"
	"sync"
	"testing"

	"schafkopf/internal/app"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/store/storetest"
)

type keeper struct {
	*site
	Sheet, Token string
}

type season = ledger.Sheet

var (
	round    = []string{"Anna", "Ben", "Cem", "Dora", "Eva"}
	bensSolo = obj{"kind": "solo", "declarers": []string{"Ben"}, "out": []string{"Anna"}, "won": true, "schneider": true, "laufende": 3, "doublings": 1}
)

func (s *site) openSheet(token string, body obj) keeper {
	s.t.Helper()
	k := keeper{site: s}
	s.ok("POST", "/api/sheets", token, body, &k)
	return k
}

func (k keeper) path() string { return "/api/sheets/" + k.Sheet }

func (k keeper) ask(method, route string, body any) (s season) {
	k.t.Helper()
	k.ok(method, k.path()+route, k.Token, body, &s)
	return s
}

func TestASheetIsKeptByItsTokenAndReadByAll(t *testing.T) {
	k := startSite(t, app.Config{}).openSheet("", obj{"rules": "classic", "players": round})
	var preview ledger.Line
	if k.ok("POST", k.path()+"/preview", k.Token, bensSolo, &preview); preview.Price.Value() != 180 || len(k.ask("GET", "", nil).Rows) != 0 {
		t.Errorf("preview: %+v", preview)
	}
	s := k.ask("POST", "/rows", bensSolo)
	if amount, listed := s.Rows[0].Amounts["Anna"]; s.Totals["Ben"] != 540 || amount != 0 || !listed {
		t.Errorf("%+v", s)
	}
	k.refused(401, "no_token", "POST", k.path()+"/rows", "", bensSolo)
	k.refused(403, "wrong_token", "DELETE", k.path()+"/rows/2", "other", nil)
	k.refused(422, "bad_declarers", "POST", k.path()+"/rows", k.Token, obj{"kind": "rufspiel", "declarers": []string{"Cem"}})
	k.refused(422, "points_against_won", "POST", k.path()+"/rows", k.Token, obj{"kind": "solo", "declarers": []string{"Cem"}, "points": 61, "won": false})
	k.refused(422, "points_against_schneider", "POST", k.path()+"/preview", k.Token, obj{"kind": "solo", "declarers": []string{"Cem"}, "points": 91, "schneider": false})
	k.refused(422, "unknown_key", "POST", k.path()+"/rows", k.Token, obj{"kind": "solo", "declarers": []string{"Cem"}, "win": true})
	k.refused(404, "no_evening", "GET", k.path()+"?evening=2", "", nil)
	k.refused(404, "no_row", "PUT", k.path()+"/rows/1", k.Token, bensSolo)
	k.refused(404, "no_sheet", "GET", "/api/sheets/"+strings.Repeat("a", 26), "", nil)
	k.refused(422, "bad_players", "POST", "/api/sheets", "", obj{"players": round[:2]})

	if s = k.ask("PUT", "/rows/2", obj{"kind": "wenz", "declarers": []string{"Cem"}}); s.Totals["Cem"] != -150 || s.Totals["Anna"] != 0 {
		t.Errorf("corrected: %+v", s)
	}
	if s = k.ask("DELETE", "/rows/2", nil); len(s.Rows) != 0 || s.Undo != "deletion" {
		t.Errorf("deleted: %+v", s)
	}
	k.ask("POST", "/undo", obj{"seq": s.Seq})
	k.refused(409, "stale", "POST", k.path()+"/undo", k.Token, obj{"seq": s.Seq})
	for separator, want := range map[string]string{"comma": "Wenz,Cem,lost,0,50,-150", "semicolon": "Wenz;Cem;lost;0;50;-150", "tab": "bad_separator"} {
		if status, text := k.request("GET", k.path()+"/csv?separator="+separator, "", nil); (status == 422) != (separator == "tab") || !strings.Contains(text, want) {
			t.Errorf("%s: %d %s", separator, status, text)
		}
	}
	if status, text := k.request("GET", k.path()+"/csv", "", nil, "Accept-Language", "nb-NO,en"); status != 200 || !strings.Contains(text, "Wenz;Cem;tapt;0;50;-150") {
		t.Errorf("%d %s", status, text)
	}
}

func TestARowSentTwiceCountsOnceOnAnyNode(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		db := openStore(t, location)
		k := startSite(t, app.Config{Store: db}).openSheet("", obj{"rules": "classic", "players": round})
		var senders sync.WaitGroup
		for _, node := range []*site{k.site, startSite(t, app.Config{Store: db})} {
			for _, id := range []string{"first", "first", "second"} {
				senders.Go(func() {
					if status, reply := node.request("POST", k.path()+"/rows", k.Token, bensSolo, "Idempotency-Key", id); status != 200 {
						t.Error(reply)
					}
				})
			}
		}
		senders.Wait()
		if s := k.ask("GET", "", nil); len(s.Rows) != 2 {
			t.Errorf("%+v", s.Rows)
		}
		k.refused(409, "id_reused", "POST", k.path()+"/rows", k.Token, obj{"kind": "bock", "id": "first"})
	})
}

func TestOneSeasonHoldsBothKindsOfEvening(t *testing.T) {
	s := startSite(t, app.Config{})
	k := s.openSheet("", obj{"rules": "classic", "players": round})
	before := k.ask("POST", "/rows", bensSolo)
	online := obj{"sheet": k.Sheet, "name": "ben", "bots": 3, "pace": 0, "rules": "wirtshaus"}
	s.refused(401, "no_token", "POST", "/api/tables", "", online)
	ben := seat{site: s}
	s.ok("POST", "/api/tables", k.Token, online, &ben)
	s.refused(409, "table_exists", "POST", "/api/tables", k.Token, online)
	v := ben.playOut(ben.connect())
	after := k.ask("GET", "?evening=last", nil)
	if len(after.Evenings) != 1 || len(after.Rows) != 2 || after.Totals["Ben"] != 540+v.Players[*v.Seat].Total || after.Version == before.Version {
		t.Errorf("%+v", after)
	}

	anna := s.open(obj{"bots": 3})
	inThePub := obj{"table": anna.Table, "players": round}
	s.refused(403, "wrong_token", "POST", "/api/sheets", ben.Token, inThePub)
	if got, again := s.openSheet(anna.Token, inThePub), s.openSheet(anna.Token, inThePub); got.Sheet != anna.Table || again != got {
		t.Errorf("%+v, then %+v", got, again)
	}
	s.refused(409, "sheet_exists", "POST", "/api/sheets", anna.invite("Cem").Token, inThePub)
}
