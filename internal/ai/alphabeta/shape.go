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

// shapeKey is all that the play depends on besides the hands. Contracts with
// the same key, such as the four Solos, share what the table knows.
type shapeKey struct {
	worth   [32]uint8
	trumps  uint32
	bound   uint32
	runAway int
	goal    goal
}

type shape struct {
	shapeKey
	id    uint32
	group [32]uint32
	// stronger and weaker are the other slots of a slot's group.
	stronger, weaker [32]uint32
	// runEnds are the slots after which no run goes on.
	runEnds uint32
	face    [32]uint8
	worths  [4][256]uint8
	tallies [4][256]uint16
	richest *richest
	// twins[i] are the weaker slots that differ from slot i by nothing but
	// their strength, in both halves of the word. When i is gone they move up,
	// so that endings which differ only in such cards look the same.
	twins    [32]uint64
	hasTwins uint32
}

// maxShapes is what the table's tag can tell apart; the contracts of package game have 46 at most.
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

func (s *Searcher) useShape(key shapeKey, groups *[32]uint32) {
	for i := range s.shapes {
		if s.shapes[i].shapeKey == key {
			s.shape = &s.shapes[i]
			return
		}
	}
	if len(s.shapes) == maxShapes {
		s.shapes = s.shapes[:0]
		s.table.clear()
	}
	s.shapes = append(s.shapes, shape{shapeKey: key, id: uint32(len(s.shapes)), group: *groups, richest: &richestByGoal[key.goal]})
	s.shape = &s.shapes[len(s.shapes)-1]
	for i := 31; i >= 0; i-- {
		grade := [12]uint8{1: 1, 2: 1, 3: 2, 4: 3, 10: 4, 11: 5}[key.worth[i]]
		s.face[i] = grade + uint8(grades*bit(groups[i] == key.trumps))
		s.stronger[i], s.weaker[i] = groups[i]&(1<<i-1), groups[i]&^(2<<i-1)
		if s.weaker[i] == 0 || key.worth[i+1] > key.worth[i] {
			s.runEnds |= 1 << i
		}
		for set := range 256 {
			s.worths[i/8][set] += key.worth[i] * uint8(set>>(i%8)&1)
			s.tallies[i/8][set] += tallyOfGrade[grade] * uint16(set>>(i%8)&1)
		}
		// The bound card must keep its slot, and has no twin.
		if next := uint32(2) << i; next&groups[i] != 0 && key.worth[i+1] == key.worth[i] && (next|next>>1)&key.bound == 0 {
			s.twins[i] = s.twins[i+1] | uint64(next)<<32 | uint64(next)
			s.hasTwins |= 1 << i
		}
	}
}

func (sh *shape) worthOf(cards uint32) int {
	return int(sh.worths[0][uint8(cards)] + sh.worths[1][uint8(cards>>8)] + sh.worths[2][uint8(cards>>16)] + sh.worths[3][cards>>24])
}

func (sh *shape) trumpsWorth(trumps uint32) int {
	return int(sh.worths[0][uint8(trumps)] + sh.worths[1][uint8(trumps>>8)])
}

// closeGaps moves up the twins of the slots that are gone, in two pairs of hands.
func (sh *shape) closeGaps(a, b uint64, gone uint32) (uint64, uint64) {
	for gone &= sh.hasTwins; gone != 0; {
		i := highest(gone)
		gone &^= 1 << i
		twins := sh.twins[i]
		a, b = a&^twins|(a&twins)>>1, b&^twins|(b&twins)>>1
	}
	return a, b
}
