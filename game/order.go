package game

import (
	"cmp"
	"slices"
)

// Order says how the cards follow and beat each other under one contract.
// It covers all 32 cards, whichever deck is in use.
type Order struct {
	trumps  Cards
	group   [32]Cards
	beaters [32]Cards
	sorted  []Card
}

func newOrder(topRanks, suitRanks []Rank, trumpSuit Suit) *Order {
	o := &Order{}
	var tops Cards
	for _, r := range topRanks {
		tops |= r.Cards()
		o.sorted = slices.AppendSeq(o.sorted, r.Cards().All())
	}
	o.trumps = tops
	if trumpSuit != 0 {
		o.trumps |= trumpSuit.Cards()
		o.sorted = slices.AppendSeq(o.sorted, (o.trumps &^ tops).All())
	}
	side := slices.Collect((^o.trumps).All())
	slices.SortStableFunc(side, func(a, b Card) int {
		return cmp.Or(cmp.Compare(a.Suit(), b.Suit()), slices.Index(suitRanks, a.Rank())-slices.Index(suitRanks, b.Rank()))
	})
	o.sorted = append(o.sorted, side...)

	var earlier Cards
	for _, c := range o.sorted {
		o.group[c] = o.trumps
		if !o.trumps.Has(c) {
			o.group[c] = c.Suit().Cards() &^ o.trumps
		}
		o.beaters[c] = earlier & (o.group[c] | o.trumps)
		earlier |= c.Set()
	}
	return o
}

// Trumps returns the trumps.
func (o *Order) Trumps() Cards { return o.trumps }

// Group returns the cards that follow when c is led: all trumps, or c's side suit.
func (o *Order) Group(c Card) Cards { return o.group[c&31] }

// Beaters returns the cards that take a trick from c.
func (o *Order) Beaters(c Card) Cards { return o.beaters[c&31] }

// Sort lists cards as a player holds them: the trumps, then each side suit, high to low.
func (o *Order) Sort(cards Cards) []Card {
	list := make([]Card, 0, cards.Len())
	for _, c := range o.sorted {
		if cards.Has(c) {
			list = append(list, c)
		}
	}
	return list
}
