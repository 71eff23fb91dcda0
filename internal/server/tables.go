package server

import (
	"cmp"
	"errors"
	"io"
	"net/http"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
	"schafkopf/internal/store"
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
	asked := struct {
		table.Setup
		// Sheet is that of a round which has played with real cards so far.
		Sheet string `json:"sheet"`
	}{Setup: table.DefaultSetup}
	asked.Rules = s.Rules
	if err := readJSON(r, &asked); err != nil {
		return nil, err
	}
	if asked.Sheet != "" {
		b, err := s.lockBook(r.Context(), asked.Sheet)
		if err != nil {
			return nil, err
		}
		defer b.Unlock()
		if err := b.admit(r); err != nil {
			return nil, err
		}
	}
	ticket, err := s.open(r, cmp.Or(asked.Sheet, newSecret()), asked.Setup)
	if errors.Is(err, store.ErrConflict) {
		err = fault.New(fault.Conflict, "table_exists", "this round has its table already: take a seat there")
	}
	return ticket, err
}

func (s *Server) open(r *http.Request, id string, setup table.Setup) (map[string]string, error) {
	token := newSecret()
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
