package arena

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"testing"
	"time"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
	"schafkopf/internal/terminal/engine"
)

// TestMain lets the test binary stand in for an outside engine.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "engine" {
		os.Exit(m.Run())
	}
	for requests := bufio.NewScanner(os.Stdin); requests.Scan(); {
		switch behaviour := os.Args[2]; behaviour {
		case "thumb":
			fmt.Printf("%s\n", thumbReply(requests.Bytes()))
		case "crash":
			os.Exit(3)
		case "silent":
		default:
			fmt.Println(behaviour)
		}
	}
}

func thumbReply(line []byte) []byte {
	var request struct {
		Game  game.Record
		State json.RawMessage
	}
	if err := json.Unmarshal(line, &request); err != nil {
		panic(err)
	}
	g := must(game.Replay(request.Game))
	if string(request.State) != string(must(json.Marshal(g.State()))) {
		panic("the request lacks the game's state")
	}
	for seat, hand := range request.Game.Hands {
		if hand != nil && seat != g.Turn() {
			panic("the request shows another seat's hand")
		}
	}
	return must(json.Marshal(heuristic.Move(new(g.View(g.Turn())))))
}

func standIn(behaviour string, moveTimeout time.Duration) Player {
	return outside("mine", []string{os.Args[0], "engine", behaviour}, moveTimeout)
}

func TestAnOutsideEnginePlaysAsItDoesInside(t *testing.T) {
	m := matchOf(named("thumb"), named("beginner"), 12)
	m.Bidding, m.Rules = true, must(game.Preset("wirtshaus"))
	want := untimed(t, m)
	m.Players[0], want.Players[0] = standIn("thumb", engine.MoveTimeout), "mine"
	if got := untimed(t, m); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAFaultNamesThePlayerAndShowsTheGame(t *testing.T) {
	for fault, player := range map[string]Player{
		"exit status 3":                standIn("crash", engine.MoveTimeout),
		"silent for 50ms":              standIn("silent", 50*time.Millisecond),
		`"hello" is no move`:           standIn("hello", engine.MoveTimeout),
		"illegal move {}":              standIn("{}", engine.MoveTimeout),
		`illegal move {"call":"pass"}`: standIn(`{"call":"pass"}`, engine.MoveTimeout),
		"out of ideas":                 standIn(`{"error":{"message":"out of ideas"}}`, engine.MoveTimeout),
	} {
		_, err := matchOf(named("thumb"), player, 2).Run(context.Background())
		for _, want := range []string{fault, `player B ("mine")`, `"hands":[[`} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("want %q in: %v", want, err)
			}
		}
	}
}

func TestTheExampleBotPlaysUnderEveryPreset(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	for _, preset := range game.Presets() {
		m := matchOf(named("python3 ../../../docs/examples/bot.py"), named("thumb"), 30)
		m.Bidding, m.Rules, m.Threads = true, must(game.Preset(preset)), 1
		r := untimed(t, m)
		declared := 0
		for _, row := range r.Contracts {
			if row.Contract == string(game.Rufspiel) {
				declared = row.Players[0].Games
			}
		}
		if r.Deals != m.Deals || declared == 0 && preset == "basic" {
			t.Errorf("%s: %+v", preset, r)
		}
	}
}
