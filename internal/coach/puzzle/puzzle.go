// Package puzzle holds the puzzles that ship with the program. The command in mine writes them.
package puzzle

import (
	"bytes"
	_ "embed" // for the puzzles
	"encoding/json"
	"fmt"
	"hash/fnv"
	"sync"

	"schafkopf/game"
	"schafkopf/internal/coach"
	"schafkopf/internal/coach/review"
)

// Puzzle is a game that stops where the seat on turn has one clearly best card.
type Puzzle struct {
	// ID comes from the game, so that a browser's memory of solved puzzles outlives a new set.
	ID   string      `json:"id,omitempty"`
	Game game.Record `json:"game"`
	Seat int         `json:"seat"`
	review.Solution
}

//go:embed puzzles.jsonl
var shipped []byte

// All returns the puzzles with their reasons.
var All = sync.OnceValues(func() (puzzles []Puzzle, err error) {
	for line := range bytes.Lines(shipped) {
		var p Puzzle
		if err := json.Unmarshal(line, &p); err != nil {
			return nil, err
		}
		g, err := game.Replay(p.Game)
		if err != nil {
			return nil, err
		}
		hash := fnv.New32a()
		_, _ = fmt.Fprintf(hash, "%v %v", p.Game.Hands, p.Game.Plays)
		p.ID, p.Reason = fmt.Sprintf("%08x", hash.Sum32()), coach.Explain(new(g.View(p.Seat)), p.Choices[0].Cards[0])
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
})
