package coach

import (
	"strings"

	"schafkopf/game"
	"schafkopf/internal/text"
)

// rule is a reason for a card. Each stands alone, so that it can be asked of the card that was played too.
type rule struct {
	key   string
	theme Theme
	holds func(f *facts) bool
	args  func(f *facts) []any
	// judges marks a sentence that is true only of the best card.
	judges bool
	// matched reports that the played card gains as much in another way.
	matched func(better, played *facts) bool
}

func (r rule) code() string { return strings.Split(r.key, ".")[1] }

func (r rule) about(theme Theme) rule {
	r.theme = theme
	return r
}

func (r rule) word(f *facts) Reason {
	if r.args == nil {
		return reason(r.key, r.theme)
	}
	return reason(r.key, r.theme, r.args(f)...)
}

// rules returns the reasons that the position may have, the weightiest first.
func (f *facts) rules() []rule {
	switch {
	case f.Cards().Len() == 1:
		return forcedRules
	case f.Phase() == game.PhaseExchange:
		return exchangeRules
	case f.contract.AvoidsTricks():
		return bettelRules
	case !f.contract.HasDeclarer():
		return ramschRules
	case f.contract.Tout:
		return toutRules
	case f.leads():
		return leadRules
	case f.partnerHolds():
		return partnersTrickRules
	}
	return othersTrickRules
}

func suit(f *facts) []any       { return []any{text.Suit(f.card.Suit())} }
func trumpsOut(f *facts) []any  { return []any{text.Trumps(f.out())} }
func inTrick(f *facts) []any    { return []any{text.Points(f.trickPoints())} }
func sidePoints(f *facts) []any { return []any{f.sidePoints() + f.trickPoints()} }

var givenCards = [8]text.Text{game.Sau: text.Get("hand.the_sau"), game.Ten: text.Get("hand.the_ten"), game.King: text.Get("hand.the_king")}

func given(f *facts) []any { return []any{givenCards[f.card.Rank()]} }

func playedIsSure(_, played *facts) bool      { return played.takesSurely() }
func asManyPoints(better, played *facts) bool { return played.card.Points() >= better.card.Points() }
func asFewPoints(better, played *facts) bool  { return played.card.Points() <= better.card.Points() }

var (
	winsTheGame = rule{key: "reason.wins_the_game", theme: Taking, args: sidePoints,
		holds: func(f *facts) bool { return f.reaches(f.needs().Win) }}
	makesSchneider = rule{key: "reason.makes_schneider", theme: Schneider, args: sidePoints,
		holds: func(f *facts) bool { return f.paysSchneider() && f.reaches(f.needs().Schneider) }}
	outOfSchneider = rule{key: "reason.out_of_schneider", theme: Schneider, args: sidePoints,
		holds: func(f *facts) bool { return f.paysSchneider() && f.reaches(f.needs().OutOfSchneider) }}
	bringHome = rule{key: "reason.bring_home", theme: Taking, args: inTrick,
		holds:   func(f *facts) bool { return f.isSauOrTen() && f.takesSurely() },
		matched: func(b, p *facts) bool { return p.secures() && asManyPoints(b, p) }}
	topOfSuit = rule{key: "reason.top_of_suit", theme: Leading, matched: playedIsSure,
		holds: func(f *facts) bool { return f.takes() && !f.isTrump() && f.higher() == 0 },
		args:  func(f *facts) []any { return append(suit(f), text.Cards(f.out())) }}
	emptySuit   = rule{key: "reason.empty_suit", theme: HoldingBack, args: suit, holds: (*facts).emptiesSuit}
	lowestTrump = rule{key: "reason.weakest.trump", theme: HoldingBack,
		holds:   func(f *facts) bool { return f.isTrump() && !f.hasWeaker() && f.hasStronger() },
		matched: func(_, p *facts) bool { return !p.isTrump() }}
	lowestOfSuit = rule{key: "reason.weakest", theme: HoldingBack, args: suit,
		holds:   func(f *facts) bool { return !f.isTrump() && !f.hasWeaker() && f.hasStronger() },
		matched: func(b, p *facts) bool { return p.group != b.group }}
)

var forcedRules = []rule{{key: "reason.only_card", holds: func(*facts) bool { return true }}}

var exchangeRules = []rule{emptySuit, {key: "reason.return_points", holds: (*facts).isSauOrTen}}

var leadRules = []rule{
	winsTheGame,
	makesSchneider,
	{key: "reason.last_trumps", theme: Trumps, matched: playedIsSure,
		holds: func(f *facts) bool { return f.isTrump() && f.out() == 0 }},
	{key: "reason.top_trump", theme: Trumps, args: trumpsOut,
		holds: func(f *facts) bool { return f.drawsTrumps() && f.higher() == 0 }},
	{key: "reason.run_away", theme: Leading, holds: func(f *facts) bool {
		return f.leadsCalledSuit() && f.Hand()&f.Bound() != 0 && f.out() <= 2 && f.playable(f.isOpponent, f.trumps) != 0
	}},
	{key: "reason.search", theme: Leading, holds: func(f *facts) bool {
		return f.leadsCalledSuit() && !f.declaring() && f.playable(f.mayBePartner, f.trumps) != 0
	}},
	{key: "reason.reach_partner", theme: Leading,
		holds: func(f *facts) bool { return f.leadsCalledSuit() && f.isDeclarer(f.Seat()) }},
	outOfSchneider,
	{key: "reason.sure_lead", theme: Leading, holds: (*facts).takesSurely},
	{key: "reason.draw_trumps", theme: Trumps, args: trumpsOut, holds: func(f *facts) bool {
		return f.declaring() && f.contract.Named() && f.drawsTrumps() && f.holdsHighSideCard()
	}},
	{key: "reason.draw_trumps.bare", theme: Trumps, args: trumpsOut, holds: func(f *facts) bool {
		return f.declaring() && f.contract.Named() && f.drawsTrumps() && f.Hand()&^f.trumps != 0
	}},
	{key: "reason.exit_with_trump", theme: Trumps,
		holds: func(f *facts) bool { return f.drawsTrumps() && f.Hand()&^f.trumps != 0 }},
	{key: "reason.partner_trumps", theme: Leading, args: suit,
		holds: func(f *facts) bool { return !f.isTrump() && f.voidMayTrump(f.isPartner) }},
	{key: "reason.force_trump", theme: Leading, args: suit,
		holds: func(f *facts) bool { return !f.isTrump() && !f.isSauOrTen() && f.voidMayTrump(f.isOpponent) }},
	topOfSuit,
	{key: emptySuit.key, theme: HoldingBack, args: suit, holds: emptySuit.holds,
		// Of two sure tricks the other can be cashed next, so the void is no gain.
		matched: func(b, p *facts) bool { return b.takesSurely() && p.takesSurely() }},
	{key: "reason.long_suit", theme: Leading, args: suit, holds: func(f *facts) bool {
		return !f.isTrump() && (f.Hand()&f.group).Len() >= 3 && f.playable(f.mayBeOpponent, f.trumps) != 0
	}},
	{key: "reason.cheap_lead.no_points", theme: Leading,
		holds: func(f *facts) bool { return f.isCheapest() && f.card.Points() == 0 && !f.takesSurely() }, matched: playedRisksNoMore},
	{key: "reason.cheap_lead", theme: Leading, args: inTrick,
		holds: func(f *facts) bool { return f.isCheapest() && !f.isSauOrTen() && !f.takesSurely() }, matched: playedRisksNoMore},
	lowestTrump,
	lowestOfSuit,
}

func playedRisksNoMore(better, played *facts) bool {
	return played.secures() || asFewPoints(better, played)
}

func (f *facts) drawsTrumps() bool { return f.isTrump() && f.playable(f.mayBeOpponent, f.trumps) != 0 }

func (f *facts) holdsHighSideCard() bool {
	return f.Hand()&^f.trumps&(game.Sau.Cards()|game.Ten.Cards()) != 0
}

var partnersTrickRules = []rule{
	winsTheGame,
	makesSchneider,
	outOfSchneider,
	bringHome,
	{key: "reason.give_points", theme: Giving, args: given, matched: asManyPoints,
		holds: func(f *facts) bool { return f.gives() && f.secures() }},
	{key: "reason.take_the_lead", theme: Taking,
		holds: func(f *facts) bool {
			return f.takes() && f.threats(f.top) == 0 && f.playable(anybody, f.Order().Beaters(f.card)) == 0
		}},
	{key: "reason.guard_partners_trick", theme: Taking, holds: (*facts).shutsOut},
	takeSurely,
	{key: "reason.risk_points", theme: Giving, args: given, judges: true, matched: asManyPoints,
		holds: func(f *facts) bool { return f.gives() && !f.secures() }},
	emptySuit,
	{key: "reason.not_yet_safe", theme: HoldingBack, matched: playedRisksNoMore,
		holds: func(f *facts) bool { return f.isCheapest() && !f.isSauOrTen() && !f.secures() }},
	{key: "reason.leave_to_partner", theme: HoldingBack, holds: func(f *facts) bool { return !f.takes() && f.couldTake() }},
	lowestTrump,
	lowestOfSuit,
}

var takeSurely = rule{key: "reason.take_surely", theme: Taking, args: inTrick, holds: (*facts).takesSurely,
	matched: func(_, played *facts) bool { return played.secures() }}

var othersTrickRules = []rule{
	winsTheGame,
	makesSchneider,
	outOfSchneider,
	bringHome,
	{key: "reason.take_as_last", theme: Taking, args: inTrick, holds: func(f *facts) bool { return f.isLast() && f.takes() }},
	takeSurely,
	{key: "reason.trump_in", theme: Taking, args: inTrick,
		holds: func(f *facts) bool { return f.takes() && !f.follows() && f.trickPoints() >= 10 }},
	{key: "reason.trump_in.for_the_lead", theme: Taking,
		holds: func(f *facts) bool { return f.takes() && !f.follows() && f.trickPoints() < 10 }},
	topOfSuit.about(Taking),
	{key: "reason.push_up", theme: Taking, holds: (*facts).shutsOut},
	{key: "reason.take_over", theme: Taking, holds: func(f *facts) bool { return f.takes() && f.isOpponent(f.winner) }},
	{key: "reason.trust_those_behind", theme: Giving, judges: true, matched: asManyPoints,
		holds: func(f *facts) bool { return f.gives() && f.playable(f.mayBePartner, f.Order().Beaters(f.top)) != 0 }},
	{key: "reason.trust_the_holder", theme: Giving, judges: true, matched: asManyPoints,
		holds: func(f *facts) bool { return f.gives() && !f.isOpponent(f.winner) }},
	{key: "reason.not_worth_it.no_points", theme: HoldingBack,
		holds: func(f *facts) bool { return f.ducks() && f.trick.Points == 0 }, matched: playedDucks},
	{key: "reason.not_worth_it", theme: HoldingBack, args: func(f *facts) []any { return []any{text.Points(f.trick.Points)} },
		holds: func(f *facts) bool { return f.ducks() && f.trick.Points < 10 }, matched: playedDucks},
	{key: "reason.stay_under", theme: HoldingBack, judges: true, holds: (*facts).ducks, matched: playedDucks},
	emptySuit,
	{key: "reason.starve", theme: HoldingBack, matched: playedRisksNoMore,
		holds: func(f *facts) bool { return !f.takes() && f.isCheapest() && f.isOpponent(f.winner) }},
	{key: "reason.whose_trick", theme: HoldingBack, matched: playedRisksNoMore,
		holds: func(f *facts) bool { return !f.takes() && f.isCheapest() && !f.isOpponent(f.winner) }},
	lowestTrump,
	lowestOfSuit,
}

func (f *facts) ducks() bool { return !f.takes() && f.couldTake() && !f.isSauOrTen() }

func playedDucks(_, played *facts) bool { return !played.takes() }
