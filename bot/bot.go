// Package bot holds computer players. Each decides from one seat's view, so
// none can see a hidden card.
package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"schafkopf/game"
	"schafkopf/internal/thumb"
)

// Level is a playing strength.
type Level string

// The levels.
const (
	// Beginner knows the conventions, but forgets cards and misjudges hands.
	Beginner Level = "beginner"
	// Club plays by the rules of thumb, and remembers every card.
	Club Level = "club"
)

// Levels returns the levels, weakest first.
func Levels() []Level { return []Level{Beginner, Club} }

// ParseLevel returns the level of that name.
func ParseLevel(name string) (Level, error) {
	if !slices.Contains(Levels(), Level(name)) {
		return "", fmt.Errorf("%.30q is no level: choose from %v", name, Levels())
	}
	return Level(name), nil
}

// Bot is a player. It has no state: its move is a function of the seed and the
// view, and one Bot may serve many tables at once.
type Bot struct {
	Level Level
	Seed  uint64
	// MoveTime bounds the time for a move. Beginner and Club answer at once.
	MoveTime time.Duration
}

// Move returns a legal move for the view's seat. It fails if the level is
// unknown, if ctx is done, or if the seat is not on turn with a known hand.
func (b Bot) Move(ctx context.Context, v *game.View) (game.Move, error) {
	if err := ctx.Err(); err != nil {
		return game.Move{}, err
	}
	switch {
	case v == nil || v.Phase().Ended():
		return game.Move{}, errors.New("no move is due: no deal is being played")
	case v.Seat() != v.Turn() || v.Hand() == 0:
		return game.Move{}, errors.New("a move needs the hand of the seat on turn")
	case b.Level == Beginner:
		return beginnerFlaws(b.Seed, v).Move(v), nil
	case b.Level == Club:
		return thumb.Move(v), nil
	}
	_, err := ParseLevel(string(b.Level))
	return game.Move{}, err
}
