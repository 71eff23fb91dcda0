package server

import (
	"context"
	"encoding/json"
	"io"
	"net/http"

	"schafkopf/internal/fault"
	"schafkopf/internal/sheet"
	"schafkopf/internal/table"
)

var (
	errNoToken    = fault.New(fault.Unauthorized, "no_token", "send the token as Authorization: Bearer")
	errWrongToken = fault.New(fault.Forbidden, "wrong_token", "this token has no seat at this table")
)

// visit is a request at a table.
type visit struct {
	*room
	table *table.Table
	// player is Nobody without a token.
	player int
}

// arrive finds a request's table and player. The caller must leave the room.
func (s *Server) arrive(r *http.Request, token string) (visit, error) {
	room, err := s.enter(r.Context(), r.PathValue("table"))
	if err != nil {
		return visit{}, err
	}
	v := visit{room: room, player: table.Nobody}
	if v.table, _ = room.watch(); token != "" {
		if v.player = v.table.PlayerWithKey(keyOf(token)); v.player == table.Nobody {
			s.leave(room)
			return visit{}, errWrongToken
		}
		room.attendance.note(v.player, 0)
	}
	return v, nil
}

func (s *Server) tableRoute(handle func(*http.Request, visit) (any, error)) http.Handler {
	return s.route(func(r *http.Request) (any, error) {
		v, err := s.arrive(r, bearer(r))
		if err != nil {
			return nil, err
		}
		defer s.leave(v.room)
		return handle(r, v)
	})
}

func (s *Server) openTable(r *http.Request) (any, error) {
	setup := table.DefaultSetup
	setup.Rules = s.Rules
	if err := readJSON(r, &setup); err != nil {
		return nil, err
	}
	return s.open(r, setup)
}

func (s *Server) open(r *http.Request, setup table.Setup) (map[string]string, error) {
	id, token := newSecret(), newSecret()
	t, err := table.Open(setup, keyOf(token), s.env())
	if err != nil {
		return nil, err
	}
	if err := s.allowTable(r); err != nil {
		return nil, err
	}
	return map[string]string{"table": id, "token": token}, s.save(id, t)
}

func (s *Server) takeSeat(r *http.Request, v visit) (any, error) {
	var guest struct {
		Name string `json:"name"`
	}
	if err := readJSON(r, &guest); err != nil {
		return nil, err
	}
	if err := s.allowChore(r); err != nil {
		return nil, err
	}
	token := newSecret()
	_, err := v.change(func(t *table.Table) error { return t.Join(guest.Name, keyOf(token)) })
	return map[string]string{"token": token}, err
}

func (s *Server) showTable(_ *http.Request, v visit) (any, error) {
	return s.viewOf(v.table, v.player), nil
}

func (s *Server) viewOf(t *table.Table, player int) written {
	return func(w io.Writer) error { return t.WriteView(w, player, s.env()) }
}

func (s *Server) act(r *http.Request, v visit) (any, error) {
	if v.player == table.Nobody {
		return nil, errNoToken
	}
	var action table.Action
	err := readJSON(r, &action)
	if err == nil && !action.InPlay() {
		err = s.allowChore(r)
	}
	if err != nil {
		return nil, err
	}
	t, err := v.change(func(t *table.Table) error {
		// The column may have gone to somebody else while the body was on its way.
		if t.PlayerWithKey(keyOf(bearer(r))) != v.player {
			return errWrongToken
		}
		return t.Act(v.player, action)
	})
	if err != nil {
		return nil, err
	}
	return s.viewOf(t, v.player), nil
}

func (s *Server) showSheet(r *http.Request, v visit) (any, error) {
	if err := s.allowChore(r); err != nil {
		return nil, err
	}
	rows, err := s.rowsOf(r.Context(), v.id, v.table)
	return sheet.Of(rows), err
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
