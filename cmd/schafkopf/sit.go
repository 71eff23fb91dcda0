package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"schafkopf/internal/round/ledger"
	"schafkopf/internal/terminal/engine"
	"schafkopf/internal/terminal/guest"
)

func sitCommand() *cobra.Command {
	g := guest.Guest{Patience: 5 * time.Minute}
	var command []string
	cmd := &cobra.Command{
		Use:   "sit URL COMMAND",
		Short: "Seat an engine at a live table",
		Long: `Takes a seat at the table with that link, and lets the engine play there until the
evening ends. COMMAND is an engine's command line, as in the arena. Ctrl-C leaves
the seat. docs/arena.md has more.`,
		Example: `  schafkopf sit http://127.0.0.1:8032/t/TABLE "python3 mybot.py" --name Robo
  schafkopf sit http://127.0.0.1:8032/t/TABLE "schafkopf engine --level expert"`,
		Args: cobra.ExactArgs(2),
		PreRunE: func(_ *cobra.Command, args []string) (err error) {
			if command = strings.Fields(args[1]); len(command) == 0 {
				return errors.New("give the command line of an engine")
			}
			if g.Name, err = ledger.CleanName(g.Name); err != nil {
				return fmt.Errorf("--name: %w", err)
			} else if _, err := ledger.CleanName(g.Name + ledger.BotMark); err != nil {
				return fmt.Errorf("--name: %w, with the mark%s", err, ledger.BotMark)
			} else if g.Name == "" {
				return errors.New("--name: give a name")
			}
			g.Link, err = guest.ParseLink(args[0])
			return err
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			context.AfterFunc(ctx, stop) // A second Ctrl-C does not wait for the server.
			process, err := engine.Start(command, engine.MoveTimeout)
			if err != nil {
				return err
			}
			defer process.Stop()
			g.Move = process.Move
			g.Result = func(line string) { fmt.Fprintln(cmd.OutOrStdout(), line) }
			g.Note = func(line string) { cmd.PrintErrln(terminalSafe(line)) }
			return g.Sit(ctx)
		},
	}
	cmd.Flags().StringVar(&g.Name, "name", "Engine", "the `NAME` that the table shows, followed by"+ledger.BotMark)
	addCountFlag(cmd, &g.Deals, "deals", 0, 0, unlimited, "leave after `N` deals; 0 stays until the evening ends")
	return cmd
}
