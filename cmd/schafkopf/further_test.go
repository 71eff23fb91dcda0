package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
)

// furtherDeal gives seat 1 a single trump, and seat 3 low cards.
const furtherDeal = `{"hands":[["EO","GO","HO","SO","EA","EZ","GA","GZ"],["HA","EK","E9","GK","G9","SA","SZ","SK"],` +
	`["EU","GU","HU","SU","E8","HK","S9","HZ"],["H7","G8","S8","H9","H8","E7","G7","S7"]],`

const (
	hochzeit = furtherDeal + `"rules":"hausrunde","contract":{"kind":"hochzeit","declarer":1`
	married  = hochzeit + `,"partner":3,"returned":"E7"}`
	bettel   = furtherDeal + `"rules":"hausrunde","contract":{"kind":"bettel","declarer":3}`
	kreuz    = furtherDeal + `"rules":{"preset":"preisschafkopf","kreuz":"eichel-ober"},"contract":{"kind":"kreuz","declarer":0}`
)

// bestPlayed closes a game with the solver's line.
func bestPlayed(t *testing.T, open string) (finished string, plays []game.Card) {
	for _, trick := range solveAsJSON(t, open+"}").Line {
		plays = append(plays, trick.Cards...)
	}
	list, _ := json.Marshal(plays)
	return open + `,"plays":` + string(list) + "}", plays
}

func TestTheEngineInTheFurtherContracts(t *testing.T) {
	hidden := strings.NewReplacer(`["EO","GO","HO","SO","EA","EZ","GA","GZ"]`, "null", `["HA","EK","E9","GK","G9","SA","SZ","SK"]`, "null")
	for _, c := range []struct{ op, game, want string }{
		{"state", hochzeit + "}", `{"phase":"hochzeit","turn":2,"calls":["pass","accept"]}`},
		{"state", hochzeit + `},"asked":{"hochzeit":3}`, `{"phase":"redeal"}`},
		{"state", hochzeit + `,"partner":3}`, `{"phase":"exchange","turn":3,"cards":["E7","G8","G7","S8","S7"]}`},
		{"state", hochzeit + `,"partner":3,"returned":"H7"}`, `"code":"returns_trump"`},
		{"move", hidden.Replace(hochzeit) + "}", `{"call":"`},
		{"move", hidden.Replace(hochzeit) + `,"partner":3}`, `{"card":"`},
		{"solve", hochzeit + `,"partner":3}`, `"code":"wrong_phase"`},
		{"solve", married, `{"values":{`},
		{"solve", bettel, `{"values":{"EA":1,"EO":1,"EZ":1,"GA":1,"GO":1,"GZ":1,"HO":1,"SO":1}}`},
		{"solve", strings.Replace(bettel, `"declarer":3`, `"declarer":0`, 1), `"EA":0`},
	} {
		if out, err := runCommand(t, `{"op":"`+c.op+`","game":`+c.game+"}}\n", "engine"); err != nil || !strings.Contains(out, c.want) {
			t.Errorf("%s %s: %s%v", c.op, c.game, out, err)
		}
	}
}

func TestSolveWordsTheFurtherContracts(t *testing.T) {
	for open, wants := range map[string][]string{
		bettel:  {"1 where the declarer can avoid every trick", "* EA    1  won", "The declarer takes no trick: won."},
		kreuz:   {"Kreuz, after 0 cards", "with Player 3", "Forehand's side ends with"},
		married: {"Hochzeit by Player 2, after 0 cards", "Player 1 to play"},
	} {
		finished, _ := bestPlayed(t, open)
		out, err := runCommand(t, finished, "solve", "-")
		for _, want := range wants {
			if err != nil || !strings.Contains(out, want) {
				t.Errorf("no %q in\n%s%v", want, out, err)
			}
		}
	}
}

func TestReviewHasOneMoveForEachCardPlayed(t *testing.T) {
	for _, open := range []string{married, bettel, kreuz} {
		finished, plays := bestPlayed(t, open)
		out, err := runCommand(t, finished, "review", "--json", "--samples", "2", "-")
		var found struct{ Moves []game.Move }
		if err != nil || json.NewDecoder(strings.NewReader(out)).Decode(&found) != nil {
			t.Fatal(out, err)
		}
		if !slices.EqualFunc(found.Moves, plays, func(m game.Move, c game.Card) bool { return *m.Card == c }) || strings.Contains(out, "open_loss") == (open == bettel) {
			t.Errorf("%s is reviewed as %.600s", finished, out)
		}
	}
}
