package policy

import (
	"schafkopf/game"
	"schafkopf/internal/ai/neural"
)

// A holder is a seat, counted from the declarer, together with its side: the declarer, and two for each other seat.
const numHolders = 7

// openDeal is a game between two tricks, with the seats counted from the declarer.
type openDeal struct {
	*game.Game
	order        *game.Order
	hands        [4]game.Cards
	holders      [4]int
	sides        [2]game.Cards // the defence's cards, then the declarers'
	live, trumps game.Cards
	leader       int
}

// describeDeal gives the value network all four hands, and an option for each question that is open.
func (j *Judge) describeDeal(g *game.Game, s *standing) {
	contract, _ := g.Contract()
	d := openDeal{Game: g, order: g.Order(), trumps: g.Order().Trumps(), leader: (g.Turn() - contract.Declarer) & 3}
	for seat, declaring := range g.Declaring() {
		i := (seat - contract.Declarer) & 3
		d.hands[i], d.holders[i] = g.Hand(seat), (2*i-1+bit(declaring))*bit(i > 0)
		d.sides[bit(declaring)] |= d.hands[i]
		d.live |= d.hands[i]
	}
	j.Position.Reset()
	d.describeState(&j.Position, contract, s)
	d.describeTrumps(&j.Position)
	d.describeSideSuits(&j.Position)

	j.Features = j.Features[:0]
	length := d.hands[0].Len() - forecastFrom
	for question := range numQuestions {
		if _, settled := s.settled(question); settled {
			continue
		}
		f, need := j.nextFeatures(), 0
		f.One(question*6+length, 6*numQuestions)
		if question != takesTrick && question < takesAll {
			need = s.needs[question] - s.points
		}
		f.If(need > 0, need, 62)
		f.If(need > 0, s.left-need, 62)
		shareNeeded := length*16 + need*16/(s.left+1)
		f.If(need > 0, shareNeeded, 6*16)
	}
}

func (d *openDeal) describeState(f *neural.Features, contract game.Contract, s *standing) {
	leaderAndLength := d.holders[d.leader]*6 + d.hands[0].Len() - forecastFrom
	f.One(leaderAndLength, 6*numHolders)
	formAndDeck := formOf(contract)*2 + bit(d.Rules().Deck().Len() < 32)
	f.One(formAndDeck, 2*numForms)
	f.If(originOf(contract) != usualSides, originOf(contract), numOrigins)
	partner, _ := d.Partner()
	f.If(d.Bound() != 0, bit(partner == game.NoSeat), 2)
	f.One(s.points/4, 24)
	f.One((d.Rules().Deck().Points()-s.points-s.left)/4, 24)
	for i := range 4 {
		seat := (contract.Declarer + i) & 3
		knownVoid := d.Void(seat)&d.trumps != 0
		f.If(knownVoid, 0, 1)
		_, _, doubled := d.Spoke(seat)
		f.If(doubled, 0, 1)
	}
}

func (d *openDeal) describeTrumps(f *neural.Features) {
	for i, hand := range d.hands {
		for c := range (hand & d.trumps).All() {
			f.Add(higher(d.order, c, d.live)*numHolders + d.holders[i])
		}
	}
	f.Close(14 * numHolders)
	for i, hand := range d.hands {
		for c := range (hand & d.trumps).All() {
			if grade := grades[c.Rank()]; grade >= grades[game.King] {
				// A rich trump is at risk where its holder has few others to follow with.
				richTrump := (bit(grade > grades[game.King])*3+min((hand&d.trumps).Len()-1, 2))*numHolders + d.holders[i]
				f.Add(richTrump)
			}
		}
	}
	f.Close(6 * numHolders)
	for i, hand := range d.hands {
		f.Add(min((hand&d.trumps).Len(), 7)*numHolders + d.holders[i])
	}
	f.Close(8 * numHolders)
}

func (d *openDeal) describeSideSuits(f *neural.Features) {
	suits, _ := sideSuits(d.trumps, func(suit game.Cards) int {
		return bit(suit&d.Bound() != 0)<<20 | (suit&d.hands[0]).Len()<<16 | holdingOf(suit&d.hands[0])<<10 | (suit&d.live).Points()<<4 | (suit & d.hands[1]).Len()
	})
	for _, suit := range suits {
		for i, hand := range d.hands {
			for c := range (hand & suit).All() {
				top, grade := bit(higher(d.order, c, d.live) == 0), max(grades[c.Rank()]-2, 0)
				// The Sau is always the top card, so its two values are one.
				if class := grade*2 + top - bit(c.Rank() == game.Sau); class > 0 {
					f.Add((class-1)*numHolders + d.holders[i])
				}
			}
		}
		f.Close(6 * numHolders)
		for i, hand := range d.hands {
			if suit&d.live != 0 {
				f.Add(min((hand&suit).Len(), 3)*numHolders + d.holders[i])
			}
		}
		f.Close(4 * numHolders)
	}
	for _, suit := range suits {
		if suit&d.live != 0 {
			f.Add(d.summaryOf(suit))
		}
	}
	f.Close(2 * 2 * 3 * 3 * 4)
}

// summaryOf describes a side suit: whose its top card is, in which round each side can first trump it, and what it is worth.
func (d *openDeal) summaryOf(suit game.Cards) int {
	ruffsIn, topSide := [2]int{2, 2}, 0
	for _, hand := range d.hands {
		side := bit(hand&d.sides[1] != 0)
		if hand&d.trumps != 0 {
			ruffsIn[side] = min(ruffsIn[side], (hand & suit).Len())
		}
	}
	for c := range (d.sides[1] & suit).All() {
		topSide |= bit(higher(d.order, c, d.live) == 0)
	}
	canBeLed := bit(d.hands[d.leader]&suit != 0)
	return (((topSide*2+canBeLed)*3+ruffsIn[0])*3+ruffsIn[1])*4 + min((suit&d.live).Points()/8, 3)
}
