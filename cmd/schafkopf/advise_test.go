package main

import (
	"strings"
	"testing"
)

func TestAdviseTakesAHandOrAGame(t *testing.T) {
	const hand = "EO SU HA H7 EA G7 SA S8"
	for _, c := range []struct {
		in   string
		args []string
		want []string
	}{
		{"", []string{"--language", "de", "--seat", "3", hand}, []string{"Spieler 2: Weiter", "Rufspiel mit Gras-Sau", "Herz-Solo"}},
		{"EO SU HA H7\n", []string{"--rules", "wirtshaus", "--json", "-"}, []string{`"phase":"knock"`, `"call":"knock"`}},
		{"Rules: classic\nHand 2: " + hand + "\nContract: Wenz by 1\nTrick 1: EU", []string{"--language", "en", "-"}, []string{"Kontra", "* Schellen-Unter"}},
		{finishedRufspiel, []string{"--after", "24", "--json", "-"}, []string{`"phase":"play"`, `"options":[{"card":`}},
	} {
		out, err := runCommand(t, c.in, append([]string{"advise"}, c.args...)...)
		for _, want := range c.want {
			if err != nil || !strings.Contains(out, want) {
				t.Errorf("%v lacks %q: %s %v", c.args, want, out, err)
			}
		}
	}
}

func TestAdviseNamesWhatIsWrong(t *testing.T) {
	for typed, want := range map[string]string{
		"EO SU HA":                        "has 3 cards, not 8",
		"Hand 2: EO SU HA H7 EA G7 SA S8": "not on turn",
		"Contract: Wenz by 1":             "needs the hand",
		finishedRufspiel:                  "has ended",
	} {
		if _, err := runCommand(t, "", "advise", "--language", "en", typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}
