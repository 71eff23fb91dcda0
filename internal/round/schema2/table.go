package schema2

import (
	"maps"
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

type event struct {
	At         table.Millis
	Checkpoint *struct {
		Round sitting
		Hands [4][]game.Card
		Salt  string
		// Row scores the deal before. Schema 1 has none.
		Row *row
	}
	Moved          *table.Moved
	Ready, Claimed *int
	Changed        *sitting
	Presence       *struct {
		Player ledger.ID
		Away   table.Away
	}
	Said *said
}

type sitting struct {
	// Its fields kept their names, and its chairs and queue are indices into Players.
	table.Sitting
	Players []player
	Stock   int
	Talk    []said
}

type player struct {
	Name, Key string
	Bot       bot.Level
	Away      table.Away
	Since     table.Millis
}

type said struct {
	table.Said
	Name string
}

type row struct {
	Evening, Deal int
	At            table.Millis
	Contract      *game.Contract
	Declarers     []string
	Reason        game.Reason
	Price         game.Price
	Amounts       map[string]int
}

// lastPlayers returns all who have sat at the table, since the list only ever grew.
func lastPlayers(events []event) []player {
	for _, e := range slices.Backward(events) {
		if e.Checkpoint != nil {
			return e.Checkpoint.Round.Players
		} else if e.Changed != nil {
			return e.Changed.Players
		}
	}
	return nil
}

// conversion walks through a table's log.
type conversion struct {
	*Round
	table table.Table
	old   *sitting
	// evenings are the ledger's ids by the table's numbers.
	evenings map[int]int
	// broken is set after an event that is missing or cannot be applied, until the next checkpoint.
	broken bool
}

// convertTable ends at the last state that can be replayed, so a table that lost a commit goes on from before it.
func (r *Round) convertTable(events []event, log []Entry) {
	c := conversion{Round: r, evenings: map[int]int{}, broken: true}
	for i, e := range events {
		if e.Checkpoint != nil {
			c.book(e.Checkpoint.Row, &e.Checkpoint.Round)
			c.broken = false
		} else if log[i].Seq != c.table.Seq()+1 {
			c.broken = true
		}
		if !c.broken {
			next := c.table.Begin(nil, table.Env{})
			if c.broken = next.Replay([]table.Event{c.event(e)}, log[i].Seq) != nil; !c.broken {
				c.table = *next
			}
		}
	}
	c.book(nil, c.old)
	r.Checkpoint = &table.Event{At: events[len(events)-1].At, Checkpoint: c.table.Snapshot()}
}

func (c *conversion) event(e event) table.Event {
	to := table.Event{At: e.At, Moved: e.Moved, Ready: e.Ready, LaidDown: e.Claimed}
	switch {
	case e.Checkpoint != nil:
		old := &e.Checkpoint.Round
		to.Checkpoint = &table.Checkpoint{Sitting: c.sitting(old, e.At), Salt: e.Checkpoint.Salt, Game: game.Record{Rules: old.Rules, Stock: old.Stock, Hands: e.Checkpoint.Hands}}
		for _, s := range old.Talk {
			to.Checkpoint.Talk = append(to.Checkpoint.Talk, c.said(s))
		}
	case e.Changed != nil:
		to.Changed = new(c.sitting(e.Changed, e.At))
	case e.Presence != nil:
		to.Presence = &table.Presence{Member: e.Presence.Player, Away: e.Presence.Away, Since: e.At}
	case e.Said != nil:
		to.Said = new(c.said(*e.Said))
	}
	return to
}

func (c *conversion) sitting(old *sitting, at table.Millis) table.Sitting {
	s := old.Sitting
	if c.old = old; s.Deal > s.PastDeals {
		s.Evening = c.evening(s.PastEvenings+1, at)
	}
	for i, p := range old.Players {
		if id := ledger.ID(i); p.Bot == "" && (slices.Contains(s.Chairs, id) || slices.Contains(s.Queue, id)) {
			s.Presences = append(s.Presences, table.Presence{Member: id, Away: p.Away, Since: p.Since})
		}
	}
	return s
}

func (c *conversion) evening(number int, at table.Millis) int {
	if c.evenings[number] == 0 {
		c.evenings[number] = len(c.Changes) + 1
		c.Changes = append(c.Changes, ledger.Change{At: at, Evening: c.evenings[number], Online: number, Apart: true})
	}
	return c.evenings[number]
}

func (s *sitting) member(name string) ledger.ID {
	return ledger.ID(slices.IndexFunc(s.Players, func(p player) bool { return p.Name == name }))
}

func (c *conversion) said(s said) table.Said {
	s.Member = c.old.member(s.Name)
	return s.Said
}

// book enters the deal that has been replayed. A stored row decides, since that is what the players were shown; its names are those of a later sitting.
func (c *conversion) book(stored *row, later *sitting) {
	finished, replayed := c.finished()
	if stored == nil {
		stored = replayed
	}
	if stored == nil {
		return
	}
	deal := ledger.Deal{Number: stored.Deal, DealtAt: stored.At, Rules: later.Rules, Contract: stored.Contract, Reason: stored.Reason}
	whole := replayed != nil && replayed.Evening == stored.Evening && replayed.Deal == stored.Deal
	if whole {
		deal.Seats, deal.DealtAt = finished.Seats, c.table.DealtAt
	} else {
		for seat, name := range slices.Sorted(maps.Keys(stored.Amounts)) {
			deal.Seats[seat] = later.member(name)
		}
	}
	var side []int
	won := false
	for _, name := range stored.Declarers {
		side, won = append(side, slices.Index(deal.Seats[:], later.member(name))), stored.Amounts[name] > 0
	}
	row, deal := ledger.Played(deal, outcomeOf(stored), side, won)
	evening := c.evening(stored.Evening, stored.At)
	if c.Changes = append(c.Changes, ledger.Change{At: stored.At, Evening: evening, Row: &row, Deal: &deal}); whole {
		finished.Seq = len(c.Changes)
		c.Deals = append(c.Deals, finished)
	}
}

// finished returns the replayed deal and its row, or a nil row if it has no result.
func (c *conversion) finished() (d Deal, r *row) {
	if c.old == nil {
		return d, nil
	}
	d.Game, d.At = c.table.Snapshot().Game, c.table.AskedAt
	g, err := game.Replay(d.Game)
	result, ok := g.Result()
	if err != nil || !ok {
		return d, nil
	}
	s := c.old
	r = &row{Evening: s.PastEvenings + 1, Deal: s.Deal - s.PastDeals, At: d.At, Contract: d.Game.Contract, Reason: result.Reason, Price: result.Price, Amounts: map[string]int{}}
	for seat, amount := range result.Payout {
		d.Seats[seat] = s.Chairs[(seat+r.Deal-1)%4]
		p := s.Players[d.Seats[seat]]
		if d.Keys[seat], d.Payout[seat], r.Amounts[p.Name] = p.Key, amount, amount; slices.Contains(result.Side, seat) {
			r.Declarers = append(r.Declarers, p.Name)
		}
	}
	return d, r
}

// outcomeOf reads what a row was priced from off its price.
func outcomeOf(r *row) (o game.Outcome) {
	if r.Contract != nil {
		o.Kind, o.Tout = r.Contract.Kind, r.Contract.Tout
	}
	for _, item := range r.Price {
		switch item.Item {
		case "schneider":
			o.Schneider = true
		case "schwarz":
			o.Schwarz = true
		case "laufende":
			o.Laufende = item.Count
		case "jungfrau":
			o.Jungfrauen = item.Count
		case "knock":
			o.Knocks = item.Count
		case "kontra", "re":
			o.Doubles++
		}
	}
	return o
}
