package app

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/tournament"
)

// hasTournaments keeps all of theirs out of the core, which has no routes for them.
const hasTournaments = runtime.GOOS != "js"

const (
	// pollLag is how old a version may be that followers poll. It bounds their reads of the store, however many they are.
	pollLag = time.Second
	// maxAttempts bounds how often an organiser's write gives way to others.
	maxAttempts = 20
)

var errNoTournament = fault.New(fault.NotFound, "no_tournament", "there is no such tournament")

func tournamentLog(id string) string { return "tournament:" + id }

// hall is a tournament in memory. It follows its tables' ledgers by itself, so that no reader of the ranking holds up a room.
// The store is the truth, so two halls of one tournament do no harm.
type hall struct {
	app *App
	id  string
	// reading guards log and rounds. writing orders this node's writes, which would otherwise only clash and repeat.
	reading, writing semaphore
	log              *replica[*tournament.Tournament]
	// rounds are by the id of their first sheet.
	rounds map[string]*replica[tournament.Sheets]

	// outdated counts the reasons to read again.
	outdated atomic.Int64
	latest   atomic.Pointer[snapshot]
}

// snapshot is a tournament with its sheets, which nobody changes.
type snapshot struct {
	*tournament.Tournament
	sheets  tournament.Sheets
	version string
	// head is the body of the log's last entry.
	head   []byte
	public func() (PublicView, error)

	// These are as they were when the reading began.
	outdated int64
	readAt   time.Time
}

// PublicView is a tournament as anybody sees it. It is encoded once for all its readers.
type PublicView struct {
	*tournament.View
	encoded []byte
}

// WriteJSON writes what [json.Marshal] would.
func (v PublicView) WriteJSON(w io.Writer) error {
	_, err := w.Write(v.encoded)
	return err
}

func (a *App) hall(id string) (*hall, error) {
	if h, open := a.halls.Load(id); open {
		return h.(*hall), nil
	} else if !IsSecret(id) {
		return nil, errNoTournament
	}
	h, _ := a.halls.LoadOrStore(id, &hall{
		app: a, id: id, reading: make(semaphore, 1), writing: make(semaphore, 1), log: newReplica(a.Store, replayTournament, tournamentLog(id)),
	})
	return h.(*hall), nil
}

// outdateHall is told that this node has changed a tournament or one of its sheets.
func (a *App) outdateHall(id string) {
	if h, open := a.halls.Load(id); open {
		h.(*hall).outdated.Add(1)
	}
}

func (a *App) closeIdleHalls() {
	for id, h := range a.halls.Range {
		if s := h.(*hall).latest.Load(); s == nil || time.Since(s.readAt) > idleRoomLife {
			a.halls.Delete(id)
		}
	}
}

func replayTournament(known *tournament.Tournament, read [][]Entry) (*tournament.Tournament, error) {
	changes, err := decodeAll[tournament.Change](read[0])
	t := cmp.Or(known, &tournament.Tournament{}).Begin(0)
	if err == nil {
		t.Replay(changes)
	}
	return t, err
}

func (h *hall) followSheets(tables []tournament.Table) *replica[tournament.Sheets] {
	logs := make([]string, len(tables))
	for i, table := range tables {
		logs[i] = ledgerLog(table.Sheet)
	}
	return newReplica(h.app.Store, func(known tournament.Sheets, read [][]Entry) (tournament.Sheets, error) {
		sheets := tournament.Sheets{}
		maps.Copy(sheets, known)
		for i, entries := range read {
			if id := tables[i].Sheet; len(entries) > 0 {
				changes, err := decodeAll[ledger.Change](entries)
				if err != nil {
					return nil, err
				}
				sheets[id] = cmp.Or(known[id], &ledger.Ledger{}).Begin(0)
				if err := sheets[id].Replay(changes); err != nil {
					return nil, err
				}
			}
		}
		return sheets, nil
	}, logs...)
}

// read returns a snapshot that is younger than pollLag, and has seen so many reasons to read again. Those who wait together share one reading.
func (h *hall) read(ctx context.Context, outdated int64) (*snapshot, error) {
	serves := func(s *snapshot) bool { return s != nil && s.outdated >= outdated && time.Since(s.readAt) < pollLag }
	if s := h.latest.Load(); serves(s) {
		return s, nil
	}
	err := h.reading.run(ctx, func() error {
		if serves(h.latest.Load()) {
			return nil
		}
		return h.refresh(ctx)
	})
	return h.latest.Load(), err
}

// refresh needs reading.
func (h *hall) refresh(ctx context.Context) error {
	s := &snapshot{outdated: h.outdated.Load(), readAt: time.Now(), sheets: tournament.Sheets{}}
	if err := h.log.refresh(ctx); err != nil {
		return err
	}
	// Another node has erased a person, whom this one must neither show nor write back.
	if last := h.latest.Load(); last != nil && h.log.state().ForgotSince(last.Seq()) {
		h.log = newReplica(h.app.Store, replayTournament, tournamentLog(h.id))
		if err := h.log.refresh(ctx); err != nil {
			return err
		}
	}
	s.Tournament, s.head = h.log.state(), h.log.latest.Load().heads[0].Body
	rounds := map[string]*replica[tournament.Sheets]{}
	for _, r := range s.Drawn() {
		sheets := h.rounds[r.Tables[0].Sheet]
		if sheets == nil {
			sheets = h.followSheets(r.Tables)
		}
		if err := sheets.refresh(ctx); err != nil {
			return err
		}
		rounds[r.Tables[0].Sheet] = sheets
		maps.Copy(s.sheets, sheets.state())
	}
	h.rounds, s.version = rounds, s.Version(s.sheets)
	if last := h.latest.Load(); last != nil && last.Tournament == s.Tournament && maps.Equal(last.sheets, s.sheets) {
		s.public = last.public
	} else {
		s.public = sync.OnceValues(func() (PublicView, error) {
			view := s.View(s.sheets)
			encoded, err := json.Marshal(view)
			return PublicView{view, append(encoded, '\n')}, err
		})
	}
	h.latest.Store(s)
	return nil
}

// recency says which writes a reader of a tournament must see.
type recency int

const (
	// lagging may miss those of the last pollLag.
	lagging recency = iota
	// acknowledged sees each that a server has answered.
	acknowledged
)

// readTournament returns a tournament that exists.
func (a *App) readTournament(ctx context.Context, id string, wanted recency) (*snapshot, error) {
	h, err := a.hall(id)
	if err != nil {
		return nil, err
	}
	var outdated int64
	if wanted == acknowledged && a.Cluster != nil {
		outdated = h.outdated.Add(1)
	} else if wanted == acknowledged {
		outdated = h.outdated.Load()
	}
	s, err := h.read(ctx, outdated)
	if err == nil && s.Seq() == 0 {
		a.halls.CompareAndDelete(id, h)
		return nil, errNoTournament
	} else if err == nil && s.Running() {
		a.direct(id)
	}
	return s, err
}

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
		h.app.rooms.mu.Lock()
		r := h.app.rooms.byID[id]
		h.app.rooms.mu.Unlock()
		if r != nil {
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
	entry := ListedTournament{d.id, d.Name, d.ChangedAt(), len(d.Entrants()), len(d.Drawn()), d.Settings.Rounds, false}
	summary, err2 := json.Marshal(listed{Tournament: &entry, Organisers: d.Organisers()})
	all.Appends, all.Rounds = append(all.Appends, appended), append(all.Rounds, RoundRecord{d.id, entry.At, summary})
	for _, player := range slices.Concat(d.Organisers(), d.Holders()) {
		all.Listings = append(all.Listings, Listing{player, d.id})
	}
	return cmp.Or(err, err2)
}
