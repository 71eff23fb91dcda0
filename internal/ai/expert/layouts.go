package expert

import "schafkopf/game"

// Likelihood returns the chance, over the deals drawn, that something holds of the cards that a seat still has.
func (t *Trials) Likelihood(seat int, holds func(hand game.Cards) bool) float64 {
	var total, fitting float64
	for i, weight := range t.weights {
		if total += weight; holds(t.held[i][seat]) {
			fitting += weight
		}
	}
	if total == 0 {
		return 0
	}
	return fitting / total
}

// Layout returns the hands of a deal in which one option reaches a level and another does not: if possible as the networks
// play on and with open cards alike, else with open cards, else as the networks mostly play on. Solved says that the solver bears it out.
func (t *Trials) Layout(better, worse int, level Level) (hands [4]game.Cards, solved, found bool) {
	var both, open, played []int
	for i := range min(len(t.outcomes[better]), len(t.outcomes[worse])) {
		b, w := &t.outcomes[better][i], &t.outcomes[worse][i]
		inPlay := b.played.reaches(level)-w.played.reaches(level) > 0.5
		left := t.held[i][0] | t.held[i][1] | t.held[i][2] | t.held[i][3]
		asked := b.share > 0 && (level == Won || left.Len()-1 <= schneiderFrom)
		switch inOpen := asked && b.open.reaches(level)-w.open.reaches(level) > 0.5; {
		case inOpen && inPlay:
			both = append(both, i)
		case inOpen:
			open = append(open, i)
		case inPlay:
			played = append(played, i)
		}
	}
	for _, telling := range [][]int{both, open, played} {
		if len(telling) > 0 {
			return t.typical(telling), len(both)+len(open) > 0, true
		}
	}
	return hands, false, false
}

// typical returns the hands of the deal whose cards lie where they most often lie in the others.
func (t *Trials) typical(telling []int) (hands [4]game.Cards) {
	var lies [4][32]float64
	for _, i := range telling {
		for seat, hand := range t.held[i] {
			for c := range hand.All() {
				lies[seat][c] += t.weights[i]
			}
		}
	}
	most := 0.0
	for _, i := range telling {
		agreement := 0.0
		for seat, hand := range t.held[i] {
			for c := range hand.All() {
				agreement += lies[seat][c]
			}
		}
		if agreement > most {
			hands, most = t.held[i], agreement
		}
	}
	return hands
}
