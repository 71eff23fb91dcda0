package coach

import (
	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

// facts are what a seat knows for certain as it weighs a card.
type facts struct {
	*game.View
	card          game.Card
	group, trumps game.Cards
	contract      game.Contract
	sides         [4]game.Side
	layouts       layouts

	trick  game.Trick
	top    game.Card
	winner int
}

func factsOf(v *game.View, c game.Card) *facts {
	f := &facts{View: v, card: c, group: v.Order().Group(c), trumps: v.Order().Trumps(), sides: v.Sides(), layouts: layoutsOf(v), trick: v.Trick()}
	f.contract, _ = v.Contract()
	if f.winner = f.trick.Winner; !f.leads() {
		f.top = f.trick.Cards[(f.winner-f.trick.Leader)&3]
	}
	return f
}

func (f *facts) leads() bool        { return len(f.trick.Cards) == 0 }
func (f *facts) isLast() bool       { return len(f.trick.Cards) == 3 }
func (f *facts) isTrump() bool      { return f.trumps.Has(f.card) }
func (f *facts) takes() bool        { return f.leads() || f.overtakes() }
func (f *facts) overtakes() bool    { return !f.leads() && f.Order().Beaters(f.top).Has(f.card) }
func (f *facts) takesSurely() bool  { return f.takes() && f.threats(f.card) == 0 }
func (f *facts) follows() bool      { return f.led().Has(f.card) }
func (f *facts) isSauOrTen() bool   { return f.card.Points() >= 10 }
func (f *facts) trickPoints() int   { return f.trick.Points + f.card.Points() }
func (f *facts) declaring() bool    { return f.sides[f.Seat()] == game.SideDeclaring }
func (f *facts) partnerHolds() bool { return !f.leads() && f.isPartner(f.winner) }
func (f *facts) couldTake() bool    { return f.Cards()&f.Order().Beaters(f.top) != 0 }

// led returns the cards that follow suit in this trick.
func (f *facts) led() game.Cards {
	if f.leads() {
		return f.group
	}
	return f.Order().Group(f.trick.Cards[0])
}

func (f *facts) isPartner(seat int) bool {
	return f.sides[seat] != game.SideUnknown && f.sides[seat] == f.sides[f.Seat()]
}

func (f *facts) isOpponent(seat int) bool {
	return f.sides[seat] != game.SideUnknown && !f.isPartner(seat)
}

func (f *facts) mayBePartner(seat int) bool  { return !f.isOpponent(seat) }
func (f *facts) mayBeOpponent(seat int) bool { return !f.isPartner(seat) }
func (f *facts) isDeclarer(seat int) bool    { return seat == f.contract.Declarer }
func anybody(int) bool                       { return true }

// above counts the unseen cards above a card in its own suit, or among the trumps.
func (f *facts) above(c game.Card) int {
	return (f.Order().Beaters(c) & f.Order().Group(c) & f.Unseen()).Len()
}

func (f *facts) higher() int { return f.above(f.card) }

// out counts the unseen cards of the card's suit, or the unseen trumps.
func (f *facts) out() int { return (f.Unseen() & f.group).Len() }

// behind reports whether something holds of a seat that has yet to play to the trick.
func (f *facts) behind(holds func(seat int) bool) bool {
	for i := 1; i < 4-len(f.trick.Cards); i++ {
		if holds((f.Seat() + i) % 4) {
			return true
		}
	}
	return false
}

// playable returns those of some cards that a seat of a kind could yet play to this trick.
func (f *facts) playable(who func(seat int) bool, cards game.Cards) (could game.Cards) {
	for c := range (cards & f.Unseen()).All() {
		lacks := f.led()
		if f.led().Has(c) {
			lacks &= f.Bound() &^ c.Set()
		}
		if f.behind(func(seat int) bool { return who(seat) && f.layouts.allow(seat, c.Set(), lacks) }) {
			could |= c.Set()
		}
	}
	return could
}

// threats returns the cards with which somebody who is no known partner could still beat a card.
func (f *facts) threats(c game.Card) game.Cards {
	return f.playable(f.mayBeOpponent, f.Order().Beaters(c))
}

// shutsOut reports whether the card goes over a card that would have beaten the trick so far.
func (f *facts) shutsOut() bool { return f.overtakes() && f.threats(f.card) != f.threats(f.top) }

// secures reports whether the trick is the side's, whatever comes.
func (f *facts) secures() bool { return f.takesSurely() || f.partnerHolds() && f.threats(f.top) == 0 }

// voidMayTrump reports whether a seat of a kind is known to lack the card's suit, and may hold a trump.
func (f *facts) voidMayTrump(who func(seat int) bool) bool {
	return f.playable(func(seat int) bool { return who(seat) && f.layouts.may[seat]&f.group == 0 }, f.trumps) != 0
}

// leadsCalledSuit reports whether the card is a plain one of the suit whose Sau is still bound.
func (f *facts) leadsCalledSuit() bool {
	return f.leads() && f.Bound()&f.group&game.Sau.Cards() != 0 && !f.Bound().Has(f.card)
}

// sidePoints returns what the side is known to have taken.
func (f *facts) sidePoints() (points int) {
	for seat := range f.sides {
		if f.isPartner(seat) {
			points += f.Taken(seat).Points()
		}
	}
	return points
}

// needs returns the thresholds of the seat's own side.
func (f *facts) needs() game.Thresholds {
	t, beyond := f.Thresholds(), f.Rules().Deck().Points()+1
	// While it is not known whose side needs 61, only the higher thresholds are sure.
	if !f.contract.Named() && f.Rules().Options().Kreuz == game.KreuzEichelOber && f.Unseen().Has(game.CardOf(game.Eichel, game.Ober)) {
		return game.Thresholds{OutOfSchneider: game.PointsOutOfSchneider, Win: game.PointsToWin, Schneider: game.PointsForSchneider}
	}
	if !f.declaring() {
		t.OutOfSchneider, t.Schneider = beyond-t.Schneider, beyond-t.OutOfSchneider
		if !t.Tie {
			t.Win = beyond - t.Win
		}
	}
	return t
}

// reaches reports whether the card makes sure of a trick that takes the side to a threshold.
func (f *facts) reaches(need int) bool {
	return f.sidePoints() < need && f.sidePoints()+f.trickPoints() >= need && f.secures()
}

func (f *facts) paysSchneider() bool { return policy.PaysSchneider(f.Rules(), f.contract) }

// emptiesSuit reports whether the card is the last of a side suit that the seat could trump from then on.
func (f *facts) emptiesSuit() bool {
	return !f.isTrump() && (f.Hand()&f.group).Len() == 1 && f.Hand()&f.trumps != 0 && f.out() > 0
}

// guards reports whether the card is the top of a side suit in which the seat also holds one that can be beaten.
func (f *facts) guards() bool {
	for c := range (f.Hand() & f.group).All() {
		if f.above(c) > 0 {
			return !f.isTrump() && f.higher() == 0
		}
	}
	return false
}

// any reports whether something holds of one of the legal cards.
func (f *facts) any(holds func(game.Card) bool) bool {
	for c := range f.Cards().All() {
		if holds(c) {
			return true
		}
	}
	return false
}

func (f *facts) hasCheaper() bool {
	return f.any(func(c game.Card) bool { return c.Points() < f.card.Points() })
}

func (f *facts) hasDearer() bool {
	return f.any(func(c game.Card) bool { return c.Points() > f.card.Points() })
}

// isCheapest reports whether the card keeps points out of the trick, and no other would keep more out.
func (f *facts) isCheapest() bool { return !f.hasCheaper() && f.hasDearer() }

// gives reports whether the card leaves the trick to another, with points that the seat could have kept out of it.
func (f *facts) gives() bool {
	return !f.takes() && f.hasCheaper() && (f.isSauOrTen() || f.card.Rank() == game.King && !f.hasDearer())
}

// hasWeaker and hasStronger look within the card's group. Cards with no unseen one between them are equal.
func (f *facts) hasWeaker() bool {
	return f.any(func(c game.Card) bool { return f.group.Has(c) && f.above(c) > f.higher() })
}

func (f *facts) hasStronger() bool {
	return f.any(func(c game.Card) bool { return f.group.Has(c) && f.above(c) < f.higher() })
}
