package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"log/slog"
	"time"

	"golang.org/x/crypto/acme/autocert"
)

const certificateAdvice = "; check that the domain points here, that port 443 is open, and that the certificate authority can be reached"

// watchCertificate asks for the certificate as a browser would, so that the first guest need not wait and the
// host learns of a mistake at once. It goes on asking, since autocert fails to renew in silence and serves what it has.
func watchCertificate(ctx context.Context, manager *autocert.Manager, domain string, log *slog.Logger) {
	hello := &tls.ClientHelloInfo{ServerName: domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	log = log.With("domain", domain)
	var announced *x509.Certificate
	for {
		pause := time.Hour
		if certificate, err := manager.GetCertificate(hello); err != nil {
			log.Error("no certificate"+certificateAdvice, "error", err)
		} else {
			leaf := certificate.Leaf
			life, left := leaf.NotAfter.Sub(leaf.NotBefore), time.Until(leaf.NotAfter)
			switch {
			case left <= 0:
				log.Error("certificate expired, so browsers refuse the page"+certificateAdvice, "expired", leaf.NotAfter)
			case left < overdueAt(life):
				log.Error("certificate not renewed"+certificateAdvice, "expires", leaf.NotAfter)
			case !leaf.Equal(announced):
				log.Info("certificate ready", "expires", leaf.NotAfter)
				announced = leaf
			}
			pause = min(pause, max(life/20, 100*time.Millisecond))
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

// overdueAt is the time left at which a renewal has failed. Autocert renews with a third of
// the life left, or 30 days if that is less, and puts it off by up to a tenth of that.
func overdueAt(life time.Duration) time.Duration { return min(life/3, 30*24*time.Hour) / 5 * 4 }
