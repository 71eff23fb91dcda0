package drill

import (
	"context"
	"math/rand/v2"
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/fault"
)

// MaxTricks leaves a card in each hand.
const MaxTricks = 7

// Count is what a seat should have counted.
type Count struct {
	// Trumps are all that the game has: the Fallen, those Held, and those Out in the other hands.
	Trumps int `json:"trumps"`
	Fallen int `json:"fallen"`
	Held   int `json:"held"`
	Out    int `json:"out"`
	// Tricks are the points of each trick that the seat's side has taken, and Points their sum.
	Tricks []int `json:"tricks"`
	Points int   `json:"points"`
}

// CountOf counts for a seat that knows the sides.
func CountOf(v *game.View) Count {
	trumps, sides := v.Order().Trumps()&v.Rules().Deck(), v.Sides()
	c := Count{Trumps: trumps.Len(), Held: (trumps & v.Hand()).Len(), Out: (trumps & v.Unseen()).Len(), Tricks: []int{}}
	c.Fallen = c.Trumps - c.Held - c.Out
	for _, t := range v.Tricks() {
		if sides[t.Winner] == sides[v.Seat()] {
			c.Tricks, c.Points = append(c.Tricks, t.Points), c.Points+t.Points
		}
	}
	return c
}

// NewCounting returns a basic game as it stands at the first lead and after each of some tricks, and a seat that knows
// by then who plays with whom.
func NewCounting(ctx context.Context, tricks int, seed uint64) (stages []game.Game, seat int, err error) {
	if tricks < 1 || tricks > MaxTricks {
		return nil, 0, fault.New(fault.Invalid, "bad_tricks", "tricks must be from 1 to %d, not %d", MaxTricks, tricks)
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	for range maxShuffles {
		g := game.Shuffle(game.Rules{}, rng)
		stages, seat = nil, rng.IntN(4)
		for trick := 0; trick <= tricks && err == nil; trick++ {
			err = playUntil(ctx, &g, func() bool { return g.Phase() == game.PhasePlay && g.NumPlays() == 4*trick })
			stages = append(stages, g)
		}
		v := g.View(seat)
		if sides := v.Sides(); err != nil || !g.Phase().Ended() && !slices.Contains(sides[:], game.SideUnknown) {
			return stages, seat, err
		}
	}
	return nil, 0, errNoDrill
}

// playUntil lets club players move in all seats, at most to the deal's end.
func playUntil(ctx context.Context, g *game.Game, done func() bool) error {
	for !g.Phase().Ended() && !done() {
		m, err := bot.Bot{Level: bot.Club}.Move(ctx, new(g.View(g.Turn())))
		if err == nil {
			err = g.Apply(m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
