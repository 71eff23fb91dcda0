package heuristic

import "schafkopf/game"

// The shares of the tricks that a hand must be worth.
const (
	shareToCall   = 0.42
	shareToPlay   = 0.675 // alone
	shareToKontra = 0.53
	shareToRe     = 0.18 // on top of what the contract needs
)

// speaks reports whether the hand is worth the doubling or the Hochzeit that is on offer.
func (f Flaws) speaks(v *game.View) bool {
	deck, dealt := v.Rules().Deck(), v.Hand()|v.Played(v.Seat())
	contract, _ := v.Contract()
	share := f.share(contract, dealt, deck)
	switch {
	case v.Phase() == game.PhaseHochzeit:
		return share >= shareToAccept
	case contract.AvoidsTricks():
		return v.Phase() == game.PhaseRe && exposure(v.Order(), dealt, deck&^dealt) == 0
	case v.Phase() == game.PhaseKnock:
		return dealt&^v.Order().Trumps()&^game.Sau.Cards() == 0 && (dealt&game.Ober.Cards()).Len() >= 2
	case v.Phase() == game.PhaseKontra && contract.Tout:
		return dealt.Has(v.Order().Sort(deck)[0])
	case v.Phase() == game.PhaseKontra:
		return share >= shareToKontra && (dealt&v.Order().Trumps()).Len() >= 2
	case contract.Tout:
		return takesAll(v.Order(), dealt, deck)
	}
	return share >= shareNeeded(contract)+when(v.Seat() == contract.Declarer, shareToRe)
}

// bestContract returns the contract on offer that promises most; its gain is positive if it is worth playing.
func (f Flaws) bestContract(v *game.View) (choice game.Contract, most float64) {
	for i, c := range v.Contracts() {
		if gain := f.gain(c, v.Hand(), v.Rules().Deck()); i == 0 || gain >= most {
			choice, most = c, gain
		}
	}
	return choice, most
}

func (f Flaws) gain(c game.Contract, hand, deck game.Cards) float64 {
	order := c.Order()
	margin := f.share(c, hand, deck) - shareNeeded(c)
	if called, ok := c.Called(); ok {
		// The longer the called suit, the likelier that a defender trumps it.
		length := (hand & order.Group(called)).Len()
		return min(margin, 0.2) - 0.02*float64(max(length-1, 1-length))
	}
	switch {
	case c.AvoidsTricks():
		return f.misereGain(c, hand, deck)
	case !c.Alone():
		return hochzeitGain(hand)
	case holdsTopTrumpsOnly(order, hand, deck):
		// Such contracts tie, so that the highest is named.
		return 100
	case c.Tout && takesAll(order, hand, deck):
		return 10 + margin
	case c.Tout:
		return margin - 10
	}
	// Playing alone wins or loses several times as much.
	return 4 * margin
}

func shareNeeded(c game.Contract) float64 {
	if _, ok := c.Called(); ok {
		return shareToCall
	}
	return shareToPlay
}

// share estimates the part of the tricks that a hand is worth under a contract.
func (f Flaws) share(c game.Contract, hand, deck game.Cards) float64 {
	order := c.Order()
	own, out := hand&order.Trumps(), deck&order.Trumps()&^hand
	// Whoever outlasts the others' trumps brings his side suits home.
	tricks := f.Boldness + 0.15*(float64(own.Len())-float64(out.Len())/2)
	// With the short deck every hand looks strong, and with few trumps one lost lead costs a whole suit.
	tricks -= when(deck.Len() < 32, 0.45) + when(own.Len()+out.Len() <= 4, 0.45)
	ruffRisk := min(0.025*float64(out.Len()), 0.25)
	for card := range hand.All() {
		suit := order.Group(card)
		higher := float64((order.Beaters(card) & suit & deck &^ hand).Len())
		length := (hand & suit).Len()
		switch {
		case own.Has(card):
			tricks += 0.5 + 0.5/(1+0.5*higher)
		case higher == 0:
			tricks += 1 - ruffRisk*(1+when(card.Rank() != game.Sau, 1.0))
		case length > int(higher):
			tricks += (0.6 - 2*ruffRisk) / higher
		}
	}
	return tricks / float64(deck.Len()/4)
}

func holdsTopTrumpsOnly(order *game.Order, hand, deck game.Cards) bool {
	for c := range hand.All() {
		if !order.Trumps().Has(c) || order.Beaters(c)&deck&^hand != 0 {
			return false
		}
	}
	return true
}

// takesAll reports whether the hand can draw the trumps, short of a freak split, and has no loser beside them.
func takesAll(order *game.Order, hand, deck game.Cards) bool {
	out, topTrumps := deck&^hand, 0
	for c := range hand.All() {
		beaten := order.Beaters(c)&order.Group(c)&out != 0
		if beaten && !order.Trumps().Has(c) {
			return false
		}
		topTrumps += when(!beaten && order.Trumps().Has(c), 1)
	}
	return topTrumps > (out&order.Trumps()).Len()/2
}
