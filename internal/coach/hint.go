// Package coach gives advice, and says why. It sees one seat's view, so it can tell nothing that the seat cannot know.
package coach

import (
	"context"
	"slices"
	"strings"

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
	Schneider   Theme = "schneider"
)

// Reason says what speaks for a move.
type Reason struct {
	Code string    `json:"code"`
	Text text.Text `json:"text"`
	// Theme is empty where the reason teaches none of them.
	Theme Theme `json:"theme,omitempty"`

	key string
}

// reason takes the code from the key's second part. A third part tells apart the wordings of one code.
func reason(key string, theme Theme, args ...any) Reason {
	return Reason{strings.Split(key, ".")[1], text.Get(key).With(args...), theme, key}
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

// Advise explains the option that is thought best. Where no fact speaks for it, the reason says so.
func Advise(v *game.View, best *policy.Option) Advice {
	move := expert.MoveOf(v, best)
	if move.Card != nil {
		return Advice{move, Explain(v, *move.Card)}
	}
	return Advice{move, explainCall(v, best)}
}

// Explain is [Advise] for a legal card.
func Explain(v *game.View, best game.Card) Reason {
	f := factsOf(v, best)
	for _, r := range f.rules() {
		if r.holds(f) {
			return r.word(f)
		}
	}
	return reason("reason.no_rule", "")
}

// ReasonFor returns a fact that speaks for any legal option, if there is one. It never claims that the option is good.
func ReasonFor(v *game.View, o *policy.Option) (r Reason, ok bool) {
	if o.Cards == 0 {
		return describeCall(v, o)
	}
	f := factsOf(v, *expert.MoveOf(v, o).Card)
	for _, r := range f.rules() {
		if !r.judges && r.holds(f) {
			return r.word(f), true
		}
	}
	return Reason{}, false
}

// Compare says what the better option has that the one played lacks. Where no fact parts them, the reason says so.
func Compare(v *game.View, better, played *policy.Option) Reason {
	if better.Cards == 0 {
		return compareCalls(v, better, played)
	}
	if r, ok := Distinguish(v, better, []policy.Option{*played}); ok {
		return r
	}
	return compareCards(factsOf(v, *expert.MoveOf(v, better).Card), factsOf(v, *expert.MoveOf(v, played).Card))
}

// Distinguish returns a reason for the best card that holds for none of the others, if there is one.
func Distinguish(v *game.View, best *policy.Option, others []policy.Option) (r Reason, ok bool) {
	b := factsOf(v, *expert.MoveOf(v, best).Card)
	rules := b.rules()
	for _, r := range rules {
		shares := func(o policy.Option) bool {
			f := factsOf(v, *expert.MoveOf(v, &o).Card)
			sameCode := func(other rule) bool { return other.code() == r.code() && other.holds(f) }
			return slices.ContainsFunc(rules, sameCode) || r.matched != nil && r.matched(b, f)
		}
		if r.holds(b) && !slices.ContainsFunc(others, shares) {
			return r.word(b), true
		}
	}
	return Reason{}, false
}
