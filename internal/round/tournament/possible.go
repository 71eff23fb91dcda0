package tournament

import (
	"slices"

	"schafkopf/game"
)

// prices are what the games under some rules can be worth.
type prices struct {
	// step divides every value.
	step, highest int
	// least is the least that the winners of one deal write together under Plus.
	least int
}

func pricesOf(rules game.Rules) prices {
	p := prices{least: maxPoints}
	if rules.ThrowsIn() {
		p.least = 0
	}
	for _, k := range rules.Traits() {
		if k.Draw {
			p.least = 0
		}
		for _, o := range outcomesOf(k) {
			value := rules.Price(o).Value()
			p.step, p.highest, p.least = gcd(p.step, value), max(p.highest, value), min(p.least, value*k.Declarers)
		}
	}
	return p
}

// outcomesOf lists a kind's cheapest and dearest outcomes, and each step between them but the doublings.
func outcomesOf(k game.Traits) (all []game.Outcome) {
	for _, tout := range []bool{false, k.Tout} {
		for _, run := range append([]int{k.FixedLaufende}, k.Laufende...) {
			for _, herz := range []bool{false, k.HerzSolo} {
				plain := game.Outcome{Kind: k.Kind, Tout: tout, Laufende: run, HerzSolo: herz}
				schneider, dearest := plain, plain
				schneider.Schneider, dearest.Schwarz, dearest.Doublings = k.Schneider, k.Schneider, k.Doublings
				if k.Jungfrauen {
					dearest.Jungfrauen = tableSize - 1
				}
				all = append(all, plain, schneider, dearest)
			}
		}
	}
	return all
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// allCount reports whether each of a table's deals counts for all four who play it.
// That fails where some have had their share while others still lack theirs.
func (t *Tournament) allCount(table Table, played int) bool {
	n := len(table.Entrants)
	// In n deals each plays four, so all are level after each full turn.
	return len(table.Left) == 0 && (played*tableSize == n*t.Deals || played <= t.Deals/tableSize*n || n == tableSize)
}

// zeroSum reports whether the totals of a table that has played all its deals must sum to zero.
func (t *Tournament) zeroSum(table Table, due int) bool {
	return t.Scoring == Sum && t.Rules.Ante() == 0 && t.allCount(table, due)
}

// checkTotals refuses totals that no deals under the tournament's rules can give.
func (t *Tournament) checkTotals(table Table, points []int, played int) error {
	p, ante, own := pricesOf(t.Rules), t.Rules.Ante(), min(played, t.Deals)
	// A soloist wins or pays the value three times, and a Stock that is lost again and again has no bound.
	step, lowest, highest := gcd(p.step, ante), -3*p.highest*own, 3*p.highest*own
	if t.Scoring == Plus {
		step, lowest, highest = p.step, 0, p.highest*own
	} else if ante > 0 {
		lowest, highest = -maxPoints, maxPoints
	}
	step, sum := max(step, 1), 0
	for i, total := range points {
		name := t.namesAt(table)[i]
		if total < lowest || total > highest {
			return invalid("totals_range", "%s can have from %d to %d points, not %d", name, lowest, highest, total)
		} else if total%step != 0 {
			return invalid("totals_step", "every price is a multiple of %d, so %s cannot have %d", step, name, total)
		}
		sum += total
	}
	uneven := func(total int) bool { return (total-points[0])%(2*step) != 0 }
	switch allCount := t.allCount(table, played); {
	case t.Scoring == Plus:
		if allCount && sum < p.least*played {
			return invalid("totals_too_low", "%d deals give their winners at least %d points, not %d", played, p.least*played, sum)
		}
	case !allCount:
		// The sum is what fell away in deals that counted for only some of their players.
		surplus := played*tableSize - (len(table.Entrants)-len(table.Left))*own
		if most := 3 * p.highest * surplus; len(table.Left) == 0 && ante == 0 && surplus > 0 && max(sum, -sum) > most {
			return invalid("totals_sum", "the totals sum to %d, and the deals that do not count explain at most %d either way", sum, most)
		}
	case ante == 0 && sum != 0:
		return invalid("totals_sum", "the totals must sum to zero, not to %d", sum)
	case ante > 0 && (sum > 0 || sum%(tableSize*ante) != 0):
		return invalid("totals_sum", "the totals sum to %d, but only what is left in the Stock can be missing, which is a multiple of %d", sum, tableSize*ante)
	case len(points) == tableSize && slices.ContainsFunc(points, uneven):
		// Each of four wins or pays every game's value once or three times.
		return invalid("totals_parity", "the totals of four players differ by multiples of %d: two of these are wrong", 2*step)
	}
	return nil
}
