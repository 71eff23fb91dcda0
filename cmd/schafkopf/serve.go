package main

import (
	"fmt"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"schafkopf/internal/app"
	"schafkopf/internal/server"
	"schafkopf/web"
)

// gcPercent trades memory for rarer collections, which are what makes a move slow on a busy server.
const gcPercent = 200

func serveCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the table for the browser",
		Example: "  schafkopf serve --addr 127.0.0.1:9000 --db games.db\n" +
			"  schafkopf serve --lan\n" +
			"  schafkopf serve --public-url http://karten.example.org:8032\n" +
			"  schafkopf serve --domain karten.example.org",
		Args:    cobra.NoArgs,
		PreRunE: func(cmd *cobra.Command, _ []string) error { return flags.settle(cmd.Flags().Changed) },
		RunE:    func(cmd *cobra.Command, _ []string) error { return serve(cmd, &flags) },
	}
	flags.add(cmd)
	return cmd
}

func serve(cmd *cobra.Command, flags *serveFlags) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	log := flags.logger(cmd.ErrOrStderr())
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}

	// The ports come first, so that a second server started by mistake leaves the database alone.
	ports, err := listen(flags, log)
	if err != nil {
		return err
	}
	defer ports.close()
	at, err := flags.addresses(ports.public.Addr())
	if err != nil {
		return err
	}
	db, err := flags.db.open(ctx, log)
	if err != nil {
		return err
	}
	defer db.Close()
	tables := server.New(server.Config{
		Config: app.Config{Store: db, Cluster: db.Cluster(), Log: log, Rules: flags.rules, Retain: time.Duration(flags.retain), Address: at.public, Public: flags.publicConfig()},
		Page:   web.Files(), Limits: flags.limits, Proxies: flags.proxies,
	})
	defer tables.Close()

	if flags.domain == "" {
		ports.serve(ports.public, tables, nil)
	} else if err := serveDomain(ctx, flags, ports, tables); err != nil {
		return err
	}
	if ports.metrics != nil {
		metrics := http.NewServeMux()
		metrics.Handle("GET /metrics", tables.Metrics())
		ports.serve(ports.metrics, metrics, nil)
		at.greeting += fmt.Sprintf("Metrics are at http://%s/metrics\n", ports.metrics.Addr())
	}
	fmt.Fprint(cmd.OutOrStdout(), at.greeting)
	if !flags.noOpen && atDesktop(cmd.OutOrStdout()) {
		go openBrowser(at.own, log)
	}

	select {
	case err = <-ports.failed:
	case <-ctx.Done():
	}
	stop() // so that a second Ctrl-C ends the program at once
	ports.shutDown()
	return err
}
