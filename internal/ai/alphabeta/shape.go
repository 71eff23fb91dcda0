package alphabeta

import (
	"schafkopf/game"
)

// goal says what a card is worth.
type goal uint8

const (
	countPoints goal = iota
	countCards
)

func (aim goal) worth(cards game.Cards) int {
	if aim == countCards {
		return cards.Len()
	}
	return cards.Points()
}

// shapeKey is all that the play depends on besides the hands.
type shapeKey struct {
	order   *game.Order
	called  game.Cards
	runAway int
	goal    goal
}

// shape holds the tables that follow from a key.
type shape struct {
	shapeKey
	// slots is indexed by card, and the other arrays of its length by slot.
	slots         [32]uint32
	worth         [32]uint8
	trumps, bound uint32
	group         [32]uint32
	// stronger and weaker are the other slots of a slot's group.
	stronger, weaker [32]uint32
	// runEnds are the slots after which no run goes on.
	runEnds uint32
	face    [32]uint8
	worths  [4][256]uint8
	tallies [4][256]uint16
	octets  [4][256]octet
	richest *richest
	// hasTwins are the slots whose next differs by nothing but its strength.
	hasTwins uint32
}

// maxShapes is how many shapes are kept, so that a change of contract seldom builds one.
const maxShapes = 64

// slotsOf gives every card its slot, and every slot its group.
func slotsOf(order *game.Order) (slots [32]uint32, groups [32]uint32) {
	first := 0
	for _, group := range [...]game.Cards{
		order.Trumps(), game.Eichel.Cards(), game.Gras.Cards(), game.Herz.Cards(), game.Schellen.Cards(),
	} {
		if first > 0 {
			group &^= order.Trumps()
		}
		for c := range group.All() {
			i := first + (order.Beaters(c) & group).Len()
			slots[c], groups[i] = 1<<i, (1<<group.Len()-1)<<first
		}
		first += group.Len()
	}
	return slots, groups
}

func (s *Searcher) useShape(key shapeKey) {
	if s.shape != nil && s.shapeKey == key {
		return
	}
	for i := range s.shapes {
		if s.shapes[i].shapeKey == key {
			s.shape = &s.shapes[i]
			return
		}
	}
	if len(s.shapes) == maxShapes {
		s.shapes = s.shapes[:0]
	}
	s.shapes = append(s.shapes, shape{shapeKey: key})
	s.shape = &s.shapes[len(s.shapes)-1]
	s.build()
}

func (sh *shape) build() {
	sh.slots, sh.group = slotsOf(sh.order)
	sh.trumps, sh.bound, sh.richest = sh.group[0], sh.set(sh.called), &richestByGoal[sh.goal]
	for c, card := range sh.slots {
		sh.worth[slot(card)] = uint8(sh.goal.worth(game.Card(c).Set()))
	}
	for i := 31; i >= 0; i-- {
		card, group, worth := uint32(1)<<i, sh.group[i], sh.worth[i]
		grade := [12]uint8{1: 1, 2: 1, 3: 2, 4: 3, 10: 4, 11: 5}[worth]
		sh.face[i] = grade + uint8(grades*bit(group == sh.trumps))
		sh.stronger[i], sh.weaker[i] = group&(card-1), group&^(card<<1-1)
		if sh.weaker[i] == 0 || sh.worth[i+1] > worth {
			sh.runEnds |= card
		}
		// The bound card has duties, and so no twin.
		if sh.weaker[i] != 0 && sh.worth[i+1] == worth && (card|card<<1)&sh.bound == 0 {
			sh.hasTwins |= card
		}
		groups := sh.shareOfGroups(i)
		for set := range 256 {
			if o := &sh.octets[i/8][set]; set>>(i%8)&1 != 0 {
				sh.worths[i/8][set] += worth
				sh.tallies[i/8][set] += tallyOfGrade[grade]
				o.groups, o.worths = o.groups+groups, o.worths<<4|uint32(worth)
			}
		}
	}
}

func (sh *shape) set(cards game.Cards) (slots uint32) {
	for c := range cards.All() {
		slots |= sh.slots[c]
	}
	return slots
}

func (sh *shape) worthOf(cards uint32) int {
	return int(sh.worths[0][uint8(cards)] + sh.worths[1][uint8(cards>>8)] + sh.worths[2][uint8(cards>>16)] + sh.worths[3][cards>>24])
}

func (sh *shape) trumpsWorth(trumps uint32) int {
	return int(sh.worths[0][uint8(trumps)] + sh.worths[1][uint8(trumps>>8)])
}
