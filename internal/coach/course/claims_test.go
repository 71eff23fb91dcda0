package course

import (
	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

// claim is a rule of thumb: in its situation, the options that follow it are better than the rest.
type claim struct {
	name, preset string
	situation    func(position) bool
	follows      func(position, policy.Option) bool
}

// claims say what the lessons say, in their order.
var claims = []claim{
	{"play-five-trumps", "basic",
		func(p position) bool { return p.mayCall() && p.trumps() == 5 && p.holds(game.Ober) > 0 }, bids},
	{"no-solo-on-five", "basic",
		func(p position) bool { return p.mustGoAlone() && p.longestSolo() == 5 }, passes},
	{"call-short-suit", "basic",
		func(p position) bool {
			return p.Phase() == game.PhaseDeclare && p.longestSolo() <= 5 && len(p.callLengths()) > 1
		},
		func(p position, o policy.Option) bool {
			return o.Contract.Kind == game.Rufspiel && p.length(o.Contract.Suit) == p.callLengths()[0]
		}},
	{"solo-six-trumps", "basic",
		func(p position) bool {
			return p.opens() && p.longestSolo() >= 6 && p.holds(game.Ober) >= 3 && p.holds(game.Sau) > 0
		},
		func(_ position, o policy.Option) bool { return o.Contract.Kind == game.Solo }},

	{"declarer-draws", "basic",
		func(p position) bool { return p.leadsEarly(game.Rufspiel) && p.declares() && p.trumps() >= 4 }, playsTrump},
	{"partner-draws", "basic",
		func(p position) bool {
			return p.leadsEarly(game.Rufspiel) && !p.declares() && !p.defends() && p.trumps() >= 4
		}, playsTrump},
	{"soloist-draws-from-top", "basic",
		func(p position) bool { return p.leadsEarly(game.Solo) && p.declares() && p.topTrumps() != 0 },
		func(p position, o policy.Option) bool { return o.Cards&p.topTrumps() != 0 }},
	{"defender-leads-side", "basic",
		func(p position) bool { return p.leadsEarly(game.Rufspiel) && p.defends() }, playsSide},

	{"defender-searches", "basic",
		func(p position) bool {
			return p.leadsEarly(game.Rufspiel) && p.defends() && p.Bound() != 0 && (p.Hand()&p.calledSuit()).Len() >= 3
		},
		func(p position, o policy.Option) bool { return o.Cards&p.calledSuit() != 0 }},
	{"defender-trumps-sau", "basic",
		func(p position) bool { return p.searched() && p.defends() && !p.trumped() }, playsTrump},
	{"trump-with-points", "basic",
		func(p position) bool {
			return p.last() && p.theirs() && !p.trumped() && p.winners()&p.Order().Trumps()&fat != 0
		},
		func(p position, o policy.Option) bool { return playsTrump(p, o) && o.Cards&fat != 0 }},

	{"schmier-partners-trick", "basic",
		func(p position) bool { return p.last() && p.ours() },
		func(_ position, o policy.Option) bool { return o.Cards&fat != 0 }},
	{"starve-their-trick", "basic",
		func(p position) bool {
			return p.last() && p.theirs() && p.winners() == 0 && p.Cards()&p.Order().Trumps() == 0
		},
		func(_ position, o policy.Option) bool { return o.Cards&fat == 0 }},

	{"take-the-winning-trick", "basic",
		func(p position) bool { return p.last() && p.theirs() && p.points() < p.needed() && p.deciders() != 0 },
		func(p position, o policy.Option) bool { return o.Cards&p.deciders() != 0 }},

	{"solo-defender-leads-side", "basic",
		func(p position) bool { return p.leadsEarly(game.Solo) && p.defends() }, playsSide},
	{"short-way-long-suit", "basic",
		func(p position) bool { return p.leadsEarly(game.Solo) && p.contract.Declarer == (p.Seat()+1)&3 },
		func(p position, o policy.Option) bool {
			return playsSide(p, o) && p.length(o.Cards.At(0).Suit()) == p.longestSide()
		}},
	{"solo-defender-schmiers", "basic",
		func(p position) bool {
			return p.is(game.Solo) && p.defends() && p.ours() && p.declarerHasPlayed()
		},
		func(_ position, o policy.Option) bool { return o.Cards&fat != 0 }},

	{"wenz-three-unter", "classic",
		func(p position) bool {
			return p.opens() && p.holds(game.Unter) >= 3 && p.holds(game.Sau) >= 2
		},
		func(_ position, o policy.Option) bool { return o.Contract.Kind == game.Wenz }},
	{"wenz-draws-from-top", "classic",
		func(p position) bool {
			return p.leadsEarly(game.Wenz) && p.declares() && p.topTrumps() != 0 && p.Unseen()&p.Order().Trumps() != 0
		},
		func(p position, o policy.Option) bool { return o.Cards&p.topTrumps() != 0 }},

	{"kontra-five-trumps", "classic",
		func(p position) bool { return p.mayDouble() && p.trumps() >= 5 && p.holds(game.Ober) >= 2 }, bids},
	{"no-kontra-on-sauen", "classic",
		func(p position) bool { return p.mayDouble() && p.trumps() <= 3 && p.sideSauen().Len() >= 2 }, passes},
}

var fat = game.Sau.Cards() | game.Ten.Cards()

func passes(_ position, o policy.Option) bool     { return o.Call == game.Pass }
func bids(_ position, o policy.Option) bool       { return o.Call != game.Pass }
func playsSide(p position, o policy.Option) bool  { return !playsTrump(p, o) }
func playsTrump(p position, o policy.Option) bool { return o.Cards&p.Order().Trumps() != 0 }

// split returns the options that follow the claim and those that do not. It applies only where there are both.
func (c claim) split(v *game.View, options []policy.Option) (with, against []policy.Option, applies bool) {
	p := positionOf(v)
	if len(options) < 2 || !c.situation(p) {
		return nil, nil, false
	}
	for _, o := range options {
		if c.follows(p, o) {
			with = append(with, o)
		} else {
			against = append(against, o)
		}
	}
	return with, against, len(with) > 0 && len(against) > 0
}
