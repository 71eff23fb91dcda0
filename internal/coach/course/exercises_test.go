package course

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/coach/drill"
)

// exercise asks for a move, which its claims advise, or for a fact.
type exercise struct {
	Seat   int
	Game   game.Record
	Right  []string
	Claims []string
	Asks   string
	// Replies are the cards that follow a right one.
	Replies string
	// Points are those that the words give the learner's side.
	Points int
}

func exercises() (all map[string]exercise) {
	if err := json.Unmarshal(must(os.ReadFile("../../../web/src/learn/exercises.json")), &all); err != nil {
		panic(err)
	}
	return all
}

// spell writes an option's moves as the page does.
func spell(o policy.Option) []string {
	switch c := o.Contract; {
	case o.Cards != 0:
		return strings.Fields(o.Cards.String())
	case o.Call != "":
		return []string{string(o.Call)}
	case c.Suit != 0:
		return []string{fmt.Sprintf("%s-%s", c.Call(), c.Suit)}
	default:
		return []string{string(c.Call())}
	}
}

func (e *exercise) accepts(o policy.Option) bool { return slices.Contains(e.Right, spell(o)[0]) }

func TestExercises(t *testing.T) {
	all := exercises()
	for _, id := range slices.Sorted(maps.Keys(all)) {
		t.Run(id, func(t *testing.T) {
			e := all[id]
			g, err := game.Replay(e.Game)
			if err != nil {
				t.Fatal(err)
			}
			if e.Asks != "" {
				if got := e.fact(t, g); !slices.Equal(slices.Sorted(slices.Values(e.Right)), got) {
					t.Errorf("the answer is %v, not %v", got, e.Right)
				}
				return
			}
			if g.Turn() != e.Seat {
				t.Fatalf("seat %d is on turn", g.Turn())
			}
			v := g.View(e.Seat)
			options := slices.Clone((&policy.Judge{Nets: policy.Trained()}).Options(&v))
			e.checkClaims(t, &v, options)
			e.checkAnswer(t, &v, options)
			if got := drill.CountOf(&v).Points; e.Points != 0 && got != e.Points {
				t.Errorf("the side has %d points", got)
			}
			for _, card := range strings.Fields(e.Replies) {
				e.Game.Plays = append(e.Game.Plays, must(game.ParseCard(card)))
			}
			if e.Replies != "" {
				e.Game.Plays = slices.Insert(e.Game.Plays, g.NumPlays(), must(game.ParseCard(e.Right[0])))
				must(game.Replay(e.Game))
			}
		})
	}
}

func (e *exercise) fact(t *testing.T, g game.Game) []string {
	v := g.View(e.Seat)
	contract, _ := g.Contract()
	laufende := func() int {
		return len(finished(t, g, policy.Option{Cards: g.Cards()}).Laufende.Cards)
	}
	var number int
	switch e.Asks {
	case "trumps":
		return slices.Sorted(slices.Values(strings.Fields((v.Hand() & v.Order().Trumps()).String())))
	case "trumps_out":
		number = drill.CountOf(&v).Out
	case "points":
		number = drill.CountOf(&v).Points
	case "laufende":
		number = laufende()
	case "price":
		price, extra := g.Rules().Stakes(contract)
		number = price + extra*laufende()
	default:
		t.Fatalf("%q cannot be asked", e.Asks)
	}
	return []string{strconv.Itoa(number)}
}

func (e *exercise) checkClaims(t *testing.T, v *game.View, options []policy.Option) {
	if len(e.Claims) == 0 {
		t.Error("it rests on no claim")
	}
	for _, name := range e.Claims {
		i := slices.IndexFunc(claims, func(c claim) bool { return c.name == name })
		if i < 0 {
			t.Fatalf("there is no claim %s", name)
		}
		if _, against, applies := claims[i].split(v, options); !applies || slices.ContainsFunc(against, e.accepts) {
			t.Errorf("it is no example of %s", name)
		}
	}
}

// checkAnswer wants the expert's move accepted, and no move accepted that is clearly worse than one that is refused.
func (e *exercise) checkAnswer(t *testing.T, v *game.View, options []policy.Option) {
	if choice := must(expert.Choose(t.Context(), v, expert.Budget{Deals: hintDeals})); !e.accepts(choice) {
		t.Errorf("the expert chooses %v", spell(choice))
	}
	appraisals := must(expert.Appraise(t.Context(), v, expert.Inquiry{Options: options, Deals: max(*deals/60, quickSamples)}))
	// One bid can be meant for several games, and is as good as the best of them.
	slices.SortFunc(appraisals, func(a, b expert.Appraisal) int { return cmp.Compare(a.Cost, b.Cost) })
	for i, a := range appraisals {
		if slices.ContainsFunc(appraisals[:i], func(b expert.Appraisal) bool { return slices.Equal(spell(a.Option), spell(b.Option)) }) {
			continue
		}
		t.Logf("%-5v %v costs %.1f ± %.1f", e.accepts(a.Option), spell(a.Option), a.Cost, a.CostNoise)
		for _, b := range appraisals {
			if e.accepts(a.Option) && !e.accepts(b.Option) && a.Cost-b.Cost > 2*math.Hypot(a.CostNoise, b.CostNoise) {
				t.Errorf("%v is accepted, and the better %v refused", spell(a.Option), spell(b.Option))
			}
		}
	}
}

func TestEachClaimIsTaught(t *testing.T) {
	var taught []string
	for _, e := range exercises() {
		taught = append(taught, e.Claims...)
	}
	for _, c := range claims {
		if !slices.Contains(taught, c.name) {
			t.Errorf("no exercise rests on %s", c.name)
		}
	}
}
