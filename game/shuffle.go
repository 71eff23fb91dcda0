package game

import (
	"math/bits"
	"math/rand/v2"
)

// Shuffle deals a new game from rng. Every deal, and every order within a hand, is equally likely.
func Shuffle(rules Rules, rng *rand.Rand) (g Game) {
	g.start(rules)
	var pile [32]Card
	rest, size := g.rules.data().deck(), g.lastPlay
	for n := 0; n < size; n += 8 {
		for i, j := range drawPlaces(rng, uint64(n)) {
			pile[(n+i)&31] = pile[j&31]
			pile[j&31] = rest.first()
			rest &= rest - 1
		}
	}
	for seat := range g.dealt {
		h, set := &g.dealt[seat], Cards(0)
		for i, c := range pile[seat*size/4:][:size/4] {
			h.cards[i&7] = c
			set |= (c & 31).Set()
		}
		h.n, h.set = uint8(size/4), set
	}
	return g
}

// drawPlaces returns uniform numbers below n+1, n+2, … n+8. They are the digits
// of one random word, since the generator is the dearest part of a shuffle.
func drawPlaces(rng *rand.Rand, n uint64) (places [8]uint8) {
	for {
		word, outcomes := rng.Uint64(), uint64(1)
		for i := range places {
			choices := n + uint64(i) + 1
			digit, rest := bits.Mul64(word, choices)
			places[i], word, outcomes = uint8(digit), rest, outcomes*choices
		}
		// Rejecting 2^64 mod outcomes of the words leaves equally many for each outcome.
		if word >= outcomes || word >= -outcomes%outcomes {
			return places
		}
	}
}
