package app

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
)

const (
	// publicClock is a stranger's time for a move in seconds.
	publicClock = 30
	// maxListedTables are shown at once.
	maxListedTables = 20
	// seatingAttempts bounds the search for a seat while others take the free ones.
	seatingAttempts = 20
)

// PublicConfig says how open tables and the leaderboard work.
type PublicConfig struct {
	// Wait is how long a new table waits for people, and Pace the bots' pause in milliseconds.
	Wait time.Duration
	Pace int
	// MinDeals is how many rated deals a place takes, and Rest the pause between two looks for new ones.
	MinDeals int
	Rest     time.Duration
}

// DefaultPublic is the configuration of a real server.
var DefaultPublic = PublicConfig{Wait: 15 * time.Second, Pace: defaultPace, MinDeals: 30, Rest: 30 * time.Second}

var (
	errNotPublic = fault.New(fault.NotFound, "not_public", "this server has no open tables: its operator allows them with --public")
	errTableGone = fault.New(fault.NotFound, "no_table", "that table is no longer on the list")
)

func (a *App) startPublic() {
	a.Address.OpenTables = true
	logging := func(what string, work func(context.Context) error) func() {
		return func() {
			if err := work(a.ctx); err != nil && a.ctx.Err() == nil {
				a.Log.Warn(what, "error", err)
			}
		}
	}
	a.every(sweepInterval, logging("the list of open tables could not be brought up to date", a.sweep))
	a.every(a.Public.Rest, logging("the leaderboard could not be brought up to date", a.rateContenders))
}

// placement is the open table to which a player was last sent. It is stored before he sits down, so two of his requests agree.
type placement struct {
	Round string     `json:"round"`
	Rules game.Rules `json:"rules"`
	At    int64      `json:"at"`
}

func placementLog(player string) string { return "public-seat:" + player }

// OpenTables is the list. It holds no name, and no link but that of the caller's own table.
type OpenTables struct {
	// Tables have a free seat, and the fullest come first.
	Tables []ListedTable `json:"tables"`
	// Playing counts the people at all open tables.
	Playing int `json:"playing"`
	// Clock is the time for a move in seconds.
	Clock int `json:"clock"`
	// Own is the table at which the caller has a seat.
	Own string `json:"own,omitempty"`
	// Removed tells that the operator has barred the caller.
	Removed bool `json:"removed,omitempty"`
}

// ListedTable is a line of the list.
type ListedTable struct {
	// Listing names the table to POST /api/public/seats, and opens nothing else.
	Listing string       `json:"listing"`
	Rules   game.Options `json:"rules"`
	People  int          `json:"people"`
	Free    int          `json:"free"`
	// Started tells that bots hold the free seats until the next deal.
	Started bool `json:"started,omitempty"`
}

// ListOpenTables needs no player.
func (a *App) ListOpenTables(ctx context.Context, c Caller, _ Empty) (OpenTables, error) {
	list := OpenTables{Tables: []ListedTable{}, Clock: publicClock}
	if a.Public == nil {
		return list, errNotPublic
	}
	who, err := a.identify(ctx, Caller{Device: c.Device})
	if err == nil && who.Player != "" {
		list.Own, list.Removed, err = a.standingAtTables(ctx, who.Player)
	}
	if err != nil {
		return list, err
	}
	listed, err := readRegister[directory](ctx, a, directoryLog)
	offers, failure := a.survey(ctx, listed)
	for _, o := range offers {
		list.Playing += o.line.People
		if o.line.People > 0 && o.line.Free > 0 && o.Round != list.Own && len(list.Tables) < maxListedTables {
			list.Tables = append(list.Tables, o.line)
		}
	}
	return list, cmp.Or(err, failure)
}

func (a *App) standingAtTables(ctx context.Context, player string) (own string, removed bool, _ error) {
	bans, err := readRegister[bans](ctx, a, bansLog)
	placed, failure := readRegister[placement](ctx, a, placementLog(player))
	if err = cmp.Or(err, failure); err != nil {
		return "", false, err
	}
	t, err := a.tableOf(ctx, placed.Round)
	if t != nil && t.Seats(player) && (t.InDeal() || t.Live(a.now())) {
		own = placed.Round
	}
	return own, slices.Contains(bans.Players, player), err
}

// tableOf returns a round's table as it is stored now, or nil.
func (a *App) tableOf(ctx context.Context, id string) (*table.Table, error) {
	state, err := a.readRound(ctx, id)
	return state.Table, unlessGone(err)
}

// PlayNowRequest asks for a seat among strangers. A player has one at most, so it can be sent again and from any of his devices.
type PlayNowRequest struct {
	Name string `json:"name"`
	// Listing is a table's on the list. Without it the fullest table is taken, or a new one opened.
	Listing string `json:"listing,omitempty"`
	// Rules is a preset's name. Without it any table will do, and a new one has the server's rules.
	Rules string `json:"rules,omitempty"`
}

// PublicSeat is held by the player's cookie, and has no token.
type PublicSeat struct {
	Table string `json:"table"`
}

// seeker is a checked request for a seat.
type seeker struct {
	player, name, listing string
	rules                 *game.Rules
	// refused are the rounds that have turned out to be full.
	refused []string
}

func (s *seeker) accepts(round string, rules game.Rules) bool {
	return !slices.Contains(s.refused, round) && (s.listing == "" || s.listing == listingOf(round)) && (s.rules == nil || *s.rules == rules)
}

// PlayNow seats the caller at an open table.
func (a *App) PlayNow(ctx context.Context, c Caller, r PlayNowRequest) (PublicSeat, error) {
	player, name, err := a.admitStranger(ctx, c, r.Name)
	if err != nil {
		return PublicSeat{}, err
	}
	s := &seeker{player: player, name: name, listing: r.Listing}
	if r.Rules != "" {
		rules, err := game.Preset(r.Rules)
		if err != nil {
			return PublicSeat{}, err
		}
		s.rules = &rules
	}
	for range seatingAttempts {
		placed, err := updateRegister(ctx, a, placementLog(player), func(p *placement) (bool, error) { return a.place(ctx, s, p) })
		if err == nil {
			err = a.seatAt(ctx, c, s, placed)
		}
		if err == nil {
			return PublicSeat{placed.Round}, nil
		} else if !errors.Is(err, table.ErrFull) || s.listing != "" {
			return PublicSeat{}, err
		}
		s.refused = append(s.refused, placed.Round)
	}
	return PublicSeat{}, fault.New(fault.TooMany, "busy", "others were quicker to each free seat: try again")
}

// place keeps a player where he has a seat or is just being given one, and else finds him a table.
func (a *App) place(ctx context.Context, s *seeker, p *placement) (moved bool, err error) {
	t, err := a.tableOf(ctx, p.Round)
	if err != nil {
		return false, err
	}
	now, seated, suits := a.now(), t != nil && t.Seats(s.player), s.accepts(p.Round, p.Rules)
	switch {
	case seated && t.InDeal() && !suits:
		return false, fault.New(fault.Conflict, "seated_elsewhere", "you have a seat at another open table: end that deal, or leave")
	case suits && (seated && (t.InDeal() || t.Live(now)) || p.Round != "" && now-p.At < arrivalTime):
		return false, nil
	}
	found, err := a.findTable(ctx, s)
	if err != nil {
		return false, err
	}
	if t != nil && found.Round != p.Round {
		// The visit also lets bots end a deal that he has left.
		_, err = atTable(ctx, a, Caller{}, p.Round, func(v visit) (*table.Table, error) {
			return v.editTable(ctx, func(t *table.Table) error { return t.Unseat(s.player) })
		})
	}
	*p = placement{found.Round, found.Rules, now}
	return true, err
}

// seatAt opens the table for whoever comes to it first.
func (a *App) seatAt(ctx context.Context, c Caller, s *seeker, p placement) error {
	_, err := a.createRound(ctx, p.Round, func(d *draft) (err error) {
		if d.Table == nil {
			setup := table.Setup{Rules: p.Rules, Level: bot.Club, Pace: a.Public.Pace, Clock: publicClock, Wait: a.Public.Wait.Milliseconds()}
			if d.Table, err = table.OpenPublic(d.Ledger, setup, d.env); err != nil {
				return err
			}
		}
		return d.Table.SeatStranger(s.name, s.player)
	})
	if err != nil {
		return err
	}
	// This sets the table going, also for one who never opens a socket.
	_, err = a.ViewTable(ctx, Caller{Device: c.Device}, TableRequest{p.Round})
	return err
}
