package game_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
)

func under(t *testing.T, rules string, r game.Record) game.Record {
	t.Helper()
	r.Rules = fromJSON[game.Rules](t, rules)
	return r
}

// playRandomly finishes a game, passing wherever it may.
func playRandomly(g *game.Game, rng *rand.Rand) game.Result {
	for !g.Phase().Ended() {
		if legal := g.Cards(); legal != 0 {
			_ = g.Play(legal.At(rng.IntN(legal.Len())))
		} else {
			_ = g.Call(game.Pass)
		}
	}
	result, _ := g.Result()
	return result
}

// playUntil plays a record on at random, again and again, until it ends as wanted.
func playUntil(t *testing.T, r game.Record, wanted func(game.Result) bool) game.Result {
	t.Helper()
	start, rng := played(t, r), rand.New(rand.NewPCG(3, 3))
	for range 200_000 {
		g := *start
		if result := playRandomly(&g, rng); wanted(result) {
			return result
		}
	}
	t.Fatal("no such ending found")
	return game.Result{}
}

func TestCardOrders(t *testing.T) {
	for c, want := range map[game.Contract]string{
		{Kind: game.Wenz}:                       "EU GU HU SU / EA EZ EK EO E9 E8 E7",
		{Kind: game.Geier}:                      "EO GO HO SO / EA EZ EK EU E9 E8 E7",
		{Kind: game.Farbwenz, Suit: game.Gras}:  "EU GU HU SU GA GZ GK GO G9 G8 G7 / EA EZ EK EO E9 E8 E7",
		{Kind: game.Farbgeier, Suit: game.Herz}: "EO GO HO SO HA HZ HK HU H9 H8 H7 / EA EZ EK EU E9 E8 E7",
		{Kind: game.Ramsch}:                     "EO GO HO SO EU GU HU SU HA HZ HK H9 H8 H7 / EA EZ EK E9 E8 E7",
	} {
		o, lists := c.Order(), hands(want)
		if !slices.Equal(o.Sort(o.Trumps()), lists[0]) || !slices.Equal(o.Sort(o.Group(lists[1][0])), lists[1]) {
			t.Errorf("%v sorts as %v", c, o.Sort(^game.Cards(0)))
		}
	}
}

func TestLaufendeCountForEitherSide(t *testing.T) {
	const defenceHasThree = "SO EU GU HU HA HZ EA GA / EO GO H7 E7 E8 G7 G8 S7 / HO H8 E9 EK G9 GK S8 S9 / SU H9 HK EZ GZ SK SZ SA"
	r := playUntil(t, under(t, `"classic"`, record(defenceHasThree, solo(game.Herz, 0), "")), func(r game.Result) bool { return r.Points == 78 })
	if r.Payout != [4]int{240, -80, -80, -80} || r.Laufende.Declarers || !slices.Equal(r.Laufende.Cards, cards("EO GO HO")) {
		t.Errorf("%+v, %+v", r, r.Laufende)
	}
}

func TestPartnersShareARun(t *testing.T) {
	const deal = "EO GO H7 HA E7 GA GZ SA / SO SU HZ GK G9 G8 SZ SK / EU HO EA EZ EK E9 G7 S9 / GU HU HK H9 H8 E8 S8 S7"
	r := playUntil(t, under(t, `"classic"`, record(deal, calling(game.Eichel, 0), "")), func(r game.Result) bool { return r.Won && !r.Schneider })
	if r.Payout != [4]int{50, -50, 50, -50} || !r.Laufende.Declarers {
		t.Errorf("%+v", r)
	}
}

func TestPrices(t *testing.T) {
	for _, tc := range []struct {
		preset string
		game.Outcome
		want int
	}{
		{"basic", game.Outcome{Kind: game.Solo, Laufende: 5}, 50},
		{"classic", game.Outcome{Kind: game.Solo, Laufende: 2}, 50},
		{"classic", game.Outcome{Kind: game.Wenz, Laufende: 2}, 70},
		{"wirtshaus", game.Outcome{Kind: game.Farbgeier, Laufende: 2}, 50},
		{"classic", game.Outcome{Kind: game.Solo, Laufende: 11}, 130},
		{"classic", game.Outcome{Kind: game.Rufspiel, Laufende: 14, Schneider: true, Schwarz: true}, 180},
		{"wirtshaus", game.Outcome{Kind: game.Geier, Tout: true, Schneider: true, Laufende: 3, Knocks: 1, Doubles: 2}, 1280},
		{"classic", game.Outcome{Kind: game.Sie, Laufende: 8}, 520},
		{"tournament", game.Outcome{Kind: game.Wenz, Tout: true, Laufende: 4}, 6},
		{"wirtshaus", game.Outcome{Kind: game.Ramsch, Jungfrauen: 2, Knocks: 1}, 160},
	} {
		rules, _ := game.Preset(tc.preset)
		if got := rules.Price(tc.Outcome).Value(); got != tc.want {
			t.Errorf("%+v: %d", tc, got)
		}
	}
}

func TestShortDeckSie(t *testing.T) {
	r, _ := played(t, under(t, `{"preset":"classic","deck":24}`, record("EO GO HO SO EU GU", game.Contract{Kind: game.Sie}, ""))).Result()
	if r.Payout[0] != 3*(50+6*10)*4 {
		t.Errorf("%+v", r)
	}
}

func TestMussCalls(t *testing.T) {
	for hand, want := range map[string]string{
		"EO E7 G7 GA H7 H8 H9 HK": "EA",
		"EO EA E7 HA H7 H8 H9 HK": "GA SA",
		"EO EA GA SA GZ H8 H9 HK": "EZ SZ",
		"EO EA GA SA GZ EZ SZ EK": "GK SK",
	} {
		g := played(t, under(t, `"tournament"`, game.Record{Hands: hands("//" + hand), Calls: calls("pass pass pass pass")}))
		var callable []string
		solos := 0
		for _, c := range g.State().Contracts {
			if card, ok := c.Called(); ok {
				callable = append(callable, card.String())
			} else {
				solos++
			}
		}
		if got := strings.Join(callable, " "); got != want || g.Turn() != 2 || solos == 0 {
			t.Errorf("%s: seat %d may call %s, and name %d solo games", hand, g.Turn(), got, solos)
		}
	}
}

func TestACalledTenIsBound(t *testing.T) {
	const deal = "EO GO HO HA EA GA SA E7 / SO SU HZ EZ E9 G8 SZ SK / EU H7 GK G9 EK GZ G7 S9 / GU HU HK H9 H8 E8 S8 S7"
	muss := game.Contract{Kind: game.Rufspiel, Suit: game.Eichel, Rank: game.Ten, Muss: true}
	wantCode(t, played(t, under(t, `"tournament"`, record(deal, muss, "EA"))).Play(cards("E9")[0]), game.ErrSauMustBePlayed)
}

func TestStock(t *testing.T) {
	const rules = `{"all_pass":"stock"}`
	r, _ := played(t, under(t, rules, game.Record{Hands: hands(usualDeal), Calls: calls("pass pass pass pass")})).Result()
	if r.Payout != [4]int{-10, -10, -10, -10} || r.Stock != 40 {
		t.Errorf("all passed: %+v", r)
	}
	for _, tc := range []struct {
		contract      game.Contract
		won           bool
		payout, stock int
	}{
		{calling(game.Eichel, 0), true, 20 + 40, -80},
		{calling(game.Eichel, 0), false, -20 - 40, 80},
		{solo(game.Herz, 0), true, 150, 0},
	} {
		start := under(t, rules, record(usualDeal, tc.contract, ""))
		start.Stock = 80
		if r := playUntil(t, start, func(r game.Result) bool { return r.Won == tc.won && !r.Schneider }); r.Payout[0] != tc.payout || r.Stock != tc.stock {
			t.Errorf("%+v: %+v", tc, r)
		}
	}
}

// ramschRank lists, from the tricks alone, what counts against a seat, weightiest first.
func ramschRank(g *game.Game, seat int) []int {
	rank, trumps := make([]int, 5), cards("H7 H8 H9 HK HZ HA SU HU GU EU SO HO GO EO")
	for i, trick := range g.Tricks() {
		if trick.Winner != seat {
			continue
		}
		rank[0], rank[1], rank[4] = rank[0]+trick.Points, rank[1]+1, i
		for _, c := range trick.Cards {
			if height := slices.Index(trumps, c); height >= 0 {
				rank[2], rank[3] = rank[2]+1, max(rank[3], height+1)
			}
		}
	}
	return rank
}

func TestRamsch(t *testing.T) {
	rules, rng := fromJSON[game.Rules](t, `{"preset":"wirtshaus","durchmarsch":true}`), rand.New(rand.NewPCG(7, 7))
	seen, sixtyAll := map[game.Reason]int{}, 0
	for range 40_000 {
		g := game.Shuffle(rules, rng)
		r := playRandomly(&g, rng)
		loser := slices.MaxFunc([]int{0, 1, 2, 3}, func(a, b int) int { return slices.Compare(ramschRank(&g, a), ramschRank(&g, b)) })
		price := 20
		for seat := range 4 {
			price <<= 1 - cmp.Compare(g.Taken(seat), 0)
		}
		if r.SeatPoints[loser] >= 91 {
			price = -price
		}
		if r.Payout[loser] != -3*price || r.Payout[(loser+1)%4] != price {
			t.Fatalf("%+v in %s", r, toJSON(t, g.Record()))
		}
		seen[r.Reason]++
		if price == 80 && r.SeatPoints[loser] == 60 && r.Reason != game.ReasonMostPoints {
			sixtyAll++
		}
	}
	for _, reason := range []game.Reason{game.ReasonMostPoints, game.ReasonTieTricks, game.ReasonTieTrumps, game.ReasonTieHighestTrump, game.ReasonDurchmarsch} {
		if seen[reason] == 0 || sixtyAll == 0 {
			t.Errorf("no deal met %s, or none ended 60:60:0:0", reason)
		}
	}
}
