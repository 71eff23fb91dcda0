package arena

import (
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/terminal/engine"
)

type mover func(context.Context, *game.View) (game.Move, error)

// Player is one party to a match.
type Player struct {
	name string
	// start is called once for each thread.
	start func() (move mover, stop func(), err error)
}

// ParsePlayer reads a level, "thumb", two of those as BIDDER/PLAYER, or an
// engine's command line. The seed and the move time are for the levels.
func ParsePlayer(name string, seed uint64, moveTime time.Duration) (Player, error) {
	bidderName, playerName, split := strings.Cut(name, "/")
	if !split {
		playerName = bidderName
	}
	bidder, player := builtIn(bidderName, seed, moveTime), builtIn(playerName, seed, moveTime)
	if bidder != nil && player != nil {
		return inProcess(name, func(ctx context.Context, v *game.View) (game.Move, error) {
			if v.Phase() == game.PhasePlay {
				return player(ctx, v)
			}
			return bidder(ctx, v)
		}), nil
	}
	if words := strings.Fields(name); len(words) > 0 {
		if _, err := exec.LookPath(words[0]); err == nil {
			return outside(name, words, engine.MoveTimeout), nil
		}
	}
	return Player{}, fmt.Errorf("%.200q is no player: give one of %v, thumb, two of those as BIDDER/PLAYER, or a program that can be run",
		name, bot.Levels())
}

// builtIn returns nil for an unknown name.
func builtIn(name string, seed uint64, moveTime time.Duration) mover {
	if name == "thumb" {
		return func(_ context.Context, v *game.View) (game.Move, error) { return heuristic.Move(v), nil }
	}
	level, err := bot.ParseLevel(name)
	if err != nil {
		return nil
	}
	return bot.Bot{Level: level, Seed: seed, MoveTime: moveTime, Threads: 1}.Move
}

func inProcess(name string, move mover) Player {
	return Player{name, func() (mover, func(), error) { return move, func() {}, nil }}
}

func outside(name string, command []string, moveTimeout time.Duration) Player {
	return Player{name, func() (mover, func(), error) {
		p, err := engine.Start(command, moveTimeout)
		if err != nil {
			return nil, nil, err
		}
		return func(ctx context.Context, v *game.View) (game.Move, error) { return p.Move(ctx, v.Record(), v.State()) }, p.Stop, nil
	}}
}

// clock sums a player's thinking time.
type clock struct {
	moves int
	spent time.Duration
}

// takeTurn shows the mover the view of the seat on turn, and makes its move.
func (c *clock) takeTurn(ctx context.Context, move mover, g *game.Game) error {
	view, began := g.View(g.Turn()), time.Now()
	chosen, err := move(ctx, &view)
	c.moves, c.spent = c.moves+1, c.spent+time.Since(began)
	if err != nil {
		return err
	}
	if err := g.Apply(chosen); err != nil {
		text, _ := json.Marshal(chosen) // The refusal is clear enough without it.
		return fmt.Errorf("illegal move %s: %w", text, err)
	}
	return nil
}
