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

	// suits are the side suits, in the order in which they are described.
	suits [4]game.Cards
	// lastInSuit is how each seat last played a card of each side suit.
	lastInSuit [4][5]uint8
	lastTrump  [4]struct {
		card game.Card
		use  uint8
	}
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
	v.describeHints(f)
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

	var n int
	v.suits, n = sideSuits(v.trumps, func(suit game.Cards) int {
		return bit(suit&v.Bound() != 0)<<16 | (suit&v.hand).Len()<<12 | holdingOf(suit&v.hand)<<6 | holdingOf(suit&v.unseen)
	})
	for i, suit := range v.suits {
		f.If(i < n, holdingOf(suit&v.hand), numHoldings)
		f.If(i < n, holdingOf(suit&v.unseen), numHoldings)
		f.If(i < n && v.voids(suit) != 0, v.voids(suit), 8)
	}
}
