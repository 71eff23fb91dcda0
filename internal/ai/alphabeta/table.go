package alphabeta

// table remembers bounds on the worth that the leader's side can still take.
// An entry holds the whole position, so a collision only ever evicts. Each
// hand size has a part of its own, so that small endings evict no large search.
type table [9][]entry

var tableBits = [9]int{3: 15, 4: 16, 5: 16, 6: 15, 7: 12, 8: 8}

type entry struct {
	// owners and live tell each card's place in two bits, and whether it has one.
	owners uint64
	live   uint32
	// rest is the tag above seven bits for each bound and five for the best lead.
	rest uint32
}

const (
	tagShift = 19
	// noLead stands for no best lead. The weakest card of all is seldom worth remembering.
	noLead = 1 << 31
)

func newTable(sizes [9]int) (t table) {
	for size, n := range sizes {
		t[size] = make([]entry, 1<<n)
	}
	return t
}

func (t *table) clear() {
	for _, part := range t {
		clear(part)
	}
}

// find returns a position's place in the table, and an entry for it that knows nothing yet.
func (s *Searcher) find(d *deal) (*entry, entry) {
	tag := s.id<<5 | d.team<<1 | min(d.bound, 1)
	blank := entry{uint64(d.hands[0]|d.hands[1])<<32 | uint64(d.hands[0]|d.hands[2]), d.live, tag<<tagShift | 31<<14 | uint32(d.left)<<7}
	hash := (blank.owners ^ blank.owners>>29 + (uint64(blank.live)<<16|uint64(tag))*0xbf58476d1ce4e5b9) * 0x9e3779b97f4a7c15
	part := s.table[d.size]
	return &part[int(hash>>40)&(len(part)-1)], blank
}

func (e *entry) same(other entry) bool {
	return e.owners == other.owners && e.live == other.live && (e.rest^other.rest)>>tagShift == 0
}

func (e *entry) low() int  { return int(e.rest & 127) }
func (e *entry) high() int { return int(e.rest >> 7 & 127) }

// lead returns the card that gave the lower bound, or none.
func (e *entry) lead() uint32 { return 1 << (e.rest >> 14 & 31) &^ noLead }

func (e *entry) raise(low int, lead uint32) {
	e.rest = e.rest&^(127|31<<14) | uint32(low) | uint32(slot(lead))<<14
}

func (e *entry) lower(high int) { e.rest = e.rest&^(127<<7) | uint32(high)<<7 }
