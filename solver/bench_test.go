package solver_test

import (
	"math/rand/v2"
	"testing"

	"schafkopf/game"
	"schafkopf/solver"
)

// BenchmarkOpeningLeads values every lead of 100 fixed deals.
func BenchmarkOpeningLeads(b *testing.B) {
	const deals = 100
	var nodes uint64
	for b.Loop() {
		s, rng := solver.New(), rand.New(rand.NewPCG(1, 1))
		for range deals {
			must(s.Values(b.Context(), new(declared(game.Rules{}, game.Rufspiel, false)(rng))))
		}
		nodes = s.Nodes()
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(deals*b.N), "ms/deal")
	b.ReportMetric(float64(nodes)/deals, "nodes/deal")
}
