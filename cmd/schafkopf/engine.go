package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/engine"
)

const defaultMoveTime = 300 * time.Millisecond

func engineCommand() *cobra.Command {
	var player bot.Bot
	var level string
	var rules game.Rules
	cmd := &cobra.Command{
		Use:   "engine",
		Short: "Answer questions about games, one JSON line each",
		Long: `Reads one JSON request a line from standard input, and writes one reply a line.
"state" gives the phase, the legal moves, the tricks and the result of a game;
"move" gives a bot's move for the seat on turn. docs/protocol.md has the formats.`,
		Example: `  echo '{"op":"move","game":{"hands":[["EO","GO","HU","HA","H9","E9","GA","S7"],null,null,null]}}' | schafkopf engine`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if player.Level, err = bot.ParseLevel(level); err != nil {
				return err
			}
			if player.MoveTime < 0 {
				return fmt.Errorf("--movetime cannot be negative, but is %v", player.MoveTime)
			}
			if cmd.Flags().Changed("seed") && !cmd.Flags().Changed("movetime") {
				player.MoveTime = 0
			}
			err = engine.Engine{Player: player, Rules: rules}.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
			if errors.Is(err, context.Canceled) {
				return nil
			}
			return err
		},
	}
	cmd.Flags().StringVar(&level, "level", "club", fmt.Sprintf("the bot's level, one of %v", bot.Levels()))
	cmd.Flags().DurationVar(&player.MoveTime, "movetime", defaultMoveTime, "the expert's time for a move; 0 is a fixed amount of work")
	cmd.Flags().Uint64Var(&player.Seed, "seed", 0, "seed of the bot's choices; without --movetime, a seed repeats its moves")
	addRulesFlag(cmd, &rules, "of games that name none")
	return cmd
}
