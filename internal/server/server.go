// Package server puts HTTP and a WebSocket around the application: it decodes, limits and encodes, and serves the page.
package server

import (
	"io/fs"
	"net/http"
	"net/netip"

	"schafkopf/internal/api"
	"schafkopf/internal/app"
	"schafkopf/internal/fault"
)

// Config is what a server needs. Store and Page are required.
type Config struct {
	app.Config
	Page   fs.FS
	Limits Limits
	// Proxies are believed when they name the client in X-Forwarded-For.
	Proxies []netip.Prefix
}

// Server is an http.Handler.
type Server struct {
	app     *app.App
	handler http.Handler
	clients *clients
	metrics metrics
	senders *crew
}

// New starts an application to serve; Close ends it.
func New(c Config) *Server {
	s := &Server{clients: newClients(c.Limits, c.Proxies), senders: newCrew()}
	s.metrics = newMetrics(func() (int, int) { return s.app.Load() })
	c.Store = meteredStore{c.Store, &s.metrics}
	s.app = app.New(c.Config)

	mux := http.NewServeMux()
	for i := range api.Routes {
		route := &api.Routes[i]
		mux.HandleFunc(route.Method+" "+route.Path, func(w http.ResponseWriter, r *http.Request) { s.serve(w, r, route) })
	}
	mux.HandleFunc("GET /api/tables/{table}/socket", s.socket)
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		s.refuse(w, r, fault.New(fault.NotFound, "no_route", "there is no route %s %.100s", r.Method, r.URL.Path))
	})
	mux.Handle("/", pageHandler(c.Page))
	s.handler = guard(mux, c.Address.URL)
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Close stops the bots and closes the sockets. It leaves the store open.
func (s *Server) Close() {
	s.app.Close()
	s.senders.close()
}
