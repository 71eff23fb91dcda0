// Schafkopf serves the card game in the browser, and offers its engine on the command line.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// The exit codes besides 0.
const (
	exitFailed = 1
	exitUsage  = 2
)

// version is set by a release's linker.
var version string

func main() {
	restore := prepareConsole()
	code := run(context.Background(), rootCommand())
	restore(code)
	os.Exit(code)
}

// failure is an error of a command's work. Any other is about its command line.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// usageError is a fault of the command line that shows only once the work has begun.
type usageError struct{ error }

func run(ctx context.Context, root *cobra.Command) int {
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	// An error may quote a file or an argument. Only its own lines and indents reach the terminal as they are.
	for line := range strings.SplitSeq("schafkopf: "+strings.TrimSpace(err.Error()), "\n") {
		cmd.PrintErrln(terminalSafe(strings.ReplaceAll(line, "\t", "  ")))
	}
	if _, failed := errors.AsType[failure](err); failed {
		return exitFailed
	}
	cmd.PrintErrf("See %s --help\n", cmd.CommandPath())
	return exitUsage
}

// rootCommand is serve under the program's name, with the other commands below it.
func rootCommand() *cobra.Command {
	root := serveCommand()
	root.Use, root.Version, root.Args = "schafkopf", versionText(), nil
	root.Short = "Learn and play Schafkopf, the Bavarian card game"
	root.Long = fmt.Sprintf(`%s.
Without a command, it serves the table, prints its address and opens the browser.

Results go to standard output and messages to standard error. The exit code is
0 for success, %d if the work failed, and %d for a wrong command line.`, root.Short, exitFailed, exitUsage)
	root.Example = "  schafkopf                   # play in the browser\n" +
		"  schafkopf play              # play in the terminal\n" +
		"  schafkopf review game.txt   # see what was a mistake\n" +
		"  source <(schafkopf completion bash)"
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(
		serveCommand(), playCommand(), reviewCommand(), adviseCommand(), importCommand(), solveCommand(),
		engineCommand(), arenaCommand(), sitCommand(), benchCommand(), backupCommand(), keeperCommand(), removeCommand(),
	)
	for _, cmd := range append(root.Commands(), root) {
		work := cmd.RunE
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			err := work(cmd, args)
			if _, usage := errors.AsType[usageError](err); err == nil || usage {
				return err
			}
			return failure{err}
		}
	}
	// Cobra only checks the arguments of a command that runs.
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.RunE = func(*cobra.Command, []string) error { return errors.New("name a shell: bash, zsh, fish or powershell") }
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args, help.Example = knownTopic, "  schafkopf help play"
	return root
}

func knownTopic(help *cobra.Command, words []string) error {
	topic, rest, err := help.Root().Find(words)
	if err != nil {
		return err
	}
	return cobra.NoArgs(topic, rest)
}

func versionText() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}
