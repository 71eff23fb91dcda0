package main

import (
	"encoding/json"
	"strings"
	"testing"

	"schafkopf/game"
)

const openRufspiel = `{"rules":"classic","names":["Anna","Bert","Cilli","Do\u202era"],"contract":{"kind":"rufspiel","suit":"E","declarer":0},` +
	`"hands":[["EO","GO","HO","HA","E7","GA","GZ","SA"],["SO","SU","HZ","GK","G9","G8","SZ","SK"],` +
	`["EU","H7","EA","EZ","EK","E9","G7","S9"],["GU","HU","HK","H9","H8","E8","S8","S7"]]`

func solveAsJSON(t *testing.T, stdin string, flags ...string) (found solution) {
	t.Helper()
	out, err := runCommand(t, stdin, append([]string{"solve", "--json", "-"}, flags...)...)
	if err == nil {
		err = json.NewDecoder(strings.NewReader(out)).Decode(&found)
	}
	if err != nil {
		t.Fatal(out, err)
	}
	return found
}

func TestSolveShowsThePosition(t *testing.T) {
	out, err := runCommand(t, openRufspiel+`,"plays":["E7","G8"]}`, "solve", "-")
	for _, want := range []string{"Rufspiel EA by Anna, after 2 cards", "On the table: Anna: E7, Bert: G8", "Cilli to play", "* EA", "11 to Cilli", `Do\u202era`} {
		if err != nil || !strings.Contains(out, want) {
			t.Errorf("no %q in\n%s%v", want, out, err)
		}
	}
}

func TestSolveWindsAFinishedGameBack(t *testing.T) {
	first := solveAsJSON(t, openRufspiel+"}")
	var plays []game.Card
	for _, trick := range first.Line {
		plays = append(plays, trick.Cards...)
	}
	list, _ := json.Marshal(plays)
	finished := openRufspiel + `,"doubles":[1],"plays":` + string(list) + "}"
	for after, flags := range map[int][]string{0: nil, 1: {"--after", "1"}, 14: {"--after", "14"}} {
		found := solveAsJSON(t, finished, flags...)
		if found.After != after || len(found.Line) != 8-after/4 || found.Cards[0].Points != first.Result.Points {
			t.Errorf("after %d: %+v", after, found)
		}
	}
}

func TestSolveSaysWhichCardsMakeATout(t *testing.T) {
	// H7 takes a trick only once the other trumps are drawn.
	found := solveAsJSON(t, `{"contract":{"kind":"solo","suit":"H","tout":true,"declarer":0},"hands":[`+
		`["EO","GO","HO","SO","EU","GU","HU","H7"],["H8","EA","EZ","EK","E9","E8","E7","GA"],`+
		`["H9","GZ","GK","G9","G8","G7","SA","SZ"],["SU","HA","HZ","HK","SK","S9","S8","S7"]]}`)
	for _, v := range found.Cards {
		if want := v.Card.String() != "H7"; v.Won != want || v.Best != want {
			t.Errorf("%+v", v)
		}
	}
	if !found.Result.Won {
		t.Errorf("%+v", found)
	}
}

func TestSolveAndBenchSayWhatIsWrong(t *testing.T) {
	for args, want := range map[string]string{
		"solve":              "name a file",
		"solve --after -1 -": "at least 0",
		"solve --after 3 -":  "past its end",
		"bench --deals 0":    "from 1 to",
		"bench --threads 65": "from 1 to 64",
	} {
		if out, err := runCommand(t, openRufspiel+"}", strings.Fields(args)...); err == nil || !strings.Contains(out+err.Error(), want) {
			t.Errorf("%s: %s%v", args, out, err)
		}
	}
}
