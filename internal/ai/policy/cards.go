package policy

import (
	"schafkopf/game"
	"schafkopf/internal/ai/neural"
)

// Relations of a seat to the player.
const (
	unknown = iota
	friend
	foe
)

// table is a view with the seats counted from the player.
type table struct {
	*game.View
	order                *game.Order
	hand, unseen, trumps game.Cards
	form, role, place    int
	relation             [4]int
	void                 [4]game.Cards
	// points are by relation.
	points [3]int

	follow      game.Cards
	top         game.Card
	holder      int
	trickPoints int
	timesLed    [5]int // by side suit
}

func (t *table) from(seat int) int { return (seat - t.Seat()) & 3 }

// equalCards appends the legal cards in sets that are equal in strength and points.
func equalCards(options []Option, order *game.Order, legal, walls, bound game.Cards) []Option {
	for legal != 0 {
		first := legal.At(0)
		equal := first.Set()
		for c := range (legal & order.Group(first) &^ equal).All() {
			if c.Points() == first.Points() && (order.Beaters(c)^order.Beaters(first))&walls == 0 && !bound.Has(first) {
				equal |= c.Set()
			}
		}
		options, legal = append(options, Option{Cards: equal, Unit: CardScale}), legal&^equal
	}
	return options
}

func (j *Judge) listCards(v *game.View) {
	t := table{View: v, order: v.Order(), hand: v.Hand(), unseen: v.Unseen(), trumps: v.Order().Trumps(), place: v.NumPlays() % 4}
	walls := t.unseen
	for i := range t.place {
		c, seat := v.PlayAt(v.NumPlays() - t.place + i)
		if i == 0 {
			t.follow = t.order.Group(c)
		}
		if t.trickPoints += c.Points(); i == 0 || t.order.Beaters(t.top).Has(c) {
			t.top, t.holder, walls = c, t.from(seat), t.unseen|c.Set()
		}
	}
	if j.options = equalCards(j.options, t.order, v.Cards(), walls, v.Bound()); len(j.options) < 2 {
		return
	}
	f := &j.Position
	f.Reset()
	t.describeSides(f)
	t.describeCards(f)
	t.describePlay(f)
	for i := range j.options {
		t.describeOption(j.nextFeatures(), j.options[i].Cards)
	}
}

func (t *table) describeSides(f *neural.Features) {
	contract, _ := t.Contract()
	sides, parts := t.Sides(), partsOf(t.View)
	own := sides[t.Seat()]
	t.form = formOf(contract)
	t.role = bit(own == game.SideDeclaring) + bit(own == game.SideDeclaring && contract.Declarer == t.Seat())
	var tookTrick [3]int
	for seat, side := range sides {
		i, relation := t.from(seat), unknown
		if i == 0 || side != game.SideUnknown {
			relation = friend + bit(side != own)
		}
		t.relation[i], t.void[i] = relation, t.Void(seat)
		t.points[relation] += t.Taken(seat).Points()
		tookTrick[relation] |= bit(t.Taken(seat) != 0)
	}

	f.One(t.form*3+t.role, numForms*3)
	f.One(t.trumps.Len()/5*2+bit(t.Rules().Deck().Len() < 32), 6)
	f.One((t.from(contract.Declarer)*4+t.place)*2+bit(t.form == 0), 32)
	f.One(t.relation[1]*9+t.relation[2]*3+t.relation[3], 27)
	f.One((t.hand.Len()-1)*4+t.place, 32)
	f.One(tookTrick[0]+2*tookTrick[1]+4*tookTrick[2], 8)
	f.If(t.Bound() != 0, t.role, 3)
	for _, points := range t.points[friend:] {
		f.One(points/10, 10)
		f.One(points/2, 47)
	}
	for i := 1; i < 4; i++ {
		seat := (t.Seat() + i) & 3
		f.If(t.relation[i] == unknown, (t.Taken(seat).Points()+7)/8, 9)
		f.If(parts[seat] != 0, parts[seat], 8)
	}
}

func (t *table) voids(cards game.Cards) int {
	return bit(t.void[1]&cards != 0) + 2*bit(t.void[2]&cards != 0) + 4*bit(t.void[3]&cards != 0)
}

func (t *table) describeCards(f *neural.Features) {
	live := t.hand | t.unseen
	for c := range (live & t.trumps).All() {
		grade := grades[c.Rank()]
		f.Add((higher(t.order, c, live)*2+bit(t.hand.Has(c)))*3 + bit(grade > 0) + bit(grade > 3))
	}
	f.Close(14 * 2 * 3)
	f.One((t.hand&t.trumps).Len()*11+min((t.unseen&t.trumps).Len(), 10), 99)
	f.One(t.voids(t.trumps), 8)

	suits, n := sideSuits(t.trumps, func(suit game.Cards) int {
		return bit(suit&t.Bound() != 0)<<16 | (suit&t.hand).Len()<<12 | holdingOf(suit&t.hand)<<6 | holdingOf(suit&t.unseen)
	})
	for i, suit := range suits {
		f.If(i < n, holdingOf(suit&t.hand), numHoldings)
		f.If(i < n, holdingOf(suit&t.unseen), numHoldings)
		f.If(i < n && t.voids(suit) != 0, t.voids(suit), 8)
	}
}

// describePlay tells what each seat has done, which hints at its side and its cards, and the current trick.
func (t *table) describePlay(f *neural.Features) {
	contract, _ := t.Contract()
	var ledTrump, ledSuit, gave, withheld [4]int
	var top game.Card
	holder := 0
	for i := range t.NumPlays() {
		c, seat := t.PlayAt(i)
		who := t.from(seat)
		switch {
		case i%4 == 0 && t.trumps.Has(c):
			ledTrump[who]++
		case i%4 == 0:
			ledSuit[who]++
			t.timesLed[c.Suit()]++
		case t.order.Beaters(top).Has(c):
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
		played := t.Played((t.Seat() + i) & 3)
		f.One((min(ledTrump[i], 2)*3+min(ledSuit[i], 2))*2+bit(t.relation[i] == unknown), 18)
		f.If(t.relation[i] == unknown, min(gave[i], 2)*3+min(withheld[i], 2), 9)
		f.One(min((played&t.trumps).Len(), 5)*3+min((played&t.trumps&game.Ober.Cards()).Len(), 2), 18)
	}

	for back := 1; back < 4; back++ {
		if back <= t.place {
			c, _ := t.PlayAt(t.NumPlays() - back)
			f.Add((bit(t.trumps.Has(c))*2+bit(t.follow.Has(c)))*6 + grades[c.Rank()])
		}
		f.Close(24)
	}
	following, sideSuit := t.place > 0, t.follow&^t.trumps != 0
	f.If(following, (t.holder*3+t.relation[t.holder])*2+bit(t.trumps.Has(t.top)), 24)
	f.If(following, bit(t.trumps.Has(t.top))*8+min(higher(t.order, t.top, t.unseen), 7), 16)
	f.If(following, (t.trickPoints+1)/3, 10)
	f.If(sideSuit, holdingOf(t.follow&t.unseen), numHoldings)
	f.If(sideSuit, t.voids(t.follow)*2+bit(t.follow&t.Bound() != 0), 16)
}

func (t *table) describeOption(f *neural.Features, equal game.Cards) {
	c := equal.At(0)
	group, trump, grade := t.order.Group(c), bit(t.trumps.Has(c)), grades[c.Rank()]
	manner, follow, top := 0, group, c
	takes := bit(t.place == 0 || t.order.Beaters(t.top).Has(c))
	if t.place > 0 {
		manner, follow = 1+bit(!t.follow.Has(c)), t.follow
	}
	keeper := friend
	if takes == 0 {
		top, keeper = t.top, t.relation[t.holder]
	}
	kind := manner*2 + trump
	above, ownAbove := higher(t.order, c, t.unseen), higher(t.order, c, t.hand&^equal)
	below, ownBelow := (t.unseen&group).Len()-above, (t.hand&group&^equal).Len()-ownAbove

	// What those who have yet to play can do about the trick, by their relation.
	var threats [3]game.Cards
	var ruffs [3]int
	for i := 1; i < 4-t.place; i++ {
		mayHold := t.unseen &^ t.void[i]
		threats[t.relation[i]] |= mayHold & t.order.Beaters(top) & follow
		ruffs[t.relation[i]] |= bit(mayHold&follow == 0 && mayHold&t.order.Beaters(top) != 0)
	}
	against := min((threats[foe] | threats[unknown]).Len(), 3)
	worth := t.trickPoints + c.Points()

	f.One((kind*2+takes)*6+grade, 72)
	f.One(kind*8+min(above, 7), 48)
	f.One(kind*8+min(below, 7), 48)
	f.One((kind*4+min(ownAbove, 3))*4+min(ownBelow, 3), 96)
	f.One((kind*numForms+t.form)*3+t.role, 108)
	f.One(((t.place*2+takes)*3+keeper)*6+grade, 144)
	f.One(((takes*3+keeper)*4+against)*8+(ruffs[foe]|ruffs[unknown])*4+ruffs[friend]*2+bit(threats[friend] != 0), 192)
	f.One(keeper*8+bit(t.points[friend]+worth > 60)*4+bit(t.points[foe]+worth > 59)*2+bit(t.points[friend]+worth > 30), 24)
	f.One(kind*3+min(equal.Len()-1, 2), 18)
	f.If(trump == 0, manner*numHoldings+holdingOf(group&t.hand), 3*numHoldings)
	f.If(trump == 0, manner*numHoldings+holdingOf(group&t.unseen), 3*numHoldings)
	f.If(trump == 0, (manner*3+min(t.timesLed[c.Suit()], 2))*8+t.voids(group), 72)
	f.If(group&t.Bound() != 0, (manner*3+t.role)*2+bit(t.Bound().Has(c)), 18)
}
