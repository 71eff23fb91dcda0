package solver

import (
	"math/rand/v2"
	"testing"
)

// BenchmarkOpeningLeads values every lead of 100 fixed deals.
func BenchmarkOpeningLeads(b *testing.B) {
	const deals = 100
	s := New()
	for b.Loop() {
		s.table.clear()
		rng := rand.New(rand.NewPCG(1, 1))
		for range deals {
			if _, err := s.Values(b.Context(), new(likelyGame(rng))); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(deals*b.N), "ms/deal")
	b.ReportMetric(float64(s.Nodes())/float64(deals*b.N), "nodes/deal")
}
