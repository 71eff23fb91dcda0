package bot

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
)

// clubMove is the networks' first choice, among the cards that a partner expects.
func clubMove(v *game.View) game.Move {
	judge := policy.Judge{Nets: policy.Trained()}
	options := judge.Options(v)
	if expected := heuristic.Expected(v); expected != 0 {
		options = slices.DeleteFunc(options, func(o policy.Option) bool { return o.Cards&expected == 0 })
	}
	if v.Phase() == game.PhaseAuction && options[0].Call == game.Pass {
		options[0].Value += policy.Reluctance
	}
	return expert.MoveOf(v, policy.Best(options))
}
