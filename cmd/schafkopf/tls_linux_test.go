package main

import (
	"bufio"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

func loopback(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func freePort(t *testing.T) int {
	t.Helper()
	listener := loopback(t)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// startPebble runs a certificate authority that finds every name on loopback and checks the challenges there.
// Its certificates last for life. The programs that the test starts trust it by SSL_CERT_FILE, which Linux alone reads.
func startPebble(t *testing.T, httpPort, tlsPort int, life time.Duration) (*httptest.Server, *x509.CertPool) {
	t.Helper()
	names := &dns.Server{Listener: loopback(t), Handler: dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if q := query.Question[0]; q.Qtype == dns.TypeA {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: q.Qtype, Class: q.Qclass}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply)
	})}
	go func() { _ = names.ActivateAndServe() }()
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	quiet, memory := log.New(io.Discard, "", 0), db.NewMemoryStore()
	issuer := ca.New(quiet, memory, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: uint64(life.Seconds())}})
	validator := va.New(quiet, httpPort, tlsPort, false, names.Listener.Addr().String(), memory)
	front := wfe.New(quiet, memory, validator, issuer, []string{"pebble.test"}, false, false, 1, 1)
	pebble := httptest.NewTLSServer(front.Handler())
	t.Cleanup(pebble.Close)
	trusted := filepath.Join(t.TempDir(), "pebble.pem")
	if err := os.WriteFile(trusted, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pebble.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SSL_CERT_FILE", trusted)
	roots := x509.NewCertPool()
	roots.AddCert(issuer.GetRootCert(0).Cert)
	return pebble, roots
}

func TestADomainGetsACertificateAndKeepsIt(t *testing.T) {
	httpPort, tlsPort := freePort(t), freePort(t)
	pebble, roots := startPebble(t, httpPort, tlsPort, 90*24*time.Hour)
	folder := t.TempDir()
	browser := &http.Client{Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true, ForceAttemptHTTP2: true,
		DialContext: func(ctx context.Context, network, addr string) (net.Conn, error) {
			_, port, _ := net.SplitHostPort(addr)
			return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+port)
		},
	}}
	plain, secure := ":"+strconv.Itoa(httpPort), ":"+strconv.Itoa(tlsPort)

	visit := func() *x509.Certificate {
		t.Helper()
		origin, _, kill := start(t, program(t, "serve", "--domain", "Karten.test", "--acme-directory", pebble.URL+wfe.DirectoryPath,
			"--addr", "127.0.0.1"+secure, "--redirect-addr", "127.0.0.1"+plain, "--db", filepath.Join(folder, "games.db")))
		defer kill()
		resp, err := browser.Get("http://karten.test" + plain + "/healthz?a=b")
		if err != nil {
			t.Fatal(err)
		}
		defer resp.Body.Close()
		if resp.StatusCode != http.StatusOK || resp.ProtoMajor != 2 || resp.Request.URL.String() != origin+"/healthz?a=b" {
			t.Fatalf("%s %s at %s; the server is at %s", resp.Proto, resp.Status, resp.Request.URL, origin)
		}
		if other, err := browser.Get("https://other.test" + secure); err == nil {
			_ = other.Body.Close()
			t.Error("another name got a certificate")
		}
		return resp.TLS.PeerCertificates[0]
	}
	first := visit()
	pebble.Close()
	if !visit().Equal(first) {
		t.Error("the certificate changed with the restart")
	}
}

func TestACertificateThatIsNotRenewedIsReported(t *testing.T) {
	tlsPort := freePort(t)
	pebble, _ := startPebble(t, freePort(t), tlsPort, 12*time.Second)
	server := program(t, "serve", "--domain", "karten.test", "--acme-directory", pebble.URL+wfe.DirectoryPath,
		"--addr", "127.0.0.1:"+strconv.Itoa(tlsPort), "--redirect-addr=", "--db", "games.db")
	stderr, err := server.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, server)
	defer time.AfterFunc(time.Minute, func() { _ = server.Process.Kill() }).Stop()
	lines := bufio.NewScanner(stderr)
	readUntil := func(want string) {
		t.Helper()
		for lines.Scan() {
			if strings.Contains(lines.Text(), want) {
				return
			} else if strings.Contains(lines.Text(), "certificate ready") {
				t.Error(lines.Text())
			}
		}
		t.Fatalf("the log never said %s", want)
	}
	readUntil(`INFO msg="certificate ready`)
	pebble.Close()
	readUntil(`ERROR msg="certificate not renewed`)
	readUntil(`ERROR msg="certificate expired`)
	readUntil(`ERROR msg="certificate expired`)
}
