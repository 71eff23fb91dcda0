package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"schafkopf/internal/app"
)

func removeCommand() *cobra.Command {
	var db databaseFlag
	var undo bool
	cmd := &cobra.Command{
		Use:   "remove {name NAME | player NAME-OR-ID}",
		Short: "Remove a name or a player from the open tables and the leaderboard",
		Long: "Remove a name or a player from the open tables and the leaderboard, even while they are being served.\n" +
			"A name is replaced wherever strangers have seen it, and refused from then on. A player also loses his seat, and is barred.",
		Example: "  schafkopf remove name Grobian --db games.db\n  schafkopf remove player Grobian --db games.db",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 || args[0] != "name" && args[0] != "player" {
				return errors.New("write name or player, and then the name, in quotes if it has spaces")
			}
			return nil
		},
		ValidArgs: []string{"name", "player"},
		RunE: func(cmd *cobra.Command, args []string) error {
			store, err := db.openBesideServer(cmd)
			if err != nil {
				return err
			}
			defer store.Close()
			operator := app.Operator{App: app.New(app.Config{Store: store}), Index: store}
			defer operator.App.Close()
			switch {
			case undo:
				return allow(cmd, operator, args[0], args[1])
			case args[0] == "name":
				return removeName(cmd, operator, args[1])
			}
			return removePlayer(cmd, operator, args[1])
		},
	}
	db.add(cmd, "SQLite `FILE` or postgres:// URL that keeps the games")
	cmd.Flags().BoolVar(&undo, "undo", false, "allow the name, or the player of this id, again")
	return cmd
}

func removeName(cmd *cobra.Command, operator app.Operator, name string) error {
	done, err := operator.RemoveName(cmd.Context(), name)
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "The name %q is refused from now on. Tables changed: %d. Leaderboard entries removed: %d.\n", name, done.Tables, done.Entries)
	}
	return err
}

func removePlayer(cmd *cobra.Command, operator app.Operator, who string) error {
	found, err := operator.Find(cmd.Context(), who)
	switch {
	case err != nil:
		return err
	case len(found) == 0:
		return fmt.Errorf("nobody at an open table or on the leaderboard is called %.50q\nCheck that --db names the server's database", who)
	case len(found) > 1:
		return fmt.Errorf("%d players are called %.50q, so give the id of one:%s", len(found), who, describeStrangers(found))
	}
	done, err := operator.RemovePlayer(cmd.Context(), found[0].Player)
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "%q is barred. Tables changed: %d. Leaderboard entries removed: %d.\nTo let him back: schafkopf remove player %s --undo\n",
			found[0].Name, done.Tables, done.Entries, found[0].Player)
	}
	return err
}

func describeStrangers(all []app.Stranger) (lines string) {
	for _, s := range all {
		seen := "on the leaderboard"
		if s.At != 0 {
			seen = "at a table last used " + time.UnixMilli(s.At).Format(time.DateTime)
		}
		lines += fmt.Sprintf("\n\t%s  %q, %s", s.Player, s.Name, seen)
	}
	return lines
}

func allow(cmd *cobra.Command, operator app.Operator, kind, who string) error {
	lift, hint := operator.AllowName, ""
	if kind == "player" {
		lift, hint = operator.AllowPlayer, "\nGive the id that his removal printed"
	}
	if lifted, err := lift(cmd.Context(), who); err != nil {
		return err
	} else if !lifted {
		return fmt.Errorf("the %s %.50q has not been removed%s", kind, who, hint)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "The %s %q is allowed again.\n", kind, who)
	return nil
}
