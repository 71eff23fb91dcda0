package heuristic

import "schafkopf/game"

// shareToAccept is the part of the tricks that the partner in a Hochzeit must be worth. He gets a trump more, but no other help in trumps.
const shareToAccept = 0.55

// hochzeitGain is small: the hand is worth little otherwise, and whoever accepts is strong.
func hochzeitGain(hand game.Cards) float64 { return when(hand&rich != 0, 0.05) - 0.01 }

// returnedCard empties the shortest suit that has no Sau, and gives its points to the partner.
func returnedCard(v *game.View) game.Card {
	return best(v.Cards(), func(c game.Card) float64 {
		suit := v.Hand() & v.Order().Group(c)
		return float64(c.Points())/20 - float64(suit.Len()) - when(suit&game.Sau.Cards() != 0, 3.0) - when(c.Rank() == game.Sau, 3.0)
	})
}
