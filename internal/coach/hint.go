// Package coach gives advice, and says why. It sees one seat's view, so it can tell nothing that the seat cannot know.
package coach

import (
	"context"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/text"
)

// Theme is the skill that a reason is about.
type Theme string

// The themes.
const (
	Bidding     Theme = "bidding"
	Trumps      Theme = "trumps"
	Leading     Theme = "leading"
	Giving      Theme = "giving"
	Taking      Theme = "taking"
	HoldingBack Theme = "holding_back"
)

// Reason says what speaks for a move.
type Reason struct {
	Code string    `json:"code"`
	Text text.Text `json:"text"`
	// Theme is empty where the facts say nothing that would teach a player.
	Theme Theme `json:"-"`
}

// Advice is a move and its reason.
type Advice struct {
	game.Move
	Reason Reason `json:"reason"`
}

// hintDeals is a fixed amount of work, so that the same view always gets the same hint.
const hintDeals = 200

// Hint returns the expert's move for a seat that is on turn.
func Hint(ctx context.Context, v *game.View) (Advice, error) {
	option, err := expert.Choose(ctx, v, expert.Budget{Deals: hintDeals})
	if err != nil {
		return Advice{}, err
	}
	return Advise(v, &option), ctx.Err()
}

// Advise explains an option.
func Advise(v *game.View, o *policy.Option) Advice {
	move := expert.MoveOf(v, o)
	if move.Card != nil {
		return Advice{move, Explain(v, *move.Card)}
	}
	return Advice{move, explainCall(v, o)}
}

// Explain says what speaks for a legal card.
func Explain(v *game.View, c game.Card) Reason {
	f := factsOf(v, c)
	switch {
	case v.Cards().Len() == 1:
		return onlyCard
	case v.Phase() == game.PhaseExchange:
		return f.inExchange()
	case f.contract.AvoidsTricks():
		return f.inBettel()
	case !f.contract.HasDeclarer():
		return f.inRamsch()
	case f.contract.Tout:
		return f.inTout()
	case f.leads() && f.trumps.Has(c):
		return f.trumpLead()
	case f.leads():
		return f.sideLead()
	case f.takes():
		return f.taking()
	case f.isPartner(f.winner):
		return f.onPartnersTrick()
	}
	return f.onOthersTrick()
}

// Prefer says why one card is better than another, also where the same speaks for both.
func Prefer(v *game.View, better, worse game.Card) Reason {
	reason := Explain(v, better)
	// The comparisons below are about taking tricks and points.
	if contract, _ := v.Contract(); reason.Code != Explain(v, worse).Code || contract.AvoidsTricks() || v.Phase() != game.PhasePlay {
		return reason
	}
	b, w := factsOf(v, better), factsOf(v, worse)
	switch sameGroup := b.group.Has(worse); {
	case sameGroup && b.takes() && b.higher() < w.higher():
		return harderToBeat.with(text.Card(worse), w.higher(), b.higher())
	case sameGroup && b.higher() > w.higher():
		return keepsTheStronger.with(text.Card(worse))
	case better.Points() != worse.Points():
		return otherPoints.with(text.Points(better.Points()), worse.Points())
	}
	return reason
}

func (r Reason) with(args ...any) Reason {
	r.Text = r.Text.With(args...)
	return r
}
