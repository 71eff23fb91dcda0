package game_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"schafkopf/game"
)

// findDeal plays seeded random deals of a kind until one ends as wanted. It
// counts the declarers' points and tricks itself, without asking for the result.
func findDeal(t *testing.T, kind game.Kind, wanted func(points, tricks int) bool) *game.Game {
	t.Helper()
	rng := rand.New(rand.NewPCG(4, 4))
	for range 500_000 {
		g := game.Shuffle(game.Rules{}, rng)
		contract := lowestContract(g.Hand(0))
		contract.Kind = kind
		for _, call := range calls("rufspiel pass pass pass") {
			wantCode(t, g.Call(call), "")
		}
		if g.Declare(contract) != nil {
			continue
		}
		for legal := g.Cards(); legal != 0; legal = g.Cards() {
			_ = g.Play(legal.At(rng.IntN(legal.Len())))
		}
		var taken game.Cards
		for seat := range 4 {
			if seat == 0 || kind == game.Rufspiel && g.Played(seat).Has(game.CardOf(contract.Suit, game.Sau)) {
				taken |= g.Taken(seat)
			}
		}
		if wanted(taken.Points(), taken.Len()/4) {
			return &g
		}
	}
	t.Fatal("no such deal found")
	return nil
}

func describe(t *testing.T, g *game.Game) string {
	t.Helper()
	r, ok := g.Result()
	if !ok {
		t.Fatalf("no result in the phase %v", g.Phase())
	}
	text := fmt.Sprintf("%s won=%t schneider=%t schwarz=%t", r.Reason, r.Won, r.Schneider, r.Schwarz)
	for _, item := range r.Price {
		text += fmt.Sprintf(" %s:%d", item.Item, item.Total)
	}
	return text
}

func TestThresholds(t *testing.T) {
	for _, tc := range []struct {
		points  int
		schwarz bool
		want    string
		gain    int
	}{
		{0, true, "defence_schwarz won=false schneider=true schwarz=true base:20 schneider:30 schwarz:40", -40},
		{0, false, "defence_schneider won=false schneider=true schwarz=false base:20 schneider:30", -30},
		{30, false, "defence_schneider won=false schneider=true schwarz=false base:20 schneider:30", -30},
		{31, false, "defence_60 won=false schneider=false schwarz=false base:20", -20},
		{60, false, "defence_60 won=false schneider=false schwarz=false base:20", -20},
		{61, false, "declarers_61 won=true schneider=false schwarz=false base:20", 20},
		{90, false, "declarers_61 won=true schneider=false schwarz=false base:20", 20},
		{91, false, "declarers_schneider won=true schneider=true schwarz=false base:20 schneider:30", 30},
		{120, false, "declarers_schneider won=true schneider=true schwarz=false base:20 schneider:30", 30},
		{120, true, "declarers_schwarz won=true schneider=true schwarz=true base:20 schneider:30 schwarz:40", 40},
	} {
		g := findDeal(t, game.Rufspiel, func(points, tricks int) bool { return points == tc.points && (tricks%8 == 0) == tc.schwarz })
		r, _ := g.Result()
		want := [4]int{tc.gain, -tc.gain, -tc.gain, -tc.gain}
		partner, _ := g.Partner()
		want[partner] = tc.gain
		if got := describe(t, g); got != tc.want || r.Points != tc.points || r.Payout != want {
			t.Errorf("%d points: got %s with %d points and the payout %v, want %s and %v", tc.points, got, r.Points, r.Payout, tc.want, want)
		}
	}
}

func TestLoneDeclarerGetsThreeTimesTheValue(t *testing.T) {
	for points, want := range map[int][4]int{
		30: {-180, 60, 60, 60}, 60: {-150, 50, 50, 50}, 61: {150, -50, -50, -50}, 91: {180, -60, -60, -60},
	} {
		if r, _ := findDeal(t, game.Solo, func(p, _ int) bool { return p == points }).Result(); r.Payout != want {
			t.Errorf("%d points pay %v, want %v", points, r.Payout, want)
		}
	}
}

func TestToutAndSie(t *testing.T) {
	const allTricks = "EO H8 H9 HZ GO SU HK HA HO E7 G7 S7 SO E8 G8 S8 EU E9 G9 S9 GU EK GK SK HU EZ GZ SZ H7 EA GA SA"
	const blankDeal = "EO GO HO SO EU GU HA E7 / SU H8 E8 HU G7 EK EZ EA / H9 HK E9 G8 G9 GK GZ GA / HZ H7 S7 S8 S9 SK SZ SA"
	const blankTrick = "EO H8 HK HZ E7 E8 E9 S7"
	const lost = "tout_lost won=false schneider=false schwarz=false base:50 tout:100"
	for _, tc := range []struct {
		name                 string
		game                 game.Record
		want                 string
		points, tricks, gain int
	}{
		{"made", record(strongDeal, tout(game.Herz, 0), allTricks), "tout_made won=true schneider=false schwarz=false base:50 tout:100", 120, 8, 300},
		{"lost to a blank trick", record(blankDeal, tout(game.Herz, 0), blankTrick), lost, 17, 2, -300},
		{"played on", record(blankDeal, tout(game.Herz, 0), blankTrick+" GA SA HA G7 GO"), lost, 17, 2, -300},
		{"Sie", record(sieDeal, game.Contract{Kind: game.Sie}, ""), "sie won=true schneider=false schwarz=false base:50 sie:200", 120, 0, 600},
	} {
		g := played(t, tc.game)
		r, _ := g.Result()
		each := -tc.gain / 3
		if got := describe(t, g); got != tc.want || r.Points != tc.points || len(g.Tricks()) != tc.tricks || r.Payout != [4]int{tc.gain, each, each, each} {
			t.Errorf("%s: got %s after %d tricks: %+v", tc.name, got, len(g.Tricks()), r)
		}
		wantCode(t, g.Play(cards("GA")[0]), game.ErrWrongPhase)
	}
	_, err := game.Replay(record(blankDeal, tout(game.Herz, 0), blankTrick+" GA SA HA EA"))
	wantCode(t, err, game.ErrFollowSuit)
}

func TestPrice(t *testing.T) {
	for _, tc := range []struct {
		preset  string
		outcome game.Outcome
		want    int
	}{
		{"basic", game.Outcome{Kind: game.Solo, Laufende: 5}, 50},
		{"basic", game.Outcome{Kind: game.Solo, Schneider: true, Schwarz: true}, 70},
		{"basic", game.Outcome{Kind: game.Solo, Tout: true, Schneider: true, Schwarz: true}, 100},
		{"classic", game.Outcome{Kind: game.Rufspiel, Laufende: 2}, 20},
		{"classic", game.Outcome{Kind: game.Wenz, Laufende: 2}, 70},
		{"classic", game.Outcome{Kind: game.Rufspiel, Schneider: true, Laufende: 3, Doubles: 2}, (20 + 10 + 30) * 4},
		{"classic", game.Outcome{Kind: game.Solo, Laufende: 11}, 50 + 80},
		{"wirtshaus", game.Outcome{Kind: game.Solo, Tout: true, Laufende: 4, Knocks: 1}, (50 + 40) * 2 * 2},
		{"wirtshaus", game.Outcome{Kind: game.Sie, Laufende: 8, Knocks: 2}, (50 + 80) * 4 * 4},
		{"wirtshaus", game.Outcome{Kind: game.Ramsch, Jungfrauen: 2}, 80},
		{"tournament", game.Outcome{Kind: game.Solo, Tout: true}, 6},
	} {
		if got := fromJSON[game.Rules](t, `"`+tc.preset+`"`).Price(tc.outcome).Value(); got != tc.want {
			t.Errorf("%s %+v: got %d, want %d", tc.preset, tc.outcome, got, tc.want)
		}
	}
}
