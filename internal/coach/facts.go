package coach

import "schafkopf/game"

// facts are what a seat knows for certain as it weighs a card.
type facts struct {
	*game.View
	card          game.Card
	group, trumps game.Cards
	contract      game.Contract
	sides         [4]game.Side

	trick  game.Trick
	top    game.Card
	winner int
}

func factsOf(v *game.View, c game.Card) facts {
	f := facts{View: v, card: c, group: v.Order().Group(c), trumps: v.Order().Trumps(), sides: v.Sides(), trick: v.Trick()}
	f.contract, _ = v.Contract()
	if f.winner = f.trick.Winner; !f.leads() {
		f.top = f.trick.Cards[(f.winner-f.trick.Leader)&3]
	}
	return f
}

func (f *facts) leads() bool      { return len(f.trick.Cards) == 0 }
func (f *facts) isLast() bool     { return len(f.trick.Cards) == 3 }
func (f *facts) takes() bool      { return f.leads() || f.Order().Beaters(f.top).Has(f.card) }
func (f *facts) follows() bool    { return f.leads() || f.group.Has(f.trick.Cards[0]) }
func (f *facts) isSauOrTen() bool { return f.card.Points() >= 10 }
func (f *facts) trickPoints() int { return f.trick.Points + f.card.Points() }
func (f *facts) declaring() bool  { return f.sides[f.Seat()] == game.SideDeclaring }

func (f *facts) isPartner(seat int) bool {
	return f.sides[seat] != game.SideUnknown && f.sides[seat] == f.sides[f.Seat()]
}

func (f *facts) isOpponent(seat int) bool {
	return f.sides[seat] != game.SideUnknown && !f.isPartner(seat)
}

func (f *facts) mayHold(seat int) game.Cards { return f.Unseen() &^ f.Void(seat) }

// higher counts the unseen cards above the card in its own suit, or among the trumps.
func (f *facts) higher() int { return (f.Order().Beaters(f.card) & f.group & f.Unseen()).Len() }

// behind reports whether something holds of a seat that has yet to play to the trick.
func (f *facts) behind(holds func(seat int) bool) bool {
	for i := 1; i < 4-len(f.trick.Cards); i++ {
		if holds((f.Seat() + i) % 4) {
			return true
		}
	}
	return false
}

// isSafe reports whether only a partner could still beat a card.
func (f *facts) isSafe(c game.Card) bool {
	return !f.behind(func(seat int) bool { return !f.isPartner(seat) && f.mayHold(seat)&f.Order().Beaters(c) != 0 })
}

// mayTrump reports whether a seat is known to lack the card's suit, and may hold a trump.
func (f *facts) mayTrump(seat int) bool {
	return f.mayHold(seat)&f.group == 0 && f.mayHold(seat)&f.trumps != 0
}

// pointsWithTrick returns the side's points with this trick, and whether that is what wins the game.
func (f *facts) pointsWithTrick() (points int, wins bool) {
	needs := f.Thresholds()
	need := needs.Win
	if !f.declaring() && !needs.Tie {
		need = f.Rules().Deck().Points() + 1 - needs.Win
	}
	// While it is not known whose side needs 61, only 61 is sure.
	if !f.contract.Named() && f.Rules().Options().Kreuz == game.KreuzEichelOber && f.Unseen().Has(game.CardOf(game.Eichel, game.Ober)) {
		need = game.PointsToWin
	}
	for seat := range f.sides {
		if f.isPartner(seat) {
			points += f.Taken(seat).Points()
		}
	}
	return points + f.trickPoints(), points < need && points+f.trickPoints() >= need
}

// emptiesSuit reports whether the card is the last of a side suit that the seat could trump from then on.
func (f *facts) emptiesSuit() bool {
	return !f.trumps.Has(f.card) && (f.Hand()&f.group).Len() == 1 && f.Hand()&f.trumps != 0 && f.Unseen()&f.group != 0
}

// pointRange returns the fewest and the most points among the legal cards.
func (f *facts) pointRange() (fewest, most int) {
	fewest = f.card.Points()
	for c := range f.Cards().All() {
		fewest, most = min(fewest, c.Points()), max(most, c.Points())
	}
	return fewest, most
}

// gives reports whether the card puts points into the trick that the seat could have kept out of it.
func (f *facts) gives() bool {
	fewest, most := f.pointRange()
	return f.card.Points() > fewest && (f.isSauOrTen() || f.card.Rank() == game.King && f.card.Points() == most)
}
