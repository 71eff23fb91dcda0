package app

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"

	"schafkopf/game"
	"schafkopf/internal/round"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

// A round has two logs: its ledger's, and its table's, whose name is the round's id.
const ledgerPrefix = "round:"

func ledgerLog(id string) string { return ledgerPrefix + id }

// room is a round in memory.
type room struct {
	*replica[round.Round]
	app   *App
	id    string
	ctx   context.Context
	close context.CancelFunc

	watchers   watchers
	attendance *attendance
	// running starts the bots and timers. Only a visit to the table, or its tournament's director, does that, so that reading a sheet moves nothing.
	running sync.Once
	// leasedAt belongs to run.
	leasedAt time.Time

	// Guarded by rooms.mu.
	visitors  int
	lastVisit time.Time
}

func newRoom(a *App, id string) *room {
	r := &room{replica: newReplica(a.Store, replayRound, ledgerLog(id), id), app: a, id: id, attendance: newAttendance(a.Grace)}
	r.ctx, r.close = context.WithCancel(a.ctx)
	r.onChange = r.watchers.wake
	r.onLoss = func() {
		a.Log.Error("the database has lost a round's last changes, so the round goes on from before them")
	}
	r.rewrites = func(log string, e Entry) bool {
		var change ledger.Change
		return log == ledgerLog(id) && json.Unmarshal(e.Body, &change) == nil && change.Erasure != nil
	}
	return r
}

func replayRound(known round.Round, read [][]Entry) (round.Round, error) {
	changes, err := decodeAll[ledger.Change](read[0])
	events, err2 := decodeAll[table.Event](read[1])
	if err = cmp.Or(err, err2); err != nil {
		return known, err
	}
	seq := 0
	if len(events) > 0 {
		seq = read[1][len(events)-1].Seq
	}
	return known.Replay(changes, events, seq)
}

// draft is a copy of a round on which commands run, and what must be stored beside their changes and events.
type draft struct {
	round.Round
	Commit
	id  string
	env table.Env
}

// edit runs a command on a copy of the round, and stores what it did.
func (r *room) edit(ctx context.Context, command func(*draft) error) (round.Round, error) {
	known := r.state()
	after, err := r.change(ctx, func(before round.Round) (round.Round, *Commit, error) {
		d := r.draftOf(before)
		if err := command(d); err != nil {
			return before, nil, err
		}
		commit, err := d.commit()
		if len(d.Drops.Rounds) > 0 {
			d.Round = round.Round{}
		}
		return d.Round, commit, err
	})
	if onServer && known.Exists() && after.Exists() && after.Ledger.Fixture() != nil && after.Ledger.Seq() != known.Ledger.Seq() {
		r.app.outdateHall(after.Ledger.Fixture().Tournament)
	}
	return after, err
}

// try runs a command on a copy of the round, and stores nothing.
func (r *room) try(ctx context.Context, command func(*draft) error) error {
	_, err := r.change(ctx, func(before round.Round) (round.Round, *Commit, error) { return before, nil, command(r.draftOf(before)) })
	return err
}

func (r *room) draftOf(before round.Round) *draft {
	env := r.app.env()
	return &draft{Round: before.Begin(env), id: r.id, env: env}
}

// commit returns nil if the commands have changed nothing.
func (d *draft) commit() (*Commit, error) {
	changes := d.Ledger.Queued()
	if len(changes) > 0 {
		appended, err := encodeAll(ledgerLog(d.id), changes, d.Ledger.Seq())
		if err == nil && d.Table != nil {
			err = d.Table.NoteLedger()
		}
		if err != nil {
			return nil, err
		}
		d.Appends = append(d.Appends, appended)
	}
	var events []table.Event
	if d.Table != nil {
		events = d.Table.Queued()
	}
	if len(events) > 0 {
		if err := cmp.Or(d.addEvents(events), d.addDeals()); err != nil {
			return nil, err
		}
	}
	// Moves are most of all commits, and change nothing that a list shows.
	if len(changes) > 0 || slices.ContainsFunc(events, func(e table.Event) bool { return e.Checkpoint != nil || e.Changed != nil }) {
		return &d.Commit, d.addSummary(d.env.Now)
	}
	if len(events) == 0 && len(d.Listings) == 0 {
		return nil, nil
	}
	return &d.Commit, nil
}

func (d *draft) addEvents(events []table.Event) error {
	appended, err := encodeAll(d.id, events, d.Table.Seq())
	for i, e := range events {
		appended.Entries[i].Checkpoint = e.Checkpoint != nil
	}
	d.Appends = append(d.Appends, appended)
	return err
}

func (d *draft) addDeals() error {
	for _, deal := range d.Table.Finished() {
		var owners [4]string
		for seat, id := range deal.Seats {
			if m := d.Ledger.Members()[id]; len(m.Keys) > 0 {
				owners[seat] = cmp.Or(m.Player, m.Keys[len(m.Keys)-1])
			} else {
				owners[seat] = m.Player
			}
		}
		if err := d.addDeal(deal, owners); err != nil {
			return err
		}
	}
	return nil
}

// addDeal takes owners by seat, "" for a bot. A deal stays with whoever held the seat when it was played.
func (d *draft) addDeal(deal table.Finished, owners [4]string) error {
	if owners == [4]string{} {
		return nil
	}
	end, err := game.Replay(deal.Game)
	if err != nil {
		return err
	}
	records, err := recordsOf(&end)
	if err != nil {
		return err
	}
	for seat, owner := range owners {
		if owner == "" {
			continue
		}
		record := records[seat]
		record.Owner, record.ID, record.At, record.Payout = owner, derivedSecret(d.id, strconv.Itoa(deal.Seq)), deal.At, deal.Payout[seat]
		record.Round, record.Evening, record.Practice, record.Assisted = d.id, deal.Evening, deal.Practice, deal.Assisted[seat]
		record.Public = d.Table.IsPublic()
		d.Deals = append(d.Deals, record)
	}
	return nil
}

func (d *draft) addSummary(at table.Millis) error {
	summary := d.Summary()
	text, err := json.Marshal(summary)
	d.Rounds = []RoundRecord{{d.id, at, text}}
	if slices.ContainsFunc(d.Ledger.Queued(), func(c ledger.Change) bool { return c.Claims != nil || c.Keepers != nil || c.Transfer != nil }) {
		for _, player := range slices.Sorted(maps.Keys(summary.Roles)) {
			d.Listings = append(d.Listings, Listing{player, d.id})
		}
	}
	return err
}

// drop deletes the round. Its last change makes any other writer's append fail.
func (d *draft) drop() error {
	d.Truncations = []Cursor{{ledgerLog(d.id), wholeLog}, {d.id, wholeLog}}
	d.Drops.Rounds = []string{d.id}
	return d.Ledger.Close()
}
