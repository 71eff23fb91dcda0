package heuristic

import "schafkopf/game"

// Customary returns those of the [Expected] cards that people nearly always choose. A partner
// does not count on them, so a player may leave them for a small gain.
func Customary(v *game.View) game.Cards {
	if legal := v.Cards(); legal.Len() <= 1 || v.Phase() != game.PhasePlay {
		return legal
	}
	p := read(v)
	expected := p.expected()
	if p.place > 0 || !p.keepsConventions() || !p.contract.Named() {
		return expected
	}
	early, own := 2*p.hand.Len() > p.handSize, (p.hand & p.trumps).Len()
	if !p.declaring {
		return narrow(expected, p.calledSuit, when(early, ^p.trumps), when(early && p.contract.Alone(), game.Sau.Cards()))
	}
	// A declarer keeps his last trump to get back on lead.
	draws := early && p.opposingTrumps().Len() >= 2 && own > when(p.seat == p.contract.Declarer, 1)
	return narrow(expected, when(draws, p.trumps|p.runningAway()))
}
