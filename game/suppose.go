package game

func handOfSet(cards Cards) (h dealtHand) {
	for c := range cards.All() {
		h.cards[h.n&7], h.n = c, h.n+1
	}
	h.set = cards
	return h
}

// couldHold checks a hand against the deck and against what the seat has played and failed to follow.
func (p *public) couldHold(seat int, dealt Cards) bool {
	var others Cards
	for other, played := range p.played {
		if other != seat {
			others |= played
		}
	}
	held := dealt &^ p.played[seat]
	return dealt&^p.rules.data().deck()|p.played[seat]&^dealt|held&(others|p.void[seat]) == 0
}

// Suppose returns what a seat would know now if it had been dealt these cards;
// while knocking lasts, they are the first half of its hand, and after a
// Hochzeit's exchange those that it then held. It fails for a
// hand that does not fit what the seat has played.
func (v *View) Suppose(seat int, dealt Cards) (View, bool) {
	size := v.lastPlay / 4
	if v.phase == PhaseKnock {
		size /= 2
	}
	if seat < 0 || seat > 3 || dealt.Len() != size || !v.couldHold(seat, dealt) {
		return View{}, false
	}
	supposed := View{public: v.public, seat: seat, dealt: handOfSet(dealt)}
	if v.married(seat) {
		supposed.exchanged = v.exchanged
	}
	if v.phase == PhaseDeclare && v.turn == NoSeat && dealt.Has(CardOf(Eichel, Ober)) {
		supposed.turn = seat
	}
	return supposed, true
}

// Imagine returns the game as it would stand if these hands had been dealt or, after
// a Hochzeit's exchange, were those at the first card. It fails for hands that are no deal, or do not fit the cards played and the
// groups not followed. Unlike [Replay], it is quick and does not check the earlier moves further.
func (v *View) Imagine(dealt [4]Cards) (g Game, ok bool) {
	g.public = v.public
	for seat, hand := range dealt {
		if hand.Len() != v.lastPlay/4 || !v.couldHold(seat, hand) {
			return Game{}, false
		}
		g.dealt[seat] = handOfSet(hand)
	}
	switch {
	case dealt[0]|dealt[1]|dealt[2]|dealt[3] != v.rules.data().deck():
		return g, false
	case v.exchangeMade():
		ok = g.undoExchange(v.exchanged)
		return g, ok
	case v.phase == PhaseHochzeit || v.phase == PhaseExchange:
		return g, v.contractFault(v.kind, &v.contract, dealt[v.contract.Declarer]) == ""
	}
	return g, true
}
