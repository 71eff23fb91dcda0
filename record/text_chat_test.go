package record_test

import (
	"errors"
	"strings"
	"testing"

	"schafkopf/record"
)

const typedGame = "Regler: klassisk\nSpieler: Anna, Ben, Cem, Dora\nSpiel: Anna spielt mit der Blauen\n" +
	"1. Stich: der Alte, Herz 7, Herz-König, hjerter ti\n"

func TestTypedGameIsImportedFromAChat(t *testing.T) {
	want, err := record.Parse(typedGame)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		typedGame,
		"Hallo, schau mal!\nSchafkopf\n" + typedGame + "\nWas meinst du?\nBen: Warum nicht GO zuerst?\n",
		"[1.5.26, 20:15:03] Anna B: " + typedGame + "[1.5.26, 20:16:40] Eva: Godt spilt!\n",
		"01.05.2026, 20:15 - Anna: " + typedGame,
		"[20:15, 1.5.2026] Anna: Schafkopf\n" + typedGame,
	} {
		got, err := record.NewReader(strings.NewReader(text)).Next()
		if err != nil || record.Format(got) != record.Format(want) {
			t.Errorf("%s\ngot %s, %v", text, record.Format(got), err)
		}
	}
}

func TestMistypedLastLineIsNoTalk(t *testing.T) {
	for _, line := range []string{
		"Kontar: 2", "Kontar Ben", "Ben sagt Kontra", "Stch 2 Gras Ober, Herz 8", "Gras Ober und so", "Ben: Wenz", "2. Obr",
	} {
		if _, err := record.Parse(typedGame + line); err == nil || !strings.HasPrefix(err.Error(), "line 5: ") {
			t.Errorf("%q: got %v, want a refusal of line 5", line, err)
		}
	}
}

func TestWrongCardIsNamedWithoutTheHeader(t *testing.T) {
	_, err := record.NewReader(strings.NewReader(strings.Replace(typedGame, "Herz-König", "Herz-Bube", 1))).Next()
	if _, skipped := errors.AsType[*record.GameError](err); !skipped || !strings.Contains(err.Error(), `line 4: "Herz-Bube" is no card`) {
		t.Errorf("got %v", err)
	}
}
