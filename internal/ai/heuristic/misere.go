package heuristic

import "schafkopf/game"

// exposure counts how far a hand is from going under every lead: for each card, the others' cards below it that no own card answers.
func exposure(order *game.Order, hand, others game.Cards) (sum int) {
	for c := range hand.All() {
		sum += unanswered(order, c, hand, others)
	}
	return sum
}

func unanswered(order *game.Order, c game.Card, hand, others game.Cards) int {
	below := order.Group(c) &^ order.Beaters(c) &^ c.Set()
	return max((others&below).Len()-(hand&below).Len(), 0)
}

// Exposed returns the cards of a hand that could be made to take a trick in a game without trumps.
func Exposed(order *game.Order, hand, others game.Cards) (cards game.Cards) {
	for c := range hand.All() {
		cards |= when(unanswered(order, c, hand, others) > 0, c.Set())
	}
	return cards
}

// misereGain is positive for a hand with little exposure. On lead it needs a card that is sure to be taken.
func (f Flaws) misereGain(c game.Contract, hand, deck game.Cards) float64 {
	allowed := 4.5 + f.Boldness - when(c.Declarer == 0, 1.0) - when(deck.Len() < 32, 1.0)
	return 0.1 * (allowed - float64(exposure(c.Order(), hand, deck&^hand)))
}

// misereScore ranks the cards where the declarer must take no trick. He goes under with his highest card and
// discards where he is exposed. The defence plays low until he has played, and leaves him a trick that he holds.
func (p *position) misereScore(c game.Card) float64 {
	suit, declarer := p.order.Group(c), p.contract.Declarer
	height := float64((p.unseen & suit).Len() - p.higher(c))
	takes := p.place == 0 || p.order.Beaters(p.top).Has(c)
	relief := float64(exposure(p.order, p.hand, p.unseen) - exposure(p.order, p.hand&^c.Set(), p.unseen))
	length := float64((p.hand & suit).Len())
	switch yetToPlay := (declarer-p.seat)&3 < 4-p.place; {
	case p.declaring && takes:
		return -100 - 4*height + relief - when(p.higher(c) == 0, 50.0)
	case p.declaring:
		return 4*relief + height
	case p.place > 0 && !p.follow.Has(c):
		return height - length
	case p.place == 0:
		return -2*height - length - when(p.mayHold(declarer)&suit == 0, 100.0)
	case yetToPlay && takes:
		return -100 - height
	}
	return height - when(takes && p.topSeat == declarer, 100.0)
}
