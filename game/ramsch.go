package game

import "slices"

func (p *public) settleRamsch() (Result, Outcome) {
	r, o := Result{undeclared: true}, p.announced()
	for seat, taken := range p.taken {
		r.SeatPoints[seat] = taken.Points()
		if taken == 0 {
			o.Jungfrauen++
		}
	}
	seat, reason := p.ramschLoser()
	won := p.rules.data().durchmarsch && r.SeatPoints[seat] >= PointsForSchneider
	if r.Side, r.Reason = []int{seat}, reason; won {
		r.Reason = ReasonDurchmarsch
	}
	r.Price = p.rules.Price(o)
	var side [4]bool
	side[seat] = true
	r.Payout, _ = Payout(side, won, r.Price.Value(), 0)
	return r, o
}

func (p *public) ramschLoser() (int, Reason) {
	order := p.order
	measures := []struct {
		reason Reason
		of     func(taken Cards) int
	}{
		{ReasonMostPoints, Cards.Points},
		{ReasonTieTricks, Cards.Len},
		{ReasonTieTrumps, func(taken Cards) int { return (taken & order.trumps).Len() }},
		{ReasonTieHighestTrump, func(taken Cards) int {
			if trumps := order.Sort(taken & order.trumps); len(trumps) > 0 {
				return 32 - order.Beaters(trumps[0]).Len()
			}
			return 0
		}},
	}
	if p.rules.data().tieByTrump {
		measures = slices.Insert(measures, 1, measures[len(measures)-1])
	}
	tied := []int{0, 1, 2, 3}
	for _, m := range measures {
		most := 0
		for _, seat := range tied {
			most = max(most, m.of(p.taken[seat]))
		}
		if tied = slices.DeleteFunc(tied, func(seat int) bool { return m.of(p.taken[seat]) < most }); len(tied) == 1 {
			return tied[0], m.reason
		}
	}
	trick := p.numPlays / 4
	for !slices.Contains(tied, int(p.leaders[trick])) {
		trick--
	}
	return int(p.leaders[trick]), ReasonTieLaterTrick
}
