package bot_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// checkedMove asks a bot twice, and holds its card to the conventions.
func checkedMove(t *testing.T, b bot.Bot, v *game.View) game.Move {
	t.Helper()
	move := must(b.Move(t.Context(), v))
	if again := must(b.Move(t.Context(), v)); !reflect.DeepEqual(move, again) {
		t.Fatalf("%v gave two moves for %+v", b, v.Record())
	}
	if expected := heuristic.Expected(v); move.Card != nil && (!expected.Has(*move.Card) || expected&^v.Cards() != 0) {
		t.Fatalf("%v played %v, expected %v, legal %v in %+v", b, move.Card, expected, v.Cards(), v.Record())
	}
	return move
}

func randomMove(v *game.View, rng *rand.Rand) game.Move {
	if cards := v.Cards(); cards != 0 {
		return game.Move{Card: new(cards.At(rng.IntN(cards.Len())))}
	}
	if calls := v.Calls(); calls != nil {
		return game.Move{Call: calls[rng.IntN(len(calls))]}
	}
	contracts := v.Contracts()
	return game.Move{Contract: &contracts[rng.IntN(len(contracts))]}
}

func TestMovesAreLegalRepeatableAndExpected(t *testing.T) {
	for _, preset := range game.Presets() {
		for _, deck := range []int{32, 24} {
			options := must(game.Preset(preset)).Options()
			options.Deck = deck
			rules, rng := must(game.NewRules(options)), rand.New(rand.NewPCG(1, uint64(deck)))
			for deal := range uint64(60) {
				b := bot.Bot{Level: bot.Levels()[deal%2], Seed: deal}
				for g := game.Shuffle(rules, rng); !g.Phase().Ended(); {
					v := g.View(g.Turn())
					move := checkedMove(t, b, &v)
					if trial := g; trial.Apply(move) != nil {
						t.Fatalf("%v made the illegal move %+v in %+v", b, move, g.Record())
					}
					// Stray moves lead to contracts and positions that the bots would avoid.
					if rng.IntN(6) == 0 {
						move = randomMove(&v, rng)
					}
					if err := g.Apply(move); err != nil {
						t.Fatal(err)
					}
				}
			}
		}
	}
}

func TestClubBeatsBeginner(t *testing.T) {
	const deals = 2000
	rng, gain := rand.New(rand.NewPCG(2, 3)), 0
	for deal := range uint64(deals) {
		dealt := game.Shuffle(game.Rules{}, rng)
		for club := range 2 {
			g := dealt
			for !g.Phase().Ended() {
				b := bot.Bot{Level: bot.Beginner, Seed: deal}
				if g.Turn()%2 == club {
					b.Level = bot.Club
				}
				if err := g.Apply(must(b.Move(t.Context(), new(g.View(g.Turn()))))); err != nil {
					t.Fatal(err)
				}
			}
			result, _ := g.Result()
			gain += result.Payout[club] + result.Payout[club+2]
		}
	}
	if perGame := float64(gain) / (4 * deals); perGame < 1 {
		t.Errorf("club gains %.2f a seat and game from the beginner, want at least 1", perGame)
	}
}

func TestMoveRefuses(t *testing.T) {
	g := game.Shuffle(game.Rules{}, rand.New(rand.NewPCG(1, 2)))
	unknown, ended := must(game.New(game.Rules{}, [4][]game.Card{})), g
	for range 4 {
		if err := ended.Call(game.Pass); err != nil {
			t.Fatal(err)
		}
	}
	club := bot.Bot{Level: bot.Club}
	for name, v := range map[string]*game.View{
		"no view": nil, "out of turn": new(g.View(1)), "onlooker": new(g.View(game.NoSeat)),
		"unknown hand": new(unknown.View(0)), "ended": new(ended.View(0)),
	} {
		if _, err := club.Move(t.Context(), v); err == nil {
			t.Errorf("%s: got a move", name)
		}
	}
	if _, err := (bot.Bot{Level: "wizard"}).Move(t.Context(), new(g.View(0))); err == nil {
		t.Error("an unknown level got a move")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := club.Move(ctx, new(g.View(0))); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func FuzzParseLevel(f *testing.F) {
	for _, name := range []string{"beginner", "club", "", "Club"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		level, err := bot.ParseLevel(name)
		if known := name == "beginner" || name == "club" || name == "expert"; known != (err == nil) || known && string(level) != name {
			t.Errorf("ParseLevel(%q) = %q, %v", name, level, err)
		}
	})
}
