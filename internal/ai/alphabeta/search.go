package alphabeta

// Every search asks whether the side of the player to move can take need more,
// the current trick included. It fails soft: a result of need or more is a
// lower bound on the true value, and any other an upper bound.

// cancelCheckSize keeps the look at the context out of small endings, which finish in microseconds.
const cancelCheckSize = 6

func (s *Searcher) search(d *deal, t trick, place, need int) int {
	if place == 0 {
		return s.lead(d, need)
	}
	return s.reply(d, t, place, need)
}

func (s *Searcher) lead(d *deal, need int) (best int) {
	if d.size <= 2 {
		return s.ending(d, need)
	}
	// Top trumps come home in every line, so the table leaves out their worth, and more positions look alike.
	trumps := d.live & s.trumps
	ourTops, theirTops := trumps&above(trumps&^d.ours), trumps&above(trumps&d.ours)
	floor, ceiling := s.trumpsWorth(ourTops), d.left-s.trumpsWorth(theirTops)
	p, w := s.patternOf(d, count(ourTops|theirTops))
	b := s.table.bucket(p, d.size)

	// Every position of the same pattern bounds this one, and seen is whether this very one is among them.
	low, high, seen := floor, ceiling, false
	var rank uint8
	for i := range b {
		e := &b[i]
		if !e.has(p) {
			continue
		}
		loss := e.worths.lossTo(w)
		if low = max(low, floor+int(e.ours)-loss); low >= need {
			return low
		}
		if high = min(high, ceiling-int(e.theirs)+loss); high < need {
			return high
		}
		if same := e.worths == w; same || rank == 0 {
			rank, seen = e.lead, seen || same
		}
	}
	if !seen {
		low, high = s.narrow(d, low, high, need)
	}
	switch {
	case low >= need:
		return low
	case high < need:
		return high
	case d.size >= cancelCheckSize && s.ctx.Err() != nil:
		s.cancelled = true
		return 0
	}

	var l moveList
	var skipped, lead uint32
	runs := s.listLeads(&l, d, cardOfRank(d.hands[0], rank))
	for i := 0; i < l.n && best < need; i++ {
		m := l.moves[i&7]
		if lead = m.card(); lead&skipped != 0 {
			continue
		}
		bound := s.pass(d, trick{lead, s.group[m.slot()], lead, int(s.worth[m.slot()])}, 1, need)
		if runs && bound < need {
			cards, limit := s.outOfReach(&l, i, bound, need)
			skipped, bound = skipped|cards, limit
		}
		best = max(best, bound)
	}
	if best >= need {
		low, rank = best, rankIn(d.hands[0], lead)
	} else {
		high = best
	}
	if !s.cancelled {
		b.store(p, w, low-floor, ceiling-high, rank)
	}
	return best
}

func (s *Searcher) reply(d *deal, t trick, place, need int) (best int) {
	legal, later := replies(d.hands[place&3], t.follow, d.bound), uint32(0)
	for p := place + 1; p < 4; p++ {
		later |= replies(d.hands[p&3], t.follow, d.bound)
	}
	// A trick that the other side cannot take any more may settle the question at once.
	ours, threats := d.sideOf(place), (legal|later)&(t.follow|s.trumps)&(t.top-1)
	trumps := d.live & s.trumps &^ t.cards
	if t.top&ours != 0 {
		if sure := t.worth + s.trumpsWorth(trumps&above(trumps&^ours)); sure >= need && threats&^ours == 0 {
			return sure
		}
	} else if most := d.left - t.worth - s.trumpsWorth(trumps&above(trumps&ours)); most < need && threats&ours == 0 {
		return most
	}

	if unlike := s.unlike(legal, d.live); unlike&(unlike-1) == 0 {
		return s.pass(d, s.answered(t, slot(unlike)), place+1, need)
	}

	var l moveList
	var skipped uint32
	runs := s.listReplies(&l, d, t, place, legal, later)
	for i := 0; i < l.n && best < need; i++ {
		m := l.moves[i&7]
		if m.card()&skipped != 0 {
			continue
		}
		var bound int
		if next := s.answered(t, m.slot()); place == 3 {
			bound = s.gather(d, next, need)
		} else if d.allied(place, place+1) {
			bound = s.reply(d, next, place+1, need)
		} else {
			bound = d.left - s.reply(d, next, place+1, d.left-need+1)
		}
		if runs && bound < need {
			cards, limit := s.outOfReach(&l, i, bound, need)
			skipped, bound = skipped|cards, limit
		}
		best = max(best, bound)
	}
	return best
}

// pass hands the trick on to a place, or gathers it, for the side of the player before.
func (s *Searcher) pass(d *deal, t trick, place, need int) int {
	switch {
	case place == 4:
		return s.gather(d, t, need)
	case d.allied(place-1, place):
		return s.reply(d, t, place, need)
	}
	return d.left - s.reply(d, t, place, d.left-need+1)
}

// gather goes on from a complete trick, for the side of its last player.
func (s *Searcher) gather(d *deal, t trick, need int) int {
	s.nodes++
	ours := d.sideOf(3)
	won, left := ours&t.top != 0, d.left-t.worth
	gain := t.worth & -bit(won)

	// Trumps above all of the other side's come home whenever they are played.
	trumps := d.live & s.trumps &^ t.cards
	if least := gain + s.trumpsWorth(trumps&above(trumps&^ours)); least >= need {
		return least
	}
	if most := gain + left - s.trumpsWorth(trumps&above(trumps&ours)); most < need {
		return most
	}

	var next deal
	d.advance(&next, t)
	if won {
		return gain + s.lead(&next, need-gain)
	}
	return left - s.lead(&next, left-need+1)
}

// advance sets next to the position after a complete trick.
func (d *deal) advance(next *deal, t trick) {
	winner := d.placeOf(t.top)
	team := d.team * 0x11 >> (winner & 3)
	next.seat(d.hands[winner&3]&^t.cards, d.hands[(winner+1)&3]&^t.cards, d.hands[(winner+2)&3]&^t.cards, d.hands[(winner+3)&3]&^t.cards, (team^(team&1-1))&15)
	next.bound, next.left, next.size = d.bound&^t.follow, d.left-t.worth, d.size-1
}
