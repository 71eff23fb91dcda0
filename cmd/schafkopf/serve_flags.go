package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/crypto/acme"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/server"
)

const defaultPort = "8032"

type serveFlags struct {
	addr, metricsAddr, redirectAddr string
	lan, noOpen, public             bool
	publicURL                       string
	domain, acmeDirectory           string
	authority                       string
	db                              databaseFlag
	rules                           game.Rules
	limits                          server.Limits
	proxies                         proxiesFlag
	logFormat                       string
	retain                          retentionFlag
}

func (f *serveFlags) add(cmd *cobra.Command) {
	set := cmd.Flags()
	set.SortFlags = false
	set.StringVar(&f.addr, "addr", "127.0.0.1:"+defaultPort, "`HOST:PORT` to listen on; port 0 takes a free one")
	set.BoolVar(&f.noOpen, "no-open", false, "do not open the browser")
	f.db.add(cmd, "SQLite `FILE` or postgres:// URL that keeps the games")
	set.Var(&f.retain, "retain", "delete rounds, players and reviews that have not been used for this `TIME`, such as 365d (default: keep everything)")
	addRulesFlag(cmd, &f.rules, "that the first screen offers")
	set.BoolVar(&f.public, "public", false, "let strangers meet at open tables, and keep a leaderboard")
	set.BoolVar(&f.lan, "lan", false, "let the home network in, and print the address as a QR code")
	set.StringVar(&f.publicURL, "public-url", "", "`URL` at which friends reach this server, for links and QR codes")
	set.StringVar(&f.domain, "domain", "", "serve HTTPS for `NAME` on port 443; this accepts the certificate authority's terms")
	set.StringVar(&f.acmeDirectory, "acme-directory", acme.LetsEncryptURL, "with --domain, the certificate authority's `URL`")
	set.StringVar(&f.redirectAddr, "redirect-addr", ":80", "with --domain, the `HOST:PORT` that redirects HTTP to HTTPS; empty for none")
	set.Var(&f.proxies, "trusted-proxy", "`ADDRESS` or network of a reverse proxy whose X-Forwarded-For is believed; may be repeated")
	addCountFlag(cmd, &f.limits.Tables, "max-tables", server.DefaultLimits.Tables, 0, unlimited, "a client may open `N` tables at once, and as many each hour; 0 for no limit")
	addCountFlag(cmd, &f.limits.Sockets, "max-sockets", server.DefaultLimits.Sockets, 0, unlimited, "a client may hold `N` sockets; 0 for no limit")
	set.StringVar(&f.metricsAddr, "metrics-addr", "", "`HOST:PORT` that serves Prometheus metrics at /metrics (default none)")
	set.StringVar(&f.logFormat, "log-format", "text", "`FORMAT` of the log on standard error: text or json")
	complete(cmd, "log-format", []string{"text", "json"}, cobra.ShellCompDirectiveNoFileComp)
}

// settle checks the flags against each other, and fills in the defaults that depend on others.
func (f *serveFlags) settle(given func(flag string) bool) (err error) {
	if given("public-url") {
		if f.publicURL, err = publicOrigin(f.publicURL); err != nil {
			return err
		}
	}
	switch {
	case f.logFormat != "text" && f.logFormat != "json":
		return fmt.Errorf("--log-format is text or json, not %q", f.logFormat)
	case f.lan && given("domain"):
		return errors.New("choose either --lan, for the home network, or --domain, for the internet")
	case given("domain"):
		if !given("addr") {
			f.addr = ":443"
		}
		if f.domain, err = domainName(f.domain); err != nil {
			return err
		}
		if f.authority, err = authorityHost(f.acmeDirectory); err != nil {
			return err
		}
	case given("acme-directory") || given("redirect-addr"):
		return errors.New("--acme-directory and --redirect-addr need --domain NAME")
	case f.lan && !given("addr"):
		f.addr = ":" + defaultPort
	}
	return f.checkAddresses()
}

func (f *serveFlags) checkAddresses() error {
	err := checkAddress("--addr", f.addr)
	if f.redirectAddr != "" {
		err = errors.Join(err, checkAddress("--redirect-addr", f.redirectAddr))
	}
	if f.metricsAddr != "" {
		err = errors.Join(err, checkAddress("--metrics-addr", f.metricsAddr))
	}
	if host, _, _ := net.SplitHostPort(f.addr); f.lan && (strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()) {
		err = errors.Join(err, errLoopbackLAN)
	}
	return err
}

func (f *serveFlags) publicConfig() *app.PublicConfig {
	if !f.public {
		return nil
	}
	return new(app.DefaultPublic)
}

func (f *serveFlags) logger(w io.Writer) *slog.Logger {
	if f.logFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, nil))
	}
	return slog.New(slog.NewTextHandler(w, nil))
}

// retentionFlag is a duration that may be given in days.
type retentionFlag time.Duration

func (*retentionFlag) Type() string { return "duration" }

func (f *retentionFlag) String() string {
	if *f == 0 {
		return ""
	}
	return time.Duration(*f).String()
}

func (f *retentionFlag) Set(text string) error {
	d, err := time.ParseDuration(text)
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 16)
		d = time.Duration(days) * 24 * time.Hour
	}
	if err != nil || d < 0 {
		return errors.New("give a time with its unit, such as 365d or 48h; 0 keeps everything")
	}
	*f = retentionFlag(d)
	return nil
}

type proxiesFlag []netip.Prefix

func (*proxiesFlag) Type() string { return "networks" }

func (f *proxiesFlag) String() string { return strings.Trim(fmt.Sprint([]netip.Prefix(*f)), "[]") }

func (f *proxiesFlag) Set(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		if addr, err := netip.ParseAddr(text); err == nil {
			*f = append(*f, netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen()))
		} else if network, err := netip.ParsePrefix(text); err == nil {
			*f = append(*f, network.Masked())
		} else {
			return errors.New("give an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8")
		}
	}
	return nil
}
