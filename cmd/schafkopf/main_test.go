package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// runCommand returns standard output and standard error as one text.
func runCommand(t *testing.T, stdin string, args ...string) (output string, err error) {
	t.Helper()
	var out strings.Builder
	cmd := rootCommand()
	cmd.SetArgs(args)
	cmd.SetIn(strings.NewReader(stdin))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	err = cmd.ExecuteContext(t.Context())
	return out.String(), err
}

func TestExitCodesAndStreams(t *testing.T) {
	for args, want := range map[string]int{
		"--version":                0,
		"play --help":              0,
		"completion zsh":           0,
		"import missing.txt":       exitFailed,
		"completion foo":           exitUsage,
		"help":                     0,
		"help completion zsh":      0,
		"help nope":                exitUsage,
		"help play nope":           exitUsage,
		"--addr 9000":              exitUsage,
		"--addr=":                  exitUsage,
		"--addr 127.0.0.1:99999":   exitUsage,
		"--addr 127.0.0.1:nope":    exitUsage,
		"--addr 127.0.0.256:80":    exitUsage,
		"--addr http://localhost":  exitUsage,
		"--metrics-addr 9100":      exitUsage,
		"--lan --addr localhost:0": exitUsage,
		"--domain karten.test --acme-directory nope":                                   exitUsage,
		"--domain karten.test --acme-directory https://127.0.0.1:1 --redirect-addr 80": exitUsage,
		"--addr 127.0.0.1:0 --db postgres://anna:a/b@127.0.0.1:1/games":                exitUsage,
		"--addr 127.0.0.1:0 --db postgress://127.0.0.1:1/games":                        exitUsage,
		"keeper round --db host='open":                                                 exitUsage,
		"plya":                                                                         exitUsage,
		"import":                                                                       exitUsage,
		"engine --level master":                                                        exitUsage,
		"serve --lan --domain x":                                                       exitUsage,
	} {
		var stdout, stderr strings.Builder
		cmd := program(t, strings.Fields(args)...)
		cmd.Stdout, cmd.Stderr = &stdout, &stderr
		_ = cmd.Run()
		if got := cmd.ProcessState.ExitCode(); got != want || (stdout.Len() > 0) != (want == 0) || (stderr.Len() > 0) == (want == 0) {
			t.Errorf("%s: exit code %d, output %q, messages %q", args, got, stdout.String(), stderr.String())
		}
	}
}

func TestMessagesSpellOutControlCharacters(t *testing.T) {
	const hostile = "\x1b[2J\a\u009b\u202e"
	rules := filepath.Join(t.TempDir(), "rules.toml")
	if err := os.WriteFile(rules, []byte(`"\u001b[2J" = 1`+"\n"+`"\u001b[2J" = 2`), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{
		{"play", "--rules", rules}, {"--" + hostile}, {"import", hostile}, {"help", hostile},
		{"play", "--save", filepath.Join(hostile, "deals.txt")},
	} {
		cmd := program(t, args...)
		out, _ := cmd.CombinedOutput()
		if strings.ContainsAny(string(out), "\x1b\a\u009b\u202e") || !strings.Contains(string(out), `\x1b`) {
			t.Errorf("%q prints %q", args, out)
		}
	}
}

func TestEachCommandHasAnExampleAndEachFlagOneType(t *testing.T) {
	types := map[string]string{}
	for _, cmd := range rootCommand().Commands() {
		if !strings.Contains(cmd.Example, "schafkopf "+cmd.Name()) && cmd.Name() != "completion" {
			t.Errorf("%s has no example", cmd.Name())
		}
		for _, name := range []string{"rules", "level", "language", "seed", "deals", "threads", "movetime", "json", "db"} {
			if flag := cmd.Flag(name); flag != nil {
				if known, ok := types[name]; ok && known != flag.Value.Type() {
					t.Errorf("--%s of %s is no %s", name, cmd.Name(), known)
				}
				types[name] = flag.Value.Type()
			}
		}
	}
	if out, _ := runCommand(t, "", "__complete", "play", "--rules", ""); !strings.Contains(out, "wirtshaus\n") {
		t.Errorf("completion offers %q", out)
	}
}

func TestPlayThroughAPipeSavesTheSameDealForASeed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "deals.txt")
	for range 2 {
		if out, err := runCommand(t, strings.Repeat("1\n", 200), "play", "--seed", "7", "--language", "nb", "--save", path); err != nil || !strings.Contains(out, "Stikk 8") {
			t.Fatal(out, err)
		}
	}
	saved, _ := os.ReadFile(path)
	if out, err := runCommand(t, string(saved), "import", "-"); err != nil || !strings.Contains(out, "2 games imported") || string(saved[:len(saved)/2]) != string(saved[len(saved)/2:]) {
		t.Errorf("%v\n%s", err, saved)
	}
}
