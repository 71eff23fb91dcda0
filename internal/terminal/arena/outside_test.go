package arena

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"schafkopf/game"
	"schafkopf/internal/ai/heuristic"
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
	var request struct{ Game game.Record }
	if err := json.Unmarshal(line, &request); err != nil {
		panic(err)
	}
	g := must(game.Replay(request.Game))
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
	m.Players[0], want.Players[0] = standIn("thumb", moveTimeout), "mine"
	if got := untimed(t, m); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAFaultNamesThePlayerAndShowsTheGame(t *testing.T) {
	for fault, player := range map[string]Player{
		"exit status 3":                standIn("crash", moveTimeout),
		"silent for 50ms":              standIn("silent", 50*time.Millisecond),
		`"hello" is no move`:           standIn("hello", moveTimeout),
		"illegal move {}":              standIn("{}", moveTimeout),
		`illegal move {"call":"pass"}`: standIn(`{"call":"pass"}`, moveTimeout),
		"out of ideas":                 standIn(`{"error":{"message":"out of ideas"}}`, moveTimeout),
	} {
		_, err := matchOf(named("thumb"), player, 2).Run(context.Background())
		for _, want := range []string{fault, `player B ("mine")`, `"hands":[[`} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("want %q in: %v", want, err)
			}
		}
	}
}
