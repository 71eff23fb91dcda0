package advice

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/text/finding"
)

func jsonOf(t *testing.T, v any) string {
	t.Helper()
	text, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func legalMoves(s game.State) (moves []game.Move) {
	for _, call := range s.Calls {
		moves = append(moves, game.Move{Call: call})
	}
	for _, c := range s.Contracts {
		if s.Phase == game.PhaseDeclare {
			moves = append(moves, game.Move{Contract: &c})
		}
	}
	for _, c := range s.Cards {
		moves = append(moves, game.Move{Card: &c})
	}
	return moves
}

// randomGames calls visit before each move of some games under each preset. Most bids are passes or the lowest, so that all phases come.
func randomGames(t *testing.T, each int, visit func(g *game.Game, next game.Move)) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	var sets []game.Rules
	for _, name := range game.Presets() {
		sets = append(sets, rulesOf(t, `"`+name+`"`))
	}
	sets = append(sets, rulesOf(t, `{"preset":"wirtshaus","deck":24,"all_pass":"muss"}`), rulesOf(t, `{"preset":"hausrunde","all_pass":"kreuz"}`))
	for _, rules := range sets {
		for range each {
			for g := game.Shuffle(rules, rng); !g.Phase().Ended(); {
				moves := legalMoves(g.State())
				m := moves[rng.IntN(len(moves))]
				wedding := slices.IndexFunc(new(g.View(g.Turn())).Contracts(), func(c game.Contract) bool { return c.Kind == game.Hochzeit })
				switch {
				case wedding >= 0 && g.Phase() == game.PhaseAuction:
					m = game.Move{Call: game.Call(game.Hochzeit)}
				case g.Phase() == game.PhaseAuction && rng.IntN(8) > 0:
					m = moves[0]
				case g.Phase() == game.PhaseDeclare && rng.IntN(2) > 0:
					m = moves[0]
				}
				visit(&g, m)
				if err := g.Apply(m); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func rulesOf(t *testing.T, text string) (rules game.Rules) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &rules); err != nil {
		t.Fatal(err)
	}
	return rules
}

var hurried = Settings{Reasons: true, TimeIsUp: func() bool { return true }}

func TestEveryLegalMoveIsRankedOnce(t *testing.T) {
	asked := map[[2]string]int{}
	randomGames(t, 40, func(g *game.Game, _ game.Move) {
		contract, _ := g.Contract()
		kind := [2]string{g.Phase().String(), string(contract.Kind)}
		if g.Phase() == game.PhasePlay && g.NumPlays()%7 != 6 || asked[kind] >= 5 {
			return
		}
		asked[kind]++
		options, err := Rank(t.Context(), new(g.View(g.Turn())), hurried)
		if err != nil {
			t.Fatal(err, jsonOf(t, g.Record()))
		}
		var got, want []string
		for i, o := range options {
			got = append(got, jsonOf(t, o.Move))
			if i > 0 && o.Value > options[i-1].Value || o.Chance < 0 || o.Chance > 1 || o.Noise < 0 {
				t.Errorf("option %d of %s", i, jsonOf(t, options))
			}
		}
		for _, m := range legalMoves(g.State()) {
			want = append(want, jsonOf(t, m))
		}
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, want) || options[0].Reason == nil {
			t.Fatalf("%s: got %v, want %v", jsonOf(t, g.Record()), got, want)
		}
	})
	for _, kind := range [][2]string{{"knock"}, {"auction"}, {"declare"}, {"re", "rufspiel"}, {"exchange", "hochzeit"}, {"play", "ramsch"}, {"play", "kreuz"}, {"play", "hochzeit"}} {
		if asked[kind] == 0 {
			t.Errorf("never asked in %v", kind)
		}
	}
}

// Whatever really happens can be entered, and each step can be taken back.
func TestStepsLeadThroughAnyGame(t *testing.T) {
	randomGames(t, 6, func(g *game.Game, next game.Move) {
		seat, mover := g.Dealt(0)[0].Points()%4, g.Turn()
		k, err := KnownTo(g.Record(), seat)
		if err != nil {
			t.Fatal(err, jsonOf(t, g.Record()))
		}
		p := k.Position()
		for other, hand := range p.Game.Hands {
			if other != seat && hand != nil && g.Hand(other) != 0 {
				t.Fatalf("seat %d sees hand %d", seat, other)
			}
		}
		if p.Phase != g.Phase() || g.Phase().AsksAll() && next.Call == game.Pass {
			return
		}
		i := slices.IndexFunc(p.Steps, func(s Step) bool { return s.Seat == mover && reflect.DeepEqual(s.Move, next) })
		if i < 0 {
			t.Fatalf("%s is not offered in %s", jsonOf(t, next), jsonOf(t, p.Game))
		}
		after, err := KnownTo(p.Steps[i].Game, seat)
		if err != nil {
			t.Fatal(err, jsonOf(t, p.Steps[i]))
		}
		if before := after.Position().Before; !g.Phase().AsksAll() && jsonOf(t, before) != jsonOf(t, p.Game) {
			t.Fatalf("undoing gives %s, not %s", jsonOf(t, before), jsonOf(t, p.Game))
		}
	})
}

func known(t testing.TB, text string) Known {
	t.Helper()
	r, _, err := Read(text, game.Rules{}, 0)
	if err != nil {
		t.Fatal(err)
	}
	k, err := KnownTo(r, SeatOf(r))
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func TestAStrongHandPlaysItsSolo(t *testing.T) {
	k := known(t, "EO GO HO EU HA HZ H9 SA")
	options, err := Rank(t.Context(), k.View(), Settings{ByContract: true})
	if err != nil {
		t.Fatal(err)
	}
	if best := options[0]; best.For.Kind != game.Solo || best.For.Suit != game.Herz || best.Chance < 0.5 || best.Value < 150 {
		t.Error(jsonOf(t, options))
	}
}

func TestACloseOptionIsNotSaidToDoWorse(t *testing.T) {
	k := known(t, "EO GO HO EU GU HA EA SA")
	options, err := Rank(t.Context(), k.View(), Settings{ByContract: true, Reasons: true})
	if err != nil {
		t.Fatal(err)
	}
	// Its three Solos are as good as each other.
	if !options[1].Close || slices.ContainsFunc(options, func(o Option) bool { return o.Close != (o.Reason == nil) }) {
		t.Error(jsonOf(t, options))
	}
}

func TestAHandIsReadAsPeopleTypeIt(t *testing.T) {
	want := jsonOf(t, new(known(t, "EO SU HA H7 EA G7 SA S8")).Position())
	for _, text := range []string{
		"eo,su,ha,h7,ea,g7,sa,s8", "\ufeffEO\r\nSU\r\nHA\r\nH7\r\nEA\r\nG7\r\nSA\r\nS8\r\n", "Hand: EO SU HA H7 EA G7 SA S8",
		"der Alte, Schellen-Unter, Herz Ass, Herz 7, die Alte, Gras 7, Schelln-Sau und S8",
		`{"hands":[["EO","SU","HA","H7","EA","G7","SA","S8"],null,null,null]}`,
	} {
		if got := jsonOf(t, new(known(t, text)).Position()); got != want {
			t.Errorf("%q gives %s", text, got)
		}
	}
	for text, code := range map[string]string{"EO SU HA": "hand_size", "EO EO HA H7 EA G7 SA S8": "card_twice", "EO SU HA H7 EA G7 SA Q8": "unknown_card"} {
		if _, _, err := Read(text, game.Rules{}, 0); err == nil || finding.Of(err).Code != code {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("EO SU HA H7 EA G7 SA S8")
	f.Add("Rules: wirtshaus\nHand 2: EO SU HA H7 EA G7 SA S8\nContract: Wenz by 1\nTrick 1: EU")
	f.Fuzz(func(t *testing.T, text string) {
		r, _, err := Read(text, game.Rules{}, 0)
		if err != nil {
			return
		}
		if k, err := KnownTo(r, SeatOf(r)); err == nil {
			for _, step := range k.Position().Steps {
				if _, err := game.Replay(step.Game); err != nil {
					t.Error(err, jsonOf(t, step))
				}
			}
		}
	})
}

func BenchmarkRank(b *testing.B) {
	const hand = "Hand 1: EO SU HA H7 EA G7 SA S8\n"
	for name, text := range map[string]string{"bid": hand, "lead": hand + "Contract: Rufspiel GA by 1"} {
		k := known(b, text)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Rank(b.Context(), k.View(), Settings{ByContract: true}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestLeadsThatAllTakeEveryTrickAreClose(t *testing.T) {
	var r game.Record
	const wenz = `{"rules":"classic","hands":[["EU","GU","HU","SU","EA","EZ","GA","SA"],null,null,null],"contract":{"kind":"wenz","declarer":0}}`
	if err := json.Unmarshal([]byte(wenz), &r); err != nil {
		t.Fatal(err)
	}
	g, err := game.Replay(r)
	if err != nil {
		t.Fatal(err)
	}
	options, err := Rank(t.Context(), new(g.View(0)), Settings{})
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range options[1:] {
		if !o.Close && !o.Equal {
			t.Errorf("%v pays %v, and is set apart from %v with %v", o.Card, o.Value, options[0].Card, options[0].Value)
		}
	}
}
