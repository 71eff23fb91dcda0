package app

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"schafkopf/internal/fault"
	"schafkopf/internal/round"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

const (
	// seenPrecision saves a write at each visit. Retention counts in days.
	seenPrecision = time.Hour
	maxTokens     = 100
	// maxListed of each sort of round are listed, so that tables of bots cannot push a weekly round out.
	maxListed = 100
)

var errNoPlayer = fault.New(fault.Unauthorized, "no_cookie", "this takes a player: POST /api/player first, and send its cookie")

// player returns the credentials of a caller who must be a player.
func (a *App) player(ctx context.Context, c Caller) (ledger.Credentials, error) {
	who, err := a.identify(ctx, Caller{Device: c.Device})
	if err == nil && who.Player == "" {
		err = errNoPlayer
	}
	return who, err
}

// EnrolRequest makes a browser a player, or tells that it is back.
type EnrolRequest struct {
	// Tokens are those of seats and pens that the browser holds. Each that is no player's yet becomes his.
	Tokens []HeldToken `json:"tokens,omitempty"`
}

// HeldToken is a seat's or a keeper's.
type HeldToken struct {
	Round string `json:"round"`
	Token string `json:"token"`
}

// Player is what a player has.
type Player struct {
	// Name is that of his latest column that has one.
	Name string `json:"name"`
	// Rounds are the latest first.
	Rounds []ListedRound `json:"rounds"`
	// Tournaments are those that he organises or has entered, the latest first.
	Tournaments []ListedTournament `json:"tournaments,omitempty"`
}

// ListedTournament is a tournament in a player's list. Its JSON is a stored format.
type ListedTournament struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// At is when he last changed it, in milliseconds since 1970.
	At       int64 `json:"at"`
	Entrants int   `json:"entrants"`
	// Drawn counts the rounds so far.
	Drawn  int `json:"drawn"`
	Rounds int `json:"rounds"`
	// Entrant tells that he does not organise it.
	Entrant bool `json:"entrant,omitempty"`
}

// listed is the summary of a round or of a tournament, which share the store's lists.
type listed struct {
	round.Summary
	Tournament *ListedTournament `json:"tournament,omitempty"`
	Organisers []string          `json:"organisers,omitempty"`
}

// ListedRound is a round in a player's list.
type ListedRound struct {
	ID string `json:"id"`
	// At is when it last changed, in milliseconds since 1970.
	At int64 `json:"at"`
	// People and Bots are names.
	People    []string       `json:"people"`
	Bots      []string       `json:"bots"`
	RealCards bool           `json:"real_cards,omitempty"`
	Table     *table.Summary `json:"table,omitempty"`
	You       round.Role     `json:"you"`
}

// Enrol makes the caller's device a player, unless it is one, and returns what he has.
func (a *App) Enrol(ctx context.Context, c Caller, r EnrolRequest) (Player, error) {
	if len(r.Tokens) > maxTokens {
		return Player{}, fault.New(fault.TooLarge, "too_many_tokens", "send at most %d tokens at once", maxTokens)
	}
	record, err := a.Store.Player(ctx, keyOf(c.Device))
	if err == nil && a.now()-record.SeenAt > seenPrecision.Milliseconds() {
		// The id follows from the device, so that two tabs which begin at once make one player.
		record = PlayerRecord{cmp.Or(record.ID, firstPlayerOf(c.Device)), a.now()}
		err = a.Store.Commit(&Commit{Players: []PlayerRecord{record}, Devices: []DeviceRecord{{keyOf(c.Device), record.ID}}})
	}
	for i := 0; i < len(r.Tokens) && err == nil; i++ {
		err = a.adopt(ctx, record.ID, r.Tokens[i])
	}
	if err != nil {
		return Player{}, err
	}
	return a.describePlayer(ctx, record.ID)
}

func firstPlayerOf(device string) string { return derivedSecret("player", device) }

// adopt passes over a token that opens nothing, as old ones do once their round is deleted or their column claimed.
func (a *App) adopt(ctx context.Context, player string, held HeldToken) error {
	who := ledger.Credentials{Key: keyOf(held.Token), Player: player}
	_, err := a.editRound(ctx, held.Round, func(d *draft) error {
		if who.Key != "" && d.Ledger.KeptBy(who) {
			return d.Ledger.TakeUpPen(who)
		}
		member := d.Ledger.Holder(ledger.Credentials{Key: who.Key})
		if member == ledger.Nobody {
			return nil
		}
		d.Listings = []Listing{{player, d.id}}
		if d.Ledger.Members()[member].Player != "" || d.Ledger.Holder(ledger.Credentials{Player: player}) != ledger.Nobody {
			return nil
		}
		d.Transfers = []Transfer{{who.Key, player}}
		return d.Ledger.Claim(member, who)
	})
	return unlessGone(err)
}

func unlessGone(err error) error {
	if errors.Is(err, errNoSheet) {
		return nil
	}
	return err
}

// ViewPlayer returns what the caller has.
func (a *App) ViewPlayer(ctx context.Context, c Caller, _ Empty) (Player, error) {
	who, err := a.player(ctx, c)
	if err != nil {
		return Player{}, err
	}
	return a.describePlayer(ctx, who.Player)
}

func (a *App) describePlayer(ctx context.Context, player string) (Player, error) {
	records, err := a.Store.Rounds(ctx, player)
	p, count := Player{Rounds: []ListedRound{}}, map[bool]int{}
	for _, record := range records {
		var s listed
		if err := json.Unmarshal(record.Summary, &s); err != nil {
			return p, err
		} else if s.Tournament != nil {
			s.Tournament.Entrant = !slices.Contains(s.Organisers, player)
			p.Tournaments = append(p.Tournaments, *s.Tournament)
			continue
		}
		role, alone := s.Roles[player], len(s.People) == 1
		if role.Name != nil {
			p.Name = cmp.Or(p.Name, *role.Name)
		}
		if count[alone]++; count[alone] <= maxListed {
			p.Rounds = append(p.Rounds, ListedRound{record.ID, record.ChangedAt, s.People, s.Bots, s.RealCards, s.Table, role})
		}
	}
	return p, err
}
