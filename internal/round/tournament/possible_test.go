package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// oneTable returns a tournament whose field fits one table, drawn, with that table's ledger.
func oneTable(t *testing.T, rules game.Rules, scoring Scoring, players, deals int) (*Tournament, *ledger.Ledger) {
	cup, l := new(Tournament).Begin(1), new(ledger.Ledger).Begin(1)
	err := cup.Open(ledger.Credentials{Key: "k"}, rules, SettingsForm{Deals: &deals, Scoring: scoring}, slices.Repeat([]EntrantForm{{Name: "Hans"}}, players))
	if err == nil {
		err = cup.DrawRound(false, nil, Chance{rand.New(rand.NewPCG(1, 1)), func() string { return "sheet" }}, nil)
	}
	if changed, _ := cup.Rearranged("id", new(Tournament)); err == nil {
		err = cup.Arrange(changed[0], l)
	}
	if err != nil {
		t.Fatal(err)
	}
	return cup, l
}

func withStock(preset string) game.Rules {
	options := must(game.Preset(preset)).Options()
	options.AllPass = game.AllPassStock
	return must(game.NewRules(options))
}

func TestTotalsThatCannotBe(t *testing.T) {
	ones, tens, stock := must(game.Preset("tournament")), must(game.Preset("classic")), withStock("classic")
	for _, c := range []struct {
		rules   game.Rules
		scoring Scoring
		deals   int
		points  []int
		code    string
	}{
		{ones, Sum, 32, []int{7, -3, -5, 1}, ""},
		{ones, Sum, 32, []int{7, -3, -4}, "totals_count"},
		{ones, Sum, 32, []int{7, 3, -5, 1}, "totals_sum"},
		{ones, Sum, 32, []int{7, -2, -6, 1}, "totals_parity"},
		{ones, Sum, 32, []int{7000, -7000, 0, 0}, "totals_range"},
		{tens, Sum, 32, []int{25, 25, -25, -25}, "totals_step"},
		{ones, Sum, 32, []int{7, -2, -6, 1, 0}, ""},
		{ones, Sum, 32, []int{7, -2, -6, 1, 1}, "totals_sum"},
		{ones, Sum, 30, []int{7, -2, -6, 1, 1}, ""},
		{ones, Sum, 30, []int{7, -2, -6, 1, 100}, "totals_sum"},
		{stock, Sum, 32, []int{10, 10, -30, -30}, ""},
		{stock, Sum, 32, []int{30, 30, -10, -10}, "totals_sum"},
		{ones, Plus, 32, []int{30, 21, 15, 9}, ""},
		{ones, Plus, 32, []int{30, 21, 15, -9}, "totals_range"},
		{ones, Plus, 32, []int{3, 21, 15, 9}, "totals_too_low"},
	} {
		cup, _ := oneTable(t, c.rules, c.scoring, max(len(c.points), 4), c.deals)
		if err := cup.TypeTotals(1, 1, Totals{Points: c.points}, nil, nil); (err == nil) != (c.code == "") || err != nil && fault.Of(err).Code != c.code {
			t.Errorf("%s of %d deals %v: got %v, want %q", c.scoring, c.deals, c.points, err, c.code)
		}
	}
}

func randomRow(rng *rand.Rand, next *ledger.Table) ledger.Entry {
	if next.MayPass && rng.IntN(5) == 0 {
		return ledger.Entry{Kind: "pass"}
	}
	k, playing := next.Kinds[rng.IntN(len(next.Kinds))], slices.DeleteFunc(next.Players, func(name string) bool { return slices.Contains(next.Out, name) })
	rng.Shuffle(len(playing), func(i, j int) { playing[i], playing[j] = playing[j], playing[i] })
	e := ledger.Entry{Kind: string(k.Kind), Declarers: playing[:k.Declarers], Won: !k.MayLose || k.MayWin && rng.IntN(2) == 0, Doublings: rng.IntN(k.Doublings + 1)}
	e.Tout = k.Tout && (!k.Plain || rng.IntN(4) == 0)
	e.Schneider = k.Schneider && !e.Tout && rng.IntN(2) == 0
	if len(k.Laufende) > 0 && rng.IntN(2) == 0 {
		e.Laufende = k.Laufende[rng.IntN(len(k.Laufende))]
	}
	return e
}

func TestTotalsThatWerePlayedAreNeverRefused(t *testing.T) {
	rng, all := rand.New(rand.NewPCG(17, 1)), []game.Rules{withStock("classic"), withStock("tournament")}
	for _, name := range game.Presets() {
		all = append(all, must(game.Preset(name)))
	}
	for range 400 {
		rules, scoring, players, deals := all[rng.IntN(len(all))], []Scoring{Sum, Plus}[rng.IntN(2)], 4+rng.IntN(4), 1+rng.IntN(9)
		cup, l := oneTable(t, rules, scoring, players, deals)
		for played := 1; played <= cup.dealsDue(players); played++ {
			must(l.Add(randomRow(rng, l.Sheet(1).Next), ledger.Place{}, nil))
			tally := l.Tally()
			if err := cup.checkTotals(cup.Tables()[0], tally.Points, played); err != nil || tally.Due != cup.dealsDue(players) {
				t.Fatalf("%s, %s, %d deals each: %+v: %v", rules.Options().Preset, scoring, deals, tally, err)
			}
		}
	}
}

func TestTiesGoToTheLaterRound(t *testing.T) {
	line := func(number, first, second, penalty int, out bool) Standing {
		return Standing{Entrant: Entrant{Number: number, Out: out}, Penalty: penalty, Rounds: []RoundScore{{1, first}, {1, second}}}
	}
	standings := []Standing{line(1, 50, 0, 0, true), line(2, 8, 2, 0, false), line(4, 2, 8, 0, false), line(3, 2, 8, 0, false), line(5, 9, 9, 9, false)}
	Rank(standings)
	var got []string
	for _, s := range standings {
		got = append(got, fmt.Sprintf("%d:%d", s.Place, s.Number))
	}
	if fmt.Sprint(got) != "[1:3 1:4 3:2 4:5 5:1]" {
		t.Error(got)
	}
}
