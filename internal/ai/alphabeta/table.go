package alphabeta

import "math/bits"

// table remembers what each side is sure to take. An entry holds the whole
// pattern, so a collision only ever evicts. Each hand size has a part of its
// own, so that small endings evict no large search.
type table [9][]bucket

// tableBits keeps the table within a core's own cache: a larger one saves nodes and costs time.
var tableBits = [9]int{3: 10, 4: 10, 5: 10, 6: 9, 7: 7, 8: 5}

// bucket holds the newest entry first. All positions of a pattern share a bucket.
type bucket [4]entry

// entry takes 32 bytes, so it spells out its pattern.
type entry struct {
	owners uint64
	worths worths
	groups uint32
	team   uint8
	// ours and theirs are what the leader's side and the other are sure of, besides their top trumps.
	ours, theirs uint8
	// lead is the rank in its hand of the card that gave ours.
	lead uint8
}

func newTable(sizes [9]int) (t table) {
	for size, n := range sizes {
		t[size] = make([]bucket, 1<<n)
	}
	return t
}

func (t *table) bucket(p pattern, size int) *bucket {
	hash := (p.owners ^ p.owners>>29 + (uint64(p.groups)<<8|uint64(p.team))*0xbf58476d1ce4e5b9) * 0x9e3779b97f4a7c15
	part := t[size]
	return &part[int(hash>>40)&(len(part)-1)]
}

func (e *entry) has(p pattern) bool {
	return e.owners == p.owners && e.groups == p.groups && e.team == uint8(p.team)
}

// store replaces the position's entry, or else the oldest.
func (b *bucket) store(p pattern, w worths, ours, theirs int, lead uint8) {
	i := 0
	for i < len(b)-1 && (b[i].worths != w || !b[i].has(p)) {
		i++
	}
	for ; i > 0; i-- {
		b[i] = b[i-1]
	}
	b[0] = entry{p.owners, w, p.groups, uint8(p.team), uint8(max(ours, 0)), uint8(max(theirs, 0)), lead}
}

// rankIn counts a hand's cards from 1, so that 0 stands for no card.
func rankIn(hand, card uint32) uint8 { return uint8(bits.OnesCount32(hand&(card-1)) + 1) }

func cardOfRank(hand uint32, rank uint8) uint32 {
	if rank == 0 {
		return 0
	}
	for ; rank > 1; rank-- {
		hand &= hand - 1
	}
	return lowest(hand)
}
