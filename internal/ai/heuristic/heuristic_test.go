package heuristic

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"schafkopf/game"
)

func TestMove(t *testing.T) {
	const (
		weak    = "HU H7 EK E8 G9 G7 SZ S8"
		calling = "GO SO EU HK H8 EA S9 S7"
		solo    = "EO GO SO EU GA GK G8 SA"
	)
	for _, c := range []struct{ name, rules, hand, rest, want string }{
		{"a weak hand passes", "basic", weak, ``, "pass"},
		{"five trumps play", "basic", calling, ``, "rufspiel"},
		{"a Solo opens with the lowest bid", "basic", solo, ``, "rufspiel"},
		{"a Solo raises when it must", "basic", solo, `,"calls":["rufspiel"]`, "solo"},
		{"a Rufspiel gives way", "basic", calling, `,"calls":["rufspiel"]`, "pass"},
		{"the short suit is called", "basic", "GO SO EU HK H8 E9 S9 S7", `,"calls":["rufspiel","pass","pass","pass"]`, "Rufspiel EA"},
		{"the long suit is trump", "basic", solo, `,"calls":["rufspiel","pass","pass","pass"]`, "Gras-Solo"},
		{"a Tout has no loser", "basic", "EO GO HO SO EU SA S9 EA", `,"calls":["rufspiel","pass","pass","pass"]`, "Schellen-Solo Tout"},
		{"a Sie is shown", "wirtshaus", "EO GO HO SO EU GU HU SU", `,"calls":["rufspiel","pass","pass","pass"]`, "Sie"},
		{"Unter and Sauen make a Wenz", "classic", "EU GU SU EA EZ GA SA S7", `,"calls":["rufspiel","pass","pass","pass"]`, "Wenz"},
		{"a weak Muss calls", "tournament", "EO H7 EK E8 G9 GA SA S8", `,"calls":["pass","pass","pass","pass"]`, "Rufspiel EA"},
		{"two Ober knock", "wirtshaus", solo, ``, "knock"},
		{"a weak hand does not knock", "wirtshaus", weak, ``, "pass"},
		{"a strong defender doubles", "classic", solo, `,"contract":{"kind":"rufspiel","suit":"E","declarer":2},"plays":["SA"]`, "kontra"},
		{"a weak defender does not", "classic", weak, `,"contract":{"kind":"rufspiel","suit":"E","declarer":2},"plays":["E8"]`, "pass"},
		{"a Ramsch is ducked with points", "wirtshaus", weak, `,"contract":{"kind":"ramsch"},"plays":["SA"]`, "SZ"},
	} {
		t.Run(c.name, func(t *testing.T) {
			v := viewOnTurn(t, c.rules, c.hand, c.rest)
			move := Move(&v)
			got := string(move.Call)
			if move.Contract != nil {
				got = move.Contract.String()
			} else if move.Card != nil {
				got = move.Card.String()
			}
			if got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

// viewOnTurn gives the hand to the first seat that is then on turn.
func viewOnTurn(t *testing.T, rules, hand, rest string) game.View {
	for seat := range 4 {
		hands := []string{"null", "null", "null", "null"}
		hands[seat] = `["` + strings.ReplaceAll(hand, " ", `","`) + `"]`
		var r game.Record
		if err := json.Unmarshal(fmt.Appendf(nil, `{"rules":%q,"hands":[%s]%s}`, rules, strings.Join(hands, ","), rest), &r); err != nil {
			t.Fatal(err)
		}
		if g, err := game.Replay(r); err == nil && g.Turn() == seat {
			return g.View(seat)
		}
	}
	t.Fatal("no seat is on turn with this hand")
	return game.View{}
}

// cardsDue returns every view in which a card is due, over some deals.
func cardsDue(tb testing.TB) (views []game.View) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		for g := game.Shuffle(game.Rules{}, rng); !g.Phase().Ended(); {
			v := g.View(g.Turn())
			if v.Phase() == game.PhasePlay {
				views = append(views, v)
			}
			if err := g.Apply(Move(&v)); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return views
}

func TestCardDoesNotAllocate(t *testing.T) {
	views := cardsDue(t)
	if n := testing.AllocsPerRun(1, func() {
		for i := range views {
			Card(&views[i])
		}
	}); n > 0 {
		t.Errorf("%v allocations in %d cards", n, len(views))
	}
}

func BenchmarkCard(b *testing.B) {
	views := cardsDue(b)
	for i := 0; b.Loop(); i++ {
		Card(&views[i%len(views)])
	}
}
