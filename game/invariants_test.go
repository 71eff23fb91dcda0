package game_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
)

var allBids = game.Bids()

// ruleSets returns every preset, and random mixes of the options.
func ruleSets(t *testing.T, rng *rand.Rand) (all []game.Rules) {
	t.Helper()
	for _, name := range game.Presets() {
		all = append(all, fromJSON[game.Rules](t, `"`+name+`"`))
	}
	coin := func() bool { return rng.IntN(2) == 0 }
	for len(all) < 36 {
		o := game.Options{
			Preset: pick(rng, game.Presets()), Deck: pick(rng, []int{24, 32}), RunAway: 2 + rng.IntN(2),
			Contracts: slices.DeleteFunc(slices.Clone(allBids), func(call game.Call) bool { return call != "rufspiel" && coin() || rng.IntN(8) == 0 }),
			Laufende:  coin(), Kontra: coin(), Knocking: coin(),
			AllPass: pick(rng, []game.AllPass{game.AllPassRedeal, game.AllPassRamsch, game.AllPassMuss, game.AllPassStock, game.AllPassKreuz}),
			Tariff:  game.Tariff{Extra: rng.IntN(9), Rufspiel: 1 + rng.IntN(9), Solo: 1 + rng.IntN(9), Tout: 2 + rng.IntN(2), Sie: 4},
		}
		o.Durchmarsch = o.AllPass == game.AllPassRamsch && coin()
		o.Kreuz, o.MussWinsTie, o.SoloSchneider = pick(rng, []game.KreuzRule{"", game.KreuzEichelOber, game.KreuzNeither}), coin(), new(coin())
		o.LaufendeFrom, o.LaufendeMax, o.Tariff.HerzSolo = rng.IntN(4), pick(rng, []int{0, 4, 14}), rng.IntN(3)
		o.RamschTie = pick(rng, []game.RamschTie{game.RamschTieTricks, game.RamschTieHighestTrump})
		if coin() {
			o.Ranking = slices.DeleteFunc(append(slices.Clone(o.Contracts), game.HerzSolo), func(call game.Call) bool {
				return call == "sie" || strings.HasSuffix(string(call), "-tout")
			})
			rng.Shuffle(len(o.Ranking), func(i, j int) { o.Ranking[i], o.Ranking[j] = o.Ranking[j], o.Ranking[i] })
		}
		if rules, err := game.NewRules(o); err == nil {
			all = append(all, rules)
		}
	}
	return all
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

func TestInvariantsUnderRandomPlay(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 6))
	phases, kinds := map[game.Phase]bool{}, map[game.Kind]bool{}
	for _, rules := range ruleSets(t, rng) {
		for i := range 6 {
			deal, wanted := dealFor(rules, i, rng)
			start := deal.Record()
			if rules.Options().AllPass == game.AllPassStock {
				start.Stock = rng.IntN(50)
			}
			start.Bock = i % 5
			var past []game.Game
			for g := played(t, start); ; {
				past = append(past, *g)
				checkMoves(t, g, past)
				phases[g.Phase()] = true
				checkRoundTrip(t, g)
				checkView(t, g, rng.IntN(4), rng)
				checkSides(t, g)
				checkAwaited(t, g)
				if g.Phase().Ended() {
					contract, _ := g.Contract()
					kinds[contract.Kind] = kinds[contract.Kind] || g.Phase() == game.PhaseOver
					checkResult(t, g)
					checkOutcome(t, g)
					break
				}
				offered := offeredMoves(g)
				checkOffer(t, g, offered)
				checkLowestBids(t, g)
				if t.Failed() {
					t.Fatal(toJSON(t, g.Record()))
				}
				if g.Phase() == game.PhaseAuction || g.Phase() == game.PhaseDeclare {
					offered = leaning(offered, wanted, rng)
				}
				wantCode(t, g.Apply(pick(rng, offered)), "")
			}
		}
	}
	if len(phases) != int(game.PhaseExchange)+1 || !kinds[game.Hochzeit] || !kinds[game.Bettel] || !kinds[game.Kreuz] {
		t.Errorf("the deals met only the phases %v and the kinds %v", phases, kinds)
	}
}

// dealFor returns the nth deal under some rules, and the call that its players prefer, so that rare games come up.
func dealFor(rules game.Rules, n int, rng *rand.Rand) (game.Game, game.Call) {
	wanted := []game.Call{"hochzeit", game.Pass, "hochzeit", "", "", ""}[n]
	for {
		g := game.Shuffle(rules, rng)
		if wanted != "hochzeit" || (g.Hand(rng.IntN(4))&g.Order().Trumps()).Len() == 1 {
			return g, wanted
		}
	}
}

// leaning narrows the options of an auction, in which nearly every random deal would end as a Tout. The first are a pass and the lowest bid.
func leaning(offered []game.Move, wanted game.Call, rng *rand.Rand) []game.Move {
	i := slices.IndexFunc(offered, func(m game.Move) bool { return m.Call == wanted || m.Contract != nil && m.Contract.Call() == wanted })
	if wanted != "" && i >= 0 {
		return offered[i : i+1]
	}
	return offered[:min(len(offered), pick(rng, []int{1, 1, 2, 2, 2, 99}))]
}

func offeredMoves(g *game.Game) []game.Move {
	s := g.State()
	return movesOf(s.Calls, s.Contracts, s.Cards)
}

func movesOf(calls []game.Call, contracts []game.Contract, cards []game.Card) (moves []game.Move) {
	for _, call := range calls {
		moves = append(moves, game.Move{Call: call})
	}
	for _, c := range contracts {
		moves = append(moves, game.Move{Contract: &c})
	}
	for _, c := range cards {
		moves = append(moves, game.Move{Card: &c})
	}
	return moves
}

// conceivableMoves holds every call and card; of the contracts, every one while one is due, and else a sample.
func conceivableMoves(g *game.Game) []game.Move {
	contracts := []game.Contract{solo(game.Herz, g.Turn())}
	if g.Phase() == game.PhaseDeclare {
		contracts = nil
		muss := !slices.ContainsFunc(g.Auction(), func(c game.SeatCall) bool { return c.Call != game.Pass })
		for _, kind := range []game.Kind{game.Rufspiel, game.Farbgeier, game.Farbwenz, game.Geier, game.Wenz, game.Solo, game.Sie, game.Ramsch, game.Hochzeit, game.Bettel, game.Kreuz} {
			for i := range 5 * 2 * 3 * 2 {
				contracts = append(contracts, game.Contract{
					Kind: kind, Suit: game.Suit(i % 5), Tout: i/5%2 == 1, Rank: game.Rank(i / 10 % 3), Declarer: (g.Turn() + i/30) % 4, Muss: muss,
				})
			}
		}
	}
	return movesOf(append(calls("pass knock kontra re accept ramsch herz-solo herz-solo-tout"), allBids...), contracts, slices.Collect((^game.Cards(0)).All()))
}

func sameMove(a, b game.Move) bool {
	return a.Call == b.Call && same(a.Card, b.Card) && same(a.Contract, b.Contract)
}

func same[T comparable](a, b *T) bool { return a == b || a != nil && b != nil && *a == *b }

func checkOffer(t *testing.T, g *game.Game, offered []game.Move) {
	t.Helper()
	accepted := 0
	for _, m := range conceivableMoves(g) {
		trial := *g
		err := trial.Apply(m)
		if err == nil {
			accepted++
		} else if trial != *g {
			t.Errorf("the refused %s changed the game", toJSON(t, m))
		}
		if isOffered := slices.ContainsFunc(offered, func(o game.Move) bool { return sameMove(o, m) }); isOffered != (err == nil) {
			t.Errorf("%s: offered is %t, but the refusal is %v", toJSON(t, m), isOffered, err)
		}
	}
	if accepted == 0 || accepted != len(offered) {
		t.Errorf("%d moves are offered and %d accepted", len(offered), accepted)
	}
}

// checkLowestBids holds that each contract in view can be named after its lowest bid, if the others pass.
func checkLowestBids(t *testing.T, g *game.Game) {
	t.Helper()
	if g.Phase() != game.PhaseAuction {
		return
	}
	v := g.View(g.Turn())
	for _, c := range v.Contracts() {
		trial := *g
		wantCode(t, trial.Call(v.LowestBid(c)), "")
		for trial.Phase() == game.PhaseAuction {
			wantCode(t, trial.Call(game.Pass), "")
		}
		wantCode(t, trial.Declare(c), "")
	}
}

func checkRoundTrip(t *testing.T, g *game.Game) {
	t.Helper()
	if again := played(t, fromJSON[game.Record](t, toJSON(t, g.Record()))); *again != *g {
		t.Errorf("%s replays as %s", toJSON(t, g.Record()), toJSON(t, again.Record()))
	}
}

// checkView holds that a seat's view replays from its own record, and stays
// the same when two hidden cards change hands in a way that the moves allow.
func checkView(t *testing.T, g *game.Game, seat int, rng *rand.Rand) {
	t.Helper()
	v := g.View(seat)
	// Only the holder of EO can tell from his own hand that a Muss falls to him.
	if alone := played(t, v.Record()); alone.View(seat) != v && (alone.Turn() != game.NoSeat || g.Phase() != game.PhaseDeclare) {
		t.Errorf("the view %s replays differently", toJSON(t, v.Record()))
	}
	checkImagined(t, g, &v)
	r := g.Record()
	a, b := r.Hands[(seat+1+rng.IntN(3))%4], r.Hands[(seat+1+rng.IntN(3))%4]
	if g.Phase() == game.PhaseKnock && rng.IntN(2) == 0 {
		a = r.Hands[seat][len(a)/2:]
	}
	i, j := rng.IntN(len(a)), rng.IntN(len(b))
	a[i], b[j] = b[j], a[i]
	swapped, err := game.Replay(r)
	if err != nil || swapped.Turn() != g.Turn() && g.Phase() == game.PhaseDeclare {
		return
	}
	// The partner in a Hochzeit has seen the declarer's trump.
	if given, _ := v.Exchanged(); given.Has(a[i]) || given.Has(b[j]) {
		return
	}
	if other := swapped.View(seat); other != v || toJSON(t, other.Record())+toJSON(t, other.State()) != toJSON(t, v.Record())+toJSON(t, v.State()) {
		t.Errorf("seat %d can tell that %v and %v changed places", seat, a[i], b[j])
	}
}

// checkImagined holds that the true hands can be imagined, and give a game that replays.
func checkImagined(t *testing.T, g *game.Game, v *game.View) {
	t.Helper()
	if g.Phase() == game.PhaseKnock {
		return
	}
	var hands [4]game.Cards
	for seat := range hands {
		hands[seat] = g.Hand(seat) | g.Played(seat)
	}
	imagined, ok := v.Imagine(hands)
	if !ok {
		t.Fatalf("the true hands of %s cannot be imagined", toJSON(t, g.Record()))
	}
	if again := played(t, imagined.Record()); again.Cards() != g.Cards() || again.Hand(v.Seat()) != v.Hand() {
		t.Errorf("%s is imagined as %s", toJSON(t, g.Record()), toJSON(t, imagined.Record()))
	}
}

func checkSides(t *testing.T, g *game.Game) {
	t.Helper()
	truth := g.Declaring()
	contract, _ := g.Contract()
	for viewer := game.NoSeat; viewer < 4; viewer++ {
		v := g.View(viewer)
		for seat, side := range v.Sides() {
			mustKnow := contract.HasDeclarer() && (seat == viewer && g.Phase() != game.PhaseHochzeit || g.Phase().Ended())
			if side == game.SideUnknown && mustKnow || side != game.SideUnknown && truth[seat] != (side == game.SideDeclaring) {
				t.Errorf("seat %d sees the sides %v, but they are %v", viewer, v.Sides(), truth)
			}
		}
	}
}

func checkResult(t *testing.T, g *game.Game) {
	t.Helper()
	r, ok := g.Result()
	_, named := g.Contract()
	if ok != (g.Phase() == game.PhaseOver || !named && g.Rules().Options().AllPass == game.AllPassStock) {
		t.Errorf("in the phase %v, having a result is %t", g.Phase(), ok)
	}
	money, points := r.Stock, 0
	for seat := range 4 {
		money, points = money+r.Payout[seat], points+r.SeatPoints[seat]
	}
	if money != 0 || g.Stock()+r.Stock < 0 || g.NumPlays() == g.Rules().Deck().Len() && points != 120 {
		t.Errorf("%s ends with %+v", toJSON(t, g.Record()), r)
	}
}

// checkAwaited holds that the awaited seats are those whose turn comes in this phase if the others pass.
func checkAwaited(t *testing.T, g *game.Game) {
	t.Helper()
	for seat := game.NoSeat; seat <= 4; seat++ {
		passed := *g
		for passed.Phase().AsksAll() && passed.Turn() < min(seat, 3) {
			wantCode(t, passed.Call(game.Pass), "")
		}
		awaited := seat != game.NoSeat && passed.Turn() == seat
		if !awaited {
			passed = *g
		}
		if onlooker := g.View(game.NoSeat); g.Awaits(seat) != awaited || onlooker.Awaits(seat) != awaited || g.Facing(seat) != passed {
			t.Errorf("seat %d: Awaits is %t, want %t, or it faces another game", seat, g.Awaits(seat), awaited)
		}
	}
}

// checkOutcome holds that a played deal is priced from its outcome, which its kind's traits allow, and that Bock doubles only that price.
func checkOutcome(t *testing.T, g *game.Game) {
	t.Helper()
	rules := g.Rules()
	r, _ := g.Result()
	o, ok := g.Outcome()
	if ok != (g.Phase() == game.PhaseOver) || !slices.Equal(rules.Price(o), r.Price) {
		t.Errorf("the outcome %+v, %t does not give the price %v", o, ok, r.Price)
	}
	if !ok {
		if contract, _ := g.Contract(); contract.Kind == game.Hochzeit {
			return
		}
		if !rules.ThrowsIn() || r.Stock != 4*rules.Ante() {
			t.Errorf("thrown in for %d, but ThrowsIn is %t and Ante %d", r.Stock, rules.ThrowsIn(), rules.Ante())
		}
		return
	}
	all := rules.Traits()
	k := all[slices.IndexFunc(all, func(k game.Traits) bool { return k.Kind == o.Kind })]
	if len(r.Side) != k.Declarers || o.Tout && !k.Tout || !o.Tout && !k.Plain || o.Schneider && !k.Schneider || o.Jungfrauen > 0 && !k.Jungfrauen ||
		o.Draw && !k.Draw || r.Stock != 0 && !k.Stock ||
		o.Knocks+o.Doubles > k.Doublings || o.Laufende != 0 && o.Laufende != k.FixedLaufende && !slices.Contains(k.Laufende, o.Laufende) {
		t.Errorf("the outcome %+v does not fit the traits %+v", o, k)
	}
	if k.Points && !o.Tout {
		checkThresholds(t, g, r)
	}
	record := g.Record()
	record.Bock = 0
	if plain, _ := played(t, record).Result(); plain.Price.Value()<<g.Bock() != r.Price.Value() || plain.Stock != r.Stock {
		t.Errorf("Bock %d turns %+v into %+v", g.Bock(), plain, r)
	}
}

// checkThresholds holds that those of the declaring side tell how it is paid.
func checkThresholds(t *testing.T, g *game.Game, r game.Result) {
	t.Helper()
	points := 0
	for seat, declaring := range g.Declaring() {
		if declaring {
			points += r.SeatPoints[seat]
		}
	}
	contract, _ := g.Contract()
	paid := r.Payout[contract.Declarer]
	if won, schneider, draw := g.Thresholds().Judge(points); won != (paid > 0) || schneider != r.Schneider || draw != (paid == 0) {
		t.Errorf("%d points under %+v end as %+v", points, g.Thresholds(), r)
	}
}

// checkMoves holds that the moves lead through the past positions, also in a record that lacks hands or the auction.
func checkMoves(t *testing.T, g *game.Game, past []game.Game) {
	t.Helper()
	moves := g.Moves()
	if len(moves) != len(past)-1 || g.After(-1) != past[0] || g.After(len(past)) != *g {
		t.Fatalf("%s has the moves %s", toJSON(t, g.Record()), toJSON(t, moves))
	}
	if !g.Phase().Ended() {
		return
	}
	for n, m := range moves {
		if g.After(n) != past[n] || m.Seat != past[n].Turn() {
			t.Errorf("%s: move %d, or the game before it, is wrong", toJSON(t, g.Record()), n)
		}
	}
	onlooker, bare := g.View(game.NoSeat), g.Record()
	bare.Calls = nil
	slices.Reverse(bare.Knocks)
	for _, r := range []game.Record{onlooker.Record(), bare} {
		if other := played(t, r); other.After(len(moves)) != *other {
			t.Errorf("the moves of %s do not lead to it", toJSON(t, r))
		}
	}
}
