package game

// Cards returns the cards that the seat on turn may play, or give in a Hochzeit; none where no card is due or the hand is not known.
func (g *Game) Cards() Cards {
	if g.phase == PhasePlay {
		return g.legal(g.Hand(g.turn & 3))
	}
	if g.phase == PhaseExchange {
		return g.returnable(g.Hand(g.turn))
	}
	return 0
}

func (p *public) legal(hand Cards) Cards {
	if hand&p.bound != 0 {
		return p.legalForPartner(hand)
	}
	if following := hand & p.follow; following != 0 {
		hand = following
	}
	return hand
}

// legalForPartner is legal for the hand that holds the called card while it is bound.
func (p *public) legalForPartner(hand Cards) Cards {
	sau := p.bound
	switch {
	case sau&p.follow != 0 || hand == sau:
		return sau
	case p.follow == 0:
		if others := hand & p.order.Group(sau.first()) &^ sau; others.Len() < int(p.rules.data().runAway) {
			return hand &^ others
		}
		return hand
	case hand&p.follow != 0:
		return hand & p.follow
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
	case p.phase == PhaseExchange:
		return refuse(ErrReturnsTrump, "seat %d may not give %v: it must be a card that is no trump", p.turn, c)
	case p.follow == 0:
		return no(ErrRunAway, "running away from the called %v needs %d more plain cards of its suit", p.bound, p.rules.data().runAway)
	case hand&p.bound&p.follow != 0:
		return no(ErrSauMustBePlayed, "%s was led, so the called %v must be played", suitNames[p.contract.Suit], p.bound)
	case hand&p.follow == 0:
		return no(ErrSauNotDiscarded, "the called card may not be discarded before its suit has been led")
	case p.follow == p.order.trumps:
		return no(ErrFollowTrump, "trump was led and must be followed")
	}
	return no(ErrFollowSuit, "%s was led and must be followed", suitNames[p.follow.first().Suit()])
}

// Play plays a card for the seat on turn, or gives it to the declarer of a Hochzeit.
func (g *Game) Play(c Card) error {
	if g.phase == PhaseExchange {
		return asError(g.exchange(exchange{returned: (c & 31).Set()}))
	}
	return asError(g.play(c))
}

func (g *Game) play(c Card) *Error {
	if g.phase != PhasePlay || !g.legal(g.Hand(g.turn&3)).Has(c) {
		if err := g.checkUnlisted(c); err != nil {
			return err
		}
	}
	g.place(c)
	return nil
}

// checkUnlisted judges a card that [Game.Cards] does not list. Only an unknown hand may play one.
func (g *Game) checkUnlisted(c Card) *Error {
	switch {
	case g.phase != PhasePlay:
		return g.wrongPhase("the card " + c.String())
	case g.knows(g.turn):
		return g.cardFault(g.Hand(g.turn), c)
	}
	return g.checkUnknownHand(c)
}

func (p *public) place(c Card) {
	seat, card := p.turn&3, (c & 31).Set()
	if p.numPlays&3 == 0 {
		p.follow, p.beaters = p.order.Group(c), card
	}
	// Local variables let the compiler choose without a branch, which random play would mispredict.
	beaters, topSeat, lacked := p.beaters, p.topSeat, p.follow
	if higher := p.order.Beaters(c); beaters&card != 0 {
		beaters, topSeat = higher, seat
	}
	if lacked&card != 0 {
		lacked = 0
	}
	p.beaters, p.topSeat = beaters, topSeat
	p.void[seat] |= lacked
	p.played[seat] |= card
	p.onTable |= card
	p.plays[p.numPlays&31] = c
	p.numPlays++
	p.turn = (seat + 1) & 3
	if p.called&card != 0 {
		p.showPartner(seat)
	}
	switch {
	case p.numPlays&3 == 0:
		p.finishTrick()
	case p.numPlays == 1 && p.hasKontra():
		p.phase, p.turn = PhaseKontra, 0
	}
}

func (p *public) finishTrick() {
	if p.bound&p.follow != 0 {
		// Any other holder had to play the called card, so if it has not shown, the leader ran away.
		p.showPartner(p.turn)
		p.bound = 0
	}
	p.taken[p.topSeat&3] |= p.onTable
	p.leaders[p.numPlays/4] = int8(p.topSeat)
	p.turn, p.follow, p.onTable = p.topSeat, 0, 0
	if p.numPlays == p.lastPlay || p.lostByTrick() {
		p.end(PhaseOver)
	}
}

// lostByTrick reports whether the last trick has lost a Tout or a Bettel.
func (p *public) lostByTrick() bool {
	if p.topSeat == p.contract.Declarer {
		return p.kind.settlement == byNoTrick
	}
	return p.contract.Tout
}
