package game

import (
	"math/bits"
	"math/rand/v2"
)

// Shuffle deals a new game from rng: half a hand at a time, twice round from
// forehand. Every order of the deck is equally likely.
func Shuffle(rules Rules, rng *rand.Rand) (g Game) {
	g.start(rules)
	var pile [32]Card
	rest, size := rules.Deck(), g.lastPlay
	for n := 0; n < size; n += 8 {
		for i, j := range drawPlaces(rng, uint64(n)) {
			pile[n+i] = pile[j]
			pile[j] = rest.first()
			rest &= rest - 1
		}
	}
	half := size / 8
	for seat := range g.dealt {
		h := &g.dealt[seat]
		for i := range half {
			h.cards[i], h.cards[half+i] = pile[seat*half+i], pile[(4+seat)*half+i]
		}
		h.n, h.set = uint8(2*half), SetOf(h.cards[:2*half]...)
	}
	return g
}

// drawPlaces returns uniform numbers below n+1, n+2, … n+8. They are the digits
// of one random word, since the generator is the dearest part of a shuffle.
func drawPlaces(rng *rand.Rand, n uint64) (places [8]uint64) {
	for {
		word, outcomes := rng.Uint64(), uint64(1)
		for i := range places {
			choices := n + uint64(i) + 1
			places[i], word = bits.Mul64(word, choices)
			outcomes *= choices
		}
		// Rejecting 2^64 mod outcomes of the words leaves equally many for each outcome.
		if word >= outcomes || word >= -outcomes%outcomes {
			return places
		}
	}
}
