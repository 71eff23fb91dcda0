package expert

import (
	"math"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
)

// Others are taken to play like the networks, but loosely, and now and then
// to do anything at all. So no legal play rules a deal out.
const (
	cardTemperature = 2.2 * policy.CardScale
	oddCards        = 0.06
	// unusualLead is taken off the value of a lead that is not customary: partners read leads most closely.
	unusualLead = 1.5
	// callTemperature is a share of what is at stake.
	callTemperature = 0.22
	// caution is for people, who pass many hands with which a bid would just pay.
	caution   = 2 * policy.Reluctance
	oddPasses = 0.03
	// oddFlaw is how much less likely an odd Tout is than an odd plain game, and again with each flaw of its hand.
	oddFlaw = 0.05
)

// likelihood returns the chance that a seat with this hand would have taken these steps.
func (s *sampler) likelihood(seat int, dealt game.Cards, steps []step) float64 {
	chance := 1.0
	for i := 0; i < len(steps) && chance > 0; i++ {
		past, known := &steps[i], dealt
		if past.public.Phase() != game.PhasePlay && past.public.NumPlays() == 0 {
			if known = s.beforeExchange(seat, dealt); known == 0 {
				continue
			}
		}
		for past.public.Phase() == game.PhaseKnock && 2*known.Len() > dealt.Len() {
			known &^= s.oneOf(known)
		}
		v, fits := past.public.Suppose(seat, known)
		switch {
		case !fits:
			return 0
		case past.move.Card != nil:
			chance *= s.cardChance(&v, *past.move.Card)
		default:
			chance *= s.callChance(&v, past.move)
		}
	}
	return chance
}

// beforeExchange returns a hand as it was before a Hochzeit's exchange. Where the cards are
// not known, two that fit are drawn for the partner, and the declarer's is empty: his calls say no more than his void.
func (s *sampler) beforeExchange(seat int, held game.Cards) game.Cards {
	contract, _ := s.view.Contract()
	given, returned := s.view.Exchanged()
	switch {
	case !contract.Accepted || s.view.Phase() == game.PhaseExchange:
		return held
	case seat == contract.Declarer && given == 0:
		return 0
	case seat == contract.Partner && given == 0:
		trumps := s.view.Order().Trumps()
		return held&^s.oneOf(held&trumps) | s.oneOf((s.view.Unseen()|s.view.Played(contract.Declarer))&^trumps&^held)
	case seat == contract.Declarer || seat == contract.Partner:
		return held ^ given ^ returned
	}
	return held
}

func (s *sampler) oneOf(cards game.Cards) game.Cards {
	if cards == 0 {
		return 0
	}
	return cards.At(s.rng.IntN(cards.Len())).Set()
}

func (s *sampler) cardChance(v *game.View, played game.Card) float64 {
	legal := v.Cards()
	if !legal.Has(played) {
		return 0
	}
	options := s.judge.Options(v)
	if v.NumPlays()%4 == 0 && len(options) > 1 {
		customary := heuristic.Customary(v)
		for i := range options {
			if options[i].Cards&customary == 0 {
				options[i].Value -= unusualLead
			}
		}
	}
	s.odds = policy.Odds(s.odds[:0], options, cardTemperature)
	i := slices.IndexFunc(options, func(o policy.Option) bool { return o.Cards.Has(played) })
	return (1-oddCards)*s.odds[i]/float64(options[i].Cards.Len()) + oddCards/float64(legal.Len())
}

func (s *sampler) callChance(v *game.View, m game.Move) float64 {
	var calls []game.Call
	if m.Call != game.Pass {
		if calls = v.Calls(); !slices.Contains(calls, m.Call) && (m.Contract == nil || !slices.Contains(v.Contracts(), *m.Contract)) {
			return 0
		}
	}
	options := s.judge.Options(v)
	if v.Phase() == game.PhaseAuction && options[0].Call == game.Pass {
		options[0].Value += caution
	}
	stake := 0.0
	for i := range options {
		stake = max(stake, min(options[i].Unit, 3*policy.Stake))
	}
	if o := policy.Best(options); o.Contract.Kind != "" {
		stake = min(stake, o.Unit)
	}
	s.odds = policy.Odds(s.odds[:0], options, callTemperature*max(stake, policy.Stake))
	chance := 0.0
	for i, o := range options {
		if Explains(&o, m, calls) {
			chance += s.odds[i]
		}
	}
	if m.Call == game.Pass {
		return (1-oddPasses)*chance + oddPasses
	}
	// Most hands are weak, so even a small chance of any bid would drown the sound ones. Odd bids too need some cards.
	contract, _ := v.Contract()
	if m.Contract != nil {
		contract = *m.Contract
	}
	odd := 1e-5 + 0.15*math.Pow(suitability(contract, v.Hand(), v.Unseen()), 6)
	if contract.Tout && v.Seat() == contract.Declarer {
		odd *= math.Pow(oddFlaw, float64(1+policy.ToutFlaws(contract.Order(), v.Hand(), v.Rules().Deck())))
	}
	return chance + odd
}

// suitability is the share of a hand that is trumps or, where tricks are avoided, safe.
func suitability(c game.Contract, hand, others game.Cards) float64 {
	order := c.Order()
	if c.AvoidsTricks() {
		return 1 - float64(heuristic.Exposed(order, hand, others).Len())/float64(hand.Len())
	}
	return float64((hand & order.Trumps()).Len()) / float64(min(hand.Len(), order.Trumps().Len()))
}

// Explains reports whether a player who chose the option may make the move. A bid is for a contract of its rank or above.
func Explains(o *policy.Option, m game.Move, ladder []game.Call) bool {
	switch {
	case m.Contract != nil:
		return o.Contract == *m.Contract
	case o.Contract.Kind == "":
		return o.Call == m.Call
	}
	said := slices.Index(ladder, m.Call)
	return m.Call != game.Pass && slices.Index(ladder, o.Call) <= said && said <= slices.Index(ladder, o.Rank)
}
