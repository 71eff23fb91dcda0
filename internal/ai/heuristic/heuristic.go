// Package heuristic plays Schafkopf by the rules of thumb that a club player is
// taught. Every function takes the view of the seat on turn, with its hand.
package heuristic

import "schafkopf/game"

// Flaws are ways to fall short of sound play. The zero value has none, and no
// flaw leads outside [Expected].
type Flaws struct {
	// Boldness is how many tricks too many the player sees in a hand.
	Boldness float64
	// Forgotten cards are thought to be still out once their trick is turned over.
	Forgotten game.Cards
	// Stingy gives no points to a friend's trick, unless a convention demands it.
	Stingy bool
	// Hasty takes what is at hand: it cashes a Sau before drawing trumps, and
	// gives no thought to the opponents who have yet to play.
	Hasty bool
}

// Move returns a sound player's move, in any phase.
func Move(v *game.View) game.Move { return Flaws{}.Move(v) }

// Card returns a sound player's card, without allocating.
func Card(v *game.View) game.Card { return Flaws{}.card(v) }

// Move returns the move of a player with these flaws.
func (f Flaws) Move(v *game.View) game.Move {
	switch v.Phase() {
	case game.PhasePlay:
		return game.Move{Card: new(f.card(v))}
	case game.PhaseExchange:
		return game.Move{Card: new(returnedCard(v))}
	case game.PhaseAuction:
		if contract, gain := f.bestContract(v); gain > 0 {
			return game.Move{Call: v.LowestBid(contract)}
		}
		return game.Move{Call: game.Pass}
	case game.PhaseDeclare:
		contract, _ := f.bestContract(v)
		return game.Move{Contract: &contract}
	}
	// After the pass comes the doubling, or the acceptance of a Hochzeit.
	if calls := v.Calls(); len(calls) > 1 && f.speaks(v) {
		return game.Move{Call: calls[1]}
	}
	return game.Move{Call: game.Pass}
}

func (f Flaws) card(v *game.View) game.Card {
	if legal := v.Cards(); legal.Len() == 1 {
		return legal.At(0)
	}
	p := read(v)
	choices := p.expected()
	p.flaws = f
	p.forget(f.Forgotten)
	switch {
	case !p.contract.HasDeclarer():
		return best(choices, p.avoidScore)
	case p.contract.AvoidsTricks():
		return best(choices, p.misereScore)
	case p.place == 0:
		return best(choices, p.leadScore)
	}
	return best(choices, p.followScore)
}

// best returns the card with the highest score, and of equals the last, which is the lowest of its suit.
func best(cards game.Cards, score func(game.Card) float64) game.Card {
	choice, most := cards.At(0), -1e9
	for c := range cards.All() {
		if s := score(c); s >= most {
			choice, most = c, s
		}
	}
	return choice
}

// when returns the value if the condition holds, and else zero.
func when[T float64 | int | game.Cards](condition bool, value T) T {
	if condition {
		return value
	}
	return 0
}
