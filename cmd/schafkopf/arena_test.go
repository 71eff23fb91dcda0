package main

import (
	"encoding/json"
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
