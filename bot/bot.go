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
)

// Level is a playing strength.
type Level string

// The levels.
const (
	// Beginner knows the conventions, but forgets cards and misjudges hands.
	Beginner Level = "beginner"
	// Club plays at once, by a network that has learned from self-play, and counts endings out.
	Club Level = "club"
	// Expert searches: it tries its options in deals that explain the game so far.
	Expert Level = "expert"
)

// Levels returns the levels, weakest first.
func Levels() []Level { return []Level{Beginner, Club, Expert} }

// ParseLevel returns the level of that name.
func ParseLevel(name string) (Level, error) {
	if !slices.Contains(Levels(), Level(name)) {
		return "", fmt.Errorf("%.30q is no level: choose from %v", name, Levels())
	}
	return Level(name), nil
}

// Bot is a player. It has no state: without a MoveTime its move is a function of
// the seed and the view. One Bot may serve many tables at once.
type Bot struct {
	Level Level
	Seed  uint64
	// MoveTime bounds the time for a move. Beginner and Club need none: they answer in about a millisecond.
	// Without it, Expert does a fixed amount of work on one core.
	MoveTime time.Duration
	// Threads is how many cores Expert uses during its MoveTime; zero means all.
	Threads int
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
		return clubMove(ctx, v)
	case b.Level == Expert:
		return b.expertMove(ctx, v)
	}
	_, err := ParseLevel(string(b.Level))
	return game.Move{}, err
}
