package coach

import (
	"schafkopf/game"
	"schafkopf/internal/text"
)

// The contracts in which no side plays for 61 points.

func (f *facts) beaters(c game.Card) int { return (f.Order().Beaters(c) & f.Unseen()).Len() }

// isHigh reports whether the card beats most of what is out in its group, and the seat has a weaker one.
func (f *facts) isHigh() bool { return 2*f.higher() < f.out() && f.hasWeaker() }

var ramschRules = []rule{
	{key: "reason.ramsch_lead", args: func(f *facts) []any { return []any{text.Cards(f.beaters(f.card))} },
		holds: func(f *facts) bool {
			return f.leads() && !f.takesSurely() && !f.any(func(c game.Card) bool { return f.beaters(c) > f.beaters(f.card) })
		}},
	{key: "reason.ramsch_take", args: inTrick, matched: func(b, p *facts) bool { return p.higher() <= b.higher() },
		holds: func(f *facts) bool { return f.overtakes() && f.isHigh() && f.trickPoints() <= 10 }},
	{key: "reason.ramsch_dump", holds: (*facts).gives, matched: func(b, p *facts) bool { return !p.takes() && asManyPoints(b, p) }},
	{key: "reason.ramsch_duck", holds: func(f *facts) bool { return !f.takes() }},
}

var toutRules = []rule{
	{key: "reason.tout_sure", holds: func(f *facts) bool { return f.declaring() && f.takesSurely() }},
	{key: "reason.tout_best_try", judges: true, matched: playedIsSure,
		holds: func(f *facts) bool { return f.declaring() && f.takes() && !f.takesSurely() }},
	{key: "reason.tout_break", holds: func(f *facts) bool { return !f.declaring() && f.takes() }},
	{key: "reason.tout_keep", judges: true, holds: func(f *facts) bool { return !f.declaring() && !f.takes() && !f.hasWeaker() }},
}

var bettelRules = []rule{
	{key: "reason.bettel_discard", holds: func(f *facts) bool { return f.declaring() && !f.follows() }},
	{key: "reason.bettel_duck", holds: func(f *facts) bool { return f.declaring() && f.follows() && !f.takes() }},
	{key: "reason.bettel_hope", args: func(f *facts) []any { return []any{text.Cards(f.higher())} }, matched: playedDucks,
		holds: func(f *facts) bool { return f.declaring() && f.takes() && !f.takesSurely() }},
	{key: "reason.bettel_shorten", args: suit, holds: func(f *facts) bool { return !f.declaring() && !f.follows() }},
	{key: "reason.bettel_leave_it", holds: func(f *facts) bool { return !f.takes() && f.isDeclarer(f.winner) }},
	{key: "reason.bettel_stay_low", args: suit, holds: (*facts).mayCatch},
	{key: "reason.bettel_escaped", holds: func(f *facts) bool {
		return !f.declaring() && !f.behind(f.isDeclarer) && !f.isDeclarer(f.winner)
	}},
}

// mayCatch reports whether the declarer, who has yet to play, may hold only cards of the suit that go over the trick.
func (f *facts) mayCatch() bool {
	top := f.card
	if !f.leads() {
		top = f.top
	}
	if !f.behind(f.isDeclarer) || !f.follows() || f.overtakes() {
		return false
	}
	higher := f.Order().Beaters(top) & f.Unseen()
	for c := range higher.All() {
		if f.layouts.allow(f.contract.Declarer, c.Set(), f.group&^higher) {
			return true
		}
	}
	return false
}
