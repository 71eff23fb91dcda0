package ledger

import (
	"maps"
	"slices"

	"schafkopf/game"
)

// Import fills an empty ledger from a CSV. The file has no rules, so its rows keep their amounts, and later ones go by these
// rules in the file's currency. A device and the server come to the same log.
func (l *Ledger) Import(file []byte, rules game.Rules) error {
	s, err := readSeason(file, l.now)
	if err != nil {
		return err
	}
	columns := Change{At: min(s.rows[0].at, l.now), Imported: true, Joined: s.members}
	changes := []Change{columns}
	var table realTable
	evening, currency := 0, ""
	seat := func(players []ID, at int64) error {
		then, err := inCurrency(rules, currency)
		seating := &Seating{Players: players, Dealer: players[0], Rules: &then}
		table.seat(seating)
		changes = append(changes, Change{At: at, Imported: true, Evening: evening, Seating: seating})
		return err
	}
	for i, r := range s.rows {
		if currency = r.Currency; i == 0 || r.evening != s.rows[i-1].evening {
			evening = len(changes) + 1
		}
		c, present := Change{At: min(r.at, l.now), Imported: true, Evening: evening, Row: &r.Row, Given: &r.Given}, slices.Sorted(maps.Keys(r.Amounts))
		if r.Fixed = !s.couldSit(present); !r.Fixed {
			if !slices.Equal(present, table.players) || currency != table.rules.Currency() {
				if err := seat(present, c.At); err != nil {
					return err
				}
			}
			idle := slices.DeleteFunc(slices.Clone(present), func(id ID) bool { return r.Amounts[id] != 0 })
			if r.isDeal() && len(present)-len(idle) == 4 {
				r.Out = idle
			}
			if c.Dealer = table.dealerWith(r.Out); r.isDeal() {
				table.dealer = (slices.Index(present, c.Dealer) + 1) % len(present)
			}
		}
		changes = append(changes, c)
	}
	// What is written next begins an evening, since the file does not say whether a Bock was still running.
	if evening = len(changes) + 1; table.HasRealCards() {
		dealer := table.players[table.dealer]
		if err := seat(table.players, l.now); err != nil {
			return err
		}
		changes[len(changes)-1].Seating.Dealer = dealer
	} else {
		changes = append(changes, Change{At: l.now, Imported: true, Evening: evening})
	}
	return l.Replay(changes)
}

// couldSit reports whether those members make a table for real cards.
func (s *season) couldSit(present []ID) bool {
	return len(present) >= minPlayers && len(present) <= maxPlayers && !slices.ContainsFunc(present, func(id ID) bool { return s.members[id].Bot != "" })
}

func inCurrency(rules game.Rules, currency string) (game.Rules, error) {
	options := rules.Options()
	options.Currency = currency
	return game.NewRules(options)
}

// given enters a row whose amounts were read from a file.
func (a *accounts) given(c *logged, s *carry, r *roster) *line {
	row, l := c.Row, &line{seq: c.seq}
	l.At, l.Entry = c.At, WithPlayers(*row, r.labelsOf(row.Declarers), r.labelsOf(row.Out), map[string]int{})
	for id, amount := range row.Amounts {
		l.Amounts[r.labels[id]] += amount
	}
	l.Imported, l.Stock, s.stock = true, c.Given.Stock, max(s.stock+c.Given.Stock, 0)
	if !c.Given.Fixed {
		if l.Number = c.seq; row.isDeal() {
			a.dealer = (slices.Index(a.players, c.Dealer) + 1) % len(a.players)
		}
	}
	return l
}
