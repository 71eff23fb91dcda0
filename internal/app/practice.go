package app

import (
	"cmp"
	"context"
	"slices"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/coach"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
)

// PracticeRequest is a game that the caller keeps, all hands included. Nothing of it is stored.
type PracticeRequest struct {
	Game game.Record `json:"game"`
	Seat int         `json:"seat"`
	Move *game.Move  `json:"move,omitempty"`
	// Bots lets the other seats play on until it is Seat's turn.
	Bots bool `json:"bots,omitempty"`
}

// Practice is the game after a move, and what the seat sees of it.
type Practice struct {
	Game game.Record `json:"game"`
	View *table.View `json:"view"`
}

func (r *PracticeRequest) replay() (g game.Game, err error) {
	if r.Seat < 0 || r.Seat > 3 {
		return g, fault.New(fault.Invalid, "bad_seat", "a seat is from 0 to 3, not %d", r.Seat)
	}
	if g, err = game.Replay(r.Game); err == nil && slices.ContainsFunc([]int{0, 1, 2, 3}, func(seat int) bool { return g.Dealt(seat) == nil }) {
		err = fault.New(fault.Invalid, string(game.ErrHandUnknown), "practice needs all four hands")
	}
	return g, err
}

func needTurn(g *game.Game, seat int) error {
	if g.Turn() != seat {
		return fault.New(fault.Invalid, "not_your_turn", "seat %d is not on turn", seat)
	}
	return nil
}

// Practise makes the seat's move, and the bots' after it.
func (a *App) Practise(ctx context.Context, _ Caller, r PracticeRequest) (Practice, error) {
	g, err := r.replay()
	if err == nil && r.Move != nil {
		if err = needTurn(&g, r.Seat); err == nil {
			err = g.Apply(*r.Move)
		}
	}
	for err == nil && r.Bots && !g.Phase().Ended() && g.Turn() != r.Seat {
		var move game.Move
		if move, err = (bot.Bot{Level: bot.Club}).Move(ctx, new(g.View(g.Turn()))); err == nil {
			err = g.Apply(move)
		}
	}
	if err != nil {
		return Practice{}, err
	}
	played := g.Record()
	played.Names = r.Game.Names
	return Practice{played, table.PracticeView(g, r.Seat, played.Names)}, nil
}

// HintInPractice advises the seat on turn.
func (a *App) HintInPractice(ctx context.Context, c Caller, r PracticeRequest) (coach.Advice, error) {
	g, err := r.replay()
	if err = cmp.Or(err, needTurn(&g, r.Seat)); err != nil {
		return coach.Advice{}, err
	}
	return a.hint(ctx, c, g.View(r.Seat))
}

// HintAtTable advises the caller, if the table allows it.
func (a *App) HintAtTable(ctx context.Context, c Caller, r TableRequest) (coach.Advice, error) {
	return atTable(ctx, a, c, r.Table, func(v visit) (coach.Advice, error) {
		seen, err := v.table.AskHint(v.table.Member(v.who))
		if err != nil {
			return coach.Advice{}, err
		}
		advice, err := a.hint(ctx, c, seen)
		if err == nil {
			_, err = v.editTable(ctx, func(t *table.Table) error { return t.NoteHint(t.Member(v.who)) })
		}
		return advice, err
	})
}

func (a *App) hint(ctx context.Context, c Caller, v game.View) (advice coach.Advice, err error) {
	err = a.pool.analyse(ctx, c.Client, func(step stepFunc) error {
		return step(func() error {
			advice, err = coach.Hint(ctx, &v)
			return err
		})
	})
	return advice, err
}
