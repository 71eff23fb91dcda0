package tournament

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

var seeds = flag.Int("seeds", 3, "how many seeds each field is drawn with")

func fieldOf(entrants int) (field []int) {
	for i := range entrants {
		field = append(field, 10+3*i)
	}
	return field
}

// drawAll draws round by round as a tournament does, following a plan while it fits.
func drawAll(field []int, rounds int, seed uint64) (drawn []Seating) {
	rng := rand.New(rand.NewPCG(seed, 17))
	var plan []Seating
	for len(drawn) < rounds {
		if !fits(plan, field, drawn) {
			plan = Draw(field, drawn, rounds-len(drawn), rng)
		}
		drawn, plan = append(drawn, plan[0]), plan[1:]
	}
	return drawn
}

// inspect counts without the draw's own bookkeeping.
func inspect(t *testing.T, field []int, drawn []Seating) (repeats, spread int) {
	met, turns := map[[2]int]bool{}, make([]int, len(field))
	for _, seating := range drawn {
		if len(seating) != len(field)/4 || !slices.Equal(slices.Sorted(slices.Values(slices.Concat(seating...))), field) {
			t.Fatalf("%v does not seat %v", seating, field)
		}
		for _, table := range seating {
			if len(table) < 4 || len(table) > 5 && !slices.Contains([]int{6, 7, 11}, len(field)) {
				t.Fatalf("%d entrants have a table of %d", len(field), len(table))
			}
			for _, a := range table {
				if len(table) > 4 {
					turns[slices.Index(field, a)]++
				}
				for _, b := range table {
					if a < b && met[[2]int{a, b}] {
						repeats++
					}
					met[[2]int{a, b}] = true
				}
			}
		}
	}
	return repeats, slices.Max(turns) - slices.Min(turns)
}

func TestNobodyMeetsTwiceWhereThatIsPossible(t *testing.T) {
	for _, c := range [][2]int{{16, 5}, {20, 4}, {20, 5}, {21, 3}, {24, 5}, {25, 4}, {25, 5}, {27, 3}, {28, 6}, {32, 7}, {42, 3}, {42, 6}, {43, 5}, {200, 3}, {203, 12}, {1000, 3}} {
		t.Run(fmt.Sprint(c[0], "x", c[1]), func(t *testing.T) {
			// With five tables, the five of one round must go to one each, so one of them is among five again.
			allowed := 1
			if c[0] == 21 {
				allowed = 2
			}
			for seed := range uint64(*seeds) {
				field := fieldOf(c[0])
				if repeats, spread := inspect(t, field, drawAll(field, c[1], seed)); repeats > 0 || spread > allowed {
					t.Errorf("seed %d: %d repeats, and turns at a table of five differ by %d", seed, repeats, spread)
				}
			}
		})
	}
}

// A table of the second round takes its players from as many of the first as it can, which gives the fewest repeats that there are.
func TestSmallFieldsRepeatAsLittleAsTheyCan(t *testing.T) {
	for entrants, fewest := range map[int]int{4: 6, 5: 10, 6: 15, 7: 21, 8: 4, 9: 6, 10: 8, 11: 10, 12: 3, 13: 4, 14: 5, 15: 6, 17: 1, 18: 2, 19: 3} {
		field := fieldOf(entrants)
		drawn := drawAll(field, 2, 1)
		if repeats, _ := inspect(t, field, drawn); repeats != fewest || len(Repeats(drawn[1], drawn[:1])) != fewest {
			t.Errorf("%d entrants: %d repeats, want %d", entrants, repeats, fewest)
		}
	}
}

func TestDrawGoesOnWithAnotherField(t *testing.T) {
	field := fieldOf(44)
	drawn := drawAll(field[:41], 2, 1)
	next := Draw(field[2:], drawn, 1, rand.New(rand.NewPCG(1, 1)))
	if repeats := Repeats(next[0], drawn); len(repeats) > 0 {
		t.Error(repeats)
	}
	inspect(t, field[2:], next)
}

func BenchmarkDraw(b *testing.B) {
	for _, c := range [][2]int{{200, 3}, {42, 3}, {16, 5}, {20, 5}, {1000, 12}, {40, 12}} {
		b.Run(fmt.Sprint(c[0], "x", c[1]), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				drawAll(fieldOf(c[0]), c[1], seed)
			}
		})
	}
}
