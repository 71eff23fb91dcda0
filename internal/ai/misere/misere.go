// Package misere finds out with open cards whether a declarer can avoid every trick in a game without trumps.
package misere

import (
	"context"
	"math/bits"

	"schafkopf/game"
)

// Cards are bits, a byte for each suit, and a higher bit beats a lower one. Seats count from the declarer.
type position struct {
	hands [4]uint32
	// suit and top are those of the trick in progress, and place is how many cards lie in it.
	suit, top           uint32
	turn, holder, place int
}

// key tells all that matters at the start of a trick: who holds the cards that are left, in their order.
type key struct {
	owners  uint64
	lengths uint16
	leader  uint8
}

type entry struct {
	key
	known, avoids bool
}

const tableBits = 15

// Searcher keeps what it has learned from deal to deal. The zero value is ready.
type Searcher struct {
	table [1 << tableBits]entry
	ctx   context.Context
	err   error
	nodes uint64
}

// Nodes returns how many tricks have been tried in all searches.
func (s *Searcher) Nodes() uint64 { return s.nodes }

// Avoids reports whether the declarer can avoid every trick from here on. A card must be due, and all hands known.
func (s *Searcher) Avoids(ctx context.Context, g *game.Game) (bool, error) {
	contract, _ := g.Contract()
	bitOf := func(c game.Card) uint32 { return 0x80 << (c &^ 7) >> g.Order().Beaters(c).Len() }
	trick := g.Trick()
	p := position{turn: (trick.Leader - contract.Declarer) & 3}
	for seat := range p.hands {
		for c := range g.Hand((contract.Declarer + seat) & 3).All() {
			p.hands[seat] |= bitOf(c)
		}
	}
	for _, c := range trick.Cards {
		p.play(bitOf(c))
	}
	s.ctx, s.err = ctx, nil
	avoids := s.search(&p)
	s.ctx = nil
	return avoids, s.err
}

func suitOf(card uint32) uint32 { return 0xff << (bits.TrailingZeros32(card) & 24) }

func highest(cards uint32) uint32 { return uint32(uint64(1) << bits.Len32(cards) >> 1) }

func (p *position) play(card uint32) {
	if p.place == 0 {
		p.suit, p.top = suitOf(card), 0
	}
	if card&p.suit > p.top {
		p.top, p.holder = card, p.turn
	}
	p.hands[p.turn&3] &^= card
	p.turn, p.place = (p.turn+1)&3, p.place+1
}

func (s *Searcher) search(p *position) bool {
	declaring := p.turn == 0
	for moves := p.moves(); moves != 0; moves &= moves - 1 {
		next := *p
		next.play(moves & -moves)
		if s.after(&next) == declaring {
			return declaring
		}
	}
	return !declaring
}

func (s *Searcher) after(p *position) bool {
	if p.place < 4 {
		return s.search(p)
	}
	s.nodes++
	if s.nodes%1024 == 0 {
		s.err = s.ctx.Err()
	}
	if p.holder == 0 || s.err != nil {
		return false
	}
	if p.isSafe() {
		return true
	}
	p.turn, p.place, p.top = p.holder, 0, 0
	k := p.key()
	slot := &s.table[(k.owners+uint64(k.lengths)<<3+uint64(k.leader))*0x9e3779b97f4a7c15>>(64-tableBits)]
	if slot.known && slot.key == k {
		return slot.avoids
	}
	avoids := s.search(p)
	if s.err == nil {
		*slot = entry{k, true, avoids}
	}
	return avoids
}

// moves leaves out the cards that can be no better than another.
func (p *position) moves() (moves uint32) {
	hand := p.hands[p.turn&3]
	legal, follows := hand, p.place > 0 && hand&p.suit != 0
	if follows {
		legal &= p.suit
	}
	walls := (p.hands[0]|p.hands[1]|p.hands[2]|p.hands[3])&^hand | p.top
	for rest := legal; rest != 0; rest &= rest - 1 {
		card := rest & -rest
		above := (legal | walls) & suitOf(card) &^ (2*card - 1)
		if above&-above&legal == 0 {
			moves |= card
		}
	}
	// Where his card cannot take the trick, the declarer is best rid of the highest.
	switch {
	case p.turn != 0 || p.place == 0:
		return moves
	case follows:
		return moves&^(p.top-1) | highest(moves&(p.top-1))
	}
	return highest(moves&0xff) | highest(moves&0xff00) | highest(moves&0xff0000) | highest(moves&0xff000000)
}

// isSafe reports whether the declarer can go under whatever is led: below his nth lowest card of a suit the others have fewer than n.
func (p *position) isSafe() bool {
	own, others := p.hands[0], p.hands[1]|p.hands[2]|p.hands[3]
	for rest := own; rest != 0; rest &= rest - 1 {
		card := rest & -rest
		below := suitOf(card) & (card - 1)
		if bits.OnesCount32(others&below) > bits.OnesCount32(own&below) {
			return false
		}
	}
	return true
}

func (p *position) key() key {
	k := key{leader: uint8(p.turn)}
	odd, late := p.hands[1]|p.hands[3], p.hands[2]|p.hands[3]
	for rest := p.hands[0] | odd | late; rest != 0; rest &= rest - 1 {
		at := bits.TrailingZeros32(rest)
		k.owners = k.owners<<2 | uint64(odd>>at&1|late>>at&1<<1)
		k.lengths += 1 << (at / 8 * 4)
	}
	return k
}
