package heuristic

import "schafkopf/game"

var (
	// rich cards are worth ten points or more.
	rich   = game.Sau.Cards() | game.Ten.Cards()
	courts = game.Ober.Cards() | game.Unter.Cards()
)

// position is what a player has in mind when a card is due.
type position struct {
	view     *game.View
	contract game.Contract
	order    *game.Order
	flaws    Flaws

	seat                int
	hand, legal, unseen game.Cards
	trumps              game.Cards
	called              game.Cards // the called card
	calledSuit          game.Cards // its suit, until that has been led
	handSize            int        // as dealt
	void                [4]game.Cards

	declaring bool
	// friendship is the chance that a seat is on this player's side.
	friendship [4]float64

	place   int // how many cards lie in the trick
	trick   game.Cards
	follow  game.Cards
	top     game.Card
	topSeat int
}

func read(v *game.View) position {
	p := position{
		view: v, order: v.Order(), seat: v.Seat(), hand: v.Hand(), legal: v.Cards(), unseen: v.Unseen(),
		trumps: v.Order().Trumps(), handSize: v.Rules().Deck().Len() / 4, place: v.NumPlays() % 4,
	}
	p.contract, _ = v.Contract()
	if called, ok := p.contract.Called(); ok {
		p.called, p.calledSuit = called.Set(), when(v.Bound() != 0, p.order.Group(called))
	}
	for seat := range p.void {
		p.void[seat] = v.Void(seat)
	}
	for i := range p.place {
		c, seat := v.PlayAt(v.NumPlays() - p.place + i)
		if i == 0 {
			p.follow = p.order.Group(c)
		}
		if i == 0 || p.order.Beaters(p.top).Has(c) {
			p.top, p.topSeat = c, seat
		}
		p.trick |= c.Set()
	}
	p.readSides()
	return p
}

// readSides fills in what is certain, and guesses the rest from the play.
func (p *position) readSides() {
	sides := p.view.Sides()
	p.declaring = sides[p.seat] == game.SideDeclaring
	var odds [4]float64
	total := 0.0
	for seat, side := range sides {
		if side == game.SideUnknown && p.contract.HasDeclarer() {
			odds[seat] = p.partnerOdds(seat)
			total += odds[seat]
		}
	}
	for seat, side := range sides {
		switch {
		case odds[seat] == 0:
			p.friendship[seat] = when(side != game.SideUnknown && side == sides[p.seat], 1.0)
		case p.declaring:
			p.friendship[seat] = odds[seat] / total
		default:
			p.friendship[seat] = 1 - odds[seat]/total
		}
	}
	// Where the sides were not chosen, whoever is long in trumps plays as a declarer would.
	if p.contract.HasDeclarer() && !p.contract.Named() {
		p.declaring = 2*((p.hand|p.view.Played(p.seat))&p.trumps).Len() >= p.handSize
	}
}

// partnerOdds weighs how much a seat has played like the called partner, who
// leads trumps and puts points on the declarer's high ones.
func (p *position) partnerOdds(seat int) float64 {
	odds := 1.0
	for i := range p.view.NumPlays() {
		c, player := p.view.PlayAt(i)
		if player != seat {
			continue
		}
		led, leader := p.view.PlayAt(i &^ 3)
		switch {
		case leader == seat && p.trumps.Has(c):
			odds *= 8
		case leader == seat:
			odds /= 4
		case leader == p.contract.Declarer && rich.Has(c) && (p.trumps & game.Ober.Cards()).Has(led):
			odds *= 4
		}
	}
	return odds
}

// forget puts cards of earlier tricks back among the unseen, and with them goes the memory of who is void.
func (p *position) forget(cards game.Cards) {
	if cards != 0 {
		p.unseen |= cards & p.view.Rules().Deck() &^ p.hand &^ p.trick
		p.void = [4]game.Cards{}
	}
}

func (p *position) isFriend(seat int) bool { return p.friendship[seat] > 0.85 }

// behind returns the seat that plays the given number of cards after this one.
func (p *position) behind(steps int) int { return (p.seat + steps) % 4 }

func (p *position) mayHold(seat int) game.Cards { return p.unseen &^ p.void[seat] }

// higher counts the unseen cards above c in its own suit, or among the trumps.
func (p *position) higher(c game.Card) int {
	return (p.order.Beaters(c) & p.order.Group(c) & p.unseen).Len()
}

// masters returns those of the cards that are the highest left of their kind.
func (p *position) masters(cards game.Cards) (found game.Cards) {
	for c := range cards.All() {
		found |= when(p.higher(c) == 0, c.Set())
	}
	return found
}

// opposingTrumps returns the trumps that an opponent may still hold.
func (p *position) opposingTrumps() (trumps game.Cards) {
	for steps := 1; steps < 4; steps++ {
		if seat := p.behind(steps); !p.isFriend(seat) {
			trumps |= p.mayHold(seat) & p.trumps
		}
	}
	return trumps
}

// lacks estimates the chance that a seat holds none of the cards, which are of one suit or all trumps.
func (p *position) lacks(seat int, cards game.Cards) float64 {
	cards &= p.mayHold(seat)
	if cards == 0 {
		return 1
	}
	var own, total float64
	for steps := 1; steps < 4; steps++ {
		other := p.behind(steps)
		weight := when(cards&^p.void[other] != 0, 1.0)
		if other == p.contract.Declarer && p.contract.HasDeclarer() {
			// A declarer is long in trumps, the more so when alone.
			if length := 1.6 + when(p.called == 0, 1.4); cards&p.trumps != 0 {
				weight *= length
			} else {
				weight /= length
			}
		}
		own, total = own+when(other == seat, weight), total+weight
	}
	chance := 1.0
	for range cards.Len() {
		chance *= 1 - own/total
	}
	return chance
}

// canBeat estimates the chance that a seat can take a trick in the suit led from the card on top.
func (p *position) canBeat(seat int, follow game.Cards, top game.Card) float64 {
	beaters := p.order.Beaters(top)
	chance := 1 - p.lacks(seat, beaters&follow)
	if follow != p.trumps && (follow != p.calledSuit || seat != p.contract.Declarer) {
		chance += p.lacks(seat, follow) * (1 - p.lacks(seat, beaters&p.trumps))
	}
	return chance
}
