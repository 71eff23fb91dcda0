package app

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/coach/progress"
	"schafkopf/internal/fault"
)

const (
	// maxDeals fit in one request's body, whatever their rules.
	maxDeals = 25
	// deviceDealPrefix begins the id of a deal that the server did not deal, and so cannot vouch for. Its own ids are shorter.
	deviceDealPrefix = "device"
	// dealsPerPage go from a server to a device at once.
	dealsPerPage = 200
)

func playedOnDevice(id string) bool {
	return len(id) > secretLength && strings.HasPrefix(id, deviceDealPrefix)
}

// bareID is a deal's id on each device, and on the server that dealt it.
func bareID(id string) string {
	if playedOnDevice(id) {
		return strings.TrimPrefix(id, deviceDealPrefix)
	}
	return id
}

// DeviceDeals are deals on their way between a device and the server.
type DeviceDeals struct {
	Deals []DeviceDeal `json:"deals"`
}

// DeviceDeal is one of them. Grades stay behind: each side trusts only its own.
type DeviceDeal struct {
	// ID makes it count once.
	ID string `json:"id"`
	// At is in milliseconds since 1970.
	At   int64 `json:"at"`
	Seat int   `json:"seat"`
	// Game is absent where the deal is removed.
	Game *game.Record `json:"game,omitempty"`
	// Practice tells that a card was taken back, and Assisted that the player had a hint, or that a bot moved for him.
	Practice bool   `json:"practice,omitempty"`
	Assisted bool   `json:"assisted,omitempty"`
	Origin   Origin `json:"origin,omitempty"`
	// Round and Evening are taken only from the server.
	Round   string `json:"round,omitempty"`
	Evening int    `json:"evening,omitempty"`
}

func deviceDeals(records []DealRecord) (DeviceDeals, error) {
	deals := make([]DeviceDeal, len(records))
	for i, d := range records {
		deals[i] = DeviceDeal{bareID(d.ID), d.At, d.Seat, nil, d.Practice, d.Assisted, d.Origin, d.Round, d.Evening}
		if d.Origin == Removed {
			continue
		}
		if err := json.Unmarshal(d.Game, &deals[i].Game); err != nil {
			return DeviceDeals{}, err
		}
	}
	return DeviceDeals{deals}, nil
}

// Receipt answers for some deals, none of which need be sent again.
type Receipt struct {
	// Kept are ids.
	Kept []string `json:"kept"`
	// Times has, by id, the at that an imported or removed deal was sent with, since it may have changed again.
	Times map[string]int64 `json:"times,omitempty"`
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
	receipt, commit := Receipt{[]string{}, map[string]int64{}, map[string]*fault.Error{}}, &Commit{}
	for _, deal := range r.Deals {
		record, err := deal.record(who.Player)
		if err != nil {
			receipt.Refused[deal.ID] = fault.Of(err)
			continue
		}
		if deal.Origin != "" {
			receipt.Times[deal.ID] = deal.At
		}
		record.ID, record.At = deviceDealPrefix+record.ID, min(record.At, a.now())
		receipt.Kept, commit.Deals = append(receipt.Kept, deal.ID), append(commit.Deals, record)
	}
	if len(commit.Deals) == 0 {
		return receipt, nil
	}
	return receipt, a.Store.Commit(commit)
}

// record replays the game, which alone says what it paid.
func (d *DeviceDeal) record(owner string) (r DealRecord, err error) {
	switch {
	case d.ID == "" || len(d.ID) > maxIDLength:
		return r, fault.New(fault.Invalid, "bad_id", "each deal needs an id, of at most %d characters", maxIDLength)
	case d.At <= 0:
		return r, fault.New(fault.Invalid, "bad_at", "at is in milliseconds since 1970")
	case d.Origin != "" && d.Origin != Imported && d.Origin != Removed:
		return r, fault.New(fault.Invalid, "bad_origin", "origin is imported or removed, not %.20q", d.Origin)
	case d.Origin != Removed:
		r, err = checkedRecord(*cmp.Or(d.Game, &game.Record{}), d.Seat)
	}
	r.Owner, r.ID, r.At, r.Origin, r.Practice, r.Assisted = owner, bareID(d.ID), d.At, d.Origin, d.Practice, d.Assisted
	if len(r.ID) != secretLength || !IsSecret(r.ID) {
		r.ID = derivedSecret(d.ID)
	}
	return r, err
}

// checkedRecord refuses a game that could not be graded, or has no result.
func checkedRecord(given game.Record, seat int) (DealRecord, error) {
	if seat < 0 || seat > 3 {
		return DealRecord{}, fault.New(fault.Invalid, "bad_seat", "a seat is from 0 to 3, not %d", seat)
	}
	end, err := game.Replay(given)
	if err != nil {
		return DealRecord{}, err
	}
	if _, finished := end.Result(); !finished {
		return DealRecord{}, fault.New(fault.Invalid, "not_finished", "this game stops after %d cards", end.NumPlays())
	}
	if end.Dealt(0) == nil || end.Dealt(1) == nil || end.Dealt(2) == nil || end.Dealt(3) == nil {
		return DealRecord{}, fault.New(fault.Invalid, string(game.ErrHandUnknown), "a history needs all four hands")
	}
	records, err := recordsOf(&end)
	return records[seat], err
}

// recordsOf fills in, for each seat, all that a finished game tells.
func recordsOf(end *game.Game) (records [4]DealRecord, err error) {
	played := end.Record()
	played.Names = nil
	text, err := json.Marshal(played)
	result, _ := end.Result()
	contract, _ := end.Contract()
	for seat := range records {
		records[seat] = DealRecord{Seat: seat, Payout: result.Payout[seat], Game: text, Kind: contract.Kind, Role: progress.RoleOf(end, seat)}
	}
	return records, err
}

// UnsentDeals returns as many of a device's deals as one request takes, of those that the server has not answered for.
func (a *App) UnsentDeals(ctx context.Context, c Caller, _ Empty) (DeviceDeals, error) {
	records, err := a.dealsOf(ctx, c, DealQuery{Unsent: true, WithRemoved: true, Limit: maxDeals})
	if err != nil {
		return DeviceDeals{}, err
	}
	return deviceDeals(records)
}

func (a *App) dealsOf(ctx context.Context, c Caller, q DealQuery) ([]DealRecord, error) {
	who, err := a.player(ctx, c)
	if err != nil {
		return nil, err
	}
	q.Owner = who.Player
	return a.Store.Deals(ctx, q)
}

// NoteReceipt keeps deals from being sent again. They all stay on the device.
func (a *App) NoteReceipt(ctx context.Context, c Caller, r Receipt) (Empty, error) {
	who, err := a.player(ctx, c)
	if err != nil {
		return Empty{}, err
	}
	ids, commit := slices.Clone(r.Kept), &Commit{}
	for id, reason := range r.Refused {
		a.Log.Warn("the server has refused a deal, which stays on this device", "deal", id, "reason", reason)
		ids = append(ids, id)
	}
	for _, id := range ids {
		commit.Sent = append(commit.Sent, DealKey{who.Player, id, r.Times[id]})
	}
	return Empty{}, a.Store.Commit(commit)
}

// PageRequest asks for a page of a list that has the latest first.
type PageRequest struct {
	// Before is the previous page's next.
	Before string `json:"-" query:"before"`
}

// page returns up to size deals, and what asks for the following ones if there are any.
func (a *App) page(ctx context.Context, c Caller, r PageRequest, q DealQuery, size int) (records []DealRecord, next string, err error) {
	if r.Before != "" {
		at, id, _ := strings.Cut(r.Before, "-")
		if q.BeforeAt, err = strconv.ParseInt(at, 10, 64); err != nil || !IsSecret(id) {
			return nil, "", fault.New(fault.Malformed, "bad_before", "before is the next of an earlier reply")
		}
		q.BeforeID = id
	}
	q.Limit = size + 1
	if records, err = a.dealsOf(ctx, c, q); len(records) > size {
		records = records[:size]
		next = strconv.FormatInt(records[size-1].At, 10) + "-" + records[size-1].ID
	}
	return records, next, err
}

func (a *App) countDeals(ctx context.Context, c Caller) (DealCount, error) {
	who, err := a.player(ctx, c)
	if err != nil {
		return DealCount{}, err
	}
	return a.Store.CountDeals(ctx, who.Player)
}

// HistoryPage is a part of a player's history on the server, for his device to copy.
type HistoryPage struct {
	DeviceDeals
	// Total counts the whole history.
	Total int    `json:"total"`
	Next  string `json:"next,omitempty"`
}

// ViewHistory begins with a short page, since a device mostly has all but the last few deals.
func (a *App) ViewHistory(ctx context.Context, c Caller, r PageRequest) (HistoryPage, error) {
	size := maxDeals
	if r.Before != "" {
		size = dealsPerPage
	}
	records, next, err := a.page(ctx, c, r, DealQuery{WithRemoved: true}, size)
	if err != nil {
		return HistoryPage{}, err
	}
	count, err := a.countDeals(ctx, c)
	deals, failure := deviceDeals(records)
	return HistoryPage{deals, count.All, next}, cmp.Or(err, failure)
}

// Copied answers a page of the server's history.
type Copied struct {
	// Complete tells that the device needs no further page.
	Complete bool `json:"complete"`
}

// CopyHistory adds the server's deals to a device's, so that the device alone can list, grade and rate them all.
func (a *App) CopyHistory(ctx context.Context, c Caller, r HistoryPage) (Copied, error) {
	who, err := a.player(ctx, c)
	if err != nil {
		return Copied{}, err
	}
	// A removal is dated anew, so all that is new here lies above the first deal that is not, unless the counts differ.
	reached := false
	if n := len(r.Deals); n > 0 {
		last, err := a.Store.Deals(ctx, DealQuery{Owner: who.Player, ID: r.Deals[n-1].ID, WithRemoved: true, Limit: 1})
		reached = err == nil && len(last) > 0 && last[0].At >= r.Deals[n-1].At
	}
	commit := &Commit{}
	for _, deal := range r.Deals {
		record, err := deal.record(who.Player)
		if err != nil {
			a.Log.Warn("a deal on the server cannot be read here", "deal", deal.ID, "reason", err)
			continue
		}
		record.Round, record.Evening, record.Sent = deal.Round, deal.Evening, true
		commit.Deals = append(commit.Deals, record)
	}
	if err := a.Store.Commit(commit); err != nil {
		return Copied{}, err
	}
	count, err := a.Store.CountDeals(ctx, who.Player)
	return Copied{r.Next == "" || reached && count.All == r.Total}, err
}
