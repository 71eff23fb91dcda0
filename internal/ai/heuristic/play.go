package heuristic

import "schafkopf/game"

// leadScore ranks the leads: the declaring side draws trumps and then cashes
// its Sauen; the defence searches, cashes, and leads low from a short suit.
func (p *position) leadScore(c game.Card) float64 {
	if p.trumps.Has(c) {
		return p.trumpLeadScore(c)
	}
	suit := p.order.Group(c)
	points, length := float64(c.Points()), float64((p.hand & suit).Len())
	switch {
	case suit == p.calledSuit && !p.declaring:
		// With few cards of the suit out, the partner is likely to trump.
		return 60 + when((p.unseen&suit).Len() <= 3, 2*points) - points
	case suit == p.calledSuit && p.opposingTrumps() != 0:
		return -5 - points/4
	case p.higher(c) == 0 && p.flaws.Hasty:
		return 70 + points
	}
	wins := p.sideWins(suit, c, p.seat)
	return 20*wins + (2*wins-1)*points - length + when(p.higher(c) == 0, 5.0)
}

func (p *position) trumpLeadScore(c game.Card) float64 {
	points, higher := float64(c.Points()), p.higher(c)
	opposing, own := p.opposingTrumps().Len(), (p.hand & p.trumps).Len()
	switch {
	case p.contract.Tout && p.declaring:
		return 100 - float64(higher)
	case opposing == 0:
		return 8 - when(p.unseen&p.trumps != 0, 20.0)
	case !p.declaring:
		return -10 - points + when(higher == 0 && own >= opposing, 50.0)
	case higher == 0:
		return 50 + points
	case own == 1 && p.seat == p.contract.Declarer:
		return -points
	}
	// A middling trump forces out a high one, and gives few points away.
	return 40 - when(rich.Has(c), 35.0) - points/2 + when(courts.Has(c), 2.0)
}

// followScore weighs what a card gains in this trick against what it could still do.
func (p *position) followScore(c game.Card) float64 {
	top, holder := p.top, p.topSeat
	if p.order.Beaters(top).Has(c) {
		top, holder = c, p.seat
	}
	wins := p.sideWins(p.follow, top, holder)
	if p.contract.Tout {
		return 1000*wins + float64(p.order.Beaters(c).Len()) - when(p.higher(c) == 0, 50.0)
	}
	const pointsPerCard = 3.5
	stake := float64(p.trick.Points()+c.Points()) + pointsPerCard*float64(3-p.place)
	if p.flaws.Stingy && holder != p.seat && wins > 0.5 {
		stake -= 1.2 * float64(c.Points())
	}
	return (2*wins-1)*stake - p.worthKeeping(c)
}

// sideWins estimates the chance that this side gets a trick that holder has with top.
func (p *position) sideWins(follow game.Cards, top game.Card, holder int) float64 {
	wins := p.friendship[holder]
	if p.flaws.Hasty && p.place > 0 {
		return wins
	}
	for steps := 1; steps < 4-p.place; steps++ {
		seat := p.behind(steps)
		friend, beats := p.friendship[seat], p.canBeat(seat, follow, top)
		// A friend who can beat this card may yet be beaten himself.
		wins += beats * (0.7*friend*(1-wins) - (1-friend)*wins)
	}
	return wins
}

// worthKeeping estimates in card points what a card brings in later tricks.
func (p *position) worthKeeping(c game.Card) float64 {
	points, higher := float64(c.Points()), float64(p.higher(c))
	if p.trumps.Has(c) {
		// Of trumps that are equal against the unseen ones, the lowest goes first.
		return 6 + 20/(1+0.6*higher) - float64(p.order.Beaters(c).Len())/50
	}
	suit := p.order.Group(c)
	own := p.hand & suit
	if higher == 0 {
		return points * (0.2 + 0.15*float64(min((p.unseen&suit).Len(), 4)))
	}
	// The last card of a suit stands in the way of trumping it.
	shortens := when(p.hand&p.trumps != 0, (1.5+when(suit == p.calledSuit && !p.declaring, 4.0))/float64(own.Len()))
	guardsTen := when(own.Len() == 2 && own&^c.Set()&game.Ten.Cards() != 0, 1.5)
	return guardsTen - shortens - higher/20
}

// avoidScore ranks the cards where each plays for himself and the most points
// lose: stay under the trick, and be rid of what would take a later one.
func (p *position) avoidScore(c game.Card) float64 {
	follow := p.follow
	if p.place == 0 {
		follow = p.order.Group(c)
	}
	takes := when(p.place == 0 || p.order.Beaters(p.top).Has(c), 1.0)
	for steps := 1; steps < 4-p.place; steps++ {
		// The others duck when they can.
		seat := p.behind(steps)
		takes *= 1 - p.canBeat(seat, follow, c)*max(p.lacks(seat, follow&^p.order.Beaters(c)), 0.3)
	}
	points := float64(c.Points())
	danger := (8 + when(p.trumps.Has(c), 10.0)) / (1 + 0.5*float64(p.higher(c)))
	return danger + points/2 - takes*(float64(p.trick.Points()+7*(3-p.place))+1.5*points)
}
