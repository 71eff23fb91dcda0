package alphabeta

// ending searches the last two tricks, or the last, with no table and no move
// order. Every value counts for the leader's side.
func (s *Searcher) ending(d *deal, need int) int {
	ours, live := d.ours, d.live
	if d.size == 1 {
		return s.lastTrick(live, d.hands[0], ours, d.left)
	}
	best := 0
	for leads := s.leads(d); leads != 0 && best < need; leads &= leads - 1 {
		c0 := lowest(leads)
		follow := s.group[slot(c0)]
		second, third, fourth := replies(d.hands[1], follow, d.bound), replies(d.hands[2], follow, d.bound), replies(d.hands[3], follow, d.bound)
		var v1 int
		for r1 := second; r1 != 0; r1 &= r1 - 1 {
			var v2 int
			for r2 := third; r2 != 0; r2 &= r2 - 1 {
				three := c0 | lowest(r1) | lowest(r2)
				v3 := s.twoTricks(d, three|lowest(fourth), follow, ours, live)
				if other := fourth & (fourth - 1); other != 0 && !settles(d.team&8, v3, need) {
					v3 = prefer(d.team&8, v3, s.twoTricks(d, three|other, follow, ours, live))
				}
				if r2 == third {
					v2 = v3
				}
				if v2 = prefer(d.team&4, v2, v3); settles(d.team&4, v2, need) {
					break
				}
			}
			if r1 == second {
				v1 = v2
			}
			if v1 = prefer(d.team&2, v1, v2); settles(d.team&2, v1, need) {
				break
			}
		}
		best = max(best, v1)
	}
	return best
}

func settles(withLeader uint32, value, need int) bool { return (value >= need) == (withLeader != 0) }

func prefer(withLeader uint32, a, b int) int {
	if withLeader != 0 {
		return max(a, b)
	}
	return min(a, b)
}

// twoTricks returns what the cards ours take when these four cards are played and then the rest.
func (s *Searcher) twoTricks(d *deal, cards, follow, ours, live uint32) int {
	top, worth := lowest(cards&(follow|s.trumps)), s.worthOf(cards)
	return worth&-bit(top&ours != 0) + s.lastTrick(live&^cards, d.hands[d.placeOf(top)&3]&^top, ours, d.left-worth)
}

func (sh *shape) lastTrick(cards, led, ours uint32, worth int) int {
	return worth & -bit(lowest(cards&(sh.group[slot(led)]|sh.trumps))&ours != 0)
}
