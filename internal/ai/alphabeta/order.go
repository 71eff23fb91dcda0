package alphabeta

import (
	_ "embed" // for the weights
	"math/bits"
)

// The order of moves decides the speed and never the value. A move's score is
// the sum of the weights of its features, which tools/fit learns.

const (
	// faces tell cards apart by trump or side suit, and by grade.
	faces = 2 * grades

	replyFate    = 0
	replyHolding = replyFate + 3*2*2*4*faces
	leadFate     = replyHolding + 2*2*2*8*faces
	leadSeating  = leadFate + 32*faces
	leadChoice   = leadSeating + 2*8*4*4

	// NumFeatures is also the index that stands for no feature.
	NumFeatures = leadChoice + 2*2*4*12
)

// Features are the indices of the weights that apply to a move.
type Features [3]int

// weightFile holds a signed byte for each feature, and then the [Layout] that they were fitted to.
//
//go:embed weights.bin
var weightFile []byte

var weights = func() (w [4096]move) {
	for feature, weight := range weightFile[:len(weightFile)-layoutSize] {
		w[feature] = move(int8(weight)) << 5
	}
	return w
}()

func weight(feature int) move { return weights[feature&4095] }

// listReplies lists the moves of a player who follows, given the cards that the later ones may play, and reports whether two of them share a run.
func (s *Searcher) listReplies(l *moveList, d *deal, t trick, place int, legal, later uint32) (runs bool) {
	hand, ours, live := d.hands[place&3], d.sideOf(place), d.live&^t.cards
	takers := t.follow | s.trumps
	friend, foe := later&takers&ours, later&takers&^ours
	taking := takers & (t.top - 1)
	winning := taking & above(foe)
	sureToWin, sureToLose := winning, uint32(0)
	if t.top&ours&above(foe) != 0 {
		sureToWin = none
	} else if t.top&^ours&above(friend) != 0 {
		sureToLose = ^taking
	}
	joined := s.joined(legal, live&^hand|t.top, d.bound)
	l.heads = legal &^ joined
	if joined != 0 {
		legal = s.thin(legal, joined, sureToWin, sureToLose)
	}

	void, wonAnyway := bit(legal&t.follow == 0), bit(lowest(friend|foe|t.top)&ours != 0)
	fates := replyFate + (((place-1)*2+void)*2+wonAnyway)*4*faces
	holdings := replyHolding + ((void*2+wonAnyway)*2+bit(hand&s.trumps != 0))*8*faces
	theirs, alone := live&^ours, winning&above(friend)
	l.n = 0
	for rest := legal; rest != 0; rest &= rest - 1 {
		card, at := lowest(rest), slot(rest)
		stronger, face := s.stronger[at], int(s.face[at])
		fate := fates + (bit(card&taking != 0)+bit(card&winning != 0)+bit(card&alone != 0))*faces + face
		holding := holdings + (bit(theirs&stronger == 0)*4+bit(hand&stronger == 0)*2+bit(hand&s.weaker[at] == 0))*faces + face
		if s.features != nil {
			s.features[at] = Features{fate, holding, NumFeatures}
		}
		l.add(weight(fate) + weight(holding) + move(at))
	}
	return legal&joined != 0
}

// listLeads does the same for the leader, with the lead that was best before as the first.
func (s *Searcher) listLeads(l *moveList, d *deal, bestBefore uint32) (runs bool) {
	hand, legal := d.hands[0], s.leads(d)
	theirs, joined := d.live&^d.ours, s.joined(legal, d.live&^hand, d.bound)
	l.heads = legal &^ joined
	l.n = 0
	for legal != 0 {
		group := s.group[slot(legal)]
		var answers uint32
		choices := 1
		for place := 1; place < 4; place++ {
			options := replies(d.hands[place], group, d.bound)
			if answers |= options; options&theirs != 0 {
				choices *= bits.OnesCount32(s.unlike(options, d.live))
			}
		}
		answers &= group | s.trumps
		friend, foe := strongest(answers&^theirs), strongest(answers&theirs)
		leads := s.thin(legal&group, joined&group, above(answers&theirs), 0)
		legal, runs = legal&^group, runs || leads&joined != 0

		trump := bit(group == s.trumps)
		ruffs := 2*bit(answers&theirs&^group != 0) + bit(answers&d.ours&^group != 0)
		for ; leads != 0; leads &= leads - 1 {
			card, at := lowest(leads), slot(leads)
			top := min(card, friend, foe)
			fate := leadFate + (((bit(card < foe)*2+bit(friend < foe))*2+bit(card < friend))*4+ruffs)*faces + int(s.face[at])
			seating := leadSeating + ((trump*8+int(d.team>>1))*4+d.placeOf(top))*4 + few(hand&group&^card)
			choice := leadChoice + ((trump*2+bit(top != foe))*4+few(theirs&s.stronger[at]))*12 + int(choiceClass[min(choices, 63)])
			if s.features != nil {
				s.features[at] = Features{fate, seating, choice}
			}
			l.add(weight(fate) + weight(seating) + weight(choice) + remembered*move(bit(card == bestBefore)) + move(at))
		}
	}
	return runs
}

// choiceClass grades the number of ways in which the other side can answer a lead.
var choiceClass = func() (classes [64]uint8) {
	for class, least := range []int{1, 2, 3, 4, 5, 7, 9, 13, 17, 25, 37, 55} {
		for n := least; n < len(classes); n++ {
			classes[n] = uint8(class)
		}
	}
	return classes
}()
