package expert

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

// mean returns the weighted mean of a measure over the deals drawn for the seat on turn.
func mean(t *testing.T, record string, explain bool, measure func(dealt [4]game.Cards) int) float64 {
	t.Helper()
	var r game.Record
	if err := json.Unmarshal([]byte(record), &r); err != nil {
		t.Fatal(err)
	}
	g, err := game.Replay(r)
	if err != nil {
		t.Fatal(err)
	}
	v := g.View(g.Turn())
	var steps [4][]step
	if explain {
		if steps, err = history(&v, true); err != nil {
			t.Fatal(err)
		}
	}
	d := newSampler(&v, &steps, &policy.Judge{Nets: policy.Trained()}, rand.New(rand.NewPCG(1, 1)))
	var sum, total float64
	for range 20_000 {
		if dealt, weight := d.draw(); weight > 0 {
			if _, fits := v.Imagine(dealt); !fits {
				t.Fatalf("%v does not fit the game", dealt)
			}
			sum, total = sum+weight*float64(measure(dealt)), total+weight
		}
	}
	return sum / total
}

func TestWithoutEvidenceEveryFittingDealIsEquallyLikely(t *testing.T) {
	// Seat 1 has no trump, so its seven cards are among the 11 unseen side cards.
	const record = `{"hands":[null,null,null,["EU","H7","EA","E7","GA","G7","SA","S7"]],
		"contract":{"kind":"solo","suit":"H","declarer":0},"plays":["EO","E8","H8"]}`
	ten := game.CardOf(game.Gras, game.Ten)
	got := mean(t, record, false, func(dealt [4]game.Cards) int { return (dealt[1] & ten.Set()).Len() })
	if want := 7.0 / 11; math.Abs(got-want) > 0.02 {
		t.Errorf("seat 1 holds GZ in %.3f of the deals, want %.3f", got, want)
	}
}

func TestASoloPlayerIsLongInTrumps(t *testing.T) {
	const record = `{"hands":[["EU","H7","EA","E7","GA","G7","S9","S7"],null,null,null],"contract":{"kind":"solo","suit":"H","declarer":2}}`
	trumps := game.Contract{}.Order().Trumps()
	if got := mean(t, record, true, func(dealt [4]game.Cards) int { return (dealt[2] & trumps).Len() }); got < 5.7 {
		t.Errorf("he is given %.1f trumps, where chance alone gives 4", got)
	}
}

func TestWhoOpensWithATrumpIsTakenForThePartner(t *testing.T) {
	const record = `{"hands":[null,["EO","HO","GU","HK","H9","E9","GA","S7"],null,null],
		"contract":{"kind":"rufspiel","suit":"E","declarer":1},"plays":["SU"]}`
	called := game.CardOf(game.Eichel, game.Sau)
	if got := mean(t, record, true, func(dealt [4]game.Cards) int { return (dealt[0] & called.Set()).Len() }); got < 0.75 {
		t.Errorf("he holds the called Sau in %.2f of the deals, where chance alone gives 0.33", got)
	}
}
