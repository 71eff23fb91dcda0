package main

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"schafkopf/internal/app"
)

// publicOrigin returns --public-url as a browser spells it in the Origin header.
func publicOrigin(given string) (string, error) {
	u, err := url.Parse(given)
	if err == nil && u.User == nil && (u.Path == "" || u.Path == "/") && u.RawQuery == "" && u.Fragment == "" {
		usual, isWeb := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
		if host, ok := originHost(u); ok && isWeb {
			return u.Scheme + "://" + strings.TrimSuffix(host, usual), nil
		}
	}
	// The value is not quoted, since it may hold a password.
	return "", errors.New("--public-url takes http:// or https://, a host and at most a port, such as https://karten.example.org")
}

func originHost(u *url.URL) (host string, ok bool) {
	if addr, err := netip.ParseAddr(u.Hostname()); err == nil {
		host, ok = addr.String(), addr.Zone() == "" && !addr.IsUnspecified()
		if addr.Is6() {
			host = "[" + host + "]"
		}
	} else {
		host, err = idna.Lookup.ToASCII(u.Hostname())
		ok = err == nil && utf8.ValidString(u.Hostname()) && hostName.MatchString(host)
	}
	if u.Port() == "" {
		return host, ok
	}
	port, err := strconv.ParseUint(u.Port(), 10, 16)
	return fmt.Sprint(host, ":", port), ok && err == nil && port > 0
}

// addresses are where players find a server.
type addresses struct {
	// own is for a browser on this machine.
	own      string
	public   app.Address
	greeting string
}

// addresses returns those of the server that listens on addr.
func (f *serveFlags) addresses(addr net.Addr) (a addresses, err error) {
	listening := addr.(*net.TCPAddr).AddrPort()
	a.own, a.greeting = "http://"+addr.String(), readyAt("http://"+addr.String())
	if listening.Addr().IsUnspecified() {
		a.own = fmt.Sprint("http://127.0.0.1:", listening.Port())
	}
	var implied string
	switch {
	case f.lan:
		implied, a.greeting, err = lanGreeting(listening, localNetworks(), f.publicURL)
	case f.domain != "":
		implied = secureOrigin(f.domain, addr)
		a.greeting = readyAt(implied)
	}
	if implied != "" {
		a.own, a.public = implied, app.Address{URL: implied, Implied: true}
	}
	if f.publicURL != "" {
		a.public = app.Address{URL: f.publicURL}
		a.greeting += "Friends reach it at " + f.publicURL + "\n"
	}
	return a, err
}

func readyAt(url string) string { return "Schafkopf is ready at " + url + "\n" }
