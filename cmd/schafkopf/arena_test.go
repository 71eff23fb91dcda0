package main

import (
	"encoding/json"
	"strings"
	"testing"

	"schafkopf/internal/arena"
)

func runArena(t *testing.T, args ...string) (string, error) {
	t.Helper()
	var out strings.Builder
	cmd := rootCommand()
	cmd.SetArgs(append([]string{"arena"}, args...))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	err := cmd.ExecuteContext(t.Context())
	return out.String(), err
}

func TestArenaPrintsTextOrJSON(t *testing.T) {
	out, err := runArena(t, "thumb", "thumb/thumb", "--deals", "20")
	if err != nil || !strings.Contains(out, "A gains +0.00 per seat and game") || !strings.Contains(out, "rufspiel") {
		t.Errorf("%v\n%s", err, out)
	}
	var report arena.Report
	out, err = runArena(t, "club", "thumb", "--deals", "20", "--bidding", "--json")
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
		if _, err := runArena(t, args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in: %v", want, err)
		}
	}
}
