package server

import (
	"net/http"

	"schafkopf/internal/fault"
	"schafkopf/internal/table"
)

func (s *Server) tableRoute(handle func(*http.Request, *room) (any, error)) http.Handler {
	return s.route(func(r *http.Request) (any, error) {
		room, err := s.enter(r.Context(), r.PathValue("table"))
		if err != nil {
			return nil, err
		}
		defer s.leave(room)
		return handle(r, room)
	})
}

func playerOf(t *table.Table, token string) (int, error) {
	if token == "" {
		return table.Nobody, fault.New(fault.Unauthorized, "no_token", "send the seat's token as Authorization: Bearer")
	}
	player := t.PlayerWithKey(keyOf(token))
	if player == table.Nobody {
		return player, fault.New(fault.Forbidden, "wrong_token", "this token has no seat at this table")
	}
	return player, nil
}

func (s *Server) openTable(r *http.Request) (any, error) {
	setup := table.DefaultSetup
	setup.Rules = s.Rules
	if err := readJSON(r, &setup); err != nil {
		return nil, err
	}
	id, token := newSecret(), newSecret()
	t, err := table.Open(setup, keyOf(token), s.Deal)
	if err != nil {
		return nil, err
	}
	return map[string]string{"table": id, "token": token}, s.save(id, t)
}

func (s *Server) takeSeat(r *http.Request, room *room) (any, error) {
	var guest struct {
		Name string `json:"name"`
	}
	if err := readJSON(r, &guest); err != nil {
		return nil, err
	}
	token := newSecret()
	_, err := room.change(func(t *table.Table) error { return t.Join(guest.Name, keyOf(token), s.Deal) })
	return map[string]string{"token": token}, err
}

func (s *Server) showTable(r *http.Request, room *room) (any, error) {
	t, _ := room.watch()
	player, err := playerOf(t, bearer(r))
	if err != nil {
		return nil, err
	}
	return t.View(player), nil
}

func (s *Server) act(r *http.Request, room *room) (any, error) {
	t, _ := room.watch()
	player, err := playerOf(t, bearer(r))
	if err != nil {
		return nil, err
	}
	var action table.Action
	if err := readJSON(r, &action); err != nil {
		return nil, err
	}
	if t, err = room.change(func(t *table.Table) error { return t.Act(player, action, s.Deal) }); err != nil {
		return nil, err
	}
	return t.View(player), nil
}
