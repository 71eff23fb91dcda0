// Package round is the people who play together: one ledger, and perhaps a live table that writes in it.
package round

import (
	"slices"

	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

// Round is the replay of two logs. The zero Round does not exist yet.
type Round struct {
	Ledger *ledger.Ledger
	// Table is nil until the round plays online.
	Table *table.Table
}

// Exists reports whether anything is stored of the round.
func (r Round) Exists() bool { return r.Ledger != nil && r.Ledger.Seq() > 0 }

// Begin returns an independent copy, ready for commands.
func (r Round) Begin(env table.Env) Round {
	if r.Ledger == nil {
		r.Ledger = &ledger.Ledger{}
	}
	if r.Ledger = r.Ledger.Begin(env.Now); r.Table != nil {
		r.Table = r.Table.Begin(r.Ledger, env)
	}
	return r
}

// Replay returns the round after some stored changes and events. The last event has number seq.
func (r Round) Replay(changes []ledger.Change, events []table.Event, seq int) (Round, error) {
	if r.Table == nil && len(events) > 0 {
		r.Table = &table.Table{}
	}
	r = r.Begin(table.Env{})
	if err := r.Ledger.Replay(changes); err != nil || !r.Exists() {
		return Round{}, err
	}
	if len(events) == 0 {
		return r, nil
	}
	return r, r.Table.Replay(events, seq)
}

// Member returns whom the credentials stand for, or Nobody.
func (r Round) Member(c ledger.Credentials) ledger.ID {
	if r.Table != nil {
		return r.Table.Member(c)
	}
	return r.Ledger.Holder(c)
}

// Seated returns the persons who sit or are queued at the table.
func (r Round) Seated() []ledger.ID {
	if r.Table == nil {
		return nil
	}
	return r.Table.People()
}

// Summary is what a list says of a round, so that it need not be loaded. Its JSON is a stored format.
type Summary struct {
	// People and Bots are names.
	People    []string       `json:"people"`
	Bots      []string       `json:"bots"`
	RealCards bool           `json:"real_cards,omitempty"`
	Table     *table.Summary `json:"table,omitempty"`
	// Roles are by player.
	Roles map[string]Role `json:"roles,omitempty"`
}

// Role is what one player is to a round.
type Role struct {
	// Name is that of his column, if he has one.
	Name   *string `json:"name,omitempty"`
	Seated bool    `json:"seated,omitempty"`
	// Total is for the table's evening.
	Total  int  `json:"total,omitempty"`
	Keeper bool `json:"keeper,omitempty"`
}

// Summary describes the round for a list.
func (r Round) Summary() Summary {
	s := Summary{People: []string{}, Bots: []string{}, RealCards: r.Ledger.HasRealCards(), Roles: map[string]Role{}}
	for _, column := range r.Ledger.People() {
		s.People = append(s.People, r.Ledger.Label(column))
	}
	for id, m := range r.Ledger.Members() {
		if m.Bot != "" {
			s.Bots = append(s.Bots, r.Ledger.Label(ledger.ID(id)))
		} else if m.Player != "" {
			s.Roles[m.Player] = r.roleOf(r.Member(ledger.Credentials{Player: m.Player}))
		}
	}
	for _, pen := range r.Ledger.Keepers().Pens {
		if role := s.Roles[pen.Player]; pen.Player != "" {
			role.Keeper = true
			s.Roles[pen.Player] = role
		}
	}
	if r.Table != nil {
		s.Table = r.Table.Summary()
	}
	return s
}

func (r Round) roleOf(member ledger.ID) Role {
	role := Role{Name: new(r.Ledger.Label(member)), Seated: slices.Contains(r.Seated(), member)}
	if r.Table != nil {
		role.Total = r.Table.Total(member)
	}
	return role
}
