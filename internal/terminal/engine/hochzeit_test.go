package engine_test

import (
	"context"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/terminal/engine"
)

type firstCard struct{}

func (firstCard) Move(_ context.Context, v *game.View) (game.Move, error) {
	return game.Move{Card: &v.Order().Sort(v.Cards())[0]}, nil
}

func TestMoveAroundAnUnseenExchange(t *testing.T) {
	const forehand, partner = `["EO","GO","HA","HZ","EA","EZ","GA","S7"]`, `["GU","HU","SU","H9","H8","EU","HK","S9"]`
	for _, c := range []struct{ op, hands, want string }{
		{"move", forehand + ",null,null,null", `{"card":"EO"}`},
		{"move", "null,null,null," + partner, `{"card":"S9"}`},
		{"state", forehand + ",null,null,null", `{"phase":"exchange","turn":3}`},
	} {
		request := `{"op":"` + c.op + `","game":{"rules":"hausrunde","hands":[` + c.hands + `],"contract":{"kind":"hochzeit","declarer":1,"partner":3}}}`
		var reply strings.Builder
		if err := (engine.Engine{Player: firstCard{}}).Serve(t.Context(), strings.NewReader(request), &reply); err != nil {
			t.Fatal(err)
		}
		if got := strings.TrimSpace(reply.String()); got != c.want {
			t.Errorf("%s\ngot  %s\nwant %s", request, got, c.want)
		}
	}
}
