// Package engine speaks the JSON line protocol: one request a line, one reply a line.
package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"schafkopf/game"
	"schafkopf/internal/coach/advice"
)

// Refusals of a request as such. Those of its game have the codes of package game.
const (
	errBadJSON     game.Code = "bad_json"
	errBadRequest  game.Code = "bad_request"
	errUnknownOp   game.Code = "unknown_op"
	errLineTooLong game.Code = "line_too_long"
	errNoSides     game.Code = "no_sides"
	errInternal    game.Code = "internal"
)

// Player decides the move of the seat whose view it is given.
type Player interface {
	Move(ctx context.Context, v *game.View) (game.Move, error)
}

// Engine answers requests.
type Engine struct {
	Player Player
	// Rules are for games that name none.
	Rules game.Rules
	// Seed is that of advice, and AdviceTime how long it may take; 0 is a fixed amount of work.
	Seed       uint64
	AdviceTime time.Duration
}

// request leaves its parts raw, so that a fault in one does not hide the id.
type request struct {
	ID   json.RawMessage `json:"id"`
	Op   json.RawMessage `json:"op"`
	Game json.RawMessage `json:"game"`
}

type reply struct {
	ID json.RawMessage `json:"id,omitempty"`
	*game.State
	*game.Move
	Values  map[game.Card]int `json:"values,omitempty"`
	Options []advice.Option   `json:"options,omitempty"`
	Error   *game.Error       `json:"error,omitempty"`
}

// Serve answers each line of in with one write to out, until in ends or ctx is
// done. A bad line gets an error as its reply, and does not stop it.
func (e Engine) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	lines, replies := newLineReader(in), json.NewEncoder(out)
	for {
		line, err := lines.next(ctx)
		var r reply
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLineTooLong):
			r = reply{ID: leadingID(line), Error: refuse(errLineTooLong, "the line is longer than %d bytes", maxLine)}
		case err != nil:
			return fmt.Errorf("reading a request: %w", err)
		default:
			r = e.answer(ctx, line)
		}
		if err := replies.Encode(r); err != nil {
			return fmt.Errorf("writing a reply: %w", err)
		}
	}
}

func (e Engine) answer(ctx context.Context, line []byte) reply {
	var req request
	if err := json.Unmarshal(line, &req); err != nil {
		if _, broken := errors.AsType[*json.SyntaxError](err); broken {
			return reply{ID: leadingID(line), Error: refuse(errBadJSON, "the line is not JSON: %v", err)}
		}
		return reply{Error: refuse(errBadRequest, `a request is an object such as {"op":"state","game":{…}}`)}
	}
	r, err := e.perform(ctx, req)
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		r.Error = refusal
	} else if err != nil {
		r.Error = refuse(errInternal, "%v", err)
	}
	r.ID = echo(req.ID)
	return r
}

func (e Engine) perform(ctx context.Context, req request) (reply, error) {
	var op string
	if json.Unmarshal(req.Op, &op) != nil || op != "state" && op != "move" && op != "advise" && op != "solve" {
		return reply{}, refuse(errUnknownOp, `"op" must be "state", "move", "advise" or "solve"`)
	}
	g, err := req.replay(e.Rules, op)
	if err != nil {
		return reply{}, err
	}
	if op == "state" {
		return reply{State: new(g.State())}, nil
	}
	if op == "solve" {
		values, err := solve(ctx, &g)
		return reply{Values: values}, err
	}
	v, err := viewOnTurn(&g)
	if err != nil {
		return reply{}, err
	}
	if op == "advise" {
		options, err := e.advise(ctx, v)
		return reply{Options: options}, err
	}
	move, err := e.Player.Move(ctx, v)
	if err != nil {
		return reply{}, err
	}
	return reply{Move: &move}, nil
}

func (req request) replay(rules game.Rules, op string) (game.Game, error) {
	if len(req.Game) == 0 || req.Game[0] != '{' {
		return game.Game{}, refuse(errBadRequest, `the request needs a "game", which is an object`)
	}
	record := game.Record{Rules: rules}
	if err := json.Unmarshal(req.Game, &record); err != nil {
		return game.Game{}, err
	}
	if op == "solve" && record.Contract != nil {
		// Values do not depend on the auction, so the same deal can be asked about under another contract.
		record.Calls = nil
	}
	if c := record.Contract; (op == "move" || op == "advise") && c != nil && c.Accepted && record.Hands[c.Partner] == nil {
		// The hand on turn is known, so the partner's card is not what is asked for: he has given it unseen.
		record.Asked.Exchange = 1
	}
	return game.Replay(record)
}

// viewOnTurn gives one view, however many hands the request holds.
func viewOnTurn(g *game.Game) (*game.View, error) {
	switch seat := g.Turn(); {
	case g.Phase().Ended():
		return nil, refuse(game.ErrWrongPhase, "the deal has ended, so no move is due")
	case seat == game.NoSeat:
		return nil, refuse(game.ErrHandUnknown, "the holder of EO is on turn, but that hand is not known")
	case g.Hand(seat) == 0:
		return nil, refuse(game.ErrHandUnknown, "seat %d is on turn, but that hand is not known", seat)
	}
	return new(g.View(g.Turn())), nil
}

func (e Engine) advise(ctx context.Context, v *game.View) ([]advice.Option, error) {
	settings := advice.Settings{Seed: e.Seed}
	if start := time.Now(); e.AdviceTime > 0 {
		settings.TimeIsUp = func() bool { return time.Since(start) >= e.AdviceTime }
	}
	return advice.Rank(ctx, v, settings)
}

func refuse(code game.Code, format string, args ...any) *game.Error {
	return &game.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
