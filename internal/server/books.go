package server

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"schafkopf/internal/fault"
	"schafkopf/internal/sheet"
	"schafkopf/internal/store"
)

// maxChanges is some twenty years of a weekly round.
const maxChanges = 100_000

var errNoSheet = fault.New(fault.NotFound, "no_sheet", "there is no such sheet")

// bookLog names the log of what a round played with real cards. Its online table has the same id.
func bookLog(id string) string { return "sheet:" + id }

// book is a sheet.Book in memory. The log is the truth, so two copies of one do no harm.
type book struct {
	sync.Mutex
	sheet.Book
	id    string
	store *store.Store
}

// lockBook returns a round's book, up to date and perhaps unopened. The caller must unlock it.
func (s *Server) lockBook(ctx context.Context, id string) (*book, error) {
	if !looksLikeSecret(id) {
		return nil, errNoSheet
	}
	b, cached := s.books.Get(id)
	if !cached {
		b = &book{id: id, store: s.Store}
	}
	b.Lock()
	if err := b.catchUp(ctx); err != nil {
		b.Unlock()
		return nil, err
	}
	if !cached && b.Seq() > 0 {
		s.books.Add(id, b)
	}
	return b, nil
}

func (b *book) catchUp(ctx context.Context) error {
	entries, err := b.store.Read(ctx, bookLog(b.id), b.Seq())
	if err != nil {
		return err
	}
	changes := make([]sheet.Change, len(entries))
	for i, e := range entries {
		if err := json.Unmarshal(e.Body, &changes[i]); err != nil {
			return unreadableError{err}
		}
	}
	if err := b.Replay(changes); err != nil {
		b.Book = sheet.Book{}
		return unreadableError{err}
	}
	return nil
}

// change stores what a command returns, unless a request with that id was stored before.
// If the log has grown meanwhile, it runs the command again.
func (b *book) change(ctx context.Context, id, sum string, command func() (sheet.Change, error)) error {
	for {
		if known := b.Sum(id); known == sum {
			return nil
		} else if known != "" {
			return fault.New(fault.Conflict, "id_reused", "another change was saved under this id")
		}
		if b.Seq() >= maxChanges {
			return fault.New(fault.TooMany, "sheet_full", "a sheet takes at most %d changes: begin a new one", maxChanges)
		}
		c, err := command()
		if err != nil {
			return err
		}
		if id != "" {
			c.ID, c.Sum = id, sum
		}
		err = b.append(c)
		if err != nil && !errors.Is(err, store.ErrConflict) {
			return err
		}
		if failed := b.catchUp(ctx); failed != nil || err == nil {
			return failed
		}
	}
}

func (b *book) append(c sheet.Change) error {
	body, err := json.Marshal(c)
	if err != nil {
		return err
	}
	return b.store.Append(bookLog(b.id), []store.Entry{{Seq: b.Seq() + 1, Body: body}})
}
