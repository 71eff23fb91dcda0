package expert

import "schafkopf/game"

// step is a decision of the past: what all knew then, and what was chosen.
type step struct {
	public game.View
	move   game.Move
}

func lowestBid(rules game.Rules, c game.Contract) game.Call {
	if c.Kind == game.Hochzeit {
		return c.Call()
	}
	return rules.Bids()[0]
}

// history lists each seat's decisions so far, or only those before the play. A game without an auction is given the shortest one that fits.
func history(v *game.View, withPlay bool) (steps [4][]step, err error) {
	r, passesAreKnown := v.Record(), true
	if r.Contract != nil && len(r.Calls) == 0 {
		r.Calls = []game.Call{game.Pass, game.Pass, game.Pass, game.Pass}
		if r.Contract.Named() && !r.Contract.Muss {
			lowest := lowestBid(v.Rules(), *r.Contract)
			// A higher contract may have outbid somebody.
			r.Calls[r.Contract.Declarer], passesAreKnown = lowest, v.Rules().BidFor(*r.Contract) == lowest
		}
	}
	r.Hands = [4][]game.Card{}
	if !withPlay {
		r.Plays, r.Doubles, r.Asked = nil, nil, game.Asked{Knock: r.Asked.Knock}
	}
	now, err := game.Replay(r)
	if err != nil {
		return steps, err
	}
	g := now.After(0)
	for i, m := range now.Moves() {
		// The card of an exchange is not public, and says little to the two who saw it.
		if g.Phase() == game.PhaseExchange {
			g = now.After(i + 1)
			continue
		}
		// The answers of a phase that is still open are left out, since a live table hides them.
		if g.Phase() == v.Phase() && v.Phase().AsksAll() || g.Phase() == game.PhasePlay && !withPlay {
			break
		}
		if g.Phase() != game.PhaseAuction || m.Call != game.Pass || passesAreKnown {
			steps[m.Seat] = append(steps[m.Seat], step{g.View(game.NoSeat), m.Move})
		}
		if err := g.Apply(m.Move); err != nil {
			return steps, err
		}
	}
	return steps, nil
}
