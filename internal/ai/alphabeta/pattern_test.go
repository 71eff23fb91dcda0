package alphabeta

import (
	"math/rand/v2"
	"testing"

	"schafkopf/game"
)

func TestPatternsAndLossesMatchACountCardByCard(t *testing.T) {
	rng, s := rand.New(rand.NewPCG(1, 1)), New()
	for range 2000 {
		contract := game.Contract{Kind: []game.Kind{game.Solo, game.Wenz, game.Farbgeier}[rng.IntN(3)], Suit: game.Gras}
		s.useShape(shapeKey{order: contract.Order()})
		size, tops := 1+rng.IntN(8), rng.IntN(4)
		var packed [2]worths
		var listed [2][]int
		for i := range packed {
			var hands [4]uint32
			for n, at := range rng.Perm(32)[:4*size] {
				hands[n%4] |= 1 << at
			}
			var d deal
			d.seat(hands[0], hands[1], hands[2], hands[3], 1)
			var want pattern
			for n, rest := 0, d.live; rest != 0; n, rest = n+1, rest&(rest-1) {
				place := uint64(d.placeOf(lowest(rest)))
				want.owners |= (place&1 | place>>1<<32) << n
				want.groups += s.shareOfGroups(slot(rest))
				listed[i] = append(listed[i], int(s.worth[slot(rest)])*bit(n >= tops))
			}
			want.team = d.team
			var got pattern
			if got, packed[i] = s.patternOf(&d, tops); got != want {
				t.Fatalf("hands %08x have the pattern %x, want %x", hands, got, want)
			}
		}
		want := 0
		for n, worth := range listed[0] {
			want += max(worth-listed[1][n], 0)
		}
		if got := packed[0].lossTo(packed[1]); got != want {
			t.Fatalf("the loss from %v to %v is %d, want %d", listed[0], listed[1], got, want)
		}
	}
}
