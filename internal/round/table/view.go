package table

import (
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/record"
)

// View is all that is sent to one player or onlooker.
type View struct {
	Seq int `json:"seq"`
	// Seat is nil for anyone who is not playing this deal.
	Seat    *int          `json:"seat"`
	You     *You          `json:"you,omitempty"`
	Deal    int           `json:"deal"`
	Evening Evening       `json:"evening"`
	Players [4]PlayerView `json:"players"`
	Game    game.Record   `json:"game"`
	State   State         `json:"state"`
	Fair    *Fairness     `json:"fair,omitempty"`
	// Hints says that the seat may ask for hints and use aids.
	Hints bool `json:"hints,omitempty"`
	// Daily is the date of the daily deals that are played here.
	Daily string `json:"daily,omitempty"`
	// Record is the finished deal as text.
	Record string `json:"record,omitempty"`
	// Now is there only beside a deadline, so that other views of one seq are equal.
	Now Millis `json:"now,omitempty"`
	// Display comes last, for [Table.WriteView].
	Display Display `json:"display"`
}

// State is the engine's, with one more phase: "waiting", until four sit.
type State struct {
	game.State
	Phase string `json:"phase"`
}

// You is the holder of the token.
type You struct {
	Name   string `json:"name"`
	Status string `json:"status"`
	Host   bool   `json:"host,omitempty"`
}

// Evening is what goes on around the deal.
type Evening struct {
	Number    int      `json:"number"`
	FirstDeal int      `json:"first_deal"`
	LastDeal  int      `json:"last_deal,omitempty"`
	Ended     bool     `json:"ended,omitempty"`
	Clock     int      `json:"clock,omitempty"`
	Hints     bool     `json:"hints,omitempty"`
	Queue     []string `json:"queue,omitempty"`
	HasRoom   bool     `json:"has_room"`
	Talk      []Said   `json:"talk,omitempty"`
}

// PlayerView is a name plate.
type PlayerView struct {
	Name     string    `json:"name"`
	Chair    int       `json:"chair"`
	Bot      bot.Level `json:"bot,omitempty"`
	Total    int       `json:"total"`
	Ready    bool      `json:"ready,omitempty"`
	Empty    bool      `json:"empty,omitempty"`
	Host     bool      `json:"host,omitempty"`
	Away     Away      `json:"away,omitempty"`
	Deadline Millis    `json:"deadline,omitempty"`
}

// View returns what a player, or with Nobody an onlooker, may know.
func (t *Table) View(player int, env Env) View {
	r, seat := &t.round, game.NoSeat
	v := View{Seq: t.seq, Deal: r.Deal, Record: t.record, Evening: Evening{
		Number: r.PastEvenings + 1, FirstDeal: r.PastDeals + 1, LastDeal: r.LastDeal, Ended: t.eveningEnded(),
		Clock: r.Clock, Hints: r.Hints, HasRoom: t.hasRoom(), Talk: r.Talk[max(len(r.Talk)-keptRemarks, 0):],
	}}
	for _, queued := range r.Queue {
		v.Evening.Queue = append(v.Evening.Queue, r.Players[queued].Name)
	}
	host := t.host()
	if player != Nobody {
		v.You = &You{Name: r.Players[player].Name, Status: "watching", Host: player == host}
	}
	if slices.Contains(r.Queue, player) {
		v.You.Status = "queued"
	} else if t.takesPart(player) {
		seat = t.seatOf(player)
		v.Seat, v.You.Status, v.Hints = &seat, "seated", t.allowsHints()
	}
	if r.Daily != nil {
		v.Daily = r.Daily.Date
	}
	t.showDeal(&v, seat)
	t.showPlayers(&v, host, env)
	return v
}

// noteRecord writes a finished deal down once, for all the views that will show it.
func (t *Table) noteRecord() {
	if t.record = ""; t.game.Phase() == game.PhaseOver {
		r := t.game.Record()
		for seat := range r.Hands {
			r.Names = append(r.Names, t.at(seat).Name)
		}
		t.record = record.Format(r)
	}
}

// showDeal takes all that concerns the cards from the seat's [game.View], until the deal has ended.
func (t *Table) showDeal(v *View, seat int) {
	g := t.facing(seat)
	seen := g.View(seat)
	v.Game, v.Display, v.State = seen.Record(), displayOf(&seen), State{seen.State(), g.Phase().String()}
	if v.Display.Claim = t.claim; v.Hints {
		v.Display.Voids = voidsOf(&seen)
	}
	if g.Phase() == game.PhaseOver {
		v.Game = g.Record()
	}
	if result, ok := g.Result(); ok {
		v.State.Result = new(result)
	}
	if v.Fair = t.fair; t.fair != nil && !g.Phase().Ended() {
		v.Fair = &Fairness{Hash: t.fair.Hash}
	}
	switch {
	case !t.started():
		v.State = State{Phase: "waiting"}
	case g.Phase().AsksAll() && !t.awaits(seat):
		v.State.Turn, v.State.Calls = nil, nil
	}
}

func (t *Table) showPlayers(v *View, host int, env Env) {
	running := !t.deserted()
	v.Game.Names = make([]string, len(v.Players))
	for seat := range v.Players {
		plate := PlayerView{Chair: t.chairOf(seat), Empty: true}
		if p := t.at(seat); p != nil {
			plate = PlayerView{
				Name: p.Name, Chair: plate.Chair, Bot: p.Bot, Total: p.Total, Ready: t.ready[seat],
				Host: t.round.Chairs[plate.Chair] == host, Away: p.Away,
			}
			// Who has yet to answer a question put to all is nobody else's business.
			if running && (!t.game.Phase().AsksAll() || v.Seat != nil && *v.Seat == seat) {
				plate.Deadline = t.clockEnds(seat)
			}
			if running {
				plate.Deadline = Earliest(plate.Deadline, t.graceEnds(p, env.Grace))
			}
		}
		if plate.Deadline != 0 {
			v.Now = env.Now
		}
		v.Players[seat], v.Game.Names[seat] = plate, plate.Name
	}
}
