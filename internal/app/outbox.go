package app

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// OpenCopy opens a sheet that the server gets later, under the same link.
func (a *App) OpenCopy(ctx context.Context, _ Caller, r OpenSheetRequest) (Pen, error) {
	if err := r.check(); err != nil {
		return Pen{}, err
	} else if len(r.ID) < minSecretID || r.Table != "" {
		return Pen{}, fault.New(fault.Invalid, "bad_opening", "a device opens only new rounds, with an id of %d characters or more", minSecretID)
	}
	pen := penOf(r.seed(Caller{}))
	_, err := a.editCopy(ctx, pen.Sheet, func(s sheetCopy) (*copyEvent, error) {
		if s.original != nil {
			return nil, nil
		}
		opening := a.opening(r)
		l := new(ledger.Ledger).Begin(opening.At)
		err := opening.open(l, ledger.Credentials{})
		return &copyEvent{Anew: true, Changes: l.Queued(), Standing: &standing{Opening: opening, You: ledger.Reader{Keeper: true}}}, err
	})
	return pen, err
}

// Outbox returns what to send to the server, also to get a first copy.
func (a *App) Outbox(ctx context.Context, _ Caller, r RoundRequest) (SyncRequest, error) {
	s, err := a.readCopy(ctx, r.Sheet)
	if s == nil {
		return SyncRequest{Now: a.now()}, err
	}
	return SyncRequest{Head: s.head(), Opening: s.Opening, Commands: s.outbox, Accepted: s.Accepted, Now: a.now()}, nil
}

func (s *sheetCopy) head() ledger.Head {
	if s.original == nil || s.Opening != nil {
		return ledger.Head{}
	}
	return s.original.Head()
}

// SyncAnswer is what the server said to a copy's outbox.
type SyncAnswer struct {
	RoundRequest
	// Head is the request's, and Sent are the ids of its commands.
	Head ledger.Head `json:"head"`
	Sent []string    `json:"sent,omitempty"`
	// Reply is absent where the server refused for good, with the code Refusal.
	Reply   *SyncReply `json:"reply,omitempty"`
	Refusal string     `json:"refusal,omitempty"`
}

// CopyState is how a copy stands.
type CopyState struct {
	Exists bool `json:"exists"`
	// Again says that the copy has changed since the request, so that the answer was of no use.
	Again bool `json:"again,omitempty"`
}

// Receive brings a copy up to date, or notes the clash. A copy that the server refuses is given up only if nothing waits in it.
func (a *App) Receive(ctx context.Context, _ Caller, r SyncAnswer) (state CopyState, err error) {
	after, err := a.editCopy(ctx, r.Sheet, func(s sheetCopy) (*copyEvent, error) {
		if state.Again = r.Head != s.head() || !slices.Equal(r.Sent, s.waiting()); state.Again {
			return nil, nil
		}
		e := &copyEvent{Standing: new(s.standing)}
		switch {
		case r.Reply == nil && s.original == nil:
		case r.Reply == nil && len(s.outbox) == 0:
			return &copyEvent{Anew: true}, nil
		case r.Reply == nil:
			e.Standing.Clash = &ledger.Clash{Code: r.Refusal, Commands: r.Sent}
		case r.Reply.Clash != nil:
			e.Standing.Clash = r.Reply.Clash
		case r.Reply.Kept != 0 && r.Reply.Kept != r.Head.Seq:
			return nil, fault.New(fault.Invalid, "bad_reply", "the reply does not continue the copy")
		default:
			e = &copyEvent{Anew: r.Reply.Kept == 0, Settled: r.Sent, Standing: &standing{Online: r.Reply.Online, You: r.Reply.You}}
			e.Changes = make([]ledger.Change, len(r.Reply.Changes))
			for i, text := range r.Reply.Changes {
				if err := json.Unmarshal([]byte(text), &e.Changes[i]); err != nil {
					return nil, fault.New(fault.Invalid, "bad_reply", "a change cannot be read: %v", err)
				}
			}
		}
		if len(e.Changes)+len(e.Settled) == 0 && reflect.DeepEqual(*e.Standing, s.standing) {
			return nil, nil
		}
		return e, nil
	})
	state.Exists = after.original != nil
	return state, err
}

// ClashDecision is a keeper's answer to a clash.
type ClashDecision struct {
	RoundRequest
	// Version is that of the sheet which showed the clash.
	Version string `json:"version"`
	// Insist sends his commands despite the others' changes. Otherwise those that clash are dropped.
	Insist bool `json:"insist,omitempty"`
}

// Decide ends a clash, if it still is as the keeper saw it.
func (a *App) Decide(ctx context.Context, _ Caller, r ClashDecision) (Empty, error) {
	_, err := a.editCopy(ctx, r.Sheet, func(s sheetCopy) (*copyEvent, error) {
		if s.Clash == nil || r.Version != s.version() {
			return nil, fault.New(fault.Conflict, "stale", "the sheet has changed: look at it again")
		}
		e := &copyEvent{Standing: new(s.standing)}
		if e.Standing.Clash = nil; r.Insist {
			e.Standing.Accepted = s.Clash.Seq
		} else {
			e.Settled = s.Clash.Commands
		}
		return e, nil
	})
	return Empty{}, err
}

// DropCopy deletes a copy with its outbox.
func (a *App) DropCopy(ctx context.Context, _ Caller, r RoundRequest) (Empty, error) {
	_, err := a.editCopy(ctx, r.Sheet, func(sheetCopy) (*copyEvent, error) { return &copyEvent{Anew: true}, nil })
	return Empty{}, err
}
