package game

// checkUnknownHand refuses a card from an unknown hand where the table can see it to be impossible.
func (g *Game) checkUnknownHand(c Card) *Error {
	seat := g.turn
	switch {
	case !g.unplaced().Has(c):
		return refuse(ErrNotInHand, "seat %d may not play %v: it is played already, in another hand or not in the deck", seat, c)
	case g.married(seat) && seat != g.partner && g.order.trumps.Has(c):
		return refuse(ErrNoHochzeit, "seat %d may not play %v: he has given his only trump away", seat, c)
	case g.void[seat].Has(c) && g.order.trumps.Has(c):
		return refuse(ErrFollowTrump, "seat %d may not play %v after failing to follow trump", seat, c)
	case g.void[seat].Has(c):
		return refuse(ErrFollowSuit, "seat %d may not play %v after failing to follow its suit", seat, c)
	case g.called.Has(c) && seat == g.contract.Declarer:
		return refuse(ErrCallsOwnCard, "seat %d may not play %v: he called it", seat, c)
	case !g.mayHold(seat).Has(c):
		return refuse(ErrNotInHand, "seat %d may not play %v: the game so far shows it to be in another hand", seat, c)
	case g.bound.Has(c) && g.follow != 0 && !g.follow.Has(c) && g.numPlays < g.lastPlay-4:
		return g.cardFault(c.Set(), c)
	}
	after := *g
	after.place(c)
	if !after.canBeDealt() {
		return refuse(ErrBadRecord, "seat %d may not play %v: no deal of the unknown cards allows this play", seat, c)
	}
	return nil
}

// unplaced returns the cards that are neither played nor in a known hand.
func (g *Game) unplaced() Cards {
	cards := g.rules.data().deck()
	for seat := range g.dealt {
		cards &^= g.dealt[seat].set | g.played[seat]
	}
	return cards
}

// mayHold returns the unplaced cards that the game so far allows in an unknown hand.
func (g *Game) mayHold(seat int) Cards {
	cards := g.unplaced() &^ g.void[seat]
	if onlooker := g.View(NoSeat); seat == g.contract.Declarer || !onlooker.mayBePartner(seat) {
		cards &^= g.called
	}
	if g.contract.Muss && seat != g.contract.Declarer {
		cards &^= CardOf(Eichel, Ober).Set()
	}
	if seat != g.partner {
		cards &^= g.exchanged.given
	}
	if seat != g.contract.Declarer {
		cards &^= g.exchanged.returned
	}
	return cards
}

// canBeDealt reports whether the unplaced cards fit into the unknown hands:
// they do when every group of those hands has enough cards to choose from.
func (g *Game) canBeDealt() bool {
	var choice [4]Cards
	var lacking [4]int
	for seat := range g.dealt {
		if !g.knows(seat) {
			choice[seat], lacking[seat] = g.mayHold(seat), g.lastPlay/4-g.played[seat].Len()
		}
	}
	for group := range 1 << 4 {
		cards, needed := Cards(0), 0
		for seat := range g.dealt {
			if group>>seat&1 != 0 {
				cards, needed = cards|choice[seat], needed+lacking[seat]
			}
		}
		if cards.Len() < needed {
			return false
		}
	}
	return true
}

// forgetHalfHands makes unknown the hands of which a record gave only the half seen before knocking.
func (g *Game) forgetHalfHands() {
	for seat := range g.dealt {
		if int(g.dealt[seat].n) < g.rules.data().handSize() {
			g.dealt[seat] = dealtHand{}
		}
	}
}
