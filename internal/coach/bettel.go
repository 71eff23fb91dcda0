package coach

import (
	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/text"
)

func (f *facts) inBettel() Reason {
	declarer, suit := f.contract.Declarer, text.Suit(f.card.Suit())
	yetToPlay := f.behind(func(seat int) bool { return seat == declarer })
	switch {
	case f.declaring() && !f.follows():
		return bettelDiscard
	case f.declaring() && !f.takes():
		return bettelDuck
	case f.declaring():
		return bettelHope.with(text.Cards(f.higher()))
	case !f.follows():
		return bettelShorten.with(suit)
	case f.winner == declarer && !f.takes():
		return bettelLeaveIt
	case yetToPlay && f.mayHold(declarer)&f.Order().Beaters(f.card) != 0 && (f.leads() || !f.takes()):
		return bettelStayLow.with(suit)
	case !yetToPlay && f.winner != declarer:
		return bettelEscaped
	}
	return bettelBestLeft
}

func explainBettelCall(v *game.View, o *policy.Option, order *game.Order) Reason {
	hand := v.Hand() | v.Played(v.Seat())
	holding := noExposedCard
	if n := heuristic.Exposed(order, hand, v.Rules().Deck()&^hand).Len(); n > 0 {
		holding = exposedCards.With(text.Cards(n))
	}
	switch defends := v.Sides()[v.Seat()] == game.SideDefending; {
	case v.Phase().AsksAll() && o.Call == game.Pass:
		return bettelNoDouble
	case v.Phase().AsksAll() && defends:
		return bettelKontra
	case v.Phase().AsksAll():
		return double.with(holding)
	case v.Phase() == game.PhaseDeclare:
		return nameIt.with(holding)
	case o.Rank != o.Call:
		return bidLow.with(text.Contract(o.Contract), holding)
	}
	return playIt.with(text.Contract(o.Contract), holding)
}
