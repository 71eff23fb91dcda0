package policy

import (
	"math/rand/v2"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/solver"
)

func handOf(text string) (hand []game.Card) {
	for name := range strings.FieldsSeq(text) {
		c, _ := game.ParseCard(name)
		hand = append(hand, c)
	}
	return hand
}

func TestAHandThatCannotLoseATrickNamesItsTout(t *testing.T) {
	for _, c := range []struct {
		rules, hand string
		seat        int
		want        string
	}{
		{`"classic"`, "EU GU SA SZ SK HA HZ GA", 0, "Wenz Tout"},
		{`"classic"`, "EU HU SU EA EZ EK EO E7", 0, "Wenz Tout"},
		{`"classic"`, "EU GU HU SU EA GA HA SA", 2, "Wenz Tout"},
		{`"wirtshaus"`, "EO GO SA SZ SK HA HZ GA", 0, "Geier Tout"},
		{`"basic"`, "EO GO HO SO EU GU HU G7", 0, "Gras-Solo Tout"},
		{`"basic"`, "EO GO HO SO EU GU HU SU", 3, "Sie"},
		{`{"preset":"classic","tariff":{"tout":1}}`, "EU GU SA SZ SK HA HZ GA", 0, "Wenz"},
		// A side card can be trumped before he is on lead, and three Unter can lie together.
		{`"classic"`, "EU GU SA SZ SK HA HZ GA", 1, ""},
		{`"classic"`, "EU SU SA SZ SK HA HZ GA", 0, ""},
	} {
		r := game.Record{Calls: []game.Call{game.Pass, game.Pass, game.Pass, game.Pass}}
		r.Hands[c.seat], r.Calls[c.seat] = handOf(c.hand), game.Call(game.Rufspiel)
		if err := r.Rules.UnmarshalJSON([]byte(c.rules)); err != nil {
			t.Fatal(err)
		}
		g, err := game.Replay(r)
		v := g.View(c.seat)
		if sure, found := surestGain(&v, v.Contracts()); err != nil || found != (c.want != "") || found && sure.String() != c.want {
			t.Errorf("%s in seat %d: %v, %t, %v; want %q", c.hand, c.seat, sure, found, err, c.want)
		}
	}
}

func TestWhatIsCalledSureCannotBeBeaten(t *testing.T) {
	rules, _ := game.Preset("wirtshaus")
	rng, open, checked := rand.New(rand.NewPCG(1, 1)), solver.New(), 0
	strong := game.Ober.Cards() | game.Unter.Cards() | game.Sau.Cards() | game.Ten.Cards() | game.Gras.Cards()
	for checked < 200 {
		var hands [4]game.Cards
		seat, rest := rng.IntN(4), rules.Deck()
		for i := range 32 {
			from := rest
			if i < 8 {
				from &= strong
			}
			c := from.At(rng.IntN(from.Len())).Set()
			hands[(seat+i/8)%4], rest = hands[(seat+i/8)%4]|c, rest&^c
		}
		for _, c := range []game.Contract{{Kind: game.Wenz}, {Kind: game.Solo, Suit: game.Gras}, {Kind: game.Farbgeier, Suit: game.Gras}} {
			c.Tout, c.Declarer = true, seat
			if !cannotLoseATrick(c, hands[seat], rules.Deck()) {
				continue
			}
			r := game.Record{Rules: rules, Contract: &c}
			for i, hand := range hands {
				r.Hands[i] = c.Order().Sort(hand)
			}
			g, _ := game.Replay(r)
			if wins, err := open.Wins(t.Context(), &g); !wins {
				t.Fatalf("%+v is lost: %v", r, err)
			}
			checked++
		}
	}
}
