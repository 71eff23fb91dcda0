package bot

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/policy"
	"schafkopf/internal/thumb"
)

// clubMove is the networks' first choice, among the cards that a partner expects.
func clubMove(v *game.View) game.Move {
	judge := policy.Judge{Nets: policy.Trained()}
	options := judge.Options(v)
	if expected := thumb.Expected(v); expected != 0 {
		options = slices.DeleteFunc(options, func(o policy.Option) bool { return o.Cards&expected == 0 })
	}
	if v.Phase() == game.PhaseAuction && options[0].Call == game.Pass {
		options[0].Value += policy.Reluctance
	}
	return moveOf(v, policy.Best(options))
}

// moveOf picks among equal cards as people do: the highest to lead, and the lowest to follow.
func moveOf(v *game.View, o *policy.Option) game.Move {
	if o.Cards == 0 {
		return o.Move()
	}
	cards := o.Cards
	if expected := cards & thumb.Expected(v); expected != 0 {
		cards = expected
	}
	equal := v.Order().Sort(cards)
	if v.NumPlays()%4 == 0 {
		return game.Move{Card: &equal[0]}
	}
	return game.Move{Card: &equal[len(equal)-1]}
}
