package bot_test

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
)

// withSwappedCards exchanges unplayed cards between the hidden hands, as far as the game so far allows.
func withSwappedCards(g game.Game, rng *rand.Rand) (game.Game, bool) {
	swapped := false
	for range 30 {
		r := g.Record()
		a, b := (g.Turn()+1+rng.IntN(3))%4, (g.Turn()+1+rng.IntN(3))%4
		x, y := &r.Hands[a][rng.IntN(len(r.Hands[a]))], &r.Hands[b][rng.IntN(len(r.Hands[b]))]
		*x, *y = *y, *x
		if other, err := game.Replay(r); a != b && err == nil && other.Turn() == g.Turn() {
			g, swapped = other, true
		}
	}
	return g, swapped
}

func TestNoDecisionChangesWhenHiddenHandsAreSwapped(t *testing.T) {
	rng, compared := rand.New(rand.NewPCG(5, 5)), 0
	for i, preset := range game.Presets() {
		options := must(game.Preset(preset)).Options()
		options.Deck = 32 - 8*(i%2)
		for g := game.Shuffle(must(game.NewRules(options)), rng); !g.Phase().Ended(); {
			v := g.View(g.Turn())
			other, swapped := withSwappedCards(g, rng)
			var move game.Move
			for _, level := range bot.Levels() {
				b := bot.Bot{Level: level, Seed: 7}
				move = must(b.Move(t.Context(), &v))
				if swapped && !reflect.DeepEqual(move, must(b.Move(t.Context(), new(other.View(g.Turn()))))) {
					t.Fatalf("%s decides otherwise in\n%+v\nthan in\n%+v", level, other.Record(), g.Record())
				}
			}
			if swapped {
				compared++
			}
			if err := g.Apply(move); err != nil {
				t.Fatal(err)
			}
		}
	}
	if compared < 50 {
		t.Errorf("only %d decisions were compared", compared)
	}
}

func TestExpertMovesLegallyAmongOddPlayers(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	expert := bot.Bot{Level: bot.Expert, MoveTime: 2 * time.Millisecond, Threads: 2}
	for deal := range 80 {
		options := must(game.Preset(game.Presets()[deal%4])).Options()
		options.Deck = 32 - 8*(deal/4%2)
		for g := game.Shuffle(must(game.NewRules(options)), rng); !g.Phase().Ended(); {
			v := g.View(g.Turn())
			move := randomMove(&v, rng)
			if g.Phase() == game.PhaseAuction && deal%3 == 0 {
				move = game.Move{Call: game.Pass}
			} else if g.Turn()%2 == 0 {
				move = must(expert.Move(t.Context(), &v))
			}
			if err := g.Apply(move); err != nil {
				t.Fatalf("%v in %+v", err, g.Record())
			}
		}
	}
}

func TestEveryLevelLaysDownASie(t *testing.T) {
	for _, level := range bot.Levels() {
		g := must(game.New(game.Rules{}, [4][]game.Card{3: cards("EO GO HO SO EU GU HU SU")}))
		for !g.Phase().Ended() {
			move := game.Move{Call: game.Pass}
			if g.Turn() == 3 {
				move = must(bot.Bot{Level: level}.Move(t.Context(), new(g.View(3))))
			}
			if err := g.Apply(move); err != nil {
				t.Fatal(err)
			}
		}
		if c, _ := g.Contract(); c.Kind != game.Sie {
			t.Errorf("%s names %v", level, c)
		}
	}
}

func BenchmarkClubMove(b *testing.B) {
	rng, moves := rand.New(rand.NewPCG(1, 1)), 0
	for b.Loop() {
		for g := game.Shuffle(game.Rules{}, rng); !g.Phase().Ended(); moves++ {
			if err := g.Apply(must(bot.Bot{Level: bot.Club}.Move(b.Context(), new(g.View(g.Turn()))))); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(moves), "µs/move")
}
