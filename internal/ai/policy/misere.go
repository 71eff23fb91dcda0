package policy

import (
	"math/bits"

	"schafkopf/game"
	"schafkopf/internal/ai/neural"
)

// numPatterns counts the ways in which up to eight cards of a suit can be one's own or not.
const numPatterns = 512

// patternOf tells which of a suit's live cards are in the hand, the highest first after a leading 1.
func patternOf(order *game.Order, hand, live game.Cards) int {
	pattern := 1 << live.Len()
	for c := range (hand & live).All() {
		pattern |= 1 << (live.Len() - 1 - higher(order, c, live))
	}
	return pattern
}

// exposed counts the cards of a pattern that the others could force to take a trick: those with more of theirs than of one's own below.
func exposed(pattern int) (n int) {
	margin := 0
	for i := range bits.Len(uint(pattern)) - 1 {
		if pattern>>i&1 == 0 {
			margin--
			continue
		}
		n += bit(margin < 0)
		margin++
	}
	return n
}

const misereHandInputs = numPatterns + 24 + 5

// describeMisereHand describes a hand for a game in which the declarer must take no trick.
func describeMisereHand(f *neural.Features, order *game.Order, hand, live game.Cards, leads bool) {
	weakCards, weakSuits, voids := 0, 0, 0
	for s := game.Eichel; s <= game.Schellen; s++ {
		pattern := patternOf(order, hand, live&s.Cards())
		f.Add(pattern)
		weakCards, weakSuits, voids = weakCards+exposed(pattern), weakSuits+bit(exposed(pattern) > 0), voids+bit(hand&s.Cards() == 0)
	}
	f.Close(numPatterns)
	weakness := (min(weakCards, 5)*2+bit(leads))*2 + bit(voids > 0)
	f.One(weakness, 24)
	f.One(weakSuits, 5)
}

func (v *relativeView) describeMisere(f *neural.Features, declarer int) {
	declarerAndPlace := v.from(declarer)*4 + v.place
	f.One(declarerAndPlace, 16)
	handSizeAndDeck := v.hand.Len()*2 + bit(v.Rules().Deck().Len() < 32)
	f.One(handSizeAndDeck, 18)
	f.If(v.place > 0, v.holder*2+bit(v.holder == v.from(declarer)), 8)
	f.If(v.place > 0, v.voids(v.follow), 8)
	f.If(v.place > 0, higher(v.order, v.top, v.unseen)*8+(v.unseen&v.follow).Len(), 64)
	// A defender's low cards are weapons, so the two sides learn each holding apart.
	f.Close(bit(declarer != v.Seat()) * misereHandInputs)
	describeMisereHand(f, v.order, v.hand, v.hand|v.unseen, v.place == 0)
}

func (v *relativeView) describeMisereOption(f *neural.Features, equal game.Cards, declarer int) {
	c := equal.At(0)
	suit, defends := v.order.Group(c), bit(declarer != v.Seat())
	manner := bit(v.place > 0) + bit(v.place > 0 && !v.follow.Has(c))
	takes := bit(v.place == 0 || v.order.Beaters(v.top).Has(c))
	// The declarer is this player, has yet to play, holds the trick, or is under it.
	stage := defends * (1 + bit(v.from(declarer) > 3-v.place)*(1+bit(v.holder != v.from(declarer))))
	kind := stage*3 + manner
	above, ownAbove := higher(v.order, c, v.unseen), higher(v.order, c, v.hand&^equal)
	below, ownBelow := (v.unseen&suit).Len()-above, (v.hand&suit&^equal).Len()-ownAbove

	takingAndPlace := (kind*2+takes)*4 + v.place
	f.One(takingAndPlace, 96)
	unseenAbove := kind*8 + above
	f.One(unseenAbove, 96)
	unseenBelow := kind*8 + below
	f.One(unseenBelow, 96)
	rankInHand := (kind*4+min(ownAbove, 3))*4 + min(ownBelow, 3)
	f.One(rankInHand, 192)
	voidsInSuit := (defends*3+manner)*16 + v.voids(suit)*2 + bit(v.Void(declarer)&suit != 0)
	f.One(voidsInSuit, 96)

	// A declarer goes under a trick with the highest card that he can, and discards where he is weak.
	shown, discarded, lowestShown := v.Played(declarer)&suit, 0, 0
	for i := range v.NumPlays() {
		led, _ := v.PlayAt(i &^ 3)
		if played, _ := v.PlayAt(i); shown.Has(played) {
			discarded += bit(!suit.Has(led))
			lowestShown = 1 + min((v.unseen&suit).Len()-higher(v.order, played, v.unseen), 2)
		}
	}
	declarersPast := ((manner*3+min(shown.Len(), 2))*2+min(discarded, 1))*4 + lowestShown
	f.If(defends == 1, declarersPast, 72)
	live := (v.hand | v.unseen) & suit
	before, after := patternOf(v.order, v.hand, live), patternOf(v.order, v.hand, live&^c.Set())
	exposure := (defends*4+min(exposed(before), 3))*4 + min(exposed(after), 3)
	f.One(exposure, 32)
	patternLeft := defends*numPatterns/2 + after
	f.One(patternLeft, numPatterns)
}
