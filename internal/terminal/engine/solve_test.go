package engine

import (
	"encoding/json"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/solver"
)

func solveReply(t *testing.T, gameFields string) string {
	t.Helper()
	return serve(t, strings.NewReader(ask("solve", gameFields)))[0]
}

func TestSolveValuesEveryLegalCard(t *testing.T) {
	var r game.Record
	if err := json.Unmarshal([]byte("{"+fourHands+rufspiel+"}"), &r); err != nil {
		t.Fatal(err)
	}
	g, err := game.Replay(r)
	if err != nil {
		t.Fatal(err)
	}
	want, err := solver.New().Values(t.Context(), &g)
	if err != nil {
		t.Fatal(err)
	}
	var got struct{ Values map[game.Card]int }
	if err := json.Unmarshal([]byte(solveReply(t, fourHands+rufspiel)), &got); err != nil || len(got.Values) != 8 {
		t.Fatal(got, err)
	}
	for c := range want.Cards.All() {
		if got.Values[c] != want.Points[c] {
			t.Errorf("%v: got %d, want %d", c, got.Values[c], want.Points[c])
		}
	}
}

func TestSolveLooksOnlyAtContractAndCards(t *testing.T) {
	const position = fourHands + rufspiel + `,"plays":["EO"]`
	const kontraPhase = position + `,"rules":"classic"`
	if state := serve(t, strings.NewReader(ask("state", kontraPhase)))[0]; !strings.Contains(state, `"phase":"kontra"`) {
		t.Fatal(state)
	}
	want := solveReply(t, position)
	for _, fields := range []string{kontraPhase, position + `,"calls":["pass","solo","pass","pass"]`} {
		if got := solveReply(t, fields); got != want || !strings.Contains(got, `"values":{`) {
			t.Errorf("%s: got %s, want %s", fields, got, want)
		}
	}
}

func TestSolveRefusals(t *testing.T) {
	for fields, code := range map[string]game.Code{
		fourHands:          game.ErrWrongPhase,
		oneHand + rufspiel: game.ErrHandUnknown,
		fourHands + `,"rules":"wirtshaus","contract":{"kind":"ramsch"}`:          "no_sides",
		fourHands + `,"rules":"wirtshaus","calls":["pass","pass","pass","pass"]`: "no_sides",
	} {
		if got := solveReply(t, fields); !strings.HasPrefix(got, `{"id":7,"error":{"code":"`+string(code)+`"`) {
			t.Errorf("%s: got %s, want %s", fields, got, code)
		}
	}
}
