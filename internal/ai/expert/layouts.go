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

// Layout returns the hands of a deal in which one option reaches a level and another does not, in the play-out and with
// open cards alike. Of those it takes the most typical: the one whose cards lie where they most often lie in the others.
func (t *Trials) Layout(better, worse int, level Level) (hands [4]game.Cards, found bool) {
	var telling []int
	var lies [4][32]float64
	for i := range min(len(t.outcomes[better]), len(t.outcomes[worse])) {
		b, w := &t.outcomes[better][i], &t.outcomes[worse][i]
		if min(b.played.level, b.open.level) < level || max(w.played.level, w.open.level) >= level {
			continue
		}
		telling = append(telling, i)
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
	return hands, len(telling) > 0
}
