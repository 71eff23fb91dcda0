package expert

import (
	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/ai/policy"
)

// MoveOf picks among equal cards as people do: the highest to lead, and the lowest to follow.
func MoveOf(v *game.View, o *policy.Option) game.Move {
	if o.Cards == 0 {
		return o.Move()
	}
	cards := o.Cards
	if expected := cards & heuristic.Expected(v); expected != 0 {
		cards = expected
	}
	equal := v.Order().Sort(cards)
	if v.NumPlays()%4 == 0 && v.Phase() == game.PhasePlay {
		return game.Move{Card: &equal[0]}
	}
	return game.Move{Card: &equal[len(equal)-1]}
}
