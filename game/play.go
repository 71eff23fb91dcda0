package game

// Cards returns the cards that the seat on turn may play; none where no card is due or the hand is not known.
func (g *Game) Cards() Cards {
	if g.phase != PhasePlay {
		return 0
	}
	return g.legal(g.Hand(g.turn))
}

func (p *public) legal(hand Cards) Cards {
	following := hand & p.follow
	sau := hand & p.bound
	switch {
	case sau == 0 && following != 0:
		return following
	case sau == 0:
		return hand
	case sau&p.follow != 0:
		return sau
	case following != 0:
		return following
	case p.follow == 0:
		if others := hand & p.order.Group(sau.At(0)) &^ sau; others.Len() < int(p.rules.data().runAway) {
			return hand &^ others
		}
		return hand
	case hand == sau:
		return sau
	}
	return hand &^ sau
}

// cardFault says why a card outside legal(hand) may not be played.
func (p *public) cardFault(hand Cards, c Card) *Error {
	no := func(code Code, format string, args ...any) *Error {
		return refuse(code, "seat %d may not play %v: "+format, append([]any{p.turn, c}, args...)...)
	}
	switch {
	case !hand.Has(c):
		return no(ErrNotInHand, "it is not in the hand")
	case p.follow == 0:
		return no(ErrRunAway, "running away from the called %v needs %d more plain cards of its suit", p.bound, p.rules.data().runAway)
	case hand&p.bound&p.follow != 0:
		return no(ErrSauMustBePlayed, "%s was led, so the called %v must be played", suitNames[p.contract.Suit], p.bound)
	case hand&p.follow == 0:
		return no(ErrSauNotDiscarded, "the called card may not be discarded before its suit has been led")
	case p.follow == p.order.trumps:
		return no(ErrFollowTrump, "trump was led and must be followed")
	}
	return no(ErrFollowSuit, "%s was led and must be followed", suitNames[p.follow.At(0).Suit()])
}

// Play plays a card for the seat on turn.
func (g *Game) Play(c Card) error { return asError(g.play(c)) }

func (g *Game) play(c Card) *Error {
	if g.phase != PhasePlay {
		return g.wrongPhase("the card " + c.String())
	}
	if hand := g.Hand(g.turn); hand == 0 {
		if err := g.checkUnknownHand(c); err != nil {
			return err
		}
	} else if !g.legal(hand).Has(c) {
		return g.cardFault(hand, c)
	}
	g.place(c)
	return nil
}

// checkUnknownHand refuses what the table can see to be impossible.
func (g *Game) checkUnknownHand(c Card) *Error {
	seat, free := g.turn, g.rules.data().deck()
	for other := range g.dealt {
		free &^= g.dealt[other].set | g.played[other]
	}
	switch {
	case !free.Has(c):
		return refuse(ErrNotInHand, "seat %d may not play %v: it is played already, in another hand or not in the deck", seat, c)
	case g.void[seat].Has(c) && g.order.trumps.Has(c):
		return refuse(ErrFollowTrump, "seat %d may not play %v after failing to follow trump", seat, c)
	case g.void[seat].Has(c):
		return refuse(ErrFollowSuit, "seat %d may not play %v after failing to follow its suit", seat, c)
	case g.called.Has(c) && seat == g.contract.Declarer:
		return refuse(ErrCallsOwnCard, "seat %d may not play %v: he called it", seat, c)
	case g.bound.Has(c) && g.follow != 0 && !g.follow.Has(c) && g.numPlays < g.lastPlay-4:
		return g.cardFault(c.Set(), c)
	}
	return nil
}

func (p *public) place(c Card) {
	seat := p.turn & 3
	switch {
	case p.follow == 0:
		p.follow, p.top, p.topSeat = p.order.Group(c), c, seat
	case p.order.Beaters(p.top).Has(c):
		p.top, p.topSeat = c, seat
	}
	if !p.follow.Has(c) {
		p.void[seat] |= p.follow
	}
	p.played[seat] |= c.Set()
	p.plays[p.numPlays&31] = c
	p.numPlays++
	p.turn = (seat + 1) & 3
	if p.called.Has(c) {
		p.showPartner(seat)
	}
	switch {
	case p.numPlays&3 == 0:
		p.finishTrick()
	case p.numPlays == 1 && p.rules.data().kontra && p.kind.sides != eachForHimself:
		p.phase, p.turn = PhaseKontra, 0
	}
}

func (p *public) finishTrick() {
	if p.bound&p.follow != 0 {
		// Any other holder had to play the called card, so if it has not shown, the leader ran away.
		p.showPartner(p.turn)
		p.bound = 0
	}
	p.taken[p.topSeat] |= SetOf(p.plays[p.numPlays-4 : p.numPlays]...)
	p.leaders[p.numPlays/4] = int8(p.topSeat)
	p.turn, p.follow = p.topSeat, 0
	if p.numPlays == p.lastPlay || p.contract.Tout && p.topSeat != p.contract.Declarer {
		p.end(PhaseOver)
	}
}
