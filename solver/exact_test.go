package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"schafkopf/game"
	"schafkopf/record"
	"schafkopf/solver"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func passWhile(g *game.Game, phases ...game.Phase) {
	for slices.Contains(phases, g.Phase()) {
		must(0, g.Call(game.Pass))
	}
}

func play(g *game.Game, c game.Card) {
	passWhile(g, game.PhaseKontra, game.PhaseRe)
	must(0, g.Play(c))
}

// outcome is what the declarer's side takes when all play for points, and when all play for tricks.
type outcome struct{ points, tricks int }

func taken(g *game.Game) (o outcome) {
	for seat, declaring := range g.Declaring() {
		if declaring {
			o.points += g.Taken(seat).Points()
			o.tricks += g.Taken(seat).Len() / 4
		}
	}
	return o
}

// byDepth spares minimax an allocation for each card.
var byDepth [32]game.Game

// minimax tries everything, and notes the points after each first card where byCard is given.
func minimax(g *game.Game, sides [4]bool, byCard *[32]int) outcome {
	if g.Phase().Ended() {
		return taken(g)
	}
	most, least, next := outcome{}, outcome{120, 8}, &byDepth[g.NumPlays()]
	for c := range g.Cards().All() {
		*next = *g
		must(0, next.Play(c))
		o := minimax(next, sides, nil)
		most = outcome{max(most.points, o.points), max(most.tricks, o.tricks)}
		least = outcome{min(least.points, o.points), min(least.tricks, o.tricks)}
		if byCard != nil {
			byCard[c] = o.points
		}
	}
	if sides[g.Turn()] {
		return most
	}
	return least
}

// withoutTout returns the same position in a game that goes on after a lost trick.
func withoutTout(g *game.Game) game.Game {
	r := g.Record()
	r.Calls, r.Contract.Tout = nil, false
	return must(game.Replay(r))
}

// dealWith deals at random, except that one seat gets the given cards.
func dealWith(rules game.Rules, rng *rand.Rand, seat int, given []game.Card) (hands [4][]game.Card) {
	rest := slices.Collect((rules.Deck() &^ game.SetOf(given...)).All())
	rng.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	size := rules.Deck().Len() / 4
	return [4][]game.Card(slices.Collect(slices.Chunk(slices.Insert(rest, seat*size, given...), size)))
}

type dealer func(*rand.Rand) game.Game

func declared(rules game.Rules, kind game.Kind, tout bool) dealer {
	return func(rng *rand.Rand) game.Game {
		for {
			c := game.Contract{Kind: kind, Tout: tout, Declarer: rng.IntN(4)}
			if kind != game.Wenz && kind != game.Geier {
				c.Suit = game.Suit(1 + rng.IntN(4))
			}
			var given []game.Card
			if tout {
				given = c.Order().Sort(c.Order().Trumps())[:3]
			}
			if g, err := game.Replay(game.Record{Rules: rules, Hands: dealWith(rules, rng, c.Declarer, given), Contract: &c}); err == nil {
				return g
			}
		}
	}
}

// muss deals the holder of EO every card that he would have to call before one of this rank.
func muss(rules game.Rules, rank game.Rank) dealer {
	given := []game.Card{game.CardOf(game.Eichel, game.Ober)}
	for higher := range rank {
		given = slices.AppendSeq(given, (higher.Cards() &^ game.Herz.Cards()).All())
	}
	return func(rng *rand.Rand) game.Game {
		for {
			g := must(game.New(rules, dealWith(rules, rng, rng.IntN(4), given)))
			passWhile(&g, game.PhaseAuction)
			options := g.State().Contracts
			if c := options[rng.IntN(len(options))]; c.Muss && c.Kind == game.Rufspiel && c.Rank == rank {
				must(0, g.Declare(c))
				return g
			}
		}
	}
}

// ending plays at random until so many cards are left, and mostly spares the called suit.
func ending(deal dealer, rng *rand.Rand, left int) game.Game {
	for {
		g, spare := deal(rng), rng.IntN(4) > 0
		for g.Phase() == game.PhasePlay && g.Rules().Deck().Len()-g.NumPlays() > left {
			cards := g.Cards()
			if spare && g.Bound() != 0 {
				if others := cards &^ g.Order().Group(g.Bound().At(0)); others != 0 {
					cards = others
				}
			}
			play(&g, cards.At(rng.IntN(cards.Len())))
			passWhile(&g, game.PhaseKontra, game.PhaseRe)
		}
		if g.Phase() == game.PhasePlay {
			return g
		}
	}
}

func allDealers() (dealers []dealer) {
	for _, preset := range game.Presets() {
		for _, deck := range []int{32, 24} {
			o := must(game.Preset(preset)).Options()
			o.Deck = deck
			for _, kind := range []game.Kind{game.Farbgeier, game.Farbwenz, game.Geier, game.Wenz, game.Solo} {
				for _, tout := range []bool{false, true} {
					if slices.Contains(o.Contracts, game.Contract{Kind: kind, Tout: tout}.Call()) {
						dealers = append(dealers, declared(must(game.NewRules(o)), kind, tout))
					}
				}
			}
			for _, o.RunAway = range []int{3, 2} {
				rules := must(game.NewRules(o))
				dealers = append(dealers, declared(rules, game.Rufspiel, false))
				if o.AllPass == game.AllPassMuss {
					dealers = append(dealers, muss(rules, game.Sau), muss(rules, game.Ten))
				}
				// Calling a König takes seven given cards, which a short hand cannot hold.
				if o.AllPass == game.AllPassMuss && deck == 32 {
					dealers = append(dealers, muss(rules, game.King))
				}
			}
		}
	}
	return dealers
}

// checkPosition compares every kind of answer with minimax, in an order that varies what the table knows.
func checkPosition(t *testing.T, s *solver.Solver, g *game.Game, rng *rand.Rand) outcome {
	t.Helper()
	plain, ctx, tricks := withoutTout(g), t.Context(), g.Rules().Deck().Len()/4
	var byCard [32]int
	want := minimax(&plain, g.Declaring(), &byCard)
	expect := func(what string, got, want any) {
		if got != want {
			t.Fatalf("%s: got %v, want %v in\n%s", what, got, want, record.Format(g.Record()))
		}
	}
	checks := []func(){
		func() {
			v := must(s.Values(ctx, g))
			expect("cards", v.Cards, g.Cards())
			expect("points", v.Points, byCard)
			expect("the best card is legal and best", v.Cards.Has(v.Best) && byCard[v.Best] == want.points, true)
		},
		func() {
			for _, more := range []int{-130, 130, -7, 7, 2, -1, 1, 0} {
				expect("declarers reach", must(s.Reaches(ctx, g, game.SideDeclaring, want.points+more)), more <= 0)
				expect("defenders reach", must(s.Reaches(ctx, g, game.SideDefending, 120-want.points+more)), more <= 0)
			}
		},
		func() {
			expect("declarers take all", must(s.TakesAll(ctx, g, game.SideDeclaring)), want.tricks == tricks)
			expect("defenders take all", must(s.TakesAll(ctx, g, game.SideDefending)), want.tricks == 0)
		},
		func() {
			end, rest := *g, plain
			for _, c := range must(s.Line(ctx, g)) {
				play(&end, c)
				play(&rest, c)
			}
			expect("the line ends the deal", end.Phase().Ended(), true)
			if contract, _ := g.Contract(); contract.Tout {
				result, _ := end.Result()
				expect("the line makes the Tout", result.Won, want.tricks == tricks)
			}
			expect("points after the line", minimax(&rest, g.Declaring(), nil).points, want.points)
		},
	}
	for _, i := range rng.Perm(len(checks)) {
		checks[i]()
	}
	return want
}

func TestEndingsAgreeWithMinimax(t *testing.T) {
	s, rng, dealers := solver.New(), rand.New(rand.NewPCG(4, 4)), allDealers()
	var positions, bound, sweeps int
	for left := 1; left <= 20; left++ {
		// Minimax grows steeply, so the longer endings are fewer.
		rounds := map[int]int{14: len(dealers), 15: len(dealers), 16: 24, 17: 12, 18: 4, 19: 2, 20: 1}[left]
		if rounds == 0 {
			rounds = 3 * len(dealers)
		}
		order := rng.Perm(len(dealers))
		for i := range rounds {
			g := ending(dealers[order[i%len(order)]], rng, left)
			if tricks := checkPosition(t, s, &g, rng).tricks; tricks == 0 || tricks == g.Rules().Deck().Len()/4 {
				sweeps++
			}
			positions++
			bound += g.Bound().Len()
		}
	}
	t.Logf("%d positions: %d with a bound card, %d in which a side takes all", positions, bound, sweeps)
	if bound < positions/20 || sweeps < positions/20 {
		t.Error("too few endings have a bound card, or a side that takes all")
	}
}
