package game

// View is what one seat knows: its own hand and all that is public.
type View struct {
	public
	seat      int
	dealt     dealtHand
	exchanged exchange
}

// View returns what a seat knows. For [NoSeat] it is an onlooker's view, with no hand.
func (g *Game) View(seat int) (v View) {
	v.public, v.seat = g.public, seat
	if seat == NoSeat {
		return v
	}
	v.dealt = g.dealt[seat]
	if g.married(seat) {
		v.exchanged = g.exchanged
	}
	if g.phase == PhaseKnock && g.knows(seat) {
		v.dealt = handOf(g.dealt[seat].cards[:g.rules.data().handSize()/2])
	}
	return v
}

// Seat returns whose view it is.
func (v *View) Seat() int { return v.seat }

// Dealt returns the seat's hand as dealt; until knocking ends, only its first half.
func (v *View) Dealt() []Card { return v.dealt.list() }

// Hand returns the cards that the seat has seen and still holds.
func (v *View) Hand() Cards {
	if v.seat == NoSeat {
		return 0
	}
	return v.dealt.set &^ v.played[v.seat]
}

// Unseen returns the cards that are neither played nor in [View.Hand].
func (v *View) Unseen() Cards {
	return v.rules.data().deck() &^ (v.dealt.set | v.played[0] | v.played[1] | v.played[2] | v.played[3])
}

func (v *View) onTurn() bool { return v.seat == v.turn && v.dealt.n > 0 }

// Calls returns what the seat may say now, a pass first; none unless a call is due from it.
func (v *View) Calls() []Call {
	switch {
	case !v.onTurn():
	case v.phase == PhaseAuction:
		return v.legalBids(v.dealt.set)
	case v.phase.AsksAll() && v.whyNotDouble(v.seat, v.dealt.set) == "":
		return []Call{Pass, doublingCalls[v.phase]}
	case v.phase == PhaseHochzeit && v.returnable(v.dealt.set) != 0:
		return []Call{Pass, Accept}
	case v.phase.AsksAll(), v.phase == PhaseHochzeit:
		return []Call{Pass}
	}
	return nil
}

// Contracts returns, low to high, the contracts that the seat may name now.
// On its turn in the auction, they are those that a bid could lead to.
func (v *View) Contracts() []Contract {
	if !v.onTurn() || v.phase != PhaseDeclare && v.phase != PhaseAuction {
		return nil
	}
	lowest, highest := v.standing, v.standing
	if v.phase == PhaseAuction {
		highest = bid(len(bids))
		if !v.takesBid(lowest) {
			lowest++
		}
	}
	// Bots ask this of thousands of hands, so the list grows on the stack.
	var room [48]Contract
	contracts := room[:0]
	for c := range v.contractsFrom(lowest, highest, v.dealt.set, v.seat, v.phase == PhaseDeclare && v.forced()) {
		contracts = append(contracts, c)
	}
	return append([]Contract(nil), contracts...)
}

// LowestBid returns the lowest of [View.Calls] after which the seat could name one of its [View.Contracts]. It gives least away.
func (v *View) LowestBid(c Contract) Call {
	ladder, lowest := v.rules.data().bids, max(v.standing, 0)
	if k := c.Kind.data(); k != nil && k.sides == withAcceptingPartner {
		lowest = ladder.of(k, 0, false)
	} else if !v.takesBid(lowest) {
		lowest++
	}
	if v.phase != PhaseAuction || lowest < 0 || int(lowest) >= len(ladder) {
		return ""
	}
	return ladder.at(lowest).call
}

// Cards returns the cards that the seat may play now, or give in a Hochzeit.
func (v *View) Cards() Cards {
	switch {
	case !v.onTurn():
	case v.phase == PhasePlay:
		return v.legal(v.Hand())
	case v.phase == PhaseExchange:
		return v.returnable(v.Hand())
	}
	return 0
}

// CheckCard says why the seat may not play a card now, or returns nil.
func (v *View) CheckCard(c Card) error {
	switch {
	case v.phase != PhasePlay && v.phase != PhaseExchange || !v.onTurn():
		return v.wrongPhase("the card " + c.String())
	case v.Cards().Has(c):
		return nil
	}
	return v.cardFault(v.Hand(), c)
}

// Side is a seat's part in the contract.
type Side uint8

// The sides. In a Ramsch, and before there is a contract, every side is unknown.
const (
	SideUnknown Side = iota
	SideDeclaring
	SideDefending
)

// Sides returns who plays with whom, as far as this seat can be sure.
func (v *View) Sides() (sides [4]Side) {
	if v.kind == nil || v.kind.sides == eachForHimself {
		return sides
	}
	candidates, last := 0, 0
	for seat := range sides {
		switch {
		case seat == v.contract.Declarer:
			sides[seat] = SideDeclaring
		case v.mayBePartner(seat):
			candidates, last = candidates+1, seat
		default:
			sides[seat] = SideDefending
		}
	}
	if candidates == 1 && v.phase != PhaseHochzeit {
		sides[last] = SideDeclaring
	}
	return sides
}

func (v *View) mayBePartner(seat int) bool {
	switch {
	case v.partner != NoSeat:
		return seat == v.partner
	case v.phase == PhaseHochzeit:
		return (seat-v.contract.Declarer)&3 > v.hochzeitAnswers()
	case v.called == 0:
		return false
	case seat == v.seat || v.dealt.set&v.called != 0:
		return seat == v.seat && v.dealt.set&v.called != 0
	case v.doubles.n > 0 && seat == int(v.doubles.seats[0]):
		return false
	}
	placeInTrick := (seat - int(v.leaders[v.numPlays/4])) & 3
	answeredCalledSuit := v.follow&v.bound != 0 && placeInTrick > 0 && placeInTrick < v.numPlays%4
	return !answeredCalledSuit
}
