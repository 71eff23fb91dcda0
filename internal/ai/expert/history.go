package expert

import (
	"schafkopf/game"
	"schafkopf/internal/retrace"
)

// step is a decision of the past: what all knew then, and what was chosen.
type step struct {
	public game.View
	move   game.Move
}

// history lists each seat's decisions so far. A game without an auction is given the shortest one that fits.
func history(v *game.View) (steps [4][]step, err error) {
	r, passesAreKnown := v.Record(), true
	if r.Contract != nil && len(r.Calls) == 0 {
		r.Calls = []game.Call{game.Pass, game.Pass, game.Pass, game.Pass}
		if r.Contract.HasDeclarer() && !r.Contract.Muss {
			lowest := v.Rules().Options().Contracts[0]
			// A higher contract may have outbid somebody.
			r.Calls[r.Contract.Declarer], passesAreKnown = lowest, r.Contract.Call() == lowest
		}
	}
	g, err := game.Replay(game.Record{Rules: r.Rules, Stock: r.Stock})
	// The answers of a phase that is still open are left out, since a live table hides them.
	for err == nil && !g.Phase().Ended() && (g.Phase() != v.Phase() || !v.Phase().AsksAll()) {
		move, made := retrace.Next(&g, &r)
		if !made {
			break
		}
		seat := g.Turn()
		if move.Contract != nil {
			seat = move.Contract.Declarer
		}
		if g.Phase() != game.PhaseAuction || move.Call != game.Pass || passesAreKnown {
			steps[seat] = append(steps[seat], step{g.View(game.NoSeat), move})
		}
		err = g.Apply(move)
	}
	return steps, err
}
