package coach

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/text"
)

func explainCall(v *game.View, o *policy.Option) Reason {
	contract, _ := v.Contract()
	if o.Contract.Kind != "" {
		contract = o.Contract
	}
	order := contract.Order()
	if contract.AvoidsTricks() {
		return explainBettelCall(v, o, order)
	}
	hand := v.Hand() | v.Played(v.Seat())
	holding := describeHand(hand, order.Sort(v.Rules().Deck()&order.Trumps()))
	called, calls := o.Contract.Called()
	switch {
	case v.Phase().AsksAll() && o.Call == game.Pass:
		return noDouble.with(holding)
	case v.Phase().AsksAll():
		return double.with(holding)
	case v.Phase() == game.PhaseHochzeit && len(v.Calls()) == 1:
		return onlyTrumps
	case v.Phase() == game.PhaseHochzeit && o.Call == game.Pass:
		return declineHochzeit.with(holding)
	case v.Phase() == game.PhaseHochzeit:
		return acceptHochzeit.with(holding)
	case o.Contract.Named() && !o.Contract.Alone() && !calls:
		return offerHochzeit
	case v.Phase() == game.PhaseDeclare && calls:
		return callSau.with(text.Cards((hand & order.Group(called)).Len()), text.Suit(called.Suit()))
	case v.Phase() == game.PhaseDeclare:
		return nameIt.with(holding)
	case o.Contract.Kind != "" && o.Rank != o.Call:
		return bidLow.with(text.Contract(o.Contract), holding)
	case o.Contract.Kind != "":
		return playIt.with(text.Contract(o.Contract), holding)
	case !slices.ContainsFunc(v.Contracts(), needsPartner):
		return notAlone.with(holding)
	}
	return tooWeak.with(holding)
}

func (f *facts) inExchange() Reason {
	switch {
	case (f.Hand() & f.group).Len() == 1:
		return emptySuit.with(text.Suit(f.card.Suit()))
	case f.isSauOrTen():
		return returnPoints
	}
	return returnSpare
}

func describeHand(hand game.Cards, highToLow []game.Card) text.Text {
	trumps, sauen, all := noTrump, noSau, game.SetOf(highToLow...)
	if held, top := (hand & all).Len(), (hand & game.SetOf(highToLow[:4]...)).Len(); top > 0 {
		trumps = withTop.With(text.Trumps(held), top)
	} else if held > 0 {
		trumps = withoutTop.With(text.Trumps(held))
	}
	if held := (hand & game.Sau.Cards() &^ all).Len(); held > 0 {
		sauen = text.Sauen(held)
	}
	return handSummary.With(trumps, sauen)
}

func needsPartner(c game.Contract) bool {
	return !c.Alone()
}
