package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/terminal/arena"
)

const maxArenaThreads = 1024

func arenaCommand() *cobra.Command {
	var match arena.Match
	var moveTime time.Duration
	var asJSON bool
	var savePath string
	cmd := &cobra.Command{
		Use:   "arena A B",
		Short: "Measure two players against each other in a duplicate match",
		Long: fmt.Sprintf(`Plays every deal twice, with the seats swapped, and gives A's gain per seat and game.
A player is a level %v, "thumb" for the rules of thumb, two of those
as BIDDER/PLAYER, or the command line of an engine. Ctrl-C prints the result so far.
docs/arena.md explains the figures.`, bot.Levels()),
		Example: `  schafkopf arena club beginner --rules wirtshaus
  schafkopf arena club thumb/club --bidding
  schafkopf arena "python3 mybot.py" club --deals 200 --save games.jsonl`,
		Args:      cobra.ExactArgs(2),
		ValidArgs: []string{string(bot.Beginner), string(bot.Club), string(bot.Expert), "thumb"},
		PreRunE: func(_ *cobra.Command, names []string) (err error) {
			if match.Only != "" && !slices.ContainsFunc(match.Rules.PriceList(), func(p game.ListedPrice) bool { return string(p.Call) == match.Only }) {
				return fmt.Errorf("--contract: these rules have no %.30q", match.Only)
			}
			for i := 0; i < len(names) && err == nil; i++ {
				match.Players[i], err = arena.ParsePlayer(names[i], match.Seed, moveTime)
			}
			return err
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			report, err := runAndSave(cmd, match, savePath)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
			}
			_, err = io.WriteString(cmd.OutOrStdout(), matchText(report))
			return err
		},
	}
	addCountFlag(cmd, &match.Deals, "deals", 1000, 1, unlimited, "play `N` deals, each twice")
	addCountFlag(cmd, &match.Threads, "threads", runtime.GOMAXPROCS(0), 1, maxArenaThreads, "play `N` deals at once")
	addSeedFlag(cmd, &match.Seed, 1, "the deals and the levels' choices")
	addMoveTimeFlag(cmd, &moveTime, 0)
	cmd.Flags().BoolVar(&match.Bidding, "bidding", false, "let the players knock and bid, instead of the rules of thumb")
	cmd.Flags().StringVar(&match.Only, "contract", "", "play only the deals that come to this `contract`, such as bettel or solo-tout")
	cmd.MarkFlagsMutuallyExclusive("bidding", "contract")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	cmd.Flags().StringVar(&savePath, "save", "", "write the games to a new `FILE`, which review and import read")
	addRulesFlag(cmd, &match.Rules, "of the match")
	return cmd
}

// runAndSave leaves no empty file, which would stand in the way of the next attempt.
func runAndSave(cmd *cobra.Command, match arena.Match, path string) (arena.Report, error) {
	if path == "" {
		return runMatch(cmd, match)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, os.ErrExist) {
		return arena.Report{}, fmt.Errorf("--save: %s exists already: remove it, or name another file", path)
	} else if err != nil {
		return arena.Report{}, fmt.Errorf("--save: %w", err)
	}
	match.Save = file
	report, err := runMatch(cmd, match)
	err = errors.Join(err, file.Close())
	if info, statErr := os.Stat(path); statErr == nil && info.Size() == 0 {
		err = errors.Join(err, os.Remove(path))
	}
	return report, err
}

func runMatch(cmd *cobra.Command, match arena.Match) (arena.Report, error) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A bar that cannot be drawn must not stop the match.
	bar := progressbar.NewOptions(match.Deals,
		progressbar.OptionSetWriter(cmd.ErrOrStderr()),
		progressbar.OptionSetDescription("Playing"),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
	onTerminal := isTerminal(cmd.ErrOrStderr())
	if onTerminal {
		match.Progress = func() { _ = bar.Add(1) }
	}
	report, err := match.Run(ctx)
	if onTerminal {
		_ = bar.Clear()
	}
	if err == nil && report.Deals < match.Deals {
		cmd.PrintErrf("Stopped after %d of %d deals.\n", report.Deals, match.Deals)
	}
	return report, err
}

func matchText(r arena.Report) string {
	var text strings.Builder
	for i, name := range r.Players {
		fmt.Fprintf(&text, "%c: %q, %.3f ms a move\n", 'A'+i, name, r.MoveMillis[i])
	}
	bidding := "by rules of thumb"
	if r.Bidding {
		bidding = "by the players"
	}
	fmt.Fprintf(&text, "Deals: %d, each played twice. Seed %d, bidding %s.\n", r.Deals, r.Seed, bidding)
	if r.Deals == 0 {
		return text.String()
	}
	fmt.Fprintf(&text, "\nA gains %+.2f per seat and game", r.Gain)
	if r.StandardError != nil {
		fmt.Fprintf(&text, " (standard error %.2f, 95%% interval %+.2f to %+.2f)", *r.StandardError, r.Interval[0], r.Interval[1])
	}
	const cells = "%13s%6s%9s"
	fmt.Fprintf(&text, ".\n\n%-14s"+cells+cells, "Contract", "A declared", "won", "payout", "B declared", "won", "payout")
	for _, row := range r.Contracts {
		fmt.Fprintf(&text, "\n%-14s", row.Contract)
		for _, d := range row.Players {
			if d.Games == 0 {
				fmt.Fprintf(&text, cells, "0", "-", "-")
			} else {
				fmt.Fprintf(&text, "%13d%5.0f%%%+9.1f", d.Games, 100*float64(d.Won)/float64(d.Games), d.MeanPayout)
			}
		}
	}
	fmt.Fprintf(&text, "\n\nThrown in: %.1f%% of the deals.\n", 100*r.ThrownIn)
	return text.String()
}
