package expert

import (
	"math"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

// Others are taken to play like the networks, but loosely, and now and then
// to do anything at all. So no legal play rules a deal out.
const (
	cardSpread = 2.2 * policy.CardScale
	oddCards   = 0.06
	// callSpread is a share of what is at stake.
	callSpread = 0.22
	// caution is for people, who pass many hands with which a bid would just pay.
	caution   = 2 * policy.Reluctance
	oddPasses = 0.03
)

// likelihood returns the chance that a seat with this hand would have taken these steps.
func (d *dealer) likelihood(seat int, dealt game.Cards, steps []step) float64 {
	chance := 1.0
	for i := 0; i < len(steps) && chance > 0; i++ {
		s, known := &steps[i], dealt
		for s.public.Phase() == game.PhaseKnock && 2*known.Len() > dealt.Len() {
			known &^= known.At(d.rng.IntN(known.Len())).Set()
		}
		v, fits := s.public.Suppose(seat, known)
		switch {
		case !fits:
			return 0
		case s.move.Card != nil:
			chance *= d.cardChance(&v, *s.move.Card)
		default:
			chance *= d.callChance(&v, s.move)
		}
	}
	return chance
}

func (d *dealer) cardChance(v *game.View, played game.Card) float64 {
	legal := v.Cards()
	if !legal.Has(played) {
		return 0
	}
	options := d.judge.Options(v)
	d.odds = policy.Odds(d.odds[:0], options, cardSpread)
	i := slices.IndexFunc(options, func(o policy.Option) bool { return o.Cards.Has(played) })
	return (1-oddCards)*d.odds[i]/float64(options[i].Cards.Len()) + oddCards/float64(legal.Len())
}

func (d *dealer) callChance(v *game.View, m game.Move) float64 {
	var calls []game.Call
	if m.Call != game.Pass {
		if calls = v.Calls(); !slices.Contains(calls, m.Call) && (m.Contract == nil || !slices.Contains(v.Contracts(), *m.Contract)) {
			return 0
		}
	}
	options := d.judge.Options(v)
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
	d.odds = policy.Odds(d.odds[:0], options, callSpread*max(stake, policy.Stake))
	chance := 0.0
	for i, o := range options {
		if Explains(&o, m, calls) {
			chance += d.odds[i]
		}
	}
	if m.Call == game.Pass {
		return (1-oddPasses)*chance + oddPasses
	}
	// Most hands are weak, so even a small chance of any bid would drown the sound ones. Odd bids too need trumps.
	order := v.Order()
	if m.Contract != nil {
		order = m.Contract.Order()
	}
	share := float64((v.Hand() & order.Trumps()).Len()) / float64(min(v.Hand().Len(), order.Trumps().Len()))
	return chance + 1e-5 + 0.15*math.Pow(share, 6)
}

// Explains reports whether a player who chose the option may make the move. A bid is for a contract of its rank or above.
func Explains(o *policy.Option, m game.Move, ladder []game.Call) bool {
	switch {
	case m.Contract != nil:
		return o.Contract == *m.Contract
	case o.Contract.Kind == "":
		return o.Call == m.Call
	}
	return m.Call != game.Pass && slices.Index(ladder, o.Contract.Call()) >= slices.Index(ladder, m.Call)
}
