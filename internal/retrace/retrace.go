// Package retrace walks through a recorded game one move at a time.
package retrace

import (
	"slices"

	"schafkopf/game"
)

// Next returns the record's move in a game that has followed it so far.
func Next(g *game.Game, r *game.Record) (m game.Move, made bool) {
	switch phase := g.Phase(); {
	case phase == game.PhaseAuction && len(g.Auction()) < len(r.Calls):
		m.Call = r.Calls[len(g.Auction())]
	case phase == game.PhaseDeclare:
		m.Contract = r.Contract
	case phase == game.PhasePlay && g.NumPlays() < len(r.Plays):
		m.Card = &r.Plays[g.NumPlays()]
	case phase.AsksAll():
		m.Call = game.Pass
		said := func(i int) bool { return len(r.Doubles) > i && r.Doubles[i] == g.Turn() }
		switch {
		case phase == game.PhaseKnock && slices.Contains(r.Knocks, g.Turn()):
			m.Call = game.Knock
		case phase == game.PhaseKontra && said(0):
			m.Call = game.Kontra
		case phase == game.PhaseRe && said(1):
			m.Call = game.Re
		}
	}
	return m, m != game.Move{}
}
