package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"regexp"
	"time"
)

// shutdownGrace is short because a browser's spare connection, on which nothing
// was ever asked, uses it up. A move that is cut off is sent again by the page.
const shutdownGrace = time.Second

// ports are what a server listens on. Those that the flags do not ask for are nil.
type ports struct {
	public, redirect, metrics net.Listener

	log     *slog.Logger
	servers []*http.Server
	failed  chan error
}

func listen(flags *serveFlags, log *slog.Logger) (*ports, error) {
	p := &ports{log: log, failed: make(chan error, 1)}
	var err error
	p.public, err = listenOn("--addr", flags.addr)
	if err == nil && flags.domain != "" && flags.redirectAddr != "" {
		p.redirect, err = listenOn("--redirect-addr", flags.redirectAddr)
	}
	if err == nil && flags.metricsAddr != "" {
		p.metrics, err = listenOn("--metrics-addr", flags.metricsAddr)
	}
	if err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

// hostName ends in a label with a letter, so that a mistyped IP address is none.
var hostName = regexp.MustCompile(`^([\w-]+\.)*[\w-]*[A-Za-z][\w-]*\.?$`)

// checkAddress refuses what no machine could listen on.
func checkAddress(flag, addr string) error {
	host, port, err := net.SplitHostPort(addr)
	if err == nil {
		_, err = net.LookupPort("tcp", port)
	}
	if err == nil && host != "" && !hostName.MatchString(host) {
		_, err = netip.ParseAddr(host)
	}
	if err != nil {
		return fmt.Errorf("%s takes HOST:PORT with a port up to 65535, such as %[1]s 127.0.0.1:9000, not %q", flag, addr)
	}
	return nil
}

func listenOn(flag, addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if _, unknown := errors.AsType[*net.DNSError](err); unknown {
		return nil, fmt.Errorf("%w\nGive %s a name or an address of this machine", err, flag)
	}
	if errors.Is(err, os.ErrPermission) {
		return nil, fmt.Errorf("%w\nPorts below 1024 need a privilege (on Linux, CAP_NET_BIND_SERVICE); grant it, or choose another port with %s", err, flag)
	}
	if err != nil {
		host, _, _ := net.SplitHostPort(addr)
		return nil, fmt.Errorf("%w\nSchafkopf may be running there already; otherwise choose another address, such as %s %s", err, flag, net.JoinHostPort(host, "0"))
	}
	return listener, nil
}

// serve answers on listener in the background, with HTTPS if secure is not nil.
func (p *ports) serve(listener net.Listener, handler http.Handler, secure *tls.Config) {
	s := &http.Server{
		Handler: handler, TLSConfig: secure, ErrorLog: slog.NewLogLogger(p.log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	p.servers = append(p.servers, s)
	if secure != nil {
		listener = tls.NewListener(listener, secure)
	}
	go func() {
		err := s.Serve(listener)
		select {
		case p.failed <- err:
		default:
		}
	}()
}

// shutDown lets the requests in progress finish, within the grace.
func (p *ports) shutDown() {
	ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	for _, s := range p.servers {
		if s.Shutdown(ctx) != nil {
			_ = s.Close()
		}
	}
}

func (p *ports) close() {
	for _, listener := range []net.Listener{p.public, p.redirect, p.metrics} {
		if listener != nil {
			_ = listener.Close()
		}
	}
}
