package app

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round"
	"schafkopf/internal/round/tournament"
)

// maxAttempts bounds how often an organiser's write gives way to others.
const maxAttempts = 20

// tournamentDraft is a copy of a tournament on which commands run, with the copies of the rounds that they change. All are stored together.
type tournamentDraft struct {
	*tournament.Tournament
	Commit
	app    *App
	id     string
	before *snapshot
	// tables are by the id of their sheet.
	tables map[string]*draft
	// hands are the deals of a duplicate round that is being drawn.
	hands [][4][]game.Card
}

// createTournament runs a command on a tournament that need not exist, and again if a log has moved on meanwhile.
func (a *App) createTournament(ctx context.Context, id string, command func(*tournamentDraft) error) (after *snapshot, err error) {
	h, err := a.hall(id)
	if err != nil {
		return nil, err
	}
	err = h.writing.run(ctx, func() (err error) {
		for range maxAttempts {
			if after, err = h.edit(ctx, command); !errors.Is(err, ErrConflict) {
				return err
			}
		}
		return fault.New(fault.TooMany, "busy", "the tournament's tables keep changing: try again")
	})
	if err == nil && after.Running() {
		a.direct(id)
	}
	return after, err
}

// editTournament runs a command on a tournament that exists.
func (a *App) editTournament(ctx context.Context, id string, command func(*tournamentDraft) error) (*snapshot, error) {
	return a.createTournament(ctx, id, func(d *tournamentDraft) error {
		if d.Seq() == 0 {
			return errNoTournament
		}
		return command(d)
	})
}

func (h *hall) edit(ctx context.Context, command func(*tournamentDraft) error) (*snapshot, error) {
	before, err := h.read(ctx, h.outdated.Add(1))
	if err != nil {
		return nil, err
	}
	d := &tournamentDraft{Tournament: before.Begin(h.app.now()), app: h.app, id: h.id, before: before, tables: map[string]*draft{}}
	d.Heads = map[string][]byte{tournamentLog(h.id): before.head}
	if err := command(d); err != nil {
		return nil, err
	}
	if err := d.gather(); err != nil || len(d.Appends) == 0 {
		return before, err
	}
	if err := h.app.Store.Commit(&d.Commit); err != nil {
		return nil, err
	}
	h.app.outdateHall(h.id)
	for id := range d.tables {
		if r := h.app.rooms.loaded(id); r != nil {
			r.follow()
		}
	}
	return h.read(ctx, h.outdated.Add(1))
}

// table returns the copy of a table's round, which need not exist. It is read apart from its room, whose memory has one writer.
func (d *tournamentDraft) table(ctx context.Context, id string) (*draft, error) {
	if table, read := d.tables[id]; read {
		return table, nil
	}
	var state round.Round
	if seen := d.before.sheets[id]; seen != nil {
		r := newReplica(d.app.Store, replayRound, ledgerLog(id), id)
		if err := r.refresh(ctx); err != nil {
			return nil, err
		}
		// The command has decided by the sheet as it saw it.
		if state = r.state(); !state.Exists() || state.Ledger.Seq() != seen.Seq() {
			return nil, ErrConflict
		}
		for i, head := range r.latest.Load().heads {
			d.Heads[r.logs[i]] = head.Body
		}
	} else if slices.ContainsFunc(d.before.Tables(), func(t tournament.Table) bool { return t.Sheet == id }) {
		// Another node has deleted it since the tournament was read.
		return nil, ErrConflict
	}
	env := d.app.env()
	d.tables[id] = &draft{Round: state.Begin(env), id: id, env: env}
	return d.tables[id], nil
}

// arrange brings the tables' rounds into line with what a command has done to the tournament.
func (d *tournamentDraft) arrange(ctx context.Context) error {
	changed, gone := d.Rearranged(d.id, d.before.Tournament)
	for _, arrangement := range changed {
		table, err := d.table(ctx, arrangement.Sheet)
		if err == nil && d.Online != nil && !table.Exists() {
			err = d.openTable(arrangement, table)
		}
		if err == nil {
			err = d.Arrange(arrangement, table.Ledger)
		}
		if err != nil {
			return err
		}
	}
	return d.dropTables(ctx, gone)
}

func (d *tournamentDraft) dropTables(ctx context.Context, ids []string) error {
	for _, id := range ids {
		table, err := d.table(ctx, id)
		if err == nil {
			err = table.drop()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// drop deletes the tournament with its tables. Its last change makes any other writer's append fail.
func (d *tournamentDraft) drop(ctx context.Context) error {
	d.Close()
	d.Truncations, d.Drops.Rounds = []Cursor{{tournamentLog(d.id), wholeLog}}, []string{d.id}
	return d.dropTables(ctx, slices.Collect(maps.Keys(d.before.sheets)))
}

// gather puts the tournament's changes and those of its tables into one commit.
func (d *tournamentDraft) gather() error {
	all := &d.Commit
	for _, id := range slices.Sorted(maps.Keys(d.tables)) {
		c, err := d.tables[id].commit()
		if err != nil {
			return err
		} else if c != nil {
			all.Appends, all.Rewrites, all.Truncations = append(all.Appends, c.Appends...), append(all.Rewrites, c.Rewrites...), append(all.Truncations, c.Truncations...)
			all.Rounds, all.Listings, all.Deals = append(all.Rounds, c.Rounds...), append(all.Listings, c.Listings...), append(all.Deals, c.Deals...)
			all.Drops.Rounds = append(all.Drops.Rounds, c.Drops.Rounds...)
		}
	}
	if len(d.Queued()) == 0 {
		return nil
	}
	appended, err := encodeAll(tournamentLog(d.id), d.Queued(), d.Seq())
	people := slices.DeleteFunc(d.Entrants(), func(e tournament.Entrant) bool { return e.Bot })
	entry := ListedTournament{d.id, d.Name, d.ChangedAt(), len(people), len(d.Drawn()), d.Settings.Rounds, false}
	summary, err2 := json.Marshal(listed{Tournament: &entry, Organisers: d.Organisers()})
	all.Appends, all.Rounds = append(all.Appends, appended), append(all.Rounds, RoundRecord{d.id, entry.At, summary})
	for _, player := range slices.Concat(d.Organisers(), d.Holders()) {
		all.Listings = append(all.Listings, Listing{player, d.id})
	}
	return cmp.Or(err, err2)
}
