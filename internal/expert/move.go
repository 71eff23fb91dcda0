package expert

import (
	"schafkopf/game"
	"schafkopf/internal/policy"
	"schafkopf/internal/thumb"
)

// MoveOf picks among equal cards as people do: the highest to lead, and the lowest to follow.
func MoveOf(v *game.View, o *policy.Option) game.Move {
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
