package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/net/idna"
)

// domainName returns the name as a certificate spells it.
func domainName(given string) (string, error) {
	name, err := idna.Registration.ToASCII(strings.ToLower(strings.TrimSuffix(given, ".")))
	if err != nil || !strings.Contains(name, ".") || net.ParseIP(name) != nil {
		return "", fmt.Errorf("--domain takes a bare name, such as karten.example.org, not %q", given)
	}
	return name, nil
}

func authorityHost(directory string) (string, error) {
	authority, err := url.Parse(directory)
	if err != nil || authority.Scheme != "https" || authority.Host == "" {
		return "", fmt.Errorf("--acme-directory takes an https:// URL, not %q", directory)
	}
	return authority.Host, nil
}

func secureOrigin(domain string, listening net.Addr) string {
	return strings.TrimSuffix(fmt.Sprintf("https://%s:%d", domain, listening.(*net.TCPAddr).Port), ":443")
}

// serveDomain serves HTTPS with a certificate that it fetches, keeps and renews.
func serveDomain(ctx context.Context, flags *serveFlags, p *ports, handler http.Handler) error {
	// A folder for each authority, so that a trial certificate does not outlive the trial.
	folder := filepath.Join(flags.db.dataFolder(), "certificates", url.QueryEscape(flags.authority))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return fmt.Errorf("cannot keep certificates: %w", err)
	}
	manager := &autocert.Manager{
		Prompt:     autocert.AcceptTOS,
		HostPolicy: autocert.HostWhitelist(flags.domain),
		Cache:      autocert.DirCache(folder),
		Client:     &acme.Client{DirectoryURL: flags.acmeDirectory},
	}
	p.serve(p.public, handler, manager.TLSConfig())
	if p.redirect != nil {
		p.serve(p.redirect, manager.HTTPHandler(redirectTo(secureOrigin(flags.domain, p.public.Addr()))), nil)
	}
	go watchCertificate(ctx, manager, flags.domain, p.log)
	return nil
}

func redirectTo(origin string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, origin+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusPermanentRedirect)
	})
}
