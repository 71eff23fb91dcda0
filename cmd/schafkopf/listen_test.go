package main

import (
	"image"
	"image/color"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"

	"schafkopf/internal/app"
)

// scan reads the QR code in a terminal's text. Whatever sets no colours of its own is black.
func scan(t *testing.T, text string) string {
	t.Helper()
	const scale = 6
	screen := image.NewGray(image.Rect(0, 0, 33*scale, 34*scale))
	row := 0
	for line := range strings.Lines(text) {
		line, coloured := strings.CutPrefix(strings.TrimSuffix(line, usualColours+"\n"), blackOnWhite)
		if !coloured {
			continue
		}
		for column, block := range []rune(line) {
			for i := range 2 * scale * scale {
				x, y := i%scale, i/scale
				if dark := block == '█' || block == '▀' && y < scale || block == '▄' && y >= scale; !dark {
					screen.SetGray(column*scale+x, row*2*scale+y, color.Gray{Y: 255})
				}
			}
		}
		row++
	}
	read, err := qr.Decode(screen)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return read
}

func TestTheQRCodeHoldsTheHomeNetworksAddress(t *testing.T) {
	networks := func() (all []localNetwork) {
		for _, n := range [][2]string{{"lo", "127.0.0.1"}, {"virbr0", "192.168.122.1"}, {"eth0", "169.254.3.4"}, {"eth1", "10.0.0.7"}, {"wlan0", "fd00::7"}, {"wlan0", "192.168.1.7"}} {
			all = append(all, localNetwork{n[0], netip.MustParseAddr(n[1])})
		}
		return all
	}
	for listening, want := range map[string]string{"[::]:8032": "http://192.168.1.7:8032", "10.0.0.7:9000": "http://10.0.0.7:9000"} {
		address, greeting, err := lanGreeting(netip.MustParseAddrPort(listening), networks(), "")
		if err != nil || address != want || !strings.HasPrefix(greeting, readyAt(want)) || scan(t, greeting) != want || strings.Contains(greeting, "virbr0") {
			t.Errorf("on %s: %v\n%s", listening, err, greeting)
		}
	}
	const named = "http://karten.local:8032"
	if _, greeting, err := lanGreeting(netip.MustParseAddrPort("[::]:8032"), networks(), named); err != nil || scan(t, greeting) != named {
		t.Errorf("with --public-url: %v, %s", err, greeting)
	}
	if address, greeting, err := lanGreeting(netip.MustParseAddrPort("[::]:8032"), networks()[:1], ""); err != nil || address != "" || !strings.Contains(greeting, "no network") {
		t.Errorf("without a network: %v, %s", err, greeting)
	}
}

func TestLANServesThisMachineToo(t *testing.T) {
	printed, _, _ := start(t, program(t, "serve", "--lan", "--addr", ":0", "--db", "x.db"))
	address, err := url.Parse(printed)
	if err != nil {
		t.Fatal(err)
	}
	got := decoded[app.Address](t, fetch(t, "GET", "http://127.0.0.1:"+address.Port()+"/api/address", "", ""))
	want := app.Address{URL: printed, Implied: true}
	if address.Hostname() == "127.0.0.1" { // this machine is on no network
		want = app.Address{}
	}
	if got != want {
		t.Errorf("links begin with %+v, want %+v", got, want)
	}
}

func TestMetricsStayOffThePublicPort(t *testing.T) {
	public, out, _ := start(t, program(t, "--addr", "127.0.0.1:0", "--metrics-addr", "127.0.0.1:0", "--db", "x.db"))
	if metrics := fetch(t, "GET", nextURL(t, out), "", ""); !strings.Contains(metrics, "# TYPE schafkopf_") {
		t.Errorf("the metrics are %s", metrics)
	}
	if _, reply := send(t, "GET", public+"/metrics", "", http.Header{}); strings.Contains(reply, "# TYPE") {
		t.Errorf("the public port shows %s", reply)
	}
}

func TestLimitsCountTheClientsBehindATrustedProxy(t *testing.T) {
	public, _ := startServer(t, "--db", "x.db", "--max-tables", "1", "--trusted-proxy", "10.0.0.0/8,127.0.0.1")
	for i, c := range []struct {
		client string
		want   int
	}{{"192.0.2.1", http.StatusOK}, {"192.0.2.1", http.StatusTooManyRequests}, {"192.0.2.2", http.StatusOK}} {
		if status, reply := send(t, "POST", public+"/api/tables", "{}", http.Header{"X-Forwarded-For": {c.client}}); status != c.want {
			t.Errorf("table %d: %d %s", i, status, reply)
		}
	}
}

func TestBadServeFlagsSayWhatToDo(t *testing.T) {
	const nowhere = " --redirect-addr= --acme-directory=ftp://127.0.0.1"
	for args, advice := range map[string]string{
		"--lan":                                      "only a port",
		"--lan --domain karten.test" + nowhere:       "either",
		"--domain https://karten.test" + nowhere:     "bare name",
		"--domain 127.0.0.1" + nowhere:               "bare name",
		"--domain karten.test" + nowhere:             "https:// URL",
		"--redirect-addr 127.0.0.1:0":                "need --domain",
		"--metrics-addr 9100":                        "--metrics-addr 127.0.0.1:9000",
		"--max-sockets -1":                           "at least 0",
		"--trusted-proxy nginx":                      "10.0.0.0/8",
		"--public-url https://anna:geheim@x.test":    "such as https://",
		"--log-format xml":                           "text or json",
		"--db postgres://anna:geheim%@127.0.0.1/one": "percent-encoded",
	} {
		out, err := program(t, strings.Fields("serve --addr 127.0.0.1:0 --db x.db "+args)...).CombinedOutput()
		if err == nil || !strings.Contains(string(out), advice) || strings.Contains(string(out), "geheim") {
			t.Errorf("%s: %v, %s", args, err, out)
		}
	}
}

func TestHelpDoesNotShowThePassword(t *testing.T) {
	help := program(t, "serve", "--help")
	help.Env = append(help.Env, databaseVariable+"=postgres://anna:geheim@127.0.0.1/games")
	if out, err := help.CombinedOutput(); err != nil || strings.Contains(string(out), "geheim") {
		t.Errorf("%v, %s", err, out)
	}
}
