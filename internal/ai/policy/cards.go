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

// relativeView is a view with the seats counted from the player.
type relativeView struct {
	*game.View
	order                *game.Order
	hand, unseen, trumps game.Cards
	form, role, place    int
	origin               int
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

func (v *relativeView) from(seat int) int { return (seat - v.Seat()) & 3 }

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

func (j *Judge) listCards(view *game.View) {
	v := relativeView{View: view, order: view.Order(), hand: view.Hand(), unseen: view.Unseen(), trumps: view.Order().Trumps(), place: view.NumPlays() % 4}
	walls := v.unseen
	for i := range v.place {
		c, seat := v.PlayAt(v.NumPlays() - v.place + i)
		if i == 0 {
			v.follow = v.order.Group(c)
		}
		v.trickPoints += c.Points()
		if i == 0 || v.order.Beaters(v.top).Has(c) {
			v.top, v.holder, walls = c, v.from(seat), v.unseen|c.Set()
		}
	}
	j.options = equalCards(j.options, v.order, v.Cards(), walls, v.Bound())
	if len(j.options) < 2 {
		return
	}
	f := &j.Position
	f.Reset()
	contract, _ := v.Contract()
	if v.origin = originOf(contract); v.origin == misere {
		for seat := range v.void {
			v.void[v.from(seat)] = v.Void(seat)
		}
		v.describeMisere(f, contract.Declarer)
		for i := range j.options {
			v.describeMisereOption(j.nextFeatures(), j.options[i].Cards, contract.Declarer)
		}
		return
	}
	v.describeSides(f)
	v.describeCards(f)
	v.describePlay(f)
	for i := range j.options {
		v.describeOption(j.nextFeatures(), j.options[i].Cards)
	}
}

func (v *relativeView) describeSides(f *neural.Features) {
	contract, _ := v.Contract()
	sides, spoken := v.Sides(), saidBy(v.View)
	own := sides[v.Seat()]
	v.form = formOf(contract)
	v.role = bit(own == game.SideDeclaring) + bit(own == game.SideDeclaring && contract.Declarer == v.Seat())
	switch v.origin {
	case offered: // the partner has the trumps, and so takes the declarer's part
		v.role = (3 - v.role) % 3
	case fixed:
		v.role = 1
	}
	var tookTrick [3]int
	for seat, side := range sides {
		i, relation := v.from(seat), unknown
		if i == 0 || side != game.SideUnknown {
			relation = friend + bit(side != own)
		}
		v.relation[i], v.void[i] = relation, v.Void(seat)
		v.points[relation] += v.Taken(seat).Points()
		tookTrick[relation] |= bit(v.Taken(seat) != 0)
	}

	originAndRole := v.origin*3 + v.role
	f.If(v.origin != usualSides, originAndRole, 9)
	winsTie := (own == game.SideDeclaring) == (v.Thresholds().Win < game.PointsToWin)
	f.If(v.origin == fixed || contract.Muss, bit(winsTie), 2)
	toutFamily := trumpFamily(v.order)*2 + bit(v.role == 0)
	f.If(contract.Tout, toutFamily, 6)
	formAndRole := v.form*3 + v.role
	f.One(formAndRole, numForms*3)
	trumpCountAndDeck := v.trumps.Len()/5*2 + bit(v.Rules().Deck().Len() < 32)
	f.One(trumpCountAndDeck, 6)
	declarerAndPlace := (v.from(contract.Declarer)*4+v.place)*2 + bit(v.form == 0)
	f.One(declarerAndPlace, 32)
	relations := v.relation[1]*9 + v.relation[2]*3 + v.relation[3]
	f.One(relations, 27)
	handSizeAndPlace := (v.hand.Len()-1)*4 + v.place
	f.One(handSizeAndPlace, 32)
	sidesWithTricks := tookTrick[0] + 2*tookTrick[1] + 4*tookTrick[2]
	f.One(sidesWithTricks, 8)
	f.If(v.Bound() != 0, v.role, 3)
	for _, points := range v.points[friend:] {
		f.One(points/10, 10)
		f.One(points/2, 47)
	}
	for i := 1; i < 4; i++ {
		seat := (v.Seat() + i) & 3
		f.If(v.relation[i] == unknown, (v.Taken(seat).Points()+7)/8, 9)
		f.If(spoken[seat] != 0, spoken[seat], 8)
	}
}

func (v *relativeView) voids(cards game.Cards) int {
	return bit(v.void[1]&cards != 0) + 2*bit(v.void[2]&cards != 0) + 4*bit(v.void[3]&cards != 0)
}

func (v *relativeView) describeCards(f *neural.Features) {
	live := v.hand | v.unseen
	for c := range (live & v.trumps).All() {
		grade := grades[c.Rank()]
		liveTrump := (higher(v.order, c, live)*2+bit(v.hand.Has(c)))*3 + bit(grade > 0) + bit(grade > 3)
		f.Add(liveTrump)
	}
	f.Close(14 * 2 * 3)
	trumpSplit := (v.hand&v.trumps).Len()*11 + min((v.unseen&v.trumps).Len(), 10)
	f.One(trumpSplit, 99)
	f.One(v.voids(v.trumps), 8)

	suits, n := sideSuits(v.trumps, func(suit game.Cards) int {
		return bit(suit&v.Bound() != 0)<<16 | (suit&v.hand).Len()<<12 | holdingOf(suit&v.hand)<<6 | holdingOf(suit&v.unseen)
	})
	for i, suit := range suits {
		f.If(i < n, holdingOf(suit&v.hand), numHoldings)
		f.If(i < n, holdingOf(suit&v.unseen), numHoldings)
		f.If(i < n && v.voids(suit) != 0, v.voids(suit), 8)
	}
}

// describePlay tells what each seat has done, which hints at its side and its cards, and the current trick.
func (v *relativeView) describePlay(f *neural.Features) {
	contract, _ := v.Contract()
	var ledTrump, ledSuit, gave, withheld [4]int
	var top game.Card
	holder := 0
	for i := range v.NumPlays() {
		c, seat := v.PlayAt(i)
		who := v.from(seat)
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

func (v *relativeView) describeOption(f *neural.Features, equal game.Cards) {
	c := equal.At(0)
	group, trump, grade := v.order.Group(c), bit(v.trumps.Has(c)), grades[c.Rank()]
	manner, follow, top := 0, group, c
	takes := bit(v.place == 0 || v.order.Beaters(v.top).Has(c))
	if v.place > 0 {
		manner, follow = 1+bit(!v.follow.Has(c)), v.follow
	}
	keeper := friend
	if takes == 0 {
		top, keeper = v.top, v.relation[v.holder]
	}
	kind := manner*2 + trump
	above, ownAbove := higher(v.order, c, v.unseen), higher(v.order, c, v.hand&^equal)
	below, ownBelow := (v.unseen&group).Len()-above, (v.hand&group&^equal).Len()-ownAbove

	// What those who have yet to play can do about the trick, by their relation.
	var threats [3]game.Cards
	var ruffs [3]int
	for i := 1; i < 4-v.place; i++ {
		mayHold := v.unseen &^ v.void[i]
		threats[v.relation[i]] |= mayHold & v.order.Beaters(top) & follow
		ruffs[v.relation[i]] |= bit(mayHold&follow == 0 && mayHold&v.order.Beaters(top) != 0)
	}
	against := min((threats[foe] | threats[unknown]).Len(), 3)
	worth := v.trickPoints + c.Points()

	kindByOrigin := (kind*2+v.origin-offered)*3 + v.role
	f.If(v.origin != usualSides, kindByOrigin, 36)
	takingAndGrade := (kind*2+takes)*6 + grade
	f.One(takingAndGrade, 72)
	unseenAbove := kind*8 + min(above, 7)
	f.One(unseenAbove, 48)
	unseenBelow := kind*8 + min(below, 7)
	f.One(unseenBelow, 48)
	rankInHand := (kind*4+min(ownAbove, 3))*4 + min(ownBelow, 3)
	f.One(rankInHand, 96)
	kindByRole := (kind*numForms+v.form)*3 + v.role
	f.One(kindByRole, 108)
	trickHolder := ((v.place*2+takes)*3+keeper)*6 + grade
	f.One(trickHolder, 144)
	danger := ((takes*3+keeper)*4+against)*8 + (ruffs[foe]|ruffs[unknown])*4 + ruffs[friend]*2 + bit(threats[friend] != 0)
	f.One(danger, 192)
	thresholdsPassed := keeper*8 + bit(v.points[friend]+worth > 60)*4 + bit(v.points[foe]+worth > 59)*2 + bit(v.points[friend]+worth > 30)
	f.One(thresholdsPassed, 24)
	equalCount := kind*3 + min(equal.Len()-1, 2)
	f.One(equalCount, 18)
	ownHolding := manner*numHoldings + holdingOf(group&v.hand)
	f.If(trump == 0, ownHolding, 3*numHoldings)
	unseenHolding := manner*numHoldings + holdingOf(group&v.unseen)
	f.If(trump == 0, unseenHolding, 3*numHoldings)
	suitHistory := (manner*3+min(v.timesLed[c.Suit()], 2))*8 + v.voids(group)
	f.If(trump == 0, suitHistory, 72)
	calledSuit := (manner*3+v.role)*2 + bit(v.Bound().Has(c))
	f.If(group&v.Bound() != 0, calledSuit, 18)
}
