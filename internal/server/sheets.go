package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
	"schafkopf/internal/sheet"
	"schafkopf/internal/text"
)

func (s *Server) sheetRoute(handle func(*http.Request, *book) (any, error)) http.Handler {
	return s.route(func(r *http.Request) (any, error) {
		// The body is read first, so that a slow sender holds no lock.
		body, err := readBody(r)
		if err != nil {
			return nil, err
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		b, err := s.lockBook(r.Context(), r.PathValue("sheet"))
		if err != nil {
			return nil, err
		}
		defer b.Unlock()
		return handle(r, b)
	})
}

// onlineTable returns the round's table, or nil if it has none.
func (s *Server) onlineTable(ctx context.Context, id string) (*table.Table, error) {
	room, err := s.enter(ctx, id)
	if errors.Is(err, errNoTable) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer s.leave(room)
	t, _ := room.watch()
	return t, nil
}

// round returns a book's online table, if any, and the version of the two.
func (s *Server) round(ctx context.Context, b *book) (t *table.Table, version string, err error) {
	if t, err = s.onlineTable(ctx, b.id); t != nil {
		return t, fmt.Sprintf("%d.%d", b.Seq(), t.Seq()), nil
	} else if err == nil && b.Seq() == 0 {
		err = errNoSheet
	}
	return nil, strconv.Itoa(b.Seq()), err
}

func (s *Server) season(r *http.Request, b *book) (*sheet.Sheet, error) {
	if !b.KeptBy(keyOf(bearer(r))) {
		if err := s.allowChore(r); err != nil {
			return nil, err
		}
	}
	t, version, err := s.round(r.Context(), b)
	var online []sheet.Row
	if t != nil {
		online, err = s.rowsOf(r.Context(), b.id, t)
	}
	if err != nil {
		return nil, err
	}
	season := sheet.Of(&b.Book, online, s.env().Now)
	season.Version, season.Online = version, t != nil
	return season, nil
}

func (s *Server) showVersion(r *http.Request, b *book) (any, error) {
	_, version, err := s.round(r.Context(), b)
	return map[string]string{"version": version}, err
}

func (s *Server) showSheet(r *http.Request, b *book) (any, error) {
	season, err := s.season(r, b)
	if err != nil {
		return nil, err
	}
	if asked := r.URL.Query().Get("evening"); asked == "last" {
		season.ShowOnly(len(season.Evenings))
	} else if number, _ := strconv.Atoi(asked); asked != "" && !season.ShowOnly(number) && r.Method == http.MethodGet {
		// A change has been stored by now, and must not look refused.
		return nil, fault.New(fault.NotFound, "no_evening", "evening is last, or a number up to %d", len(season.Evenings))
	}
	reply, err := season.JSON()
	return written(func(w io.Writer) error { _, err := w.Write(reply); return err }), err
}

func (s *Server) exportSheet(w http.ResponseWriter, r *http.Request) {
	b, err := s.lockBook(r.Context(), r.PathValue("sheet"))
	var season *sheet.Sheet
	if err == nil {
		season, err = s.season(r, b)
		b.Unlock()
	}
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	preferred, _, _ := strings.Cut(r.Header.Get("Accept-Language"), ",")
	language, _ := text.LanguageOf(cmp.Or(r.URL.Query().Get("language"), preferred))
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="schafkopf.csv"`)
	w.Header().Set("Cache-Control", "no-store")
	// Writing fails only when the client has gone.
	_ = season.WriteCSV(w, language)
}

func (s *Server) rowsOf(ctx context.Context, id string, t *table.Table) ([]sheet.Row, error) {
	entries, err := s.Store.Checkpoints(ctx, id, t.Seq())
	if err != nil {
		return nil, err
	}
	var rows []sheet.Row
	for _, e := range entries {
		var event struct{ Checkpoint struct{ Row *sheet.Row } }
		if err := json.Unmarshal(e.Body, &event); err != nil {
			return nil, unreadableError{err}
		}
		if event.Checkpoint.Row != nil {
			rows = append(rows, *event.Checkpoint.Row)
		}
	}
	if row := t.Row(); row != nil {
		rows = append(rows, *row)
	}
	return rows, nil
}
