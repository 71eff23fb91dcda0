package server_test

import (
	"net/http"
	"strings"
	"testing"

	"schafkopf/internal/app"
)

func TestAPlayerIsAnHttpOnlyCookieThatOnlyHisRouteSets(t *testing.T) {
	s := startSite(t, app.Config{})
	post := func(path string, cookies ...*http.Cookie) []*http.Cookie {
		req, _ := http.NewRequest("POST", s.url+path, strings.NewReader("{}"))
		for _, c := range cookies {
			req.AddCookie(c)
		}
		resp, err := http.DefaultClient.Do(req)
		if err != nil || resp.StatusCode != http.StatusOK {
			t.Fatal(resp, err)
		}
		defer resp.Body.Close()
		return resp.Cookies()
	}
	cookie := post("/api/player")[0]
	if renewed := post("/api/player", cookie)[0]; !cookie.HttpOnly || cookie.MaxAge < 365*86400 || cookie.SameSite != http.SameSiteLaxMode || renewed.Value != cookie.Value {
		t.Errorf("%v, then %v", cookie, renewed)
	}
	if set := post("/api/tables", cookie); len(set) > 0 {
		t.Errorf("a program that keeps cookies would become a player unasked: %v", set)
	}
	if _, reply := s.request("GET", "/api/player", "", nil, "Cookie", cookie.Name+"="+cookie.Value); !strings.Contains(reply, `"stage":"lobby"`) {
		t.Error(reply)
	}
	s.refused(401, "no_cookie", "GET", "/api/player", "", nil)
	s.refused(403, "cross_origin", "DELETE", "/api/player", "", nil, "Cookie", cookie.Name+"="+cookie.Value, "Sec-Fetch-Site", "cross-site")
}

func TestAStaleWriteIsRefusedByItsSeq(t *testing.T) {
	k := startSite(t, app.Config{}).openSheet("", obj{"rules": "classic", "players": round})
	k.ask("POST", "/rows", obj{"kind": "pass", "seq": 1})
	k.refused(409, "stale", "POST", k.path()+"/rows", k.Token, obj{"kind": "pass", "seq": 1})
	k.refused(409, "stale", "POST", k.path()+"/seating", k.Token, obj{"dealer": "Eva", "seq": 1})
	k.ask("PUT", "/rows/2", obj{"kind": "bock", "seq": 2})
	k.refused(409, "stale", "DELETE", k.path()+"/rows/2?seq=2", k.Token, nil)
	k.refused(400, "bad_seq", "DELETE", k.path()+"/rows/2?seq=two", k.Token, nil)
	k.refused(404, "no_row", "DELETE", k.path()+"/rows/two", k.Token, nil)
	if s := k.ask("DELETE", "/rows/2?seq=3", nil); len(s.Rows) != 0 {
		t.Errorf("%+v", s.Rows)
	}
}

func TestAnInvisibleNameIsRefused(t *testing.T) {
	host := startSite(t, app.Config{}).open(obj{})
	host.refused(422, "bad_name", "POST", host.path()+"/seats", "", obj{"name": "\u200b\u200d"})
}
