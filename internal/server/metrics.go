package server

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"schafkopf/internal/app"
)

type metrics struct {
	registry *prometheus.Registry
	sockets  prometheus.Gauge
	events   prometheus.Counter
	refusals *prometheus.CounterVec
	storing  prometheus.Histogram
}

func newMetrics(load func() (rounds, experts int)) metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("schafkopf_", registry))
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "tables", Help: "Rounds in memory."}, func() float64 { n, _ := load(); return float64(n) })
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "experts", Help: "Expert bots that think or wait to."}, func() float64 { _, n := load(); return float64(n) })
	return metrics{
		registry: registry,
		sockets:  add.NewGauge(prometheus.GaugeOpts{Name: "sockets", Help: "Open WebSockets."}),
		events:   add.NewCounter(prometheus.CounterOpts{Name: "events_total", Help: "Events stored."}),
		refusals: add.NewCounterVec(prometheus.CounterOpts{Name: "refusals_total", Help: "Requests refused, by code."}, []string{"code"}),
		storing:  add.NewHistogram(prometheus.HistogramOpts{Name: "store_seconds", Help: "Time to store a change."}),
	}
}

type meteredStore struct {
	app.Store
	metrics *metrics
}

func (s meteredStore) Commit(c *app.Commit) error {
	defer prometheus.NewTimer(s.metrics.storing).ObserveDuration()
	err := s.Store.Commit(c)
	for i := 0; i < len(c.Appends) && err == nil; i++ {
		s.metrics.events.Add(float64(len(c.Appends[i].Entries)))
	}
	return err
}

// Metrics serves Prometheus metrics. It is no part of the public routes.
func (s *Server) Metrics() http.Handler {
	return promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{})
}
