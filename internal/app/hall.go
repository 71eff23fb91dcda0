package app

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/tournament"
)

// pollLag is how old a version may be that followers poll. It bounds their reads of the store, however many they are.
const pollLag = time.Second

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
