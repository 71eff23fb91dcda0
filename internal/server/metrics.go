package server

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry        *prometheus.Registry
	tables, sockets prometheus.Gauge
	events          prometheus.Counter
	refusals        *prometheus.CounterVec
	storing         prometheus.Histogram
}

func newMetrics(s *Server) metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("schafkopf_", registry))
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "experts", Help: "Expert bots that think or wait to."}, func() float64 { return float64(s.pool.thinkers.Load()) })
	return metrics{
		registry: registry,
		tables:   add.NewGauge(prometheus.GaugeOpts{Name: "tables", Help: "Tables in memory."}),
		sockets:  add.NewGauge(prometheus.GaugeOpts{Name: "sockets", Help: "Open WebSockets."}),
		events:   add.NewCounter(prometheus.CounterOpts{Name: "events_total", Help: "Events stored."}),
		refusals: add.NewCounterVec(prometheus.CounterOpts{Name: "refusals_total", Help: "Requests refused, by code."}, []string{"code"}),
		storing:  add.NewHistogram(prometheus.HistogramOpts{Name: "store_seconds", Help: "Time to store a change."}),
	}
}

// Metrics serves Prometheus metrics. It is no part of the public routes.
func (s *Server) Metrics() http.Handler {
	return promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{})
}
