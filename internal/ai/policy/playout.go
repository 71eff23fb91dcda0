package policy

import (
	"slices"

	"schafkopf/game"
)

// Take makes the move of an option.
func Take(g *game.Game, o *Option) error {
	if o.Cards != 0 {
		return g.Play(o.Cards.At(0))
	}
	return g.Apply(o.Move())
}

// PlayOut takes an option in a game with all hands known, lets every seat play
// its best to the end, and returns the value for the seat that took it.
func (j *Judge) PlayOut(g game.Game, o Option) (float64, error) {
	seat, playing, doublings := g.Turn(), g.Phase() == game.PhasePlay, Doublings(&g)
	err := j.Finish(&g, o)
	if playing {
		return playValue(&g, seat), err
	}
	return Payout(&g, seat, doublings), err
}

// Finish takes an option, and lets every seat play its best to the end.
func (j *Judge) Finish(g *game.Game, o Option) error {
	return j.PlayUntil(g, o, func(*game.Game) bool { return false })
}

// PlayUntil is [Judge.Finish], but stops where done says so. A bidder keeps to the contract that he meant for as long as he can.
func (j *Judge) PlayUntil(g *game.Game, o Option, done func(*game.Game) bool) error {
	seat := g.Turn()
	err := Take(g, &o)
	for err == nil && !g.Phase().Ended() && !done(g) {
		if legal := g.Cards(); legal.Len() == 1 {
			err = g.Play(legal.At(0))
			continue
		}
		v := g.View(g.Turn())
		switch {
		case g.Turn() != seat || o.Contract.Kind == "" || !slices.Contains(v.Contracts(), o.Contract):
			err = Take(g, Best(j.Options(&v)))
		case g.Phase() == game.PhaseDeclare:
			err = g.Declare(o.Contract)
		default:
			err = g.Call(v.LowestBid(o.Contract))
		}
	}
	return err
}
