package main

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/terminal/engine"
)

const defaultMoveTime = 300 * time.Millisecond

func engineCommand() *cobra.Command {
	var player bot.Bot
	var rules game.Rules
	cmd := &cobra.Command{
		Use:   "engine",
		Short: "Answer questions about games, one JSON line each",
		Long: `Reads one JSON request a line from standard input, and writes one reply a line.
"state" gives the phase, the legal moves, the tricks and the result of a game;
"move" gives a bot's move for the seat on turn, and "advise" ranks all its moves.
docs/protocol.md has the formats.`,
		Example: `  echo '{"op":"move","game":{"hands":[["EO","GO","HU","HA","H9","E9","GA","S7"],null,null,null]}}' | schafkopf engine`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if cmd.Flags().Changed("seed") && !cmd.Flags().Changed("movetime") {
				player.MoveTime = 0
			}
			e := engine.Engine{Player: player, Rules: rules, Seed: player.Seed}
			if cmd.Flags().Changed("movetime") {
				e.AdviceTime = player.MoveTime
			}
			err = e.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
			if errors.Is(err, context.Canceled) {
				return nil
			}
			return err
		},
	}
	addLevelFlag(cmd, &player.Level)
	addMoveTimeFlag(cmd, &player.MoveTime, defaultMoveTime)
	addSeedFlag(cmd, &player.Seed, 0, "the bot's choices, unless --movetime is given")
	addRulesFlag(cmd, &rules, "of games that name none")
	return cmd
}
