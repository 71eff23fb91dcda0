// Package drill makes exercises without end, each from a seed: judging a hand, and counting trumps and points.
package drill

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/fault"
)

const (
	// maxShuffles ends the search under rules that hardly ever give an exercise.
	maxShuffles = 2000
	// A hand is asked about if the network finds its best game at most tempting points of [policy.Stake] behind a pass,
	// and the two at least telling points apart. With many weak hands it makes no difference what is said.
	tempting, telling = 60, 8
	// bidDeals is how many deals of the other hands each bid is tried in.
	bidDeals = 300
	// A call is close, and accepted, if it costs less than closeCall points of [policy.Stake] beyond zScore standard errors.
	closeCall, zScore = policy.Reluctance, 2
)

var errNoDrill = fault.New(fault.Invalid, "no_drill", "these rules give no such exercise")

// Bidding is a hand that is to bid, and the answer.
type Bidding struct {
	Seat int `json:"seat"`
	// Hand is sorted as for a Rufspiel.
	Hand    []game.Card     `json:"hand"`
	Auction []game.SeatCall `json:"auction"`
	// Bids are a pass and then the games, low to high, so that their order tells nothing.
	Bids []Bid `json:"bids"`
}

// Bid is what a pass, or a bid for a contract, promises.
type Bid struct {
	Contract *game.Contract `json:"contract,omitempty"`
	Chance   float64        `json:"chance"`
	// Value is the expected payout, and Noise its standard error.
	Value float64 `json:"value"`
	Noise float64 `json:"noise"`
	// Best is set on one bid, and Accepted on that and the close calls.
	Best     bool `json:"best,omitempty"`
	Accepted bool `json:"accepted,omitempty"`
}

// NewBidding deals until a seat has something to think about. The same rules and seed give the same exercise.
func NewBidding(ctx context.Context, rules game.Rules, seed uint64) (Bidding, error) {
	rng, judge := rand.New(rand.NewPCG(seed, 0)), &policy.Judge{Nets: policy.Trained()}
	// Left to chance, nearly all such hands would be games, and never passing would score well.
	sign := float64(2*rng.IntN(2) - 1)
	for range maxShuffles {
		g, seat := game.Shuffle(rules, rng), rng.IntN(4)
		err := playUntil(ctx, &g, func() bool { return g.Phase() == game.PhaseAuction && g.Turn() == seat })
		if err != nil {
			return Bidding{}, err
		}
		if g.Phase().Ended() {
			continue
		}
		v := g.View(seat)
		listed := judge.Options(&v)
		if len(listed) < 2 {
			continue
		}
		if lead := policy.Best(listed[1:]).Value - listed[0].Value; lead > -tempting && sign*lead > telling {
			return appraise(ctx, &v, offered(&v, listed), seed)
		}
	}
	return Bidding{}, errNoDrill
}

// offered returns a pass, every Sau that may be called, and of each other kind the game that the hand suits best.
// A hopeless one is offered too, or the list would give the answer away; a Tout or a Sie only where it is thinkable.
func offered(v *game.View, listed []policy.Option) []policy.Option {
	options := []policy.Option{{Call: game.Pass, Unit: 2 * policy.Stake}}
	trumps := func(c game.Contract) int { return (v.Hand() & c.Order().Trumps()).Len() }
	all := v.Contracts()
	for _, c := range all {
		thinkable := slices.ContainsFunc(listed, func(o policy.Option) bool { return o.Contract == c })
		longer := slices.IndexFunc(all, func(d game.Contract) bool { return d.Call() == c.Call() && trumps(d) > trumps(c) })
		rival := slices.ContainsFunc(options, func(o policy.Option) bool { return o.Contract.Call() == c.Call() })
		if !c.Alone() || longer < 0 && (thinkable || !c.Tout && !rival) {
			options = append(options, policy.OptionFor(v, c))
		}
	}
	return options
}

func appraise(ctx context.Context, v *game.View, options []policy.Option, seed uint64) (Bidding, error) {
	appraisals, err := expert.Appraise(ctx, v, expert.Inquiry{Options: options, Deals: bidDeals, Seed: seed})
	b := Bidding{Seat: v.Seat(), Hand: v.Order().Sort(v.Hand()), Auction: append([]game.SeatCall{}, v.Auction()...)}
	margin := closeCall / policy.InStakes(v.Rules(), 1)
	for _, a := range appraisals {
		bid := Bid{Chance: rounded(a.Chance), Value: rounded(a.Payout), Noise: rounded(a.PayoutNoise)}
		bid.Best, bid.Accepted = a.Cost == 0 && a.CostNoise == 0, a.Cost < margin+zScore*a.CostNoise
		if a.Call != game.Pass {
			bid.Contract = &a.Contract
		}
		b.Bids = append(b.Bids, bid)
	}
	return b, err
}

func rounded(x float64) float64 { return math.Round(100*x) / 100 }
