package policy

import (
	"schafkopf/game"
	"schafkopf/internal/ai/neural"
)

// The uses of a card; 0 is none. A trump is only led, takes the trick or follows.
const (
	led = 1 + iota
	took
	followed
	followedRich
	discarded
	discardedRich
	numUses
)

// describePlay tells what each seat has done, which hints at its side and its cards, and the current trick.
func (v *relativeView) describePlay(f *neural.Features) {
	contract, _ := v.Contract()
	var ledTrump, ledSuit, gave, withheld [4]int
	var top game.Card
	var follow game.Cards
	holder := 0
	for i := range v.NumPlays() {
		c, seat := v.PlayAt(i)
		who := v.from(seat)
		if i%4 == 0 {
			follow = v.order.Group(c)
		}
		v.noteUse(who, c, i%4 == 0, v.order.Beaters(top).Has(c), follow.Has(c))
		switch {
		case i%4 == 0 && v.trumps.Has(c):
			ledTrump[who]++
		case i%4 == 0:
			ledSuit[who]++
			v.timesLed[c.Suit()]++
		case v.order.Beaters(top).Has(c):
		default:
			if holder == contract.Declarer {
				gave[who] += bit(c.Points() > 3)
				withheld[who] += bit(c.Points() == 0)
			}
			continue
		}
		top, holder = c, seat
	}
	for i := 1; i < 4; i++ {
		played := v.Played((v.Seat() + i) & 3)
		leads := (min(ledTrump[i], 2)*3+min(ledSuit[i], 2))*2 + bit(v.relation[i] == unknown)
		f.One(leads, 18)
		pointsForDeclarer := min(gave[i], 2)*3 + min(withheld[i], 2)
		f.If(v.relation[i] == unknown, pointsForDeclarer, 9)
		trumpsPlayed := min((played&v.trumps).Len(), 5)*3 + min((played&v.trumps&game.Ober.Cards()).Len(), 2)
		f.One(trumpsPlayed, 18)
	}

	for back := 1; back < 4; back++ {
		if back <= v.place {
			c, _ := v.PlayAt(v.NumPlays() - back)
			cardInTrick := (bit(v.trumps.Has(c))*2+bit(v.follow.Has(c)))*6 + grades[c.Rank()]
			f.Add(cardInTrick)
		}
		f.Close(24)
	}
	following, sideSuit := v.place > 0, v.follow&^v.trumps != 0
	trickHolder := (v.holder*3+v.relation[v.holder])*2 + bit(v.trumps.Has(v.top))
	f.If(following, trickHolder, 24)
	topCardRank := bit(v.trumps.Has(v.top))*8 + min(higher(v.order, v.top, v.unseen), 7)
	f.If(following, topCardRank, 16)
	f.If(following, (v.trickPoints+1)/3, 10)
	f.If(sideSuit, holdingOf(v.follow&v.unseen), numHoldings)
	voidsInLedSuit := v.voids(v.follow)*2 + bit(v.follow&v.Bound() != 0)
	f.If(sideSuit, voidsInLedSuit, 16)
}

func (v *relativeView) noteUse(who int, c game.Card, leads, takes, follows bool) {
	use, rich := followed, bit(c.Points() >= 10)
	switch {
	case leads:
		use = led
	case takes:
		use = took
	case v.trumps.Has(c):
	case follows:
		use = followed + rich
	default:
		use = discarded + rich
	}
	if v.trumps.Has(c) {
		v.lastTrump[who].card, v.lastTrump[who].use = c, uint8(use)
	} else {
		v.lastInSuit[who][c.Suit()] = uint8(use)
	}
}

// describeHints tells each other seat's latest card of each group, which hints at what it kept.
func (v *relativeView) describeHints(f *neural.Features) {
	trumpsOut := (v.unseen & v.trumps).Len()
	for i := 1; i < 4; i++ {
		last := v.lastTrump[i]
		above, telling := higher(v.order, last.card, v.unseen), last.use != 0 && v.unseen&v.trumps&^v.void[i] != 0
		use := int(last.use) - led
		f.If(telling, use*6+min(above, 5), 18)
		f.If(telling, (use*2+bit(last.card.Points() >= 10))*4+min(trumpsOut-above, 3), 24)
		for _, suit := range v.suits {
			if suit&v.unseen&^v.void[i] != 0 {
				if use := v.lastInSuit[i][suit.At(0).Suit()]; use != 0 {
					f.Add(int(use) - led)
				}
			}
			f.Close(numUses - led)
		}
	}
}
