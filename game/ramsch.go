package game

import "slices"

func (p *public) settleRamsch() Result {
	r := Result{undeclared: true}
	jungfrauen := 0
	for seat, taken := range p.taken {
		r.SeatPoints[seat] = taken.Points()
		if taken == 0 {
			jungfrauen++
		}
	}
	seat, reason := p.ramschLoser()
	won := p.rules.data().durchmarsch && r.SeatPoints[seat] >= PointsForSchneider
	if r.Side, r.Reason = []int{seat}, reason; won {
		r.Reason = ReasonDurchmarsch
	}
	r.Price = p.rules.Price(Outcome{Kind: p.contract.Kind, Jungfrauen: jungfrauen, Knocks: int(p.knocks.n)})
	var side [4]bool
	side[seat] = true
	r.Payout, _ = Payout(side, won, r.Price.Value(), 0)
	return r
}

func (p *public) ramschLoser() (int, Reason) {
	measures := []struct {
		reason Reason
		of     func(seat int) int
	}{
		{ReasonMostPoints, func(seat int) int { return p.taken[seat].Points() }},
		{ReasonTieTricks, func(seat int) int { return p.taken[seat].Len() }},
		{ReasonTieTrumps, func(seat int) int { return (p.taken[seat] & p.order.trumps).Len() }},
		{ReasonTieHighestTrump, func(seat int) int {
			if trumps := p.order.Sort(p.taken[seat] & p.order.trumps); len(trumps) > 0 {
				return 32 - p.order.Beaters(trumps[0]).Len()
			}
			return 0
		}},
	}
	tied := []int{0, 1, 2, 3}
	for _, m := range measures {
		most := m.of(slices.MaxFunc(tied, func(a, b int) int { return m.of(a) - m.of(b) }))
		if tied = slices.DeleteFunc(tied, func(seat int) bool { return m.of(seat) < most }); len(tied) == 1 {
			return tied[0], m.reason
		}
	}
	trick := p.numPlays / 4
	for !slices.Contains(tied, int(p.leaders[trick])) {
		trick--
	}
	return int(p.leaders[trick]), ReasonTieLaterTrick
}
