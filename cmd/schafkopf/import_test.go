package main

import (
	"path/filepath"
	"strings"
	"testing"
)

const shownSie = `{"hands":[["EO","GO","HO","SO","EU","GU","HU","SU"],null,null,null],"contract":{"kind":"sie","declarer":0}}` + "\n"

func runImport(t *testing.T, stdin string, args ...string) (stdout, stderr string, err error) {
	t.Helper()
	var out, errOut strings.Builder
	cmd := rootCommand()
	cmd.SetArgs(append([]string{"import"}, args...))
	cmd.SetIn(strings.NewReader(stdin))
	cmd.SetOut(&out)
	cmd.SetErr(&errOut)
	err = cmd.ExecuteContext(t.Context())
	return out.String(), errOut.String(), err
}

func TestImportReadsWhatItPrints(t *testing.T) {
	text, _, err := runImport(t, shownSie+shownSie, "-")
	if err != nil {
		t.Fatal(err)
	}
	lines, summary, err := runImport(t, text, "--json", "-")
	if err != nil || strings.Count(lines, `"payout":[600,-200,-200,-200]`) != 2 || summary != "2 games imported, 0 skipped\n" {
		t.Errorf("%s%s%v", lines, summary, err)
	}
}

func TestImportNamesSkippedGames(t *testing.T) {
	_, stderr, err := runImport(t, shownSie+"{}\n", "-")
	if err != nil || !strings.Contains(stderr, "standard input: skipped game 2 (from line 2)") {
		t.Errorf("%s%v", stderr, err)
	}
	if _, _, err := runImport(t, "{}\n", "-"); err == nil {
		t.Error("no error although nothing was imported")
	}
}

func TestImportGoesOnAfterAMissingFile(t *testing.T) {
	stdout, stderr, err := runImport(t, shownSie, filepath.Join(t.TempDir(), "red\x1b[31m"), "-")
	if err == nil || stdout == "" || !strings.Contains(stderr, `red\x1b[31m`) {
		t.Errorf("%q, %q, %v", stdout, stderr, err)
	}
}

func TestImportWarnsOfAssumedRules(t *testing.T) {
	stdout, stderr, err := runImport(t, "Spiel: Geier von 3\n", "-")
	if err != nil || !strings.Contains(stdout, "Rules: wirtshaus") || !strings.Contains(stderr, "warning: game 1: the game names no rules") {
		t.Errorf("%s%s%v", stdout, stderr, err)
	}
}

func TestPeopleAreCountedFromOne(t *testing.T) {
	if names := seatNames(nil, "de"); names[0] != "Spieler 1" || names[3] != "Spieler 4" {
		t.Error(names)
	}
}
