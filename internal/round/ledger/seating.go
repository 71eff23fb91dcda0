package ledger

import (
	"slices"

	"schafkopf/game"
)

const minPlayers, maxPlayers = 3, 7

// realTable is who plays with real cards, by which rules, and whose deal it is. Its slices are replaced, never changed.
type realTable struct {
	rules  game.Rules
	traits []game.Traits
	// players sit clockwise, and dealer is an index into them.
	players []ID
	dealer  int
}

func (t *realTable) seat(s *Seating) {
	if s.Rules != nil {
		t.rules = *s.Rules
	}
	t.players, t.dealer = s.Players, slices.Index(s.Players, s.Dealer)
	if t.traits = t.rules.Traits(); t.ofThree() {
		t.traits = t.rules.TraitsForThree()
	}
}

func (t *realTable) ofThree() bool { return len(t.players) == 3 }

// throwsIn is true of any three, who have no game for when all pass.
func (t *realTable) throwsIn() bool { return t.ofThree() || t.rules.ThrowsIn() }

// HasRealCards reports whether the round has ever been seated for real cards.
func (t *realTable) HasRealCards() bool { return t.players != nil }

func (t *realTable) traitsOf(kind string) *game.Traits {
	if i := slices.IndexFunc(t.traits, func(k game.Traits) bool { return string(k.Kind) == kind }); i >= 0 {
		return &t.traits[i]
	}
	return nil
}

// pauses are the places, clockwise from the dealer, that sit out. They are spread so that nobody waits twice running.
var pauses = map[int][]int{5: {0}, 6: {0, 3}, 7: {0, 2, 4}}

// Pauses returns the places, clockwise from the dealer, that sit out at a table of so many. They must not be changed.
func Pauses(players int) []int { return pauses[players] }

func (t *realTable) sittingOut(dealer int) (out []ID) {
	for _, place := range pauses[len(t.players)] {
		out = append(out, t.players[(dealer+place)%len(t.players)])
	}
	return out
}

// dealerWith returns who deals when those sit out: the next whose deal that fits, or else the one whose turn it is.
func (t *realTable) dealerWith(out []ID) ID {
	for i := range t.players {
		dealer := (t.dealer + i) % len(t.players)
		if !slices.ContainsFunc(t.sittingOut(dealer), func(id ID) bool { return !slices.Contains(out, id) }) {
			return t.players[dealer]
		}
	}
	return t.players[t.dealer]
}

// SeatingForm changes the real table. What is left out stays.
type SeatingForm struct {
	// Players sit clockwise. A name that the round does not have makes a new member.
	Players []string `json:"players,omitempty"`
	// Dealer deals next. If he is left out and the present one leaves, the next in turn deals.
	Dealer     string      `json:"dealer,omitempty"`
	Rules      *game.Rules `json:"rules,omitempty"`
	NewEvening bool        `json:"new_evening,omitempty"`
	// Renames come first, so Players has the new names.
	Renames []NewName `json:"renames,omitempty"`
}

// Seat changes the real table, if no row or seating has come since seq.
func (l *Ledger) Seat(form SeatingForm, seq *int) error {
	if err := l.checkFresh(seq, func(c *logged) bool { return c.byKeeper() || c.Undo || c.addsRow() }); err != nil {
		return err
	}
	c, err := l.seating(form)
	if err != nil {
		return err
	}
	return l.emit(c)
}

func (l *Ledger) seating(form SeatingForm) (Change, error) {
	renames, renamed, err := l.renamed(form.Renames)
	if err != nil {
		return Change{}, err
	}
	c := Change{Renames: renames, Evening: l.tonight(l.now).id, Seating: &Seating{Players: l.players, Rules: form.Rules}}
	if form.NewEvening {
		c.Evening = len(l.log) + 1
	}
	if form.Players != nil || l.players == nil {
		if c.Seating.Players, c.Joined, err = renamed.columnsFor(form.Players); err != nil {
			return c, err
		}
	}
	if !l.keepsFixture(c, form.NewEvening) {
		return c, ErrFixed
	}
	table := l.realTable
	if table.seat(c.Seating); len(table.traits) == 0 {
		return c, invalid("no_solo_games", "three play only solo games, and these rules have none")
	}
	c.Seating.Dealer, err = renamed.dealerAmong(c.Seating.Players, c.Joined, form.Dealer)
	return c, err
}

// columnsFor finds the members whom the names mean, and makes those that are new.
func (l *Ledger) columnsFor(names []string) (players []ID, joined []Joining, err error) {
	if n := len(names); n < minPlayers || n > maxPlayers {
		return nil, nil, invalid("bad_players", "a table has from %d to %d players, not %d", minPlayers, maxPlayers, n)
	}
	for i, typed := range names {
		name, err := CleanName(typed)
		id := l.Named(name)
		switch {
		case err != nil:
			return nil, nil, err
		case name == "":
			return nil, nil, errNoName
		case slices.Contains(players, id), id == Nobody && slices.ContainsFunc(names[:i], func(earlier string) bool { return looksAlike(earlier, name) }):
			return nil, nil, invalid("named_twice", "two players are called %s", name)
		case id == Nobody:
			id = ID(len(l.members) + len(joined))
			joined = append(joined, Joining{Member: id, Name: name})
		}
		players = append(players, id)
	}
	return players, joined, l.checkRoomFor(len(joined))
}

var errNoName = invalid("bad_name", "each player needs a name")

func (l *Ledger) dealerAmong(players []ID, joined []Joining, typed string) (ID, error) {
	known := slices.DeleteFunc(slices.Clone(players), func(id ID) bool { return int(id) >= len(l.members) })
	if typed == "" {
		for _, due := range slices.Concat(l.players[l.dealer:], l.players) {
			if i := slices.IndexFunc(known, func(id ID) bool { return l.SameColumn(id, due) }); i >= 0 {
				return known[i], nil
			}
		}
		return players[0], nil
	}
	if i := slices.IndexFunc(joined, func(j Joining) bool { return looksAlike(j.Name, typed) }); i >= 0 {
		return joined[i].Member, nil
	}
	if id := l.named(typed, known); id != Nobody {
		return id, nil
	}
	return Nobody, invalid("no_player", "the dealer %.50q is not at the table", typed)
}

// Table is what a row meets, and so what a form for it must offer.
type Table struct {
	Rules   game.Options  `json:"rules"`
	Kinds   []game.Traits `json:"kinds"`
	MayPass bool          `json:"may_pass"`
	// Players sit clockwise.
	Players []string `json:"players"`
	Dealer  string   `json:"dealer"`
	Out     []string `json:"out"`
	Stock   int      `json:"stock"`
	// Bocks holds, for each round of Bock, the games that it still doubles.
	Bocks      []int `json:"bocks"`
	NewEvening bool  `json:"new_evening,omitempty"`
}

func (l *Ledger) describe(t *realTable, e evening) *Table {
	e.turnTo(t.rules.Currency())
	return &Table{
		Rules: t.rules.Options(), Kinds: t.traits, MayPass: t.throwsIn(), Players: l.labelsOf(t.players), Dealer: l.labels[t.players[t.dealer]],
		Out: append([]string{}, l.labelsOf(t.sittingOut(t.dealer))...), Stock: e.stock, Bocks: append([]int{}, e.bocks...),
	}
}
