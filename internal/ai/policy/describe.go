package policy

import "schafkopf/game"

// grades number the ranks by their points; the three without share one.
var grades = [8]int{game.Sau: 5, game.Ten: 4, game.King: 3, game.Ober: 2, game.Unter: 1}

const numForms = 6

// formOf sorts contracts by their data: the number of trumps, and the sides.
func formOf(c game.Contract) int {
	switch trumps := c.Order().Trumps().Len(); {
	case !c.HasDeclarer():
		return 1
	case !c.Alone():
		return 0
	case c.Tout:
		return 2
	case trumps > 11:
		return 3
	case trumps > 4:
		return 4
	}
	return 5
}

// The ways in which a contract's sides come about, beyond what its form tells.
const (
	usualSides = iota
	offered
	fixed
	misere
	numOrigins
)

func originOf(c game.Contract) int {
	_, calls := c.Called()
	switch {
	case c.AvoidsTricks():
		return misere
	case calls || c.Alone() || !c.HasDeclarer():
		return usualSides
	case c.Named():
		return offered
	}
	return fixed
}

// trumpFamily tells apart the contracts with 14 trumps, with 11 and with 4, also as Touts.
func trumpFamily(order *game.Order) int {
	return bit(order.Trumps().Len() > 4) + bit(order.Trumps().Len() > 11)
}

const numHoldings = 32

// holdingOf sums up cards of one side suit: Sau, ten and König, and how many more.
func holdingOf(cards game.Cards) int {
	suit := uint8(cards | cards>>8 | cards>>16 | cards>>24)
	return int(suit&7) | min(game.Cards(suit>>3).Len(), 3)<<3
}

// sideSuits returns the side suits in an order that does not depend on their names: the highest key first.
func sideSuits(trumps game.Cards, key func(suit game.Cards) int) (suits [4]game.Cards, n int) {
	var keys [4]int
	for s := game.Eichel; s <= game.Schellen; s++ {
		suit := s.Cards() &^ trumps
		if suit == 0 {
			continue
		}
		i, k := n, key(suit)
		for ; i > 0 && keys[i-1] < k; i-- {
			suits[i], keys[i] = suits[i-1], keys[i-1]
		}
		suits[i], keys[i] = suit, k
		n++
	}
	return suits, n
}

// higher counts the cards of a set that are above c in its group.
func higher(order *game.Order, c game.Card, cards game.Cards) int {
	return (order.Beaters(c) & order.Group(c) & cards).Len()
}

// saidBy says for each seat whether it bid, knocked and doubled.
func saidBy(v *game.View) (spoken [4]int) {
	for seat := range spoken {
		bid, knocked, doubled := v.Spoke(seat)
		spoken[seat] = bit(bid) | bit(knocked)<<1 | bit(doubled)<<2
	}
	return spoken
}
