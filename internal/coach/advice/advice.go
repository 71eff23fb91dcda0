// Package advice ranks the options of a position in which one hand is known, and helps to enter such a position.
package advice

import (
	"cmp"
	"context"
	"math"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/coach"
	"schafkopf/internal/text/finding"
)

// Option is a move and what it promises on what the seat knows.
type Option struct {
	game.Move
	// For is the contract that a bid is meant for.
	For game.Contract `json:"for,omitzero"`
	// Equal says that the card is equal in strength and points to the one listed before it.
	Equal bool `json:"equal,omitempty"`
	// Value is the seat's expected payout, and Noise its standard error.
	Value float64 `json:"value"`
	Noise float64 `json:"noise"`
	// Chance is that of winning. A deal that is thrown in or drawn counts half.
	Chance float64 `json:"chance"`
	// Close says that the deals tried cannot tell the option from the best.
	Close bool `json:"close,omitempty"`
	// Reason says what speaks for the best option, and for another what the best has that it lacks. A close one has a fact or nothing.
	Reason *coach.Reason `json:"reason,omitempty"`
}

// Settings say how options are ranked. With the zero value, the answer is a function of the view.
type Settings struct {
	Seed uint64
	// ByContract lists in the auction each contract with its lowest bid, where else each bid is listed with its best contract.
	ByContract bool
	// Reasons asks for them.
	Reasons bool
	// TimeIsUp, if set, ends the work in place of a fixed number of deals.
	TimeIsUp func() bool
	// Yield, if set, is called between deals.
	Yield func()
}

const (
	// A call gets more deals than a card: they are cheaper, and differ more.
	cardDeals, callDeals         = 400, 1000
	screeningDeals, frontRunners = 100, 3
	// Fewer than leastDeals give no usable standard error, and mostDeals bounds the memory.
	leastDeals, mostDeals = 8, 50_000
	// closeScore is how many standard errors behind the best an option is still close.
	closeScore = 2
	// closeShare is the share of the swing within which it is close in any case, since the value network tells no finer.
	closeShare = 0.005
)

// Rank returns every legal move of the seat on turn, the best first.
func Rank(ctx context.Context, v *game.View, s Settings) ([]Option, error) {
	if err := checkTurn(v); err != nil {
		return nil, err
	}
	appraisals, err := appraise(ctx, v, candidates(v, s.ByContract), s)
	if err != nil {
		return nil, err
	}
	var options []Option
	for i := range appraisals {
		a := &appraisals[i]
		if a.Call != "" && !s.ByContract && slices.ContainsFunc(options, func(o Option) bool { return o.Call == a.Call }) {
			continue
		}
		o := Option{
			Move: expert.MoveOf(v, &a.Option), Value: rounded(a.Payout), Noise: rounded(a.PayoutNoise), Chance: rounded(a.Chance),
			Close: i > 0 && isClose(a),
		}
		if a.Call != "" {
			o.For = a.Contract
		}
		if s.Reasons {
			o.Reason = reasonFor(v, &appraisals[0], a)
		}
		options = append(options, o)
		for _, c := range v.Order().Sort(a.Cards) {
			if equal := o; c != *o.Card {
				equal.Card, equal.Equal, equal.Reason = &c, true, nil
				options = append(options, equal)
			}
		}
	}
	return options, nil
}

func checkTurn(v *game.View) error {
	switch {
	case v.Phase().Ended():
		return finding.New("deal_over", "the deal has ended, so no move is due")
	case len(v.Dealt()) == 0:
		return errNoHand
	case v.Turn() != v.Seat():
		return finding.New("not_on_turn", "the known hand is not on turn: add what the others have said or played")
	}
	return nil
}

var errNoHand = finding.New("no_hand", "advice needs the hand of the player on turn")

// appraise returns the best first. A card that falls behind is measured against the best, since the two share their luck.
// Contracts do not, so each is tried for itself: all in a few deals, and the front runners in many.
func appraise(ctx context.Context, v *game.View, options []policy.Option, s Settings) ([]expert.Appraisal, error) {
	in := expert.Inquiry{Options: options, Deals: callDeals, KeepAll: v.Phase() != game.PhasePlay}
	if s.TimeIsUp != nil {
		in.Deals = mostDeals
	} else if !in.KeepAll {
		in.Deals = cardDeals
	}
	if !in.KeepAll || len(options) <= frontRunners {
		all, _, err := s.try(ctx, v, in)
		return all, err
	}
	all, screened, err := s.try(ctx, v, expert.Inquiry{Options: options, Deals: screeningDeals, KeepAll: true})
	if err != nil || screened < screeningDeals {
		return all, err
	}
	in.Options = nil
	var rest []expert.Appraisal
	for i, a := range all {
		if i < frontRunners || a.Call == game.Pass || isClose(&a) {
			in.Options = append(in.Options, a.Option)
		} else {
			rest = append(rest, a)
		}
	}
	front, tried, err := s.try(ctx, v, in)
	if err != nil || tried <= screened {
		return all, err
	}
	front = append(front, rest...)
	slices.SortStableFunc(front, func(a, b expert.Appraisal) int { return cmp.Compare(b.Payout, a.Payout) })
	return front, nil
}

// try also returns the number of deals that it had time for.
func (s Settings) try(ctx context.Context, v *game.View, in expert.Inquiry) (appraisals []expert.Appraisal, tried int, err error) {
	in.Seed = s.Seed
	in.Enough = func() bool {
		tried++
		if s.Yield != nil {
			s.Yield()
		}
		return tried >= leastDeals && s.TimeIsUp != nil && s.TimeIsUp()
	}
	if appraisals, err = expert.Appraise(ctx, v, in); err == nil && tried == 0 {
		err = finding.New("no_deal_fits", "no deal of the other cards fits what was said and played")
	}
	slices.SortStableFunc(appraisals, expert.ByCost)
	return appraisals, tried, err
}

func isClose(a *expert.Appraisal) bool {
	return a.Cost < max(closeScore*a.CostNoise, closeShare*a.Swing)
}

// candidates cover every legal move, also those that the networks would not think of. The networks' favourite is first.
func candidates(v *game.View, byContract bool) []policy.Option {
	options := slices.Clone(new(policy.Judge{Nets: policy.Trained()}).Options(v))
	slices.SortStableFunc(options, func(a, b policy.Option) int { return cmp.Compare(b.Value, a.Value) })
	favoured := options
	add := func(o policy.Option) {
		if !slices.ContainsFunc(options, func(p policy.Option) bool { return p.Call == o.Call && p.Contract == o.Contract }) {
			o.Value = favoured[len(favoured)-1].Value
			options = append(options, o)
		}
	}
	calls, contracts := v.Calls(), v.Contracts()
	if len(calls) > 0 {
		add(policy.Option{Call: game.Pass})
	}
	for _, c := range contracts {
		add(policy.OptionFor(v, c))
	}
	if byContract {
		return options
	}
	// A higher bid is tried with the lowest contracts that it allows, and with those above them that are worth a thought.
	for _, call := range calls {
		var lowest game.Call
		for _, c := range contracts {
			o := policy.OptionFor(v, c)
			if !expert.Explains(&o, game.Move{Call: call}, calls) {
				continue
			}
			lowest, o.Call = cmp.Or(lowest, o.Rank), call
			if o.Rank == lowest || slices.ContainsFunc(favoured, func(p policy.Option) bool { return p.Contract == c }) {
				add(o)
			}
		}
	}
	return options
}

func reasonFor(v *game.View, best, a *expert.Appraisal) *coach.Reason {
	if a == best {
		return new(coach.Advise(v, &a.Option).Reason)
	}
	r := coach.Compare(v, &best.Option, &a.Option)
	if isClose(a) && r.RestsOnResults() {
		return nil
	}
	return &r
}

func rounded(x float64) float64 { return math.Round(1000*x) / 1000 }
