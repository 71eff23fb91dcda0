package coach

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/text"
)

// explainCall gives a verdict on the hand, so it is only for the best option.
func explainCall(v *game.View, o *policy.Option) Reason {
	contract, _ := v.Contract()
	if o.Contract.Kind != "" {
		contract = o.Contract
	}
	hand := holding(v, contract)
	switch phase := v.Phase(); {
	case phase == game.PhaseHochzeit && len(v.Calls()) == 1:
		return reason("reason.decline_hochzeit.only_trumps", Bidding)
	case len(v.Calls()) == 1:
		return reason("reason.only_call", Bidding)
	case phase == game.PhaseHochzeit && o.Call == game.Pass:
		return reason("reason.decline_hochzeit", Bidding, hand)
	case phase == game.PhaseHochzeit:
		return reason("reason.accept_hochzeit", Bidding, hand)
	case phase.AsksAll() && contract.AvoidsTricks() && o.Call == game.Pass:
		return reason("reason.no_double.in_bettel", Bidding)
	case o.Call == game.Kontra && contract.AvoidsTricks():
		return reason("reason.double.against_bettel", Bidding)
	case phase.AsksAll() && o.Call == game.Pass:
		return reason("reason.no_double", Bidding, hand)
	case phase.AsksAll():
		return reason("reason.double", Bidding, hand)
	case isHochzeit(o.Contract):
		return reason("reason.offer_hochzeit", Bidding)
	case callsShortestSuit(v, o.Contract):
		return callSau(v, o.Contract)
	case phase == game.PhaseDeclare:
		return reason("reason.name_it", Bidding, hand)
	case o.Contract.Kind != "" && o.Rank != o.Call:
		return reason("reason.bid_low", Bidding, text.Contract(o.Contract), hand)
	case o.Contract.Kind != "":
		return reason("reason.play_it", Bidding, text.Contract(o.Contract), hand)
	case !slices.ContainsFunc(v.Contracts(), func(c game.Contract) bool { return !c.Alone() }):
		return reason("reason.not_alone", Bidding, hand)
	}
	return reason("reason.too_weak", Bidding, hand)
}

// describeCall tells what the hand has for a contract, and passes no verdict.
func describeCall(v *game.View, o *policy.Option) (Reason, bool) {
	switch {
	case o.Contract.Kind == "":
		return Reason{}, false
	case isHochzeit(o.Contract):
		return reason("reason.offer_hochzeit", Bidding), true
	case callsShortestSuit(v, o.Contract):
		return callSau(v, o.Contract), true
	}
	return reason("reason.holding", Bidding, holding(v, o.Contract)), true
}

func isHochzeit(c game.Contract) bool {
	_, calls := c.Called()
	return c.Kind != "" && c.Named() && !c.Alone() && !calls
}

func inCalledSuit(v *game.View, c game.Contract) int {
	called, _ := c.Called()
	return (v.Hand() & c.Order().Group(called)).Len()
}

func callsShortestSuit(v *game.View, c game.Contract) bool {
	callsSau := func(c game.Contract) bool {
		called, calls := c.Called()
		return calls && called.Rank() == game.Sau
	}
	shorter := func(other game.Contract) bool { return callsSau(other) && inCalledSuit(v, other) < inCalledSuit(v, c) }
	return v.Phase() == game.PhaseDeclare && callsSau(c) && inCalledSuit(v, c) > 0 && !slices.ContainsFunc(v.Contracts(), shorter)
}

func callSau(v *game.View, c game.Contract) Reason {
	return reason("reason.call_sau", Bidding, text.Cards(inCalledSuit(v, c)), text.Suit(c.Suit))
}

// holding sums the hand up for a contract.
func holding(v *game.View, c game.Contract) text.Text {
	hand, order := v.Hand(), c.Order()
	if c.AvoidsTricks() {
		if n := heuristic.Exposed(order, hand, v.Unseen()).Len(); n > 0 {
			return text.Get("hand.exposed_cards").With(text.Cards(n))
		}
		return text.Get("hand.no_exposed_card")
	}
	all := v.Rules().Deck() & order.Trumps()
	trumps, sauen := text.Get("hand.no_trump"), text.Get("hand.no_sau")
	if held, top := (hand & all).Len(), (hand & game.SetOf(order.Sort(all)[:4]...)).Len(); top > 0 {
		trumps = text.Get("hand.with_top_trumps").With(text.Trumps(held), top)
	} else if held > 0 {
		trumps = text.Get("hand.without_top_trumps").With(text.Trumps(held))
	}
	if held := (hand & game.Sau.Cards() &^ all).Len(); held > 0 {
		sauen = text.Sauen(held)
	}
	return text.Get("hand.summary").With(trumps, sauen)
}
