package app

import (
	"context"
	"maps"
	"slices"
	"time"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
)

const (
	directoryLog  = "public-tables"
	sweepInterval = 2 * time.Second
	maxOpenTables = 1000
	// arrivalTime is how many milliseconds a player who was sent to a table may take to sit there.
	arrivalTime = 5000
)

// directory is the register of the open tables that may be live, the oldest first. Only rounds that were made for it enter it.
type directory []placement

// listingOf cannot be turned back into the round's link.
func listingOf(round string) string { return derivedSecret("listing", round) }

// offer is a table that is live, or to which its first player is on his way.
type offer struct {
	placement
	line ListedTable
}

// survey returns the fullest first.
func (a *App) survey(ctx context.Context, listed directory) (offers []offer, _ error) {
	for _, p := range listed {
		t, err := a.peek(ctx, p.Round)
		if err != nil {
			return nil, err
		}
		line := ListedTable{Listing: listingOf(p.Round), Rules: p.Rules.Options(), Free: 4}
		if t.Live(a.now()) {
			line.People, line.Free, line.Started = len(t.People()), t.FreeSeats(), t.Summary().Stage != table.InLobby
		} else if t != nil || a.now()-p.At >= arrivalTime {
			continue
		}
		offers = append(offers, offer{p, line})
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return b.line.People - a.line.People })
	return offers, nil
}

// peek returns a round's table, or nil. It trusts a live one in memory, which follows other nodes within moments.
func (a *App) peek(ctx context.Context, id string) (*table.Table, error) {
	if r := a.rooms.loaded(id); r != nil {
		if t := r.state().Table; t.Live(a.now()) {
			return t, nil
		}
	}
	return a.tableOf(ctx, id)
}

// findTable enters a new table in the directory where none has room. Of two who do so at once, one loses and finds the other's.
func (a *App) findTable(ctx context.Context, s *seeker) (found placement, err error) {
	_, err = updateRegister(ctx, a, directoryLog, func(listed *directory) (bool, error) {
		offers, err := a.survey(ctx, *listed)
		switch i := slices.IndexFunc(offers, func(o offer) bool { return (o.line.Free > 0 || s.listing != "") && s.accepts(o.Round, o.Rules) }); {
		case err != nil:
			return false, err
		case i >= 0 && offers[i].line.Free == 0:
			return false, table.ErrFull
		case i >= 0:
			found = offers[i].placement
			return false, nil
		case s.listing != "":
			return false, errTableGone
		case len(offers) >= maxOpenTables:
			return false, fault.New(fault.TooMany, "busy", "all %d open tables are in use: try again shortly", maxOpenTables)
		}
		found = placement{NewSecret(), s.rulesOr(a.Rules), a.now()}
		*listed = append(*listed, found)
		return true, nil
	})
	return found, err
}

func (s *seeker) rulesOr(usual game.Rules) game.Rules {
	if s.rules == nil {
		return usual
	}
	return *s.rules
}

// sweep takes dead tables out of the directory, and enters those again whose people have come back.
func (a *App) sweep(ctx context.Context) error {
	a.rooms.mu.Lock()
	rooms := slices.Collect(maps.Values(a.rooms.byID))
	a.rooms.mu.Unlock()
	var live directory
	for _, r := range rooms {
		// Nothing else tells a server on SQLite what the operator has written beside it.
		if r.state().Table.IsPublic() && a.Cluster == nil {
			r.follow()
		}
		if t := r.state().Table; t.Live(a.now()) {
			live = append(live, placement{Round: r.id, Rules: t.Rules()})
		}
	}
	_, err := updateRegister(ctx, a, directoryLog, func(listed *directory) (bool, error) {
		offers, err := a.survey(ctx, *listed)
		before, offered := len(*listed), map[string]bool{}
		for _, o := range offers {
			offered[o.Round] = true
		}
		back := slices.DeleteFunc(slices.Clone(live), func(p placement) bool { return offered[p.Round] })
		*listed = append(slices.DeleteFunc(*listed, func(p placement) bool { return !offered[p.Round] }), back...)
		return len(back) > 0 || len(offers) < before, err
	})
	return err
}
