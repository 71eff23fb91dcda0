package table

import (
	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/record"
)

// View is all that is sent to one seat.
type View struct {
	Seq     int           `json:"seq"`
	Seat    int           `json:"seat"`
	Deal    int           `json:"deal"`
	Players [4]PlayerView `json:"players"`
	Game    game.Record   `json:"game"`
	State   State         `json:"state"`
	Display Display       `json:"display"`
	// Record is the finished deal as text.
	Record string `json:"record,omitempty"`
}

// State is the engine's, with one more phase: "waiting", until four sit.
type State struct {
	game.State
	Phase string `json:"phase"`
}

// PlayerView is a name plate.
type PlayerView struct {
	Name  string    `json:"name"`
	Chair int       `json:"chair"`
	Bot   bot.Level `json:"bot,omitempty"`
	Total int       `json:"total"`
	Ready bool      `json:"ready,omitempty"`
	Empty bool      `json:"empty,omitempty"`
}

// View returns what a player may know. Until the deal has been played, all
// that concerns the cards comes from that seat's [game.View].
func (t *Table) View(player int) View {
	seat := t.seatOf(player)
	g := t.facing(seat)
	seen := g.View(seat)
	v := View{Seq: t.seq, Seat: seat, Deal: t.round.Deal, Game: seen.Record(), Display: DisplayOf(&seen)}
	v.State.State = seen.State()
	if g.Phase() == game.PhaseOver {
		v.Game = g.Record()
	}
	if result, ok := g.Result(); ok {
		v.State.Result = &result
	}
	v.State.Phase = g.Phase().String()
	switch {
	case !t.started():
		v.State = State{Phase: "waiting"}
	case g.Phase().AsksAll() && !t.awaits(seat):
		v.State.Turn, v.State.Calls = nil, nil
	}
	for seat := range v.Players {
		v.Players[seat] = PlayerView{Chair: t.chairOf(seat), Empty: true}
		if p := t.at(seat); p != nil {
			v.Players[seat] = PlayerView{Name: p.Name, Chair: t.chairOf(seat), Bot: p.Bot, Total: p.Total, Ready: t.ready[seat]}
		}
		v.Game.Names = append(v.Game.Names, v.Players[seat].Name)
	}
	if g.Phase() == game.PhaseOver {
		v.Record = record.Format(v.Game)
	}
	return v
}
