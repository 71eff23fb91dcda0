package terminal

import (
	"encoding/json"
	"strings"
	"testing"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/text"
)

const hochzeitHands = `"hands":[["EO","GO","HO","SO","EA","EZ","GA","GZ"],["H7","EK","E9","GK","G9","SA","SZ","SK"],` +
	`["EU","GU","HU","SU","E8","G8","S9","S8"],["HA","HZ","HK","H9","H8","E7","G7","S7"]]`

// playFrom plays a game out from one seat, and returns what was shown.
func playFrom(t *testing.T, record string, own int, answers string) string {
	t.Helper()
	var r game.Record
	if err := json.Unmarshal([]byte("{"+hochzeitHands+","+record+"}"), &r); err != nil {
		t.Fatal(err)
	}
	g, err := game.Replay(r)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	input := Lines(strings.NewReader(answers + strings.Repeat("1\n", 20)))
	d := deal{&Match{Rules: r.Rules, Level: bot.Beginner, Language: "de", Answers: input, Out: &out, Messages: &out}, g, own}
	if err := d.play(t.Context()); err != nil {
		t.Fatal(err, out.String())
	}
	result, _ := d.Result()
	d.showResult(result, [4]int{})
	return out.String()
}

func TestTheFurtherContractsAreShown(t *testing.T) {
	const hochzeit = `"rules":{"preset":"hausrunde","currency":"EUR"},"contract":{"kind":"hochzeit","declarer":1`
	for _, c := range []struct {
		record  string
		own     int
		answers string
		want    []string
	}{
		{hochzeit + `},"asked":{"hochzeit":1}`, 3, "ja\nHerz Sau\nEichel 7\n", []string{
			"Spielst du mit?", "Einen Trumpf darfst du nicht abgeben", "Du gibst Eichel-Sieben und bekommst Herz-Sieben", "Hochzeit (Sepp + Du)", "0,30 € (Grundtarif)",
		}},
		{hochzeit + `,"partner":3}`, 1, "", []string{"Du gibst Herz-Sieben und bekommst "}},
		{hochzeit + `,"partner":3}`, 0, "", []string{"Vorhand: Du.\n  Resi und Vroni tauschen eine Karte.\n\n1. Stich"}},
		{`"rules":"hausrunde","contract":{"kind":"bettel","declarer":0}`, 0, "", []string{"\nDu: verloren\n"}},
		{`"rules":{"preset":"preisschafkopf","kreuz":"neither"},"contract":{"kind":"kreuz"}`, 1, "", []string{"Kreuz (Du + Sepp)", "61 zum Sieg, 90 für Schneider"}},
	} {
		out := playFrom(t, c.record, c.own, c.answers)
		for _, want := range c.want {
			if !strings.Contains(out, want) {
				t.Errorf("no %q in\n%s", want, out)
			}
		}
	}
}

func TestAHerzSoloIsBidAtItsOwnRank(t *testing.T) {
	v := viewAfter(t, `,"rules":{"ranking":["rufspiel","solo","herz-solo"]}`)
	for answer, want := range map[string]game.Call{"Herzsolo": game.HerzSolo, "Eichel-Solo": "solo", "I dad spuin": "rufspiel"} {
		if move, refusal := parseAnswer(v, optionsOf(v), answer); move.Call != want {
			t.Errorf("%s: %q, %s", answer, move.Call, refusal.In(text.Languages()[0]))
		}
	}
}
