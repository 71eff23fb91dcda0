// Schafkopf serves the card game in the browser, and offers its engine on the command line.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func main() {
	if err := rootCommand().ExecuteContext(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "schafkopf:", err)
		os.Exit(1)
	}
}

// rootCommand is serve under the program's name, with the other commands below it.
func rootCommand() *cobra.Command {
	root := serveCommand()
	root.Use = "schafkopf"
	root.Short = "Learn and play Schafkopf, the Bavarian card game"
	root.Long = root.Short + ".\nWithout a command, it serves the table and prints its address."
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(serveCommand(), backupCommand(), engineCommand(), importCommand(), solveCommand(), reviewCommand(), benchCommand(), arenaCommand())
	return root
}
