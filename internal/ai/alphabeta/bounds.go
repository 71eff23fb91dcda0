package alphabeta

// Sure tricks bound a position without search. A side that cannot lose more
// than m tricks cannot lose more than the m richest cards of each hand, not
// counting the cards that are sure to fall in its own tricks.

// richest gives the worth of the m richest cards of a hand, by the hand's tally and m.
type richest [4096][16]uint8

// Cards have six grades of worth.
const grades = 6

// A tally counts the cards of each grade but the lowest, as digits to base 5.
var tallyOfGrade = [grades]uint16{0, 1, 5, 25, 125, 625}

var richestByGoal = func() (tables [2]richest) {
	for m := range 16 {
		for tally := range 5 * 625 {
			tables[countCards][tally][m] = uint8(min(tally, m))
			for grade, room := grades-1, m; grade > 0; grade-- {
				n := min(tally/int(tallyOfGrade[grade])%5, room)
				tables[countPoints][tally][m] += uint8(n * [grades]int{0, 2, 3, 4, 10, 11}[grade])
				room -= n
			}
		}
	}
	return tables
}()

func (sh *shape) tally(cards uint32) uint16 {
	return (sh.tallies[0][uint8(cards)] + sh.tallies[1][uint8(cards>>8)] + sh.tallies[2][uint8(cards>>16)] + sh.tallies[3][cards>>24]) & 4095
}

// narrow tightens the bounds on what the leader's side takes, until they settle whether that is need or more.
func (sh *shape) narrow(d *deal, low, high, need int) (int, int) {
	if high = min(high, sh.mostAgainst(d, d.live&^d.ours)); high < need {
		return low, high
	}
	if low = max(low, d.left-sh.mostAfterCashing(d)); low < need && d.ours != d.hands[0] {
		low = max(low, d.left-sh.mostAgainst(d, d.ours))
	}
	return low, high
}

// survivors returns the trumps of a hand that are left when each opposing trump takes one.
func survivors(trumps, opposing uint32) uint32 {
	for ; opposing != 0; opposing &= opposing - 1 {
		trumps &^= lowest(trumps & -lowest(opposing))
	}
	return trumps
}

// mostAgainst bounds what can be taken from the side with these cards, whoever leads.
func (sh *shape) mostAgainst(d *deal, side uint32) (worth int) {
	own, tricks := side&sh.trumps, 0
	opposing := d.live & sh.trumps &^ side
	for _, hand := range &d.hands {
		if hand&own != 0 {
			tricks = max(tricks, count(survivors(hand&own, opposing)))
		}
	}
	if tricks == 0 {
		return d.left
	}
	safe := own & above(opposing)
	for _, hand := range &d.hands {
		worth += int(sh.richest[sh.tally(hand&^safe)][(d.size-tricks)&15])
	}
	return worth
}

// mostAfterCashing bounds what the leader's opponents can take if he first
// leads his top trumps and then his top side cards, as long as nobody can
// trump them. His friends add their richest cards whenever they cannot follow.
func (sh *shape) mostAfterCashing(d *deal) int {
	hand, side := d.hands[0], d.ours
	others := d.hands[1] | d.hands[2] | d.hands[3]
	safe := hand & sh.trumps & above(others&sh.trumps)
	rounds := count(safe)
	var kept uint32 // the strongest trumps that the others can keep
	var discards [4]int
	for place := 1; place < 4; place++ {
		trumps := d.hands[place] & sh.trumps
		spare := count(trumps) - rounds
		if spare <= 0 {
			safe, discards[place] = safe|trumps, -spare
		}
		for ; spare > 0; spare-- {
			kept, trumps = kept|lowest(trumps), trumps&(trumps-1)
		}
	}
	opposing := kept &^ side
	tricks := rounds + count(survivors(hand&sh.trumps&^safe, opposing))
	safe |= sh.trumps & above(opposing)

	for rest := hand &^ sh.trumps; rest != 0; {
		suit := sh.group[slot(rest)]
		rest &^= suit
		tops := hand & suit & above(others&suit)
		if tops == 0 || suit&d.bound != 0 {
			continue
		}
		first := slot(suit) & 31
		lengths := [4]int{0, count(d.hands[1] & suit >> first), count(d.hands[2] & suit >> first), count(d.hands[3] & suit >> first)}
		rounds := count(tops >> first)
		if max(lengths[1], lengths[2], lengths[3]) <= rounds {
			rounds = count(hand & suit >> first)
		}
		for place := 1; place < 4; place++ {
			if d.hands[place]&kept != 0 {
				rounds = min(rounds, lengths[place])
			}
		}
		for place := 1; place < 4; place++ {
			if lengths[place] <= rounds {
				safe, discards[place] = safe|d.hands[place]&suit, discards[place]+rounds-lengths[place]
			}
		}
		tricks += rounds
		for own := hand & suit; rounds > 0; rounds-- {
			safe, own = safe|lowest(own), own&(own-1)
		}
	}
	if tricks == 0 {
		return d.left
	}
	worth := 0
	for place, hand := range &d.hands {
		given, tally := 0, sh.tally(hand&^safe)
		if hand&side != 0 && hand&d.bound == 0 {
			given = discards[place]
		}
		worth += int(sh.richest[tally][(given+d.size-tricks)&15] - sh.richest[tally][given&15])
	}
	return worth
}
