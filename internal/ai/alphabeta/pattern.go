package alphabeta

// A pattern is a position without the names of its cards: the live cards
// close up in the order of their slots. Positions with the same pattern allow
// the same plays with the same winners, whatever the deal or the contract, and
// differ only in what the cards are worth.
type pattern struct {
	// owners tells each card's place, by one bit in each half of the word.
	owners uint64
	// groups has four bits for each group's length, and then the fields of the bound card.
	groups uint32
	team   uint32
}

// The fields of pattern.groups that tell of the bound card.
const (
	boundRankShift  = 20
	boundGroupShift = 24
	runAwayShift    = 27
)

// worths has four bits for each card of a pattern.
type worths struct{ first, rest uint64 }

// octet is what a set of cards in eight neighbouring slots adds to a pattern's groups, and their worths.
type octet struct{ groups, worths uint32 }

// shareOfGroups returns what the card in a slot adds to a pattern's groups.
func (sh *shape) shareOfGroups(at int) uint32 {
	var group uint32
	for i := range at {
		group += uint32(bit(sh.group[i] != sh.group[i+1]))
	}
	share := uint32(1) << (4 * group)
	if sh.weaker[at]&sh.bound != 0 {
		share += 1 << boundRankShift
	}
	if sh.bound == 1<<at {
		share += group<<boundGroupShift + uint32(sh.runAway)<<runAwayShift
	}
	return share
}

// packed[live][set] is the set with the bits that are not live taken out.
var packed [256][256]uint8

func init() {
	for live := 1; live < 256; live++ {
		for set := range 256 {
			packed[live][set] = packed[live>>1][set>>1]<<(live&1) | uint8(live&set&1)
		}
	}
}

// pack gives the owners of the live cards in the lowest eight slots.
func pack(live, odd, late uint32) uint64 {
	row := &packed[uint8(live)]
	return uint64(row[uint8(odd)]) | uint64(row[uint8(late)])<<32
}

// patternOf returns a position's pattern and worths, in which so many of the top trumps count nothing.
func (sh *shape) patternOf(d *deal, tops int) (p pattern, w worths) {
	live, odd, late := d.live, d.hands[1]|d.hands[3], d.hands[2]|d.hands[3]
	o0, o1, o2, o3 := &sh.octets[0][uint8(live)], &sh.octets[1][uint8(live>>8)], &sh.octets[2][uint8(live>>16)], &sh.octets[3][live>>24]
	n0, n2 := counts[uint8(live)]&15, counts[uint8(live>>16)]&15
	half := (n0 + counts[uint8(live>>8)]) & 31

	p.owners = pack(live, odd, late) | pack(live>>8, odd>>8, late>>8)<<n0 | (pack(live>>16, odd>>16, late>>16)|pack(live>>24, odd>>24, late>>24)<<n2)<<half
	p.groups = (o0.groups + o1.groups + o2.groups + o3.groups) & (1<<boundRankShift - 1 | -min(d.bound, 1))
	p.team = d.team

	front, back := uint64(o0.worths)|uint64(o1.worths)<<(4*n0), uint64(o2.worths)|uint64(o3.worths)<<(4*n2)
	w.first = (front | back<<(4*half)) & (^uint64(0) << (4 * tops & 63))
	w.rest = back >> (64 - 4*half)
	return p, w
}

// lossTo sums how much poorer the cards are in other, over those that are. A
// side that keeps to its strategy takes no more than that less.
func (w worths) lossTo(other worths) int {
	bytes := excess(w.first, other.first)
	if w.rest != other.rest {
		bytes += excess(w.rest, other.rest)
	}
	return int(bytes * 0x0101010101010101 >> 56)
}

// excess takes max(a-b, 0) of every four bits, and adds them in pairs to bytes.
func excess(a, b uint64) uint64 {
	const digits, guards = 0x0f0f0f0f0f0f0f0f, 0x1010101010101010
	even, odd := (a&digits|guards)-b&digits, (a>>4&digits|guards)-b>>4&digits
	return even&(even&guards-even&guards>>4) + odd&(odd&guards-odd&guards>>4)
}
