package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"
)

// prepareConsole lets a double click start the server, and makes the console obey escape codes.
func prepareConsole() (restore func(exitCode int)) {
	cobra.MousetrapHelpText = ""
	var undo []func()
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		console := windows.Handle(stream.Fd())
		var mode uint32
		if windows.GetConsoleMode(console, &mode) == nil {
			// A console that refuses shows the codes as text, which is no reason to stop.
			_ = windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
			undo = append(undo, func() { _ = windows.SetConsoleMode(console, mode) })
		}
	}
	return func(exitCode int) {
		// The window that a double click opened would close over the error.
		if exitCode != 0 && mousetrap.StartedByExplorer() {
			fmt.Fprintln(os.Stderr, "Press Enter to close this window.")
			bufio.NewScanner(os.Stdin).Scan()
		}
		// Both streams may be one console, whose first mode must come back last.
		for _, step := range slices.Backward(undo) {
			step()
		}
	}
}
