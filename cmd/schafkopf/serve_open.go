package main

import (
	"io"
	"log/slog"
	"os"
	"runtime"
	"slices"

	"github.com/pkg/browser"
	"golang.org/x/term"
)

// atDesktop reports whether a person has started the program, and sits at this machine's screen.
// A service has no terminal. A double click on Windows or macOS opens one.
func atDesktop(out io.Writer) bool {
	anySet := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return os.Getenv(name) != "" })
	}
	file, isFile := out.(*os.File)
	terminal := isFile && term.IsTerminal(int(file.Fd()))
	remote := anySet("SSH_CONNECTION", "SSH_TTY")
	contained := os.Getpid() == 1 || anySet("container")
	// Without a display, xdg-open would start a text browser.
	display := runtime.GOOS == "windows" || runtime.GOOS == "darwin" || anySet("DISPLAY", "WAYLAND_DISPLAY")
	return terminal && display && !remote && !contained
}

// openBrowser may not return until the browser is closed.
func openBrowser(url string, log *slog.Logger) {
	browser.Stdout, browser.Stderr = nil, nil
	if err := browser.OpenURL(url); err != nil {
		log.Info("no browser could be started; open the address in yours", "reason", err)
	}
}
