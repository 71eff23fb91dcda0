package game

// Declare names the contract of the seat that won the auction, or that must play a Muss.
func (g *Game) Declare(c Contract) error { return asError(g.declare(c)) }

func (g *Game) declare(c Contract) *Error {
	if g.phase != PhaseDeclare {
		return g.wrongPhase("the contract")
	}
	if g.forced() {
		c.Muss = true
	}
	if err := c.checkShape(); err != nil {
		return err
	}
	seat := c.Declarer
	switch {
	case !g.rules.data().bids.has(c.bid()):
		return refuse(ErrNotInRules, "seat %d may not name %v: these rules do not have it as a bid", seat, c)
	case c.Muss && !g.forced():
		return refuse(ErrMussCall, "seat %d may not name a Muss after a bid", seat)
	case c.Muss && seat != g.turn && (g.turn != NoSeat || g.knows(seat)):
		return refuse(ErrNotDeclarer, "seat %d may not name the contract: a Muss falls to the holder of EO", seat)
	case !c.Muss && seat != g.turn:
		return refuse(ErrNotDeclarer, "seat %d may not name the contract: seat %d won the auction", seat, g.turn)
	case c.bid() < g.standing:
		return refuse(ErrContractBelowBid, "seat %d may not name %v: it ranks below the bid %s", seat, c, bids[g.standing].call)
	}
	if code := g.contractFault(c, g.dealt[seat].set); code != "" {
		return refuse(code, "seat %d may not name %v: %s", seat, c, contractFaults[code])
	}
	if c.Kind.data().settlement == byShowing && !g.knows(seat) {
		if err := g.showSie(c); err != nil {
			return err
		}
	}
	g.begin(c)
	return nil
}

var contractFaults = map[Code]string{
	ErrCallsTrump:     "Herz is trump and cannot be called",
	ErrCallsOwnCard:   "he holds the called card himself",
	ErrNeedsPlainCard: "he holds no plain card of that suit",
	ErrNoSie:          "a Sie is a hand of nothing but the top trumps",
	ErrMussCall:       "a Muss calls a ten only when holding all three Sauen, and a König only with the tens too",
}

// contractFault says which condition a hand fails for a contract. An empty hand
// is not known, and fails only what every hand would.
func (p *public) contractFault(c Contract, hand Cards) Code {
	k, plain := c.Kind.data(), c.Suit.Cards()&^courts
	switch {
	case k.sides == withCalledPartner && c.Suit == k.fixedTrump:
		return ErrCallsTrump
	case hand == 0:
	case k.sides == withCalledPartner:
		return callFault(c, hand, ^k.orders[0].trumps)
	case k.settlement == byShowing && hand != p.sieHand():
		return ErrNoSie
	case k.needsPlainCard && p.rules.data().soloNeedsItsSuit && hand&plain == 0:
		return ErrNeedsPlainCard
	}
	return ""
}

func callFault(c Contract, hand, sideCards Cards) Code {
	var callable Cards
	for sau := range (Sau.Cards() & sideCards &^ hand).All() {
		if hand&sideCards&sau.Suit().Cards() != 0 {
			callable |= sau.Set()
		}
	}
	for r := Sau; c.Muss && callable == 0 && r <= King; r++ {
		callable = r.Cards() & sideCards &^ hand
	}
	switch called := CardOf(c.Suit, c.Rank); {
	case callable.Has(called):
		return ""
	case hand.Has(called):
		return ErrCallsOwnCard
	case c.Rank == Sau:
		return ErrNeedsPlainCard
	}
	return ErrMussCall
}

func (p *public) sieHand() Cards {
	return SetOf(Contract{}.Order().sorted[:p.rules.data().handSize()]...)
}

// showSie fills in the unknown hand of a seat that lays down a Sie.
func (g *Game) showSie(c Contract) *Error {
	for seat := range g.dealt {
		if g.dealt[seat].set&g.sieHand() != 0 {
			return refuse(ErrNoSie, "seat %d may not name a Sie: seat %d holds one of its cards", c.Declarer, seat)
		}
	}
	g.dealt[c.Declarer] = handOf(c.Order().Sort(g.sieHand()))
	return nil
}

// appendContracts adds the contracts of one bid that a hand may name.
func (p *public) appendContracts(all []Contract, b bid, hand Cards, seat int, muss bool) []Contract {
	if !p.rules.data().bids.has(b) {
		return all
	}
	for suit := range Schellen + 1 {
		if (suit != 0) != bids[b].kind.namesSuit {
			continue
		}
		c := Contract{Kind: bids[b].kind.kind, Suit: suit, Tout: bids[b].tout, Declarer: seat, Muss: muss}
		lowest := Sau
		if muss && bids[b].kind.sides == withCalledPartner {
			lowest = King
		}
		for ; c.Rank <= lowest; c.Rank++ {
			if p.contractFault(c, hand) == "" {
				all = append(all, c)
			}
		}
	}
	return all
}

func (p *public) contractsFrom(lowest bid, hand Cards, seat int, muss bool) (all []Contract) {
	for b := max(lowest, 0); int(b) < len(bids); b++ {
		all = p.appendContracts(all, b, hand, seat, muss)
	}
	return all
}

func (p *public) begin(c Contract) {
	p.contract, p.kind, p.order = c, c.Kind.data(), c.Order()
	if called, ok := c.Called(); ok {
		p.called, p.bound = called.Set(), called.Set()
	}
	p.phase, p.turn = PhasePlay, 0
	if p.kind.settlement == byShowing {
		p.end(PhaseOver)
	}
}
