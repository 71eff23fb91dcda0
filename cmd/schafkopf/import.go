package main

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"schafkopf/game"
	"schafkopf/record"
)

func importCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Check recorded games and print them as text or JSON",
		Long: `Reads games in Schafkopf's notation, JSON, NetSchafkopf logs, openschafkopf's
notation and saved sauspiel.de pages, and tells them apart by content. The file
"-" is standard input. A bad game is named on standard error and skipped.
docs/import.md says what is kept of each format.`,
		Example: "  schafkopf import evening.txt saved-page.html\n  schafkopf import --json - < games.txt > games.jsonl",
		Args:    someFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if asJSON {
				return forEachGame(cmd, paths, "imported", writeSettled)
			}
			return forEachGame(cmd, paths, "imported", writeNotation)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, `print one line a game: {"game":…,"result":…}`)
	return cmd
}

func writeNotation(out io.Writer, r game.Record) error {
	_, err := io.WriteString(out, strings.TrimRight(record.Format(r), "\n")+"\n\n")
	return err
}

func writeSettled(out io.Writer, r game.Record) error {
	g, err := game.Replay(r)
	if err != nil {
		return err
	}
	line := struct {
		Game   game.Record  `json:"game"`
		Result *game.Result `json:"result,omitempty"`
	}{Game: r}
	if result, settled := g.Result(); settled {
		line.Result = &result
	}
	return json.NewEncoder(out).Encode(line)
}
