package alphabeta

// A run is a hand's cards that lie next to each other in strength, with no
// other player's card between them, and none richer than the one before.
// Swapping two of them changes the outcome by no more than they differ in
// worth. So in a trick that is sure to be won the richest is best, in one that
// is sure to be lost the poorest, and of equals any.

// move is a score above a card's slot.
type move int32

const remembered move = 1 << 28

func (m move) slot() int    { return int(m & 31) }
func (m move) card() uint32 { return 1 << (m & 31) }

// moveList holds moves with the best scores first.
type moveList struct {
	moves [8]move
	n     int
	// heads are the first cards of the runs.
	heads uint32
}

func (l *moveList) add(m move) {
	i := l.n
	for ; i > 0 && l.moves[(i-1)&7] < m; i-- {
		l.moves[i&7] = l.moves[(i-1)&7]
	}
	l.moves[i&7] = m
	l.n++
}

// joined returns the legal cards that continue a run. The addition carries each card's bit across the empty slots after it.
func (sh *shape) joined(legal, walls, bound uint32) uint32 {
	legal &^= bound
	return ((legal&^sh.runEnds)<<1 + ^(legal | walls | bound | sh.runEnds)) & legal
}

// unlike leaves out the cards that are twins of the live card before them, which is one of the cards too.
func (sh *shape) unlike(cards, live uint32) uint32 {
	return cards &^ ((cards&sh.hasTwins)<<1 + sh.hasTwins&^live)
}

// thin leaves out the cards that another of their run matches or beats.
func (sh *shape) thin(legal, joined, sureToWin, sureToLose uint32) uint32 {
	for kept := legal; ; joined &= joined - 1 {
		if joined == 0 {
			return kept
		}
		card := lowest(joined)
		before := highest(kept & (card - 1))
		switch {
		case card&sureToWin != 0 || sh.worth[slot(card)] == sh.worth[before]:
			kept &^= card
		case card&sureToLose != 0:
			kept &^= 1 << before
		}
	}
}

// outOfReach is for move i, which has fallen short with that bound. It returns the
// later moves of its run that cannot make up the shortfall, and a bound for all of them.
func (sh *shape) outOfReach(l *moveList, i, bound, need int) (cards uint32, limit int) {
	m := l.moves[i&7]
	limit = bound
	for _, other := range l.moves[i+1 : l.n] {
		first, second := min(m.card(), other.card()), max(m.card(), other.card())
		if (second-first)<<1&l.heads == 0 {
			gap := int(sh.worth[slot(first)]) - int(sh.worth[slot(second)])
			if bound+gap < need {
				cards, limit = cards|other.card(), max(limit, bound+gap)
			}
		}
	}
	return cards, limit
}
