package coach

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/phrase"
	"schafkopf/internal/policy"
)

func explainCall(v *game.View, o *policy.Option) Reason {
	order := v.Order()
	if o.Contract.Kind != "" {
		order = o.Contract.Order()
	}
	hand, all := v.Hand()|v.Played(v.Seat()), v.Rules().Deck()&order.Trumps()
	top := game.SetOf(order.Sort(all)[:4]...)
	holding := holdingText.With(
		phrase.Trumps.Count((hand & all).Len()), (hand & top).Len(), phrase.Sauen.Count((hand & game.Sau.Cards() &^ all).Len()))
	called, calls := o.Contract.Called()
	switch {
	case v.Phase().AsksAll() && o.Call == game.Pass:
		return noDouble.with(holding)
	case v.Phase().AsksAll():
		return double.with(holding)
	case v.Phase() == game.PhaseDeclare && calls:
		return callSau.with(phrase.Cards.Count((hand & order.Group(called)).Len()), phrase.Suit(called.Suit()))
	case o.Contract.Kind != "":
		return playIt.with(phrase.Contract(o.Contract), holding)
	case !slices.ContainsFunc(v.Contracts(), needsPartner):
		return notAlone.with(holding)
	}
	return tooWeak.with(holding)
}

func needsPartner(c game.Contract) bool {
	_, calls := c.Called()
	return calls
}
