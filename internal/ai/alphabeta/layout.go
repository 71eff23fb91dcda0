package alphabeta

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/rand/v2"

	"schafkopf/game"
)

const layoutSize = 4

// Layout is a checksum of the moves' features in fixed positions. It changes
// when an index changes its meaning, and does not depend on the weights.
func Layout() uint32 {
	sum, rng, s := crc32.NewIEEE(), rand.New(rand.NewPCG(1, 1)), newSearcher([9]int{})
	for deals := 0; deals < 100; {
		contract := game.Contract{Kind: []game.Kind{game.Rufspiel, game.Solo}[deals%2], Suit: game.Gras, Declarer: rng.IntN(4)}
		shuffled := game.Shuffle(game.Rules{}, rng)
		g, err := game.Replay(game.Record{Hands: shuffled.Record().Hands, Contract: &contract})
		if err != nil {
			continue
		}
		for deals++; !g.Phase().Ended(); {
			r := s.load(context.Background(), &g, countPoints)
			_, features := s.describeMoves(&r.deal, r.trick, r.place)
			fmt.Fprint(sum, features)
			_ = g.Play(r.legal.At(rng.IntN(r.legal.Len()))) // The card is legal.
		}
	}
	return sum.Sum32()
}

// WeightFile returns the content of weights.bin for weights that were fitted to the present features.
func WeightFile(weights [NumFeatures]int8) (file []byte) {
	for _, w := range weights {
		file = append(file, byte(w))
	}
	return binary.LittleEndian.AppendUint32(file, Layout())
}
