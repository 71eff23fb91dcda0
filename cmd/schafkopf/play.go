package main

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"time"

	"github.com/spf13/cobra"

	"schafkopf/game"
	"schafkopf/internal/terminal"
)

const botPause = 500 * time.Millisecond

func playCommand() *cobra.Command {
	var match terminal.Match
	var savePath string
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play a deal against bots in the terminal",
		Long: `Plays against three bots. Press a choice's number, or type it as you would say it:
"eo", "Herz-Zehn", "der Alte", "weiter". ? gives a hint and q quits. Through a
pipe it reads one answer a line. Set NO_COLOR for suits without colour.`,
		Example: "  schafkopf play --language de --rules classic\n  schafkopf play --deals 4 --save evening.txt\n  yes 1 | schafkopf play --seed 7",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("seed") {
				match.Seed = rand.Uint64N(1_000_000_000)
			}
			match.Out, match.Messages = cmd.OutOrStdout(), cmd.ErrOrStderr()
			match.Colour = isTerminal(match.Out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
			match.Answers = terminal.Lines(cmd.InOrStdin())
			if in, ok := cmd.InOrStdin().(*os.File); ok && isTerminal(in) && isTerminal(match.Out) {
				match.Answers, match.Pause = terminal.Keyboard(in, match.Out), botPause
			}
			saved := io.Discard
			if savePath != "" {
				file, err := os.OpenFile(savePath, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
				if err != nil {
					return err
				}
				defer file.Close()
				saved = file
			}
			match.Finished = func(r game.Record) error { return writeNotation(saved, r) }
			if err := match.Play(cmd.Context()); !errors.Is(err, terminal.ErrQuit) {
				return err
			}
			return nil
		},
	}
	addCountFlag(cmd, &match.Deals, "deals", 1, 1, unlimited, "play `N` deals")
	addSeedFlag(cmd, &match.Seed, 0, "the deals and the bots' choices (default random)")
	cmd.Flags().StringVar(&savePath, "save", "", "add each finished deal to `FILE`, which review reads")
	addLevelFlag(cmd, &match.Level)
	addRulesFlag(cmd, &match.Rules, "of the game")
	addLanguageFlag(cmd, &match.Language)
	return cmd
}
