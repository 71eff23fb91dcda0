package main

import (
	"encoding/json"
	"strings"
	"testing"
)

// In trick two, seat 1 fails to trump the called Sau.
const finishedRufspiel = openRufspiel + `,"plays":[` +
	`"EO","SU","H7","H8","E7","G8","EA","E8","G7","HK","GA","G9","S7","SA","SK","S9",` +
	`"GO","HZ","EU","H9","HO","SO","E9","HU","GZ","GK","EK","GU","S8","HA","SZ","EZ"]}`

func TestReviewHasAnEntryForEachCard(t *testing.T) {
	out, err := runCommand(t, finishedRufspiel, "review", "--json", "--samples", "60", "-")
	var found struct {
		Moves []struct {
			Seat     int
			Card     string
			OpenLoss *int `json:"open_loss"`
		}
	}
	if err != nil || json.NewDecoder(strings.NewReader(out)).Decode(&found) != nil || len(found.Moves) != 32 {
		t.Fatal(out, err)
	}
	if m := found.Moves[5]; m.Seat != 1 || m.Card != "G8" || *m.OpenLoss == 0 || *found.Moves[31].OpenLoss != 0 {
		t.Errorf("%+v", found.Moves)
	}
}

func TestReviewSpeaksTheLanguageAndKeepsNamesHarmless(t *testing.T) {
	out, err := runCommand(t, finishedRufspiel, "review", "--language", "nb", "--samples", "60", "-")
	if err != nil || !strings.Contains(out, "Rufspiel med Eichel-Sau av Anna") || !strings.Contains(out, `Do\u202era`) {
		t.Error(out, err)
	}
	if out, err := runCommand(t, openRufspiel+"}", "review", "-"); err == nil || !strings.Contains(out, "only a finished game") {
		t.Error(out, err)
	}
}
