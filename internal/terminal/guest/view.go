package guest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

// view is what a guest needs of a [table.View]. The game and the state reach the engine as the server wrote them.
type view struct {
	Seq, Deal   int
	Seat        *int
	You         table.You
	Evening     struct{ Ended bool }
	Settlement  *struct{}
	Players     [4]table.Plate
	Out         []table.Plate
	Game, State json.RawMessage

	// asked tells that the seat has a move to make, and over that the deal has ended.
	asked, over bool
	payout      [4]int
}

// parseView returns nil for a heartbeat.
func parseView(message []byte) (*view, error) {
	var v view
	var state struct {
		Phase                   string
		Calls, Contracts, Cards []json.RawMessage
		Result                  struct{ Payout [4]int }
	}
	err := json.Unmarshal(message, &v)
	if err == nil && v.State == nil {
		return nil, nil
	} else if err == nil {
		err = json.Unmarshal(v.State, &state)
	}
	if err != nil {
		return nil, fmt.Errorf("the server sent no view of a table: %w", err)
	}
	if v.Seat != nil && (*v.Seat < 0 || *v.Seat >= len(v.Players)) {
		return nil, fmt.Errorf("the server sent a view of seat %d", *v.Seat)
	}
	v.asked = len(state.Calls)+len(state.Contracts)+len(state.Cards) > 0
	v.over = state.Phase == game.PhaseOver.String() || state.Phase == game.PhaseRedeal.String()
	v.payout = state.Result.Payout
	return &v, nil
}

// eveningOver also holds if others have begun the next evening before the end was seen.
func (v *view) eveningOver() bool {
	return v.Evening.Ended && v.You.Status != table.Asking || v.Settlement != nil && v.You.Status == table.Watching
}

// peopleAway reports whether people have seats and none of them is there. Programs that
// played on would run up their totals against stand-ins for as long as they stayed away.
func (v *view) peopleAway() bool {
	people := slices.DeleteFunc(slices.Concat(v.Players[:], v.Out), func(p table.Plate) bool {
		return p.Empty || p.Bot != "" || p.Away == table.Left || strings.Contains(p.Name, ledger.BotMark)
	})
	return len(people) > 0 && !slices.ContainsFunc(people, func(p table.Plate) bool { return p.Away == table.Here })
}
