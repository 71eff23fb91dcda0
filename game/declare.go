package game

import "iter"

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
	seat, k, ladder := c.Declarer, c.Kind.data(), g.rules.data().bids
	b := ladder.of(k, c.Suit, c.Tout)
	switch {
	case c != c.asNamed():
		return refuse(ErrBadContract, "seat %d may not name a partner: the others are asked", seat)
	case b == noBid:
		return refuse(ErrNotInRules, "seat %d may not name %v: these rules do not have it as a bid", seat, c)
	case c.Muss && !g.forced():
		return refuse(ErrMussCall, "seat %d may not name a Muss after a bid", seat)
	case c.Muss && seat != g.turn && (g.turn != NoSeat || g.knows(seat)):
		return refuse(ErrNotDeclarer, "seat %d may not name the contract: a Muss falls to the holder of EO", seat)
	case !c.Muss && seat != g.turn:
		return refuse(ErrNotDeclarer, "seat %d may not name the contract: seat %d won the auction", seat, g.turn)
	case c.Muss && k.voluntary:
		return refuse(ErrMussCall, "seat %d may not name %v as a Muss", seat, c)
	case k.sides == withAcceptingPartner && g.standing != noBid && b > g.standing:
		return refuse(ErrNoHochzeit, "seat %d may not name %v: it was not the winning bid", seat, c)
	case b < g.standing:
		return refuse(ErrContractBelowBid, "seat %d may not name %v: it ranks below the bid %s", seat, c, ladder.at(g.standing).call)
	}
	if code := g.contractFault(k, &c, g.dealt[seat].set); code != "" {
		return refuse(code, "seat %d may not name %v: %s", seat, c, contractFaults[code])
	}
	if k.settlement == byShowing && !g.knows(seat) {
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
	ErrNoHochzeit:     "a Hochzeit is for a hand with exactly one trump",
	ErrMussCall:       "a Muss calls a ten only when holding all three Sauen, and a König only with the tens too",
}

// contractFault says which condition a hand fails for a contract. An empty hand
// is not known, and fails only what every hand would.
func (p *public) contractFault(k *kindData, c *Contract, hand Cards) Code {
	plain := c.Suit.Cards() &^ courts
	switch {
	case k.sides == withCalledPartner && c.Suit == k.fixedTrump:
		return ErrCallsTrump
	case hand == 0:
	case k.sides == withCalledPartner:
		return callFault(c, hand, ^k.orders[0].trumps)
	case k.sides == withAcceptingPartner && (hand&k.orders[0].trumps).Len() != 1:
		return ErrNoHochzeit
	case k.settlement == byShowing && hand != p.sieHand():
		return ErrNoSie
	case k.needsPlainCard && p.rules.data().soloNeedsItsSuit && hand&plain == 0:
		return ErrNeedsPlainCard
	}
	return ""
}

func callFault(c *Contract, hand, sideCards Cards) Code {
	// Fold each suit's plain cards down onto the bit of its Sau.
	held := hand & sideCards
	held |= held >> 4
	held |= held >> 2
	held |= held >> 1
	callable := Sau.Cards() & held &^ hand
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

// contractsFrom yields, low to high, the contracts that a hand may name after a winning bid from lowest to highest.
func (p *public) contractsFrom(lowest, highest bid, hand Cards, seat int, muss bool) iter.Seq[Contract] {
	return func(yield func(Contract) bool) {
		ladder := p.rules.data().bids
		for b := max(lowest, 0); int(b) < len(ladder); b++ {
			k := ladder.at(b).kind
			if muss && k.voluntary || k.sides == withAcceptingPartner && b > highest {
				continue
			}
			c := Contract{Kind: k.kind, Tout: ladder.at(b).tout, Declarer: seat, Muss: muss}
			lastSuit, lastRank := Suit(0), Sau
			if k.namesSuit {
				c.Suit, lastSuit = Eichel, Schellen
			}
			if muss && k.sides == withCalledPartner {
				lastRank = King
			}
			for ; c.Suit <= lastSuit; c.Suit++ {
				if p.rules.data().ranking != "" && ladder.of(k, c.Suit, c.Tout) != b {
					continue
				}
				for c.Rank = Sau; c.Rank <= lastRank; c.Rank++ {
					if p.contractFault(k, &c, hand) == "" && !yield(c) {
						return
					}
				}
			}
		}
	}
}

func (p *public) begin(c Contract) {
	k := c.Kind.data()
	p.contract, p.kind, p.order = c, k, k.orders[c.Suit]
	p.phase, p.turn = PhasePlay, 0
	switch {
	case k.sides == withCalledPartner:
		p.called = CardOf(c.Suit, c.Rank).Set()
		p.bound = p.called
	case k.sides == withOppositePartner:
		p.showPartner(2)
	case k.sides == withAcceptingPartner:
		p.phase, p.turn = PhaseHochzeit, (c.Declarer+1)%4
	case k.settlement == byShowing:
		p.end(PhaseOver)
	}
}
