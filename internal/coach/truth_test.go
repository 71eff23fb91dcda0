package coach

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/text"
)

func TestEveryReasonHasACondition(t *testing.T) {
	file, err := os.ReadFile("../text/languages/en.json")
	if err != nil {
		t.Fatal(err)
	}
	var catalogue map[string]string
	if err := json.Unmarshal(file, &catalogue); err != nil {
		t.Fatal(err)
	}
	for key := range catalogue {
		if name, isReason := strings.CutPrefix(key, "reason."); isReason && conditions[name].holds == nil && conditions[name].parts == nil {
			t.Errorf("%s has no condition", key)
		}
	}
}

// houseRules returns the presets, and every contract under each way to go on when all pass.
func houseRules(t *testing.T) (all []game.Rules) {
	for _, name := range game.Presets() {
		rules, _ := game.Preset(name)
		all = append(all, rules)
	}
	contracts := slices.DeleteFunc(game.Bids(), func(c game.Call) bool { return strings.HasPrefix(string(c), string(game.HerzSolo)) })
	for i, allPass := range []game.AllPass{game.AllPassRamsch, game.AllPassMuss, game.AllPassKreuz, game.AllPassRamsch} {
		var rules game.Rules
		written, _ := json.Marshal(map[string]any{"preset": "wirtshaus", "contracts": contracts, "all_pass": allPass, "durchmarsch": false, "deck": 32 - 8*(i/3)})
		if err := json.Unmarshal(written, &rules); err != nil {
			t.Fatal(err)
		}
		all = append(all, rules, rules)
	}
	return all
}

type auditor struct {
	*testing.T
	g    *game.Game
	said map[string]int
}

// number skips the digits in the names of cards.
var number = regexp.MustCompile(`(?:^|[^-\d])(\d+)`)

// check takes a nil p where nothing is compared.
func (a auditor) check(r Reason, b, p *scene) {
	name := strings.TrimPrefix(r.key, "reason.")
	c, sentence := conditions[name], r.Text.In("en")
	a.said[name]++
	fail := func(why string) {
		if a.said["failed "+name+why]++; a.said["failed "+name+why] == 1 {
			record, _ := json.Marshal(a.g.Record())
			a.Errorf("%s %s: %q for %v %v in %s", name, why, sentence, b.option.Cards, b.option.Contract, record)
		}
	}
	var numbers, want []int
	for _, match := range number.FindAllStringSubmatch(sentence, -1) {
		n, _ := strconv.Atoi(match[1])
		numbers = append(numbers, n)
	}
	if c.numbers != nil {
		want = c.numbers(b, p)
	}
	switch {
	case c.holds == nil && (c.parts == nil || p == nil):
		fail("has no condition")
	case c.holds != nil && !c.holds(b), c.parts != nil && !c.parts(b, p):
		fail("is false")
	case c.holds != nil && p != nil && c.holds(p):
		fail("is as true of the move played")
	case r.Theme == Leading && !b.lead():
		fail("is about leading, but the seat follows")
	case !slices.Equal(numbers, want):
		fail("has wrong numbers")
	case c.promise && !keepsTrick(*a.g, b.card, a.g.Turn(), a.g.NumPlays()/4):
		fail("promises a trick that can be lost")
	}
	for _, l := range text.Languages() {
		if said := r.Text.In(l); said == "" || strings.Contains(said, "%") {
			fail("is badly worded in " + string(l))
		}
	}
}

// keepsTrick tries every legal way to finish the trick with the hands as they lie.
func keepsTrick(g game.Game, c game.Card, seat, trick int) bool {
	for _ = g.Play(c); g.Phase().AsksAll(); {
		_ = g.Call(game.Pass)
	}
	if g.NumPlays()/4 > trick {
		return g.Declaring()[g.Tricks()[trick].Winner] == g.Declaring()[seat]
	}
	return count(g.Cards(), func(next game.Card) bool { return !keepsTrick(g, next, seat, trick) }) == 0
}

func (a auditor) decision(v *game.View, options []policy.Option, rng *rand.Rand) {
	for i := range options {
		o, s := &options[i], sceneOf(v, &options[i])
		a.check(Advise(v, o).Reason, s, nil)
		if r, ok := ReasonFor(v, o); ok {
			if a.check(r, s, nil); conditions[strings.TrimPrefix(r.key, "reason.")].verdict {
				a.Fatalf("%s passes a verdict on any option", r.key)
			}
		}
		if played := &options[rng.IntN(len(options))]; played != o {
			a.check(Compare(v, o, played), s, sceneOf(v, played))
		}
	}
}

// The bots play, but some deals begin with a bid at random or with none, so that rare contracts come up.
func TestEveryReasonIsTrueInSelfPlay(t *testing.T) {
	rng, judge, rules := rand.New(rand.NewPCG(1, 1)), policy.Judge{Nets: policy.Trained()}, houseRules(t)
	a, played := auditor{T: t, said: map[string]int{}}, map[game.Kind]bool{}
	for deal := range 500 {
		g, style := game.Shuffle(rules[deal%len(rules)], rng), rng.IntN(5)
		for a.g = &g; !g.Phase().Ended(); {
			v := g.View(g.Turn())
			options := judge.Options(&v)
			a.decision(&v, options, rng)
			choice, contracts := *policy.Draw(options, 1, rng), v.Contracts()
			if i := slices.IndexFunc(contracts, isHochzeit); i >= 0 {
				choice = policy.OptionFor(&v, contracts[i])
			} else if style == 0 && g.Phase() == game.PhaseAuction {
				choice = policy.Option{Call: game.Pass}
			} else if style == 1 && g.Phase() == game.PhaseDeclare {
				choice = policy.OptionFor(&v, contracts[rng.IntN(len(contracts))])
			}
			if g.Phase() == game.PhaseDeclare {
				choice.Call = ""
			}
			if err := policy.Take(&g, &choice); err != nil {
				t.Fatal(err)
			}
		}
		if contract, _ := g.Contract(); g.NumPlays() > 0 {
			played[contract.Kind] = true
		}
	}
	// The holder of the called Sau is seldom on lead with enough cards to run away.
	g, err := game.Replay(game.Record{Contract: &game.Contract{Kind: game.Rufspiel, Suit: game.Gras, Declarer: 1},
		Hands: [4][]game.Card{cards(t, hands[3]), cards(t, hands[0]), cards(t, hands[1]), cards(t, hands[2])}})
	if err != nil {
		t.Fatal(err)
	}
	v := g.View(0)
	a.g = &g
	a.decision(&v, judge.Options(&v), rng)
	for _, kind := range []game.Kind{game.Rufspiel, game.Solo, game.Wenz, game.Farbwenz, game.Geier, game.Farbgeier, game.Ramsch, game.Bettel, game.Kreuz, game.Hochzeit} {
		if !played[kind] {
			t.Errorf("no %s was played", kind)
		}
	}
	for name := range conditions {
		// A hand of only trumps beside a Hochzeit comes once in thousands of deals.
		if a.said[name] == 0 && name != "decline_hochzeit.only_trumps" {
			t.Errorf("%s was never given, so its condition checks nothing", name)
		}
	}
}
