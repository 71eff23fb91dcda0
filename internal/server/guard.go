package server

import (
	"net/http"
	"time"

	"schafkopf/internal/fault"
)

const contentPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"

// filePatience lets a slow line fetch the largest file.
const filePatience = 5 * time.Minute

// comesFrom recognises the server's own page behind a tunnel or a proxy that rewrites the Host header.
func comesFrom(r *http.Request, publicOrigin string) bool {
	return publicOrigin != "" && r.Header.Get("Origin") == publicOrigin
}

// guard keeps other sites from acting through a visitor's browser, and any client from holding a connection for ever.
func guard(next http.Handler, publicOrigin string) http.Handler {
	origins := http.NewCrossOriginProtection()
	origins.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		writeRefusal(w, fault.New(fault.Forbidden, "cross_origin", "requests from other sites are refused"))
	}))
	protected := origins.Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A socket sheds both deadlines when it takes the connection over.
		connection, now := http.NewResponseController(w), time.Now()
		_, _ = connection.SetReadDeadline(now.Add(requestPatience)), connection.SetWriteDeadline(now.Add(filePatience))
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		if comesFrom(r, publicOrigin) {
			next.ServeHTTP(w, r)
		} else {
			protected.ServeHTTP(w, r)
		}
	})
}
