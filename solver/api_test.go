package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"schafkopf/game"
	"schafkopf/record"
	"schafkopf/solver"
)

// errorsOf asks all four questions.
func errorsOf(ctx context.Context, s *solver.Solver, g *game.Game) (errs [4]error) {
	_, errs[0] = s.Values(ctx, g)
	_, errs[1] = s.Reaches(ctx, g, game.SideDeclaring, game.PointsToWin)
	_, errs[2] = s.TakesAll(ctx, g, game.SideDefending)
	_, errs[3] = s.Line(ctx, g)
	return errs
}

func TestRefusals(t *testing.T) {
	s, rng, wirtshaus := solver.New(), rand.New(rand.NewPCG(1, 1)), must(game.Preset("wirtshaus"))
	ramsch := game.Shuffle(wirtshaus, rng)
	passWhile(&ramsch, game.PhaseKnock, game.PhaseAuction)
	over := ending(declared(wirtshaus, game.Solo, false), rng, 1)
	play(&over, over.Cards().At(0))
	hidden := new(exampleGame()).Record()
	hidden.Hands[1], hidden.Hands[3] = nil, nil
	sie := game.Contract{Kind: game.Sie}
	sieHands := dealWith(game.Rules{}, rng, 0, sie.Order().Sort(game.Ober.Cards()|game.Unter.Cards()))

	for name, c := range map[string]struct {
		g    game.Game
		want error
	}{
		"auction":      {game.Shuffle(game.Rules{}, rng), solver.ErrNotInPlay},
		"over":         {over, solver.ErrNotInPlay},
		"Sie":          {must(game.Replay(game.Record{Hands: sieHands, Contract: &sie})), solver.ErrNotInPlay},
		"Ramsch":       {ramsch, solver.ErrNoSides},
		"hidden hands": {must(game.Replay(hidden)), solver.ErrHandUnknown},
	} {
		for i, err := range errorsOf(t.Context(), s, &c.g) {
			if !errors.Is(err, c.want) {
				t.Errorf("%s, question %d: got %v, want %v", name, i, err, c.want)
			}
		}
	}
	if _, err := s.Reaches(t.Context(), new(exampleGame()), game.SideUnknown, game.PointsToWin); err == nil {
		t.Error("Reaches answers for an unknown side")
	}
	if _, err := s.TakesAll(t.Context(), new(exampleGame()), game.SideUnknown); err == nil {
		t.Error("TakesAll answers for an unknown side")
	}
}

func TestReuseAllocatesNothing(t *testing.T) {
	s, rng, ctx := solver.New(), rand.New(rand.NewPCG(2, 2)), t.Context()
	var games []game.Game
	for _, deal := range allDealers() {
		games = append(games, ending(deal, rng, 18))
	}
	// The first run only warms up, so the counted one gets deals that the solver has not seen.
	batches := [][]game.Game{games[:1], games[1:]}
	allocations := testing.AllocsPerRun(1, func() {
		for i := range batches[0] {
			g := &batches[0][i]
			must(s.Values(ctx, g))
			must(s.Reaches(ctx, g, game.SideDeclaring, game.PointsToWin))
			must(s.TakesAll(ctx, g, game.SideDefending))
		}
		batches = batches[1:]
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// fuse is a context that is cancelled once it has been looked at so many times.
type fuse struct {
	context.Context
	cancel context.CancelFunc
	looks  int
}

func (f *fuse) Err() error {
	if f.looks--; f.looks < 0 {
		f.cancel()
	}
	return f.Context.Err()
}

func TestAnswersStayExactAfterCancelling(t *testing.T) {
	s, undisturbed, rng := solver.New(), solver.New(), rand.New(rand.NewPCG(3, 3))
	for range 4 {
		g := declared(game.Rules{}, game.Rufspiel, false)(rng)
		for _, looks := range []int{0, 1, 3, 10, 30} {
			ctx, cancel := context.WithCancel(t.Context())
			if _, err := s.Values(&fuse{ctx, cancel, looks}, &g); !errors.Is(err, context.Canceled) {
				t.Fatalf("cancelled after %d looks: got %v", looks, err)
			}
			for i, err := range errorsOf(ctx, s, &g) {
				if !errors.Is(err, context.Canceled) {
					t.Fatalf("question %d: got %v", i, err)
				}
			}
		}
		if got, want := must(s.Values(t.Context(), &g)), must(undisturbed.Values(t.Context(), &g)); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestLineBreaksAToutWithATrickWithoutPoints(t *testing.T) {
	// The declarer takes all 120 points whatever is played, but a defender who keeps G9 takes G7.
	g := must(game.Replay(must(record.Parse(`
		Hand 1: EO GO HO EA H7 SO G7 GA
		Hand 2: SU G9 HA G8 E8 GU SA HU
		Hand 3: EU EZ S8 H8 SZ E9 HZ GK
		Hand 4: EK S9 S7 HK GZ SK E7 H9
		Contract: Herz-Solo Tout by 1
		Tricks: GA G8 GK GZ HO GU HZ HK SO SU EU H9 GO HU H8 SK EO HA SZ S9 EA E8 EZ EK`))))
	for _, c := range must(solver.New().Line(t.Context(), &g)) {
		play(&g, c)
	}
	if result, over := g.Result(); !over || result.Won {
		t.Errorf("the line ends in %+v", result)
	}
}
