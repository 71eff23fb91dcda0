package ledger

import (
	"slices"

	"schafkopf/game"
	"schafkopf/internal/fault"
)

// Fixture is what a round is to a tournament: one table in one of its rounds. Its JSON is a stored format.
type Fixture struct {
	// Tournament is an id, and Name the tournament's.
	Tournament string `json:"id"`
	Name       string `json:"name"`
	Round      int    `json:"round"`
	Table      int    `json:"table"`
	// Deals is how many count for each player, from his first on.
	Deals int `json:"deals"`
	// Plus says that only winners write, each the game's value once.
	Plus bool `json:"plus,omitempty"`
	// Typed are the organiser's totals from paper, by member. They count in place of the sheet's.
	Typed []int `json:"typed,omitempty"`
	// Members are those whose points count, in the order of the draw.
	Members []ID `json:"members"`
}

// Tally is how far a tournament's table has come. Its lists are in the order of Members.
type Tally struct {
	Fixture
	// Played counts the deals so far, thrown-in ones too. The table has finished when they reach Due.
	Played int `json:"played"`
	Due    int `json:"due"`
	// Points are those that count, and may so differ from the sheet's totals.
	Players []string `json:"players"`
	Points  []int    `json:"points"`
}

// ErrFixed refuses a table's keeper what is the organiser's to do.
var ErrFixed = fault.New(fault.Forbidden, "tournament_sheet", "this sheet is a tournament's: its players, rules and stakes are the organiser's to change")

// Fixture returns nil unless the round is a tournament's table. The caller must not change it.
func (r *roster) Fixture() *Fixture { return r.fixture }

// Tally returns nil unless the round is a tournament's table.
func (l *Ledger) Tally() *Tally {
	f := l.fixture
	if f == nil {
		return nil
	}
	t := &Tally{Fixture: *f, Players: l.labelsOf(f.Members), Points: make([]int, len(f.Members))}
	counted := make([]int, len(l.members))
	for _, e := range l.evenings {
		for _, line := range e.lines {
			if line.isDeal() {
				t.Played++
			}
			for i, name := range t.Players {
				amount, present := line.Amounts[name]
				if line.isDeal() {
					if !present || slices.Contains(line.Out, name) || counted[f.Members[i]] == f.Deals {
						continue
					}
					counted[f.Members[i]]++
				}
				if f.Plus && amount > 0 && line.isGame() {
					amount = line.Price.Value()
				}
				if amount > 0 || !f.Plus {
					t.Points[i] += amount
				}
			}
		}
	}
	seated := f.Members
	if l.HasRealCards() {
		seated = l.players
	}
	lacking := make([]int, len(seated))
	for i, id := range seated {
		lacking[i] = f.Deals - counted[id]
	}
	t.Due = t.Played + DealsUntil(lacking, l.dealer)
	return t
}

// DealsUntil returns how many deals a table needs until each has played those that he lacks. They sit clockwise, and dealer is an index.
func DealsUntil(lacking []int, dealer int) (deals int) {
	for i, games := range lacking {
		deal := 0
		for n := len(lacking); games > 0; deal++ {
			if !slices.Contains(pauses[n], (i+n-(dealer+deal)%n)%n) {
				games--
			}
		}
		deals = max(deals, deal)
	}
	return deals
}

// Arrange makes the round a tournament's table with real cards, or changes that table; no undo takes it back.
// names are in the order of the draw, and empty where a name stays. left are the indices of those who play no more.
func (l *Ledger) Arrange(f Fixture, rules game.Rules, names []string, left []int) error {
	c, seating := Change{Fixture: &f}, Seating{Rules: &rules}
	if l.fixture != nil {
		f.Members = slices.Clone(l.fixture.Members)
	}
	for i, name := range names {
		if i == len(f.Members) {
			f.Members = append(f.Members, ID(len(l.members)+len(c.Joined)))
			c.Joined = append(c.Joined, Joining{Member: f.Members[i], Name: name})
		} else if name != "" {
			c.Renames = append(c.Renames, Rename{f.Members[i], name})
		}
		if !slices.Contains(left, i) {
			seating.Players = append(seating.Players, f.Members[i])
		}
	}
	if !slices.Equal(seating.Players, l.players) {
		due := slices.Concat(l.players[l.dealer:], l.players, seating.Players)
		seating.Dealer = due[slices.IndexFunc(due, func(id ID) bool { return slices.Contains(seating.Players, id) })]
		c.Seating, c.Evening = &seating, l.tonight(l.now).id
	}
	return l.emit(c)
}

// ArrangeOnline is [Ledger.Arrange] for a round whose live table has made its four members.
func (l *Ledger) ArrangeOnline(f Fixture, names []string) error {
	c := Change{Fixture: &f}
	for i, name := range names {
		if f.Members = append(f.Members, ID(i)); name != "" && name != l.members[i].Name {
			c.Renames = append(c.Renames, Rename{ID(i), name})
		}
	}
	return l.emit(c)
}

// KeptDeal is an online deal whose game was kept. Payout is by seat.
type KeptDeal struct {
	Game   *game.Record
	Payout [4]int
}

// Kept returns the deals of a tournament's online table, in their order.
func (l *Ledger) Kept() (deals []KeptDeal) {
	for _, e := range l.evenings {
		for _, line := range e.lines {
			if d := l.log[line.seq-1].Deal; d != nil && d.Game != nil {
				kept := KeptDeal{Game: d.Game}
				for seat, id := range d.Seats {
					kept.Payout[seat] = line.Amounts[l.labels[id]]
				}
				deals = append(deals, kept)
			}
		}
	}
	return deals
}

// keepsFixture reports whether a keeper's seating changes no more than the dealer and the spelling of names.
func (l *Ledger) keepsFixture(c Change, newEvening bool) bool {
	s := c.Seating
	return l.fixture == nil || !newEvening && slices.Equal(s.Players, l.players) && (s.Rules == nil || *s.Rules == l.rules)
}
