package policy

import (
	"schafkopf/game"
	"schafkopf/internal/ai/neural"
)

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

	stillNeeded := (keeper*2+bit(v.hand.Len() <= 4))*8 + min(max(64-v.points[keeper]-worth, 0)/4, 7)
	f.If(keeper != unknown, stillNeeded-16, 32)
	trumpBalance := (kind*4+min((v.hand&v.trumps).Len(), 3))*5 + min((v.unseen&v.trumps).Len(), 4)
	f.One(trumpBalance, 120)
	v.describeWhatIsKept(f, c, manner, kind)
}

// describeWhatIsKept tells how the card's group stands once it is played.
func (v *relativeView) describeWhatIsKept(f *neural.Features, c game.Card, manner, kind int) {
	group, bestKept := v.order.Group(c), 4
	for kept := range (v.hand & group &^ c.Set()).All() {
		bestKept = min(bestKept, 3, higher(v.order, kept, v.unseen))
	}
	f.One(kind*5+bestKept, 30)
	sideSuit, ruffers := !v.trumps.Has(c), 0
	for i := 1; i < 4; i++ {
		ruffers |= bit(v.unseen&group&^v.void[i] == 0 && v.unseen&v.trumps&^v.void[i] != 0) << v.relation[i]
		use := int(v.lastInSuit[i][c.Suit()])
		f.If(sideSuit && manner != 1 && use != 0, v.relation[i]*(numUses-led)+use-led, 3*(numUses-led))
	}
	f.If(sideSuit && ruffers != 0, manner*8+ruffers, 24)
}
