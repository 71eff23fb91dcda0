package server

import (
	"cmp"
	"net/http"
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/coach"
	"schafkopf/internal/coach/puzzle"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
)

// practice is a game that the client keeps, all hands included. Nothing of it is stored.
type practice struct {
	Game game.Record `json:"game"`
	Seat int         `json:"seat"`
	Move *game.Move  `json:"move"`
	// Bots lets the other seats play on until it is Seat's turn.
	Bots bool `json:"bots"`
}

func (s *Server) readPractice(r *http.Request) (p practice, g game.Game, err error) {
	if err := cmp.Or(s.allowChore(r), readJSON(r, &p)); err != nil {
		return p, g, err
	}
	if p.Seat < 0 || p.Seat > 3 {
		return p, g, fault.New(fault.Invalid, "bad_seat", "a seat is from 0 to 3, not %d", p.Seat)
	}
	if g, err = game.Replay(p.Game); err == nil && slices.ContainsFunc([]int{0, 1, 2, 3}, func(seat int) bool { return g.Dealt(seat) == nil }) {
		err = fault.New(fault.Invalid, string(game.ErrHandUnknown), "practice needs all four hands")
	}
	return p, g, err
}

func needTurn(g *game.Game, seat int) error {
	if g.Turn() != seat {
		return fault.New(fault.Invalid, "not_your_turn", "seat %d is not on turn", seat)
	}
	return nil
}

func (s *Server) practise(r *http.Request) (any, error) {
	p, g, err := s.readPractice(r)
	if err == nil && p.Move != nil {
		if err = needTurn(&g, p.Seat); err == nil {
			err = g.Apply(*p.Move)
		}
	}
	for err == nil && p.Bots && !g.Phase().Ended() && g.Turn() != p.Seat {
		var move game.Move
		if move, err = (bot.Bot{Level: bot.Club}).Move(r.Context(), new(g.View(g.Turn()))); err == nil {
			err = g.Apply(move)
		}
	}
	if err != nil {
		return nil, err
	}
	played := g.Record()
	played.Names = p.Game.Names
	return map[string]any{"game": played, "view": table.PracticeView(g, p.Seat, played.Names)}, nil
}

func (s *Server) hintInPractice(r *http.Request) (any, error) {
	p, g, err := s.readPractice(r)
	if err = cmp.Or(err, needTurn(&g, p.Seat)); err != nil {
		return nil, err
	}
	return s.hint(r, g.View(p.Seat))
}

func (s *Server) hintAtTable(r *http.Request, v visit) (any, error) {
	seen, err := v.table.AskHint(v.player)
	if err = cmp.Or(err, s.allowChore(r)); err != nil {
		return nil, err
	}
	return s.hint(r, seen)
}

func (s *Server) hint(r *http.Request, v game.View) (advice coach.Advice, err error) {
	err = s.pool.study(r.Context(), func(step func(func() error) error) error {
		return step(func() error {
			advice, err = coach.Hint(r.Context(), &v)
			return err
		})
	})
	return advice, err
}

func listPuzzles(*http.Request) (any, error) {
	puzzles, err := puzzle.All()
	list := make([]map[string]any, len(puzzles))
	for i, p := range puzzles {
		list[i] = map[string]any{"id": p.ID, "theme": p.Theme, "difficulty": p.Difficulty}
	}
	return map[string]any{"puzzles": list}, err
}

func showPuzzle(r *http.Request) (any, error) {
	puzzles, err := puzzle.All()
	if i := slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return p.ID == r.PathValue("puzzle") }); i >= 0 {
		return puzzles[i], nil
	}
	return nil, cmp.Or(err, error(fault.New(fault.NotFound, "no_puzzle", "there is no such puzzle")))
}
