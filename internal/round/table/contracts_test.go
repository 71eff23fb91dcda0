package table

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
)

const furtherRules = `{"preset":"wirtshaus","contracts":["rufspiel","hochzeit","bettel","solo"],` +
	`"ranking":["rufspiel","hochzeit","bettel","solo","herz-solo"],"all_pass":"kreuz","kreuz":"neither"}`

// openForHochzeit deals until some hand has one trump.
func openForHochzeit(t *testing.T, rng *rand.Rand, rulesJSON string, bots int, guests ...string) *evening {
	var rules game.Rules
	if err := rules.UnmarshalJSON([]byte(rulesJSON)); err != nil {
		t.Fatal(err)
	}
	e := open(t, Setup{Rules: rules, Clock: 30}, bots, guests...)
	e.env.Deal = func(game.Rules) [4][]game.Card {
		for {
			g := game.Shuffle(rules, rng)
			if slices.ContainsFunc(allSeats, func(seat int) bool { return (g.Hand(seat) & game.Contract{}.Order().Trumps()).Len() == 1 }) {
				return g.Record().Hands
			}
		}
	}
	return e
}

// moveBoldly makes the rare contracts common. Half of its moves are left to the clock.
func (e *evening) moveBoldly(rng *rand.Rand) {
	seat := slices.IndexFunc(allSeats, e.awaits)
	seen := new(new(e.facing(seat)).View(seat))
	move, calls := heuristic.Move(seen), seen.Calls()
	switch phase := seen.Phase(); {
	case phase == game.PhaseAuction && slices.Contains(calls, "hochzeit") && rng.IntN(2) == 0:
		move = game.Move{Call: "hochzeit"}
	case phase == game.PhaseAuction && rng.IntN(12) > 0:
		move = game.Move{Call: calls[0]}
	case len(calls) > 0:
		move = game.Move{Call: oneOf(rng, calls...)}
	case rng.IntN(2) == 0:
		e.env.Now += 30_000
		if questions, _ := e.Questions(e.env.Now); len(questions) != 1 || questions[0].View.Seat() != seat {
			e.t.Fatalf("in phase %s the clock asks %d bots", phase, len(questions))
		}
	}
	if key := e.keyOf(e.at(seat)); key != "" {
		e.act(key, Action{Move: move})
	} else {
		e.do(func(t *Table) error { return t.Move(Moved{Seat: seat, Move: move}) })
	}
}

// checkExchangeIsPrivate looks for the two cards in all that is sent, but for the deck's order.
func (e *evening) checkExchangeIsPrivate() {
	given, returned := e.game.Exchanged()
	contract, _ := e.game.Contract()
	for seat, key := range []string{e.keyOf(e.at(0)), e.keyOf(e.at(1)), e.keyOf(e.at(2)), e.keyOf(e.at(3)), "onlooker"} {
		v := e.view(key)
		v.Display.Setting = nil
		text, _ := json.Marshal(v)
		knows := seat == contract.Declarer || seat == contract.Partner || e.game.Phase() == game.PhaseOver
		for field, c := range map[string]game.Cards{`"given":`: given, `"returned":`: returned} {
			for card := range c.All() {
				name := `"` + card.String() + `"`
				if strings.Contains(string(text), field+name) != knows || !knows && !slices.Contains(v.Game.Plays, card) && strings.Contains(string(text), name) {
					e.t.Fatalf("seat %d, of %s%s: %s", seat, field, name, text)
				}
			}
		}
	}
}

func TestTheFurtherContractsAreCarriedThrough(t *testing.T) {
	rng, played := rand.New(rand.NewPCG(5, 6)), map[game.Kind]int{}
	for _, rules := range []string{furtherRules, strings.Replace(furtherRules, `"kreuz","kreuz":"neither"`, `"stock"`, 1)} {
		e := openForHochzeit(t, rng, rules, 0, "Ben", "Cem", "Dora")
		for range 80 {
			dealt, rows := e.game.Record().Hands, len(e.Lines())
			for !e.game.Phase().Ended() {
				if e.moveBoldly(rng); e.game.NumPlays() < 2 {
					e.checkReplay()
				}
				e.checkExchangeIsPrivate()
			}
			contract, named := e.game.Contract()
			if thrownIn := named && e.game.Phase() == game.PhaseRedeal; thrownIn {
				if played["thrown in"]++; len(e.Lines()) != rows {
					t.Error("a Hochzeit that nobody accepted has a row")
				}
			} else {
				played[contract.Kind]++
			}
			if fair := e.view("Anna").Fair; fair.Hash != fairnessOf(fair.Salt, dealt).Hash {
				t.Error("the hash is not that of the hands as dealt")
			}
			e.dealAgain()
		}
		e.checkSheet()
	}
	for _, kind := range []game.Kind{"hochzeit", "bettel", "kreuz", "solo", "thrown in"} {
		if played[kind] < 2 {
			t.Errorf("too few of %s in %v", kind, played)
		}
	}
}

func TestTakingBackLeavesAHochzeitsCardsExchanged(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	e := openForHochzeit(t, rng, furtherRules, 3)
	for checked := 0; checked < 8; e.dealAgain() {
		for !e.game.Phase().Ended() && !e.view("Anna").MayTakeBack {
			e.moveBoldly(rng)
		}
		given, returned := e.game.Exchanged()
		if given == 0 {
			continue
		}
		e.act("Anna", Action{TakeBack: true})
		if g, r := e.game.Exchanged(); g != given || r != returned || e.game.Phase() != game.PhasePlay || e.view("Anna").MayTakeBack {
			t.Fatalf("after taking back: %+v", e.game.Record())
		}
		e.checkReplay()
		checked++
	}
}
