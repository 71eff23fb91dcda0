package main

import (
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"schafkopf/internal/app"
)

// publicURLs have their origins, or nothing if they are refused.
var publicURLs = map[string]string{
	"https://karten.test": "https://karten.test", "HTTPS://Karten.Test:443/": "https://karten.test",
	"http://karten.test:443": "http://karten.test:443", "http://192.0.2.1:080": "http://192.0.2.1",
	"http://[2001:DB8::80]:8032": "http://[2001:db8::80]:8032", "https://würfel.test": "https://xn--wrfel-kva.test",
	"": "", "karten.test": "", "ftp://karten.test": "", "https://": "", "https://karten.test/spiel": "", "https://karten.test?a": "",
	"https://karten.test#a": "", "https://anna@karten.test": "", "http://karten.test:0": "", "http://karten.test:65536": "",
	"http://0.0.0.0:8032": "", "http://192.0.2.256": "", "https://*.test": "",
}

func TestAPublicURLIsSpelledAsABrowsersOrigin(t *testing.T) {
	for given, want := range publicURLs {
		if got, err := publicOrigin(given); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", given, got, err)
		}
	}
}

func FuzzPublicOrigin(f *testing.F) {
	for given := range publicURLs {
		f.Add(given)
	}
	f.Fuzz(func(t *testing.T, given string) {
		if origin, err := publicOrigin(given); err == nil {
			if again, err := publicOrigin(origin); again != origin {
				t.Errorf("%q gives %q, and that %q, %v", given, origin, again, err)
			}
		}
	})
}

func TestTheFlagsDecideTheAddresses(t *testing.T) {
	for _, c := range []struct {
		flags  serveFlags
		own    string
		public app.Address
	}{
		{serveFlags{}, "http://127.0.0.1:443", app.Address{}},
		{serveFlags{publicURL: "https://a.test"}, "http://127.0.0.1:443", app.Address{URL: "https://a.test"}},
		{serveFlags{domain: "b.test"}, "https://b.test", app.Address{URL: "https://b.test", Implied: true}},
		{serveFlags{domain: "b.test", publicURL: "https://b.test:8443"}, "https://b.test", app.Address{URL: "https://b.test:8443"}},
	} {
		got, err := c.flags.addresses(&net.TCPAddr{IP: net.IPv6unspecified, Port: 443})
		if err != nil || got.own != c.own || got.public != c.public || !strings.Contains(got.greeting, c.public.URL) {
			t.Errorf("want %s and %+v, got %+v, %v", c.own, c.public, got, err)
		}
	}
}

// visitAs opens a table at url and watches it, as a page from origin would. It returns the status of both requests.
func visitAs(t *testing.T, url, origin string) (opening, watching int) {
	t.Helper()
	opening, _ = send(t, "POST", url+"/api/tables", "{}", http.Header{"Origin": {origin}})
	seat := decoded[struct{ Table, Token string }](t, fetch(t, "POST", url+"/api/tables", "", "{}"))
	socket, reply, err := websocket.Dial(t.Context(), url+"/api/tables/"+seat.Table+"/socket", &websocket.DialOptions{ //nolint:bodyclose // the socket owns the body
		Subprotocols: []string{"schafkopf", seat.Token}, HTTPHeader: http.Header{"Origin": {origin}},
	})
	if reply == nil {
		t.Fatal(err)
	}
	if err == nil {
		defer func() { _ = socket.CloseNow() }()
		if _, view, err := socket.Read(t.Context()); err != nil || !strings.Contains(string(view), `"seq"`) {
			t.Fatalf("the socket sent %q, %v", view, err)
		}
	}
	return opening, reply.StatusCode
}

func TestThePublicOriginIsLetInUnderAnotherHostHeader(t *testing.T) {
	url, _ := startServer(t, "--db", "x.db", "--public-url", "https://Karten.test/")
	for origin, welcome := range map[string]bool{"https://karten.test": true, url: true, "http://karten.test": false, "https://other.test": false, "null": false} {
		want := [2]int{http.StatusForbidden, http.StatusForbidden}
		if welcome {
			want = [2]int{http.StatusOK, http.StatusSwitchingProtocols}
		}
		if opening, watching := visitAs(t, url, origin); [2]int{opening, watching} != want {
			t.Errorf("from %s: %d and %d", origin, opening, watching)
		}
	}
}
