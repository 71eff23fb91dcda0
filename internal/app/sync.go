package app

import (
	"context"
	"encoding/json"
	"errors"

	"schafkopf/internal/fault"
	"schafkopf/internal/round"
	"schafkopf/internal/round/ledger"
)

// maxOutbox commands are some fifteen evenings.
const maxOutbox = 1000

// SyncRequest is what a device's copy of a sheet has that the server may lack. All of it can be sent again.
type SyncRequest struct {
	RoundRequest
	// Head is the end of the server's log as the copy has it, and zero where there is no copy yet.
	Head ledger.Head `json:"head"`
	// Opening is set where the sheet was opened on the device.
	Opening  *Opening        `json:"opening,omitempty"`
	Commands []ledger.Queued `json:"commands,omitempty"`
	// Accepted is the seq of a clash despite which the keeper wants his commands carried out.
	Accepted int `json:"accepted,omitempty"`
	// Now is the time on the device, by which the server puts a wrong clock right.
	Now int64 `json:"now"`
}

// Opening is how a sheet began on a device. Its JSON is a stored format.
type Opening struct {
	// ID is that of a portable request to open a sheet.
	ID      string             `json:"id"`
	At      int64              `json:"at"`
	Seating ledger.SeatingForm `json:"seating"`
	// CSV is in base64.
	CSV string `json:"csv,omitempty"`
}

// SyncReply is a clash, with which nothing was changed, or what the copy lacks.
type SyncReply struct {
	Clash *ledger.Clash `json:"clash,omitempty"`
	// Changes follow the first Kept of the copy. Only the core reads them.
	Kept    int           `json:"kept"`
	Changes []string      `json:"changes,omitempty"`
	Online  bool          `json:"online"`
	You     ledger.Reader `json:"you"`
}

var errClash = errors.New("the commands clash")

// SyncSheet carries out all the commands of a keeper's copy or none, and returns what the copy lacks.
func (a *App) SyncSheet(ctx context.Context, c Caller, r SyncRequest) (reply SyncReply, err error) {
	if err := r.correct(a.now()); err != nil {
		return reply, err
	}
	if r.Opening != nil {
		if err := a.openLate(ctx, c, r.Sheet, r.Opening); err != nil {
			return reply, err
		}
	}
	after, who, err := a.asKeeper(ctx, c, r.Sheet, func(d *draft) error {
		if reply.Clash = r.deliver(d.Round); reply.Clash != nil {
			return errClash
		}
		return nil
	})
	if errors.Is(err, errClash) {
		return reply, nil
	} else if err != nil {
		return reply, err
	}
	kept, changes := after.Ledger.Since(r.Head)
	reply = SyncReply{Kept: kept, Online: after.Table != nil, You: readerOf(after, who)}
	for _, change := range changes {
		text, err := json.Marshal(change)
		if err != nil {
			return reply, err
		}
		reply.Changes = append(reply.Changes, string(text))
	}
	return reply, nil
}

// correct checks the request, and puts its times on the server's clock.
func (r *SyncRequest) correct(now int64) error {
	if len(r.Commands) > maxOutbox {
		return fault.New(fault.TooLarge, "too_many_commands", "send at most %d commands at once", maxOutbox)
	}
	onOurClock := func(at int64) int64 { return now - min(max(r.Now-at, 0), now) }
	if r.Opening != nil {
		r.Opening.At = onOurClock(r.Opening.At)
	}
	for i := range r.Commands {
		q := &r.Commands[i]
		if q.ID == "" || len(q.ID) > maxIDLength || len(q.Sum) > maxIDLength {
			return fault.New(fault.Invalid, "bad_id", "each command needs an id, of at most %d characters", maxIDLength)
		}
		q.At = onOurClock(q.At)
	}
	return nil
}

func (r *SyncRequest) deliver(state round.Round) *ledger.Clash {
	l, seen := state.Ledger, r.Head.Seq
	lost := &ledger.Clash{Code: "went_back", Seq: l.Seq()}
	for _, q := range r.Commands {
		if !l.Has(q.ID) {
			lost.Commands = append(lost.Commands, q.ID)
		}
	}
	switch {
	case len(lost.Commands) == 0:
		return nil
	case r.Accepted > 0 && r.Accepted <= l.Seq():
		seen = r.Accepted
	case r.Opening != nil:
		seen = 1
	case !l.Continues(r.Head):
		return lost
	}
	return l.DeliverAll(r.Commands, seen, state.Seated())
}

// openLate opens a sheet as of the time when a device did, unless it is there.
func (a *App) openLate(ctx context.Context, c Caller, id string, o *Opening) error {
	pen := penOf(Repeatable{o.ID}.seed(Caller{}))
	if pen.Sheet != id || o.Seating.Rules == nil {
		return fault.New(fault.Invalid, "bad_opening", "an opening has rules, and the id from which the sheet's follows")
	}
	who, err := a.identify(ctx, c)
	if err != nil {
		return err
	}
	_, err = a.createRound(ctx, id, func(d *draft) error {
		if d.Exists() {
			return nil
		}
		d.Ledger = d.Ledger.Begin(o.At)
		return o.open(d.Ledger, withToken(who, pen.Token))
	})
	return err
}
