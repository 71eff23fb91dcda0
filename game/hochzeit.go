package game

// exchange holds the two cards of a Hochzeit, each as far as it is known.
type exchange struct{ given, returned Cards }

func (e exchange) both() Cards { return e.given | e.returned }

// Exchanged returns a Hochzeit's trump and the card that went back for it, each as a set, which is empty where it is not known.
func (g *Game) Exchanged() (given, returned Cards) { return g.exchanged.given, g.exchanged.returned }

// Exchanged is as [Game.Exchanged] for the two who saw the cards, and empty for the others.
func (v *View) Exchanged() (given, returned Cards) { return v.exchanged.given, v.exchanged.returned }

func (p *public) married(seat int) bool {
	return p.contract.Accepted && (seat == p.contract.Declarer || seat == p.partner)
}

// hochzeitAnswers counts those who have passed or accepted.
func (p *public) hochzeitAnswers() int {
	switch {
	case p.kind == nil || p.kind.sides != withAcceptingPartner:
		return 0
	case p.phase == PhaseHochzeit:
		return (p.turn - p.contract.Declarer - 1) & 3
	case p.contract.Accepted:
		return (p.partner - p.contract.Declarer) & 3
	}
	return 3
}

func (g *Game) answerHochzeit(call Call) *Error {
	seat := g.turn
	switch {
	case call == Pass && g.hochzeitAnswers() == 2:
		g.end(PhaseRedeal)
	case call == Pass:
		g.turn = (seat + 1) % 4
	case call != Accept:
		return g.misplacedCall(call)
	case g.knows(seat) && g.returnable(g.dealt[seat].set) == 0:
		return refuse(ErrReturnsTrump, "seat %d may not accept: he has only trumps, and so no card to give", seat)
	default:
		g.phase, g.contract.Accepted, g.contract.Partner = PhaseExchange, true, seat
		g.showPartner(seat)
	}
	return nil
}

func (p *public) returnable(hand Cards) Cards { return hand &^ p.order.trumps }

// exchange takes what is known of the two cards. A known hand needs both.
func (g *Game) exchange(e exchange) *Error {
	declarer, partner := g.contract.Declarer, g.partner
	offered, returnable := g.dealt[declarer].set, g.dealt[partner].set
	if !g.knows(declarer) {
		offered = g.unplaced()
	} else if e.given == 0 {
		e.given = offered & g.order.trumps
	}
	if !g.knows(partner) {
		returnable = g.unplaced()
	}
	switch {
	case e.returned&^returnable != 0:
		return refuse(ErrNotInHand, "seat %d may not give %v: it is not in the hand", partner, e.returned)
	case e.returned&g.order.trumps != 0:
		return g.cardFault(returnable, e.returned.first())
	case e.given&^(offered&g.order.trumps) != 0:
		return refuse(ErrNoHochzeit, "seat %d cannot have given %v: it is not his trump", declarer, e.given)
	case e.both().Len() < 2 && (g.knows(declarer) || g.knows(partner)):
		return refuse(ErrHandUnknown, "the hand of seat %d or %d is known, so the Hochzeit needs the cards given and returned", declarer, partner)
	}
	for _, seat := range []int{declarer, partner} {
		if g.knows(seat) {
			g.dealt[seat].set ^= e.both()
		}
	}
	g.exchanged = e
	g.void[declarer] = g.order.trumps
	g.phase, g.turn = PhasePlay, 0
	return nil
}

// exchangeMade reports whether the game is a Hochzeit whose cards have changed hands.
func (p *public) exchangeMade() bool { return p.contract.Accepted && p.phase != PhaseExchange }

// replayHochzeit goes on from the contract's naming, as far as the record does.
func (g *Game) replayHochzeit(r *Record) *Error {
	if g.phase != PhaseHochzeit {
		return nil
	}
	c, passes := r.Contract, r.Asked.Hochzeit
	if c.Accepted {
		passes = (c.Partner - c.Declarer - 1) & 3
	}
	for range passes {
		_ = g.answerHochzeit(Pass) // a pass is never refused
	}
	if !c.Accepted {
		return nil
	}
	err := g.answerHochzeit(Accept)
	if err == nil && (c.Returned != 0 || len(r.Plays) > 0 || r.Asked.Exchange > 0) {
		err = g.exchange(exchange{c.Given, c.Returned})
	}
	if err != nil {
		return err.at("contract", 0)
	}
	return nil
}

// appendHochzeit adds the answers and the partner's card. That move is empty where the card is not known.
func (p *public) appendHochzeit(moves []SeatMove, e exchange) []SeatMove {
	for i := range p.hochzeitAnswers() {
		seat, call := (p.contract.Declarer+1+i)%4, Pass
		if p.married(seat) {
			call = Accept
		}
		moves = append(moves, SeatMove{seat, Move{Call: call}})
	}
	if p.exchangeMade() {
		moves = append(moves, SeatMove{p.partner, Move{Card: cardIn(e.returned)}})
	}
	return moves
}

// undoExchange makes the hands of an imagined game, which are those at the first card, tell what was dealt.
// Where the cards are not known it takes two that fit, and it fails if there are none.
func (g *Game) undoExchange(known exchange) bool {
	declarer, partner := &g.dealt[g.contract.Declarer], &g.dealt[g.partner]
	if known.both() == 0 {
		trumps := partner.set & g.order.trumps
		known = exchange{trumps & -trumps, declarer.set & -declarer.set}
	}
	if partner.set&known.given == 0 || declarer.set&known.returned == 0 || declarer.set&g.order.trumps != 0 {
		return false
	}
	for _, hand := range []*dealtHand{declarer, partner} {
		hand.cards = handOfSet(hand.set ^ known.both()).cards
	}
	g.exchanged = known
	return true
}
