package review

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/ai/expert"
	"schafkopf/internal/ai/policy"
	"schafkopf/solver"
)

// careless plays a deal by the networks, and one in odd of its later cards at random.
func careless(preset string, rng *rand.Rand, odd int) *Deal {
	g, judge := game.Shuffle(must(game.Preset(preset)), rng), policy.Judge{Nets: policy.Trained()}
	for !g.Phase().Ended() {
		options := judge.Options(new(g.View(g.Turn())))
		option := policy.Best(options)
		if g.NumPlays() >= 16 && rng.IntN(odd) == 0 {
			option = &options[rng.IntN(len(options))]
		}
		if err := policy.Take(&g, option); err != nil {
			panic(err)
		}
	}
	return must(Of(g.Record()))
}

// lateGrades grades the cards of the last four tricks, which is quick.
func lateGrades(t *testing.T, deal *Deal) (grades []Grade) {
	for _, d := range deal.Decisions {
		if d.After >= 16 {
			grades = append(grades, must(deal.Grade(t.Context(), d.Index, quick)))
		}
	}
	return grades
}

func TestADecidedGameIsStillPlayedForSchneider(t *testing.T) {
	rng, goals := rand.New(rand.NewPCG(6, 6)), map[Goal]int{}
	for range 50 {
		deal := careless("wirtshaus", rng, 2)
		for _, g := range lateGrades(t, deal) {
			open := slices.ContainsFunc(g.Choices, func(c Choice) bool { return c.Chance != g.Choices[0].Chance })
			if g.Verdict != Mistake || open || g.Goal == Win {
				continue
			}
			goals[g.Goal]++
			contract, _ := deal.Game.Contract()
			extra := math.Ldexp(float64(deal.Game.Rules().Tariff().Extra), policy.Doublings(&deal.Game))
			if contract.Alone() && g.Seat == contract.Declarer {
				extra *= 3
			}
			made := g.Choices[slices.IndexFunc(g.Choices, func(c Choice) bool { return c.Made })]
			// Schwarz may go with Schneider, and add as much again.
			share := g.Cost / extra / (*g.Choices[0].GoalChance - *made.GoalChance)
			if g.Loss != 0 || share < 0.5 || share > 2.01 {
				t.Errorf("a cost of %v with %v at stake: %+v", g.Cost, extra, g.Fair)
			}
		}
	}
	if goals[Free] == 0 || goals[Schneider] == 0 {
		t.Errorf("mistakes by goal: %v", goals)
	}
}

func TestALayoutFitsTheDealAndShowsTheMistake(t *testing.T) {
	rng, open, mistakes, shown, solved := rand.New(rand.NewPCG(7, 7)), solver.New(), 0, 0, 0
	for range 60 {
		for _, g := range lateGrades(t, careless("classic", rng, 2)) {
			if g.Verdict == Mistake {
				mistakes++
			}
			if g.Layout == nil {
				continue
			}
			shown++
			r := g.before.Record()
			for seat := range r.Hands {
				r.Hands[seat] = slices.AppendSeq(slices.Clone(g.Layout[seat]), g.before.Played(seat).All())
			}
			laid := must(game.Replay(r))
			if !g.LayoutSolved {
				continue
			}
			solved++
			values := must(open.Values(t.Context(), &laid))
			outcome := func(c game.Card) (won, schneider bool) {
				won, schneider, _ = laid.Thresholds().Judge(values.Points[c])
				return won == laid.Declaring()[g.Seat], schneider
			}
			wins, betterSchneider := outcome(*g.Better.Card)
			winsAnyway, playedSchneider := outcome(*g.Card)
			if g.Goal == Win && (!wins || winsAnyway) ||
				g.Goal == Free && (winsAnyway || !playedSchneider || !wins && betterSchneider) ||
				g.Goal == Schneider && (!wins || !betterSchneider || winsAnyway && playedSchneider) {
				t.Errorf("%v is no better than %v for %s in %+v", g.Better.Card, g.Card, g.Goal, r)
			}
		}
	}
	if t.Logf("%d of %d mistakes have a layout, %d a solved one", shown, mistakes, solved); solved < 20 || 10*shown < 9*mistakes {
		t.Error("that is too few")
	}
}

func TestCluesAreAsTrueAsTheySay(t *testing.T) {
	rng, given, held := rand.New(rand.NewPCG(8, 8)), map[string]int{}, map[string]int{}
	var promised, kept, n float64
	for range 100 {
		deal := careless("classic", rng, 1000)
		if deal.Game.NumPlays() < 32 {
			continue
		}
		g := must(deal.Grade(t.Context(), len(deal.Decisions)-28+rng.IntN(12), Settings{Samples: 32}))
		for _, clue := range g.Clues {
			holds := clue.claim.holds(new(g.before.View(clue.Seat)).Hand())
			if given[clue.Code]++; holds {
				held[clue.Code]++
			}
			if clue.Chance == 1 && !holds {
				t.Errorf("%v is false in %+v", clue, g.before.Record())
			} else if clue.Chance < 1 {
				if promised, n = promised+clue.Chance, n+1; holds {
					kept++
				}
			}
		}
	}
	t.Logf("given %v, true %v; the likely ones promised %.2f and kept %.2f", given, held, promised/n, kept/n)
	if len(given) < 5 || kept/n < promised/n-0.1 {
		t.Error("there are too few kinds, or they promise too much")
	}
}

func TestCallsAreGradedInMoneyWithTrueChances(t *testing.T) {
	rng, knocks, doubtedWins := rand.New(rand.NewPCG(9, 9)), 0, 0
	for range 12 {
		deal := must(Of(new(finish(game.Shuffle(must(game.Preset("wirtshaus")), rng), rng, 6)).Record()))
		result, _ := deal.Game.Result()
		for _, d := range deal.Decisions {
			if d.Card != nil {
				continue
			}
			g := must(deal.Grade(t.Context(), d.Index, Settings{Samples: 4}))
			chances := []float64{g.Loss, g.Noise}
			for _, c := range g.Choices {
				if chances = append(chances, c.Chance); c.Made && math.Abs(g.Choices[0].Payout-c.Payout-g.Cost) > 0.01 {
					t.Errorf("the cost is not the payout lost: %+v", g.Fair)
				}
			}
			if slices.Min(chances) < 0 || slices.Max(chances) > 1 || g.Verdict == Unlucky && result.Payout[g.Seat] >= 0 {
				t.Errorf("%+v, paid %v", g, result.Payout)
			}
			if g.Knocking && len(g.Choices) == 2 && g.Choices[0].Payout != g.Choices[1].Payout {
				knocks++
			}
			if g.Turned && result.Payout[g.Seat] > 0 {
				doubtedWins++
			}
		}
	}
	if knocks < 40 || doubtedWins == 0 {
		t.Errorf("%d knocks weighed, and %d calls won that lose with open cards", knocks, doubtedWins)
	}
}

func TestAKnocksFiguresAndVerdictHoldInMoreDeals(t *testing.T) {
	rng, figures, astray, marked := rand.New(rand.NewPCG(11, 11)), 0, 0, 0
	for range 3 {
		deal := must(Of(new(finish(game.Shuffle(must(game.Preset("wirtshaus")), rng), rng, 2)).Record()))
		for _, d := range deal.Decisions[len(deal.Decisions)-4:] {
			g, v := must(deal.Grade(t.Context(), d.Index, Settings{Samples: 100})), d.before.View(d.Seat)
			options, _ := optionsOf(&v, d.Move)
			fresh := must(expert.Appraise(t.Context(), &v, expert.Inquiry{Options: options, Deals: 400, KeepAll: true, Seed: 1}))
			for _, c := range g.Choices {
				a := fresh[slices.IndexFunc(options, func(o policy.Option) bool { return o.Call == c.Call })]
				if figures++; math.Abs(c.Payout-a.Payout) > 2.5*math.Hypot(c.Noise, a.PayoutNoise) {
					astray++
				}
			}
			if g.Verdict != Mistake {
				continue
			}
			if marked++; fresh[g.made].Cost <= g.Tolerance {
				t.Errorf("a knock's mistake costs only %v in other deals: %+v", fresh[g.made].Cost, g.Fair)
			}
		}
	}
	if marked == 0 || 10*astray > figures {
		t.Errorf("%d mistakes, and %d of %d payouts are further off than their noise says", marked, astray, figures)
	}
}

func TestKnocksAreNumberedLastAndToldFirst(t *testing.T) {
	deal := careless("wirtshaus", rand.New(rand.NewPCG(12, 12)), 1000)
	var grades []Grade
	for i, d := range deal.Decisions {
		if grades = append(grades, Grade{Decision: d, Verdict: Unlucky}); d.Index != i || d.Knocking != (i >= len(deal.Decisions)-4) {
			t.Errorf("decision %d has index %d, and knocking is %v", i, d.Index, d.Knocking)
		}
	}
	if lastCard := len(grades) - 5; !AsPlayed(grades)[0].Knocking || !slices.Equal(TurningPoints(grades), []int{lastCard}) {
		t.Errorf("the deal turns at %v, and not at its last card", TurningPoints(grades))
	}
}

func TestTheChartEndsWithWhoIsSchneider(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 10))
	for {
		deal := careless("classic", rng, 3)
		if result, _ := deal.Game.Result(); result.Schneider {
			chart := must(deal.Chart(t.Context(), 1))
			for seat, payout := range result.Payout {
				if (chart.Free[32][seat] == 1) != (payout > 0) || chart.Free[0][seat] < chart.Win[0][seat] {
					t.Errorf("seat %d is paid %d: %v", seat, payout, chart)
				}
			}
			return
		}
	}
}
