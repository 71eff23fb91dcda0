// Package puzzle holds the puzzles that ship with the program. The command in tools/mine writes them.
package puzzle

import (
	_ "embed" // for the puzzles
	"fmt"
	"hash/fnv"
	"sync"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/coach/review"
)

// Puzzle is a game that stops where the seat on turn has one clearly best card or bid.
type Puzzle struct {
	// ID comes from the game, so that a browser's memory of solved puzzles outlives a new set.
	ID   string      `json:"id,omitempty"`
	Game game.Record `json:"game"`
	Seat int         `json:"seat"`
	review.Solution
}

// Entry is a puzzle as it is stored, without its reason.
type Entry struct {
	ID string
	// Deal is the number from which [Deal] makes the hands, or 0 where they are spelt out.
	Deal uint64
	Game game.Game
	review.Solution
}

//go:embed puzzles.txt
var shipped string

// All returns the shipped puzzles.
var All = sync.OnceValues(func() ([]Entry, error) { return Parse(shipped) })

func idOf(g *game.Game) string {
	r, hash := g.Record(), fnv.New32a()
	_, _ = fmt.Fprintf(hash, "%v %v", r.Hands, r.Plays)
	return fmt.Sprintf("%08x", hash.Sum32())
}

// Puzzle words the reason. It fails if the answer has lost it since it was mined.
func (e *Entry) Puzzle() (Puzzle, error) {
	p := Puzzle{e.ID, e.Game.Record(), e.Game.Turn(), e.Solution}
	v := e.Game.View(p.Seat)
	var options []policy.Option
	for _, c := range e.Choices {
		o := policy.Option{Cards: game.SetOf(c.Cards...), Call: c.Call}
		if c.Contract.Kind != "" {
			o = policy.OptionFor(&v, c.Contract)
		}
		options = append(options, o)
	}
	posed := review.Pose(&v, &options[0], options[1:])
	if posed == nil {
		return p, fmt.Errorf("puzzle %s has no reason of its own", e.ID)
	}
	p.Reason = posed.Reason
	return p, nil
}
