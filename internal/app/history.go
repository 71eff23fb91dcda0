package app

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/fault"
)

const (
	// maxDeals fit in one request's body, whatever their rules.
	maxDeals = 25
	// deviceDealPrefix begins the id of a deal that the server did not deal, and so cannot vouch for. Its own ids are shorter.
	deviceDealPrefix = "device"
	// sentDealsLog is a device's document of the deals that the server has answered for.
	sentDealsLog = "deals:sent"
)

func playedOnDevice(id string) bool {
	return len(id) > secretLength && strings.HasPrefix(id, deviceDealPrefix)
}

// DeviceDeals are deals that were finished on a device.
type DeviceDeals struct {
	Deals []DeviceDeal `json:"deals"`
}

// DeviceDeal is one of them.
type DeviceDeal struct {
	// ID makes it count once.
	ID string `json:"id"`
	// At is in milliseconds since 1970.
	At   int64       `json:"at"`
	Seat int         `json:"seat"`
	Game game.Record `json:"game"`
	// Practice tells that a card was taken back.
	Practice bool `json:"practice,omitempty"`
}

// Receipt answers for some deals, none of which need be sent again.
type Receipt struct {
	// Kept are ids.
	Kept []string `json:"kept"`
	// Refused has the reasons by id.
	Refused map[string]*fault.Error `json:"refused,omitempty"`
}

// AddDeals puts deals from a device in the caller's history, each once. One that is refused does not hold up the others.
func (a *App) AddDeals(ctx context.Context, c Caller, r DeviceDeals) (Receipt, error) {
	who, err := a.player(ctx, c)
	if err != nil {
		return Receipt{}, err
	} else if len(r.Deals) > maxDeals {
		return Receipt{}, fault.New(fault.TooLarge, "too_many_deals", "send at most %d deals at once", maxDeals)
	}
	receipt, commit := Receipt{[]string{}, map[string]*fault.Error{}}, &Commit{}
	for _, deal := range r.Deals {
		if record, err := deal.record(who.Player, a.now()); err != nil {
			receipt.Refused[deal.ID] = fault.Of(err)
		} else {
			receipt.Kept, commit.Deals = append(receipt.Kept, deal.ID), append(commit.Deals, record)
		}
	}
	if len(commit.Deals) == 0 {
		return receipt, nil
	}
	return receipt, a.Store.Commit(commit)
}

// record replays the game, which alone says what it paid.
func (d DeviceDeal) record(owner string, now int64) (DealRecord, error) {
	switch {
	case d.ID == "" || len(d.ID) > maxIDLength:
		return DealRecord{}, fault.New(fault.Invalid, "bad_id", "each deal needs an id, of at most %d characters", maxIDLength)
	case d.Seat < 0 || d.Seat > 3:
		return DealRecord{}, fault.New(fault.Invalid, "bad_seat", "a seat is from 0 to 3, not %d", d.Seat)
	case d.At <= 0:
		return DealRecord{}, fault.New(fault.Invalid, "bad_at", "at is in milliseconds since 1970")
	}
	end, err := game.Replay(d.Game)
	if err != nil {
		return DealRecord{}, err
	}
	result, finished := end.Result()
	if !finished {
		return DealRecord{}, fault.New(fault.Invalid, "not_finished", "this game stops after %d cards", end.NumPlays())
	}
	played := end.Record()
	played.Names = nil
	text, err := json.Marshal(played)
	return DealRecord{
		Owner: owner, ID: deviceDealPrefix + derivedSecret(d.ID), At: min(d.At, now),
		Seat: d.Seat, Payout: result.Payout[d.Seat], Game: text, Practice: d.Practice,
	}, err
}

// UnsentDeals returns as many of a device's deals as one request takes, the oldest first, of those that the server has not answered for.
func (a *App) UnsentDeals(ctx context.Context, c Caller, _ Empty) (DeviceDeals, error) {
	unsent := DeviceDeals{[]DeviceDeal{}}
	who, err := a.player(ctx, c)
	if err != nil {
		return unsent, err
	}
	receipts, err := openDocument[[]string](ctx, a, sentDealsLog)
	if err != nil {
		return unsent, err
	}
	sent := map[string]bool{}
	for _, id := range slices.Concat(receipts.state()...) {
		sent[id] = true
	}
	deals, err := a.Store.Deals(ctx, who.Player)
	for _, d := range slices.Backward(deals) {
		if sent[d.ID] || len(unsent.Deals) == maxDeals {
			continue
		}
		deal := DeviceDeal{ID: d.ID, At: d.At, Seat: d.Seat, Practice: d.Practice}
		if err := json.Unmarshal(d.Game, &deal.Game); err != nil {
			return unsent, err
		}
		unsent.Deals = append(unsent.Deals, deal)
	}
	return unsent, err
}

// NoteReceipt keeps deals from being sent again. They all stay on the device.
func (a *App) NoteReceipt(ctx context.Context, _ Caller, r Receipt) (Empty, error) {
	ids := slices.Clone(r.Kept)
	for id, reason := range r.Refused {
		a.Log.Warn("the server has refused a deal, which stays on this device", "deal", id, "reason", reason)
		ids = append(ids, id)
	}
	_, err := completeDocument(ctx, a, sentDealsLog, func([][]string) (*[]string, error) { return &ids, nil })
	return Empty{}, err
}
