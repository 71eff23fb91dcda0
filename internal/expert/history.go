package expert

import "schafkopf/game"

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
		move, made := nextMove(&g, &r, v)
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

func nextMove(g *game.Game, r *game.Record, v *game.View) (m game.Move, made bool) {
	switch phase := g.Phase(); {
	case phase == game.PhaseAuction && len(g.Auction()) < len(r.Calls):
		m.Call = r.Calls[len(g.Auction())]
	case phase == game.PhaseDeclare:
		m.Contract = r.Contract
	case phase == game.PhasePlay && g.NumPlays() < len(r.Plays):
		m.Card = &r.Plays[g.NumPlays()]
	case phase.AsksAll():
		m.Call = game.Pass
		_, knocked, _ := v.Spoke(g.Turn())
		said := func(i int) bool { return len(r.Doubles) > i && r.Doubles[i] == g.Turn() }
		switch {
		case phase == game.PhaseKnock && knocked:
			m.Call = game.Knock
		case phase == game.PhaseKontra && said(0):
			m.Call = game.Kontra
		case phase == game.PhaseRe && said(1):
			m.Call = game.Re
		}
	}
	return m, m != game.Move{}
}
