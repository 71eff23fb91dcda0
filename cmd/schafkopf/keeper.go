package main

import (
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path"

	"github.com/spf13/cobra"

	"schafkopf/internal/app"
	"schafkopf/internal/store"
)

func keeperCommand() *cobra.Command {
	var db databaseFlag
	var revoke bool
	cmd := &cobra.Command{
		Use:   "keeper ROUND",
		Short: "Issue a new keeper's link for a round that has lost its own",
		Long: "Issue a new keeper's link for a round that has lost its own, even while it is being served.\n" +
			"ROUND is the link to its sheet or table, or only its id.",
		Example: "  schafkopf keeper https://karten.example.org/sheet/4fq7… --db games.db",
		Args:    cobra.ExactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return issuePen(cmd, &db, args[0], revoke) },
	}
	db.add(cmd, "SQLite `FILE` or postgres:// URL that keeps the games")
	cmd.Flags().BoolVar(&revoke, "revoke", false, "take the pen from all present keepers")
	return cmd
}

// openBesideServer opens a database that must exist, and that a server may be using.
func (f *databaseFlag) openBesideServer(cmd *cobra.Command) (*store.Store, error) {
	if _, err := os.Stat(f.location()); err != nil && store.IsFile(f.location()) {
		return nil, fmt.Errorf("%w\nName the server's database with --db", err)
	}
	return f.advise(store.Open(cmd.Context(), f.location(), slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))))
}

func issuePen(cmd *cobra.Command, flag *databaseFlag, round string, revoke bool) error {
	link, err := url.Parse(round)
	if err != nil {
		return fmt.Errorf("%.100q is neither a round's link nor its id", round)
	}
	db, err := flag.openBesideServer(cmd)
	if err != nil {
		return err
	}
	defer db.Close()
	a := app.New(app.Config{Store: db})
	defer a.Close()
	pen, err := a.IssuePen(cmd.Context(), app.PenRequest{RoundRequest: app.RoundRequest{Sheet: path.Base(link.Path)}, Pass: revoke})
	if err != nil {
		return fmt.Errorf("%w\nCheck the link, and that --db names the server's database", err)
	}
	if link.Host == "" {
		fmt.Fprintln(cmd.ErrOrStderr(), "Put the server's address before this:")
	}
	fmt.Fprintln(cmd.OutOrStdout(), &url.URL{Scheme: link.Scheme, Host: link.Host, Path: "/sheet/" + pen.Sheet, Fragment: pen.Token})
	return nil
}
