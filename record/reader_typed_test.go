package record_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/text"
	"schafkopf/internal/text/finding"
	"schafkopf/record"
)

const (
	table = "Schafkopf\nSpieler: Resi, Toni, Vroni, Xaver\n"
	solo  = "Spiel: Gras-Solo von Toni\nStich 1: EA\n"
)

// readOne fails unless the text is exactly one game, and returns its warnings.
func readOne(t *testing.T, text string) (r game.Record, warnings []*finding.Finding) {
	t.Helper()
	reader := record.NewReader(strings.NewReader(text))
	r, err := reader.Next()
	if err != nil {
		t.Fatalf("%s\n%v", text, err)
	}
	for _, warning := range reader.Warnings() {
		warnings = append(warnings, finding.Of(warning))
	}
	if _, err := reader.Next(); !errors.Is(err, io.EOF) {
		t.Fatalf("%s\ngoes on: %v", text, err)
	}
	return r, warnings
}

func TestTypedLinesAreRead(t *testing.T) {
	for typed, want := range map[string]string{
		"Toni spielt Gras-Solo":                         "Gras-Solo by 2",
		"Gras-Solo von Spieler 2\nStich 1: EA":          "Gras-Solo by 2",
		"Spiel: Vroni spielt Schelln sticht":            "Schellen-Solo by 3",
		"Spiel: BlauWenz von Hinterhand":                "Gras-Farbwenz by 4",
		"Spiel: Resi spielt an Geier":                   "Geier by 1",
		"Spiel: Resi spielt auf d'Kugl":                 "Rufspiel SA by 1",
		"Ramsch":                                        "Contract: Ramsch",
		solo + "Spritze von Vroni\nRetour von Toni":     "Kontra: 3 (Vroni)\nRe: 2",
		"Geber: Xaver\n" + solo:                         "Trick 1: EA",
		solo + "Vorhand: Resi\nGeber: Xaver":            "Trick 1: EA",
		"Geber: EO GO HO SO EU GU HU og S7":             "Hand 4: EO GO HO SO EU GU HU S7",
		"Klopfen: Resi und Vroni":                       "Knock: 1, 3",
		"Ansage: Jeg vil spille, pass, weiter und Pass": "Auction: Rufspiel, pass, pass, pass",
		"Ansage: weiter i dad gern Solo Tout":           "Auction: pass, Rufspiel, Solo-Tout",
	} {
		if r, _ := readOne(t, table+typed); !strings.Contains(record.Format(r), want) {
			t.Errorf("%q: got\n%swant %q", typed, record.Format(r), want)
		}
	}
	r, _ := readOne(t, "Toni spielt Gras-Solo\nSpieler: Resi, Toni, Vroni und Xaver\nStich 1: EA EK")
	if r.Contract.Declarer != 1 || r.Names[3] != "Xaver" {
		t.Errorf("without the header: %+v", r)
	}
}

func TestDeclarerMayComeFirstInOneLine(t *testing.T) {
	g := someWenz(t)
	if r, _ := readOne(t, "1 spielt Wenz: "+spaced(g.Record().Plays)); r.Contract.Declarer != 1 {
		t.Error(r.Contract)
	}
}

func TestWhatIsAssumedOrLeftOutIsSaid(t *testing.T) {
	for typed, want := range map[string]string{
		solo:                          "",
		solo + "Sauber!":              "taken_for_talk 5 ",
		solo + "Stoß: Resi":           "rules_assumed 0 classic",
		"Spiel: Geier von 1":          "rules_assumed 0 wirtshaus",
		"Spiel: Muss-Spiel GA von 1":  "rules_assumed 0 tournament",
		"Regeln: classic\nWenz von 1": "",
	} {
		_, warnings := readOne(t, table+typed)
		got := ""
		for _, w := range warnings {
			got += fmt.Sprint(w.Code, " ", w.Line, " ", w.Preset)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestAnotherRamschLoserIsSaid(t *testing.T) {
	g := playedOut(t, rand.New(rand.NewPCG(3, 3)), 32, game.Contract{Kind: game.Ramsch})
	result, _ := g.Result()
	for seat, name := range importNames {
		_, warnings := readOne(t, strings.Replace(asLog(g, ""), "Du verlierst", name+" verliert", 1))
		if warned := len(warnings) == 1 && warnings[0].Player == result.Side[0]+1; warned == (seat == result.Side[0]) {
			t.Errorf("%s: %v", name, warnings)
		}
	}
}

func TestFaultsHaveCodesAndPlainWords(t *testing.T) {
	const unknown = `{"hands":[null,null,null,null],`
	for _, c := range []struct{ text, code, english, german string }{
		{table + "Stich 1: HO", "no_contract", "line 3: the contract is missing", "Zeile 3: Es fehlt, was gespielt wurde."},
		{table + "Geber: Toni\n" + solo, "wrong_place", "is player 2 here, not 4", "Zeile 3, Toni: Steht"},
		{table + "Wenz von 1\nStich 1: EA EA", "not_in_hand", `player 2 "Toni" may not`, "Toni, Eichel-Sau: "},
		{table + "Regeln: basic\nWenz von 1", "not_in_rules", "player 1", "Das erlauben die Regeln"},
		{table + solo + "Stiche: Blaue", "ambiguous_card", "der Blaue", "eine davon: G"},
		{unknown + `"contract":{"kind":"wenz","declarer":0}}`, "not_in_rules", "player 1 may not", "Spieler 1: "},
		{unknown + `"contract":{"kind":"wenz","declarer":"2"}}`, "bad_contract", "declarer has the wrong type: it is a whole number", "kein"},
		{unknown + `"rules":{"kontra":1}}`, "bad_rules", "kontra has the wrong type: it is true or false", "Regeln"},
		{"GIF89a\x01\x00\n{\n{\n", "not_text", "no text file", "keine Textdatei"},
	} {
		_, err := record.NewReader(strings.NewReader(c.text)).Next()
		if err == nil {
			t.Fatalf("%q is read", c.text)
		}
		f := finding.Of(err)
		if german := f.Text(0).In("de"); f.Code != c.code || !strings.Contains(err.Error(), c.english) || !strings.Contains(german, c.german) {
			t.Errorf("%q: %s, %v, %s", c.text, f.Code, err, german)
		}
	}
}

func TestPrintedCallsReadBackInAnAuction(t *testing.T) {
	for _, l := range text.Languages() {
		for _, call := range append(game.Bids(), game.Pass) {
			said := text.Call(call).In(l)
			if r, _ := readOne(t, table+"Rules: wirtshaus, contracts "+strings.Trim(fmt.Sprint(game.Bids()), "[]")+"\nAuction: "+said+" pass"); r.Calls[0] != call || len(r.Calls) != 2 {
				t.Errorf("%q is read as %v", said, r.Calls)
			}
		}
	}
}

func TestBracketsInANameStayReadable(t *testing.T) {
	g := someWenz(t)
	r := g.Record()
	r.Names = []string{"Sepp (Bot)", "[x](y)", ":-)", "Eva [2]"}
	written := record.Format(r)
	if mustRead(t, written, r); !strings.Contains(written, `Names: "Sepp (Bot)", "[x\u005d(y)", ":-)", "Eva [2]"`) {
		t.Error(written)
	}
}

func TestWhatFollowsAGameDoesNotCostIt(t *testing.T) {
	want, _ := readOne(t, table+solo)
	for below, warning := range map[string]string{
		"\nGeber: Resi": "left_out 6",
		"Geber: Zenzi":  "left_out 5",
		"Geber: Resi hat heute schlecht gemischt": "taken_for_talk 5",
		"\nSpiel: Wenz von 2":                     "left_out 6",
		"\nGeber: Resi\nSpiel: Wenz von 2":        "left_out 6",
		"Geber: Xaver\nSpiel: Wenz von 2":         "left_out 5",
		"Kein Stoß von Vroni":                     "taken_for_talk 5",
		"Stoß wäre gut gewesen":                   "taken_for_talk 5",
		"Stoß":                                    "taken_for_talk 5",
	} {
		got, warnings := readOne(t, table+solo+below)
		if record.Format(got) != record.Format(want) || len(warnings) != 1 || fmt.Sprint(warnings[0].Code, " ", warnings[0].Line) != warning {
			t.Errorf("%q: got\n%s%v, want the warning %s", below, record.Format(got), warnings, warning)
		}
	}
}

func TestAFaultInsideAGameIsStillRefused(t *testing.T) {
	for _, below := range []string{"Spiel: Wenz von 2", "\nStiche: EK\nSpiel: Wenz von 2", "\nStiche: EX1", "Stoß: Zenzi", "Geber: Xaver\nStiche: EA"} {
		if _, err := record.NewReader(strings.NewReader(table + solo + below)).Next(); err == nil {
			t.Errorf("%q is read", below)
		}
	}
}

func TestTheKugelIsReadButItsCallerMayNotHoldIt(t *testing.T) {
	const trick = " spielt auf die Kugel\nStich 1: S7, die Kugel"
	if r, _ := readOne(t, table+"Spiel: Vroni"+trick); !strings.Contains(record.Format(r), "Trick 1: S7 SA") {
		t.Error(record.Format(r))
	}
	_, err := record.NewReader(strings.NewReader(table + "Spiel: Toni" + trick)).Next()
	if broken, ok := errors.AsType[*game.Error](err); !ok || broken.Key != "plays" || broken.Index != 1 {
		t.Errorf("Toni plays the Sau that he called: %v", err)
	}
}
