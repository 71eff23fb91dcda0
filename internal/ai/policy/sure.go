package policy

import "schafkopf/game"

// cannotLoseATrick reports whether a lone declarer takes every trick however the other cards lie.
// The worst is that one opponent has them all, and keeps his highest of each suit to the end.
func cannotLoseATrick(c game.Contract, hand, deck game.Cards) bool {
	if !c.Alone() || c.AvoidsTricks() {
		return false
	}
	order, out := c.Order(), deck&^hand
	for card := range (hand &^ order.Trumps()).All() {
		if suit := order.Group(card); higher(order, card, out) > 0 && masters(order, hand&suit, out) < (out&suit).Len() {
			return false
		}
	}
	own, trumpsOut := hand&order.Trumps(), (out & order.Trumps()).Len()
	top := masters(order, own, out)
	switch {
	case top == hand.Len():
		return true
	case c.Declarer == 0:
		return top >= trumpsOut
	}
	// Another leads, so a side card could be trumped, and the first trick may cost a top trump.
	return trumpsOut == 0 || own == hand && top > trumpsOut
}

// masters counts the cards that no other hand can beat in their own suit.
func masters(order *game.Order, cards, out game.Cards) (n int) {
	for c := range cards.All() {
		n += bit(higher(order, c, out) == 0)
	}
	return n
}

// surestGain returns the contract that pays most among those which cannot lose a trick.
func surestGain(v *game.View, contracts []game.Contract) (best game.Contract, found bool) {
	hand, deck, most := v.Hand(), v.Rules().Deck(), 0
	// Without the highest Ober or Unter no contract is sure, which spares most hands the rest.
	if hand&game.Eichel.Cards()&(game.Ober.Cards()|game.Unter.Cards()) == 0 {
		return best, false
	}
	for _, c := range contracts {
		if !cannotLoseATrick(c, hand, deck) {
			continue
		}
		outcome := game.Outcome{Kind: c.Kind, Tout: c.Tout, HerzSolo: c.Suit == game.Herz, Schwarz: true, Laufende: topRun(c.Order(), hand, deck)}
		if price := v.Rules().Price(outcome).Value(); price >= most {
			best, most, found = c, price, true
		}
	}
	return best, found
}

// ToutFlaws counts a hand's side losers, and the top trumps that it lacks to draw half of the others'.
func ToutFlaws(order *game.Order, hand, deck game.Cards) int {
	out := (deck & order.Trumps() &^ hand).Len()
	return losers(order, hand, deck) + max((out+1)/2-topRun(order, hand, deck), 0)
}
