package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"schafkopf/internal/store"
)

const databaseVariable = "SCHAFKOPF_DB"

// databaseFlag is --db. The variable is not the flag's default, since --help would print its password.
type databaseFlag struct{ given string }

func (f *databaseFlag) add(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVar(&f.given, "db", "", fmt.Sprintf("%s (default $%s, or else %s)", usage, databaseVariable, defaultDatabase()))
}

func defaultDatabase() string { return filepath.Join(xdg.DataHome, "schafkopf", "schafkopf.db") }

func (f *databaseFlag) location() string {
	return cmp.Or(f.given, os.Getenv(databaseVariable), defaultDatabase())
}

// dataFolder is where the server keeps its other files.
func (f *databaseFlag) dataFolder() string {
	if !store.IsFile(f.location()) {
		return filepath.Dir(defaultDatabase())
	}
	return filepath.Dir(f.location())
}

// open is for the server.
func (f *databaseFlag) open(ctx context.Context, log *slog.Logger) (*store.Store, error) {
	return f.advise(store.OpenToServe(ctx, f.location(), log))
}

// advise adds to an error from opening the database what to do about it.
func (f *databaseFlag) advise(db *store.Store, err error) (*store.Store, error) {
	location := f.location()
	advice := "Check that it is a Schafkopf database and that it and its folder are writable, or choose another with --db FILE"
	switch {
	case err == nil:
		return db, nil
	case errors.Is(err, store.ErrNewer):
		advice = "Update Schafkopf, or choose another database with --db"
	case errors.Is(err, store.ErrServed):
		advice = "Stop that server, or choose another database with --db FILE. Several servers need PostgreSQL"
	case errors.Is(err, store.ErrScheme):
		advice = "Give --db or $" + databaseVariable + " a PostgreSQL URL or an SQLite file's path; if it is one, begin it with ./"
	case errors.Is(err, store.ErrMalformed):
		advice = "Check the URL in --db or $" + databaseVariable
	case store.IsPostgres(location):
		advice = "Check the URL in --db or $" + databaseVariable + ", that PostgreSQL is running, and that the database exists and belongs to the user"
	}
	err = fmt.Errorf("cannot use the database %s: %w\n%s", store.Redacted(location), err, advice)
	if errors.Is(err, store.ErrScheme) || errors.Is(err, store.ErrMalformed) {
		return nil, usageError{err}
	}
	return nil, err
}
