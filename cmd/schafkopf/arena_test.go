package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"schafkopf/internal/terminal/arena"
)

func TestArenaPrintsTextOrJSON(t *testing.T) {
	out, err := runCommand(t, "", "arena", "thumb", "thumb/thumb", "--deals", "20")
	if err != nil || !strings.Contains(out, "A gains +0.00 per seat and game") || !strings.Contains(out, "rufspiel") {
		t.Errorf("%v\n%s", err, out)
	}
	var report arena.Report
	out, err = runCommand(t, "", "arena", "club", "thumb", "--deals", "20", "--bidding", "--json")
	if err != nil || json.Unmarshal([]byte(out), &report) != nil || report.Deals != 20 || !report.Bidding {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestArenaNamesABadArgument(t *testing.T) {
	for want, args := range map[string][]string{
		`"clbu" is no player`:       {"clbu", "club"},
		`"thumb/clbu" is no player`: {"club", "thumb/clbu"},
		`"" is no player`:           {"", "club"},
		"--deals":                   {"club", "club", "--deals=0"},
		"--threads":                 {"club", "club", "--threads=-1"},
		"--movetime":                {"club", "club", "--movetime=-1s"},
	} {
		if _, err := runCommand(t, "", append([]string{"arena"}, args...)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in: %v", want, err)
		}
	}
}

func TestArenaSavesGamesForImportAndReviewAndOverwritesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.jsonl")
	if out, err := runCommand(t, "", "arena", "thumb", "beginner", "--deals=1", "--save", path); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	saved, _ := os.ReadFile(path)
	notation, err := runCommand(t, "", "import", path)
	if err != nil || !strings.Contains(notation, "2 games imported, 0 skipped") || !strings.Contains(notation, "beginner (B1)") {
		t.Errorf("%v\n%s", err, notation)
	}
	if out, err := runCommand(t, "", "review", "--json", path); err != nil || !strings.Contains(out, "2 games reviewed, 0 skipped") {
		t.Errorf("%v\n%s", err, out)
	}
	_, err = runCommand(t, "", "arena", "thumb", "thumb", "--deals=2", "--save", path)
	if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), "exists already") || string(after) != string(saved) {
		t.Errorf("%v\n%s", err, after)
	}
}
