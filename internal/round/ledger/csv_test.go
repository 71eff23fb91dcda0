package ledger

import (
	"encoding/csv"
	"regexp"
	"strings"
	"testing"
)

func TestOnlyWhatIsNoTextGetsAnApostrophe(t *testing.T) {
	for _, cell := range []string{
		"", "2 Bier", "3 Märzen", "1. Runde", "2,50 fürs Bier", "Maja 2", "Jan", "🍺", "(später)", "Bier, Brezn",
		"Bier, -20 für Anna", "Bier; -2,50 €", "Anna, -20, Ben, +20",
	} {
		if got := AsText(cell); got != cell {
			t.Errorf("%q became %q", cell, got)
		}
	}
	for _, cell := range []string{
		"=1+1", " =A1", "+A1", "\u200b=A1", "-2 Bier", "@home", "#N/A", "'tis", "007", "2,50", "1e5", "50 %", "(5)", "5 €", "kr 5", "5 EUR",
		"12:30", "2 pm", "1/2", "3. Mai", "2 Jan", "Sept 2", "Januar 2020", "2020-01-02T10:00", "TRUE", "falsch ",
	} {
		if got := AsText(cell); got != "'"+cell {
			t.Errorf("%q became %q", cell, got)
		}
	}
}

func TestAnAmountThatCouldComputeGetsAnApostrophe(t *testing.T) {
	for _, rest := range []string{"-20+1", "-20 +A1", "-2,5+1", "-A1", "-2 x+cmd|' /C calc'!A0", "-2 x+SUM(A1)", "=20 für Anna"} {
		if got := AsText("Bier, " + rest); got != "Bier, '"+rest {
			t.Errorf("%q became %q", rest, got)
		}
	}
}

func FuzzNoSeparatorYieldsAFormula(f *testing.F) {
	for _, note := range []string{"beer,=6*7,paid", "a;+1;b", "a\t@b", `a,"=1"`, "a, =1", "a,;,-1", "=1,=2;=3", `"=1`, "a, -20 b", "a,-2 b;-c", "a;-2,5+1"} {
		f.Add(note)
	}
	// A number is no formula, and no formula has a word straight after its first number.
	number := regexp.MustCompile(`^[-+]\d+(\.\d+)?("?$|( \pL| ?€)[^(|!=]*$)`)
	f.Fuzz(func(t *testing.T, note string) {
		for _, written := range ",;" {
			var line strings.Builder
			w := csv.NewWriter(&line)
			w.Comma = written
			if err := w.WriteAll([][]string{{"1", AsText(note), "x"}}); err != nil {
				t.Fatal(err)
			}
			for _, cell := range strings.FieldsFunc(line.String(), func(r rune) bool { return strings.ContainsRune(",;\t\r\n", r) }) {
				if cell = strings.TrimLeft(cell, ` "`); strings.IndexAny(cell, "=+-@") == 0 && !number.MatchString(cell) {
					t.Errorf("%q holds the formula %q", line.String(), cell)
				}
			}
		}
	})
}
