package drill

import (
	"reflect"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/fault"
)

func TestABiddingDrillHasOneBestAnswerAndSomeWrongOnes(t *testing.T) {
	passes, games, wrong := 0, 0, 0
	for seed, preset := range slices.Concat(game.Presets(), []string{"basic", "basic", "classic", "classic"}) {
		rules, _ := game.Preset(preset)
		b, err := NewBidding(t.Context(), rules, uint64(seed))
		if err != nil || len(b.Hand) != 8 || len(b.Auction) != b.Seat || len(b.Bids) < 2 || b.Bids[0].Contract != nil {
			t.Fatalf("%s: %+v, %v", preset, b, err)
		}
		best := slices.IndexFunc(b.Bids, func(bid Bid) bool { return bid.Best })
		for i, bid := range b.Bids {
			if bid.Best != (i == best) || bid.Best && !bid.Accepted || bid.Value > b.Bids[best].Value || bid.Chance < 0 || bid.Chance > 1 {
				t.Errorf("%s: bid %d of %+v", preset, i, b.Bids)
			}
			if !bid.Accepted {
				wrong++
			}
		}
		if best == 0 {
			passes++
		} else {
			games++
		}
		if seed == 0 {
			if again, _ := NewBidding(t.Context(), rules, 0); !reflect.DeepEqual(again, b) {
				t.Errorf("the same seed gave %+v and %+v", b, again)
			}
		}
	}
	if passes == 0 || games == 0 || wrong < passes+games {
		t.Errorf("%d passes and %d games are best, and %d answers wrong", passes, games, wrong)
	}
}

func TestACountAgreesWithTheOpenCards(t *testing.T) {
	for seed := range 28 {
		tricks := seed%MaxTricks + 1
		stages, seat, err := NewCounting(t.Context(), tricks, uint64(seed))
		if err != nil || len(stages) != tricks+1 || stages[0].NumPlays() != 0 {
			t.Fatalf("seed %d: %d stages, %v", seed, len(stages), err)
		}
		g, out, points := stages[tricks], 0, 0
		for other := range 4 {
			if other != seat {
				out += (g.Hand(other) & g.Order().Trumps()).Len()
			}
			if g.Declaring()[other] == g.Declaring()[seat] {
				points += g.Taken(other).Points()
			}
		}
		if c := CountOf(new(g.View(seat))); c.Out != out || c.Points != points || g.NumPlays() != 4*tricks {
			t.Errorf("seed %d: %+v, want %d out and %d points", seed, c, out, points)
		}
	}
	for _, tricks := range []int{0, MaxTricks + 1} {
		if _, _, err := NewCounting(t.Context(), tricks, 0); err == nil || fault.Of(err).Code != "bad_tricks" {
			t.Errorf("%d tricks: %v", tricks, err)
		}
	}
}

func BenchmarkBidding(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := NewBidding(b.Context(), game.Rules{}, seed); err != nil {
			b.Fatal(err)
		}
	}
}
