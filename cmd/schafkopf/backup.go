package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"schafkopf/internal/store"
)

func backupCommand() *cobra.Command {
	var db databaseFlag
	cmd := &cobra.Command{
		Use:     "backup FILE",
		Short:   "Copy the games to a new file, even while they are being served",
		Long:    "Copy the games to a new file, even while they are being served.\nThe copy is a database like any other: to restore it, serve it with --db FILE.",
		Example: "  schafkopf backup monday.db --db games.db",
		Args:    cobra.ExactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return backup(cmd, db.location(), args[0]) },
	}
	db.add(cmd, "SQLite `FILE` to copy")
	return cmd
}

func backup(cmd *cobra.Command, source, target string) error {
	if !store.IsFile(source) || !store.IsFile(target) {
		return errors.New("backup copies SQLite files only\nFor PostgreSQL, use pg_dump --format=custom --file=FILE DATABASE")
	}
	// An interrupted backup gets to remove its partial copy.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	err := store.Backup(ctx, source, target)
	source, target = terminalSafe(source), terminalSafe(target)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and a backup never overwrites\nChoose a new name", target)
	}
	if err != nil {
		return fmt.Errorf("cannot copy %s to %s: %w\nCheck that --db names the server's database, and that the copy's folder exists and has room", source, target, err)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Copied %s to %s\n", source, target)
	return nil
}
