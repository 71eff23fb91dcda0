package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"schafkopf/game"
	"schafkopf/internal/server"
	"schafkopf/internal/store"
	"schafkopf/web"
)

// shutdownGrace is short because a browser's spare connection, on which nothing
// was ever asked, uses it up. A move that is cut off is sent again by the page.
const shutdownGrace = time.Second

type serveFlags struct {
	addr, db string
	rules    game.Rules
}

func serveCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Serve the table for the browser",
		Example: "  schafkopf serve --addr 127.0.0.1:9000 --db games.db",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return serve(cmd, flags) },
	}
	cmd.Flags().StringVar(&flags.addr, "addr", "127.0.0.1:8032", "`HOST:PORT` to listen on; port 0 takes a free one")
	cmd.Flags().StringVar(&flags.db, "db", filepath.Join(xdg.DataHome, "schafkopf", "schafkopf.db"), "SQLite `FILE` that keeps the games")
	addRulesFlag(cmd, &flags.rules, "that the first screen offers")
	return cmd
}

func serve(cmd *cobra.Command, flags serveFlags) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	listener, err := net.Listen("tcp", flags.addr)
	if _, malformed := errors.AsType[*net.AddrError](err); malformed {
		return fmt.Errorf("%w\nGive the address as HOST:PORT, such as --addr 127.0.0.1:9000", err)
	}
	if err != nil {
		return fmt.Errorf("%w\nIf Schafkopf is running already, open http://%s; otherwise choose another address, such as --addr 127.0.0.1:0", err, flags.addr)
	}
	defer listener.Close()
	db, err := store.Open(ctx, flags.db)
	if errors.Is(err, store.ErrNewer) {
		return fmt.Errorf("cannot use the database %s: %w\nUpdate Schafkopf, or choose another file with --db FILE", flags.db, err)
	}
	if err != nil {
		return fmt.Errorf("cannot use the database %s: %w\nCheck that it is a Schafkopf database and that it and its folder are writable, or choose another with --db FILE", flags.db, err)
	}
	defer db.Close()

	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	tables := server.New(server.Config{Store: db, Page: web.Files(), Log: log, Rules: flags.rules})
	defer tables.Close()
	httpServer := &http.Server{
		Handler: tables, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	fmt.Fprintf(cmd.OutOrStdout(), "Schafkopf is ready at http://%s\n", listener.Addr())

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	stop() // so that a second Ctrl-C ends the program at once
	ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if err := httpServer.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return httpServer.Close()
}
