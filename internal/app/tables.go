package app

import (
	"cmp"
	"context"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

const defaultPace = 700

var (
	errNoTable    = fault.New(fault.NotFound, "no_table", "there is no such table")
	errNoToken    = fault.New(fault.Unauthorized, "no_token", "send the token as Authorization: Bearer")
	errWrongToken = fault.New(fault.Forbidden, "wrong_token", "this token has no seat at this table")
)

// TableRequest names a table.
type TableRequest struct {
	Table string `json:"-" path:"table"`
}

// visit is a request at a table.
type visit struct {
	*room
	table *table.Table
	who   ledger.Credentials
}

// admit lets onlookers in, unless the table is sealed, but no token that opens nothing.
func admit(t *table.Table, who ledger.Credentials) error {
	switch {
	case t == nil:
		return errNoTable
	case who.Key != "" && !t.Knows(who):
		return errWrongToken
	case t.Sealed() && t.Member(who) == ledger.Nobody:
		return table.ErrSealed
	}
	return nil
}

// arrive finds a request's table and sets it going. The caller must leave the room.
func (a *App) arrive(ctx context.Context, c Caller, id string) (visit, error) {
	if !IsSecret(id) {
		return visit{}, errNoTable
	}
	who, err := a.identify(ctx, c)
	if err != nil {
		return visit{}, err
	}
	r, err := a.enter(ctx, id, cached)
	if err != nil {
		return visit{}, err
	}
	v := visit{r, r.state().Table, who}
	if err := admit(v.table, who); err != nil {
		a.leave(r)
		return visit{}, err
	}
	r.attendance.note(who, 0, a.now())
	r.start()
	if slot := v.table.Tournament(); onServer && slot != nil {
		a.direct(slot.Tournament)
	}
	return v, nil
}

func atTable[Reply any](ctx context.Context, a *App, c Caller, id string, use func(visit) (Reply, error)) (reply Reply, err error) {
	v, err := a.arrive(ctx, c, id)
	if err != nil {
		return reply, err
	}
	defer a.leave(v.room)
	return use(v)
}

func (r *room) editTable(ctx context.Context, command func(*table.Table) error) (*table.Table, error) {
	r.app.pool.noteMove()
	after, err := r.edit(ctx, func(d *draft) error {
		if d.Table == nil {
			return errNoTable
		}
		return command(d.Table)
	})
	return after.Table, err
}

// OpenTableRequest is what the host chooses.
type OpenTableRequest struct {
	Repeatable
	// Rules are the server's if left out.
	Rules *game.Rules `json:"rules,omitempty"`
	Name  string      `json:"name,omitempty"`
	Bots  int         `json:"bots,omitempty"`
	Level bot.Level   `json:"level,omitempty"`
	// Chairs is how many sit before play starts by itself, from 4 to 7.
	Chairs int `json:"chairs,omitempty"`
	// Pace is the bots' pause in milliseconds.
	Pace *int `json:"pace,omitempty"`
	// Clock is the time for a move in seconds.
	Clock int `json:"clock,omitempty"`
	// Hints are allowed although several people play.
	Hints bool `json:"hints,omitempty"`
	// Sheet is that of a round which has played with real cards so far. It takes a keeper.
	Sheet string `json:"sheet,omitempty"`
}

// Ticket opens one seat at one table.
type Ticket struct {
	Table string `json:"table"`
	Token string `json:"token"`
}

// OpenTable begins a round at a table, or gives a round its table.
func (a *App) OpenTable(ctx context.Context, c Caller, r OpenTableRequest) (Ticket, error) {
	setup := table.Setup{Rules: *cmp.Or(r.Rules, &a.Rules), Level: cmp.Or(r.Level, bot.Club), Pace: *cmp.Or(r.Pace, new(defaultPace)), Clock: r.Clock, Hints: r.Hints, Size: r.Chairs}
	return a.openTable(ctx, c, r.Repeatable, r.Sheet, table.Opening{Setup: setup, Bots: r.Bots, Name: r.Name})
}

func (a *App) openTable(ctx context.Context, c Caller, r Repeatable, sheet string, o table.Opening) (Ticket, error) {
	who, err := a.identify(ctx, c)
	if err = cmp.Or(r.check(), err); err != nil {
		return Ticket{}, err
	}
	seed := r.seed(c)
	ticket := Ticket{cmp.Or(sheet, a.TablePrefix+derivedSecret("table", seed)), derivedSecret("seat", seed)}
	o.Host = withToken(who, ticket.Token)
	_, err = a.createRound(ctx, ticket.Table, func(d *draft) (err error) {
		if sheet != "" {
			if err := admitKeeper(d.Round, who); err != nil {
				return err
			} else if d.Ledger.Fixture() != nil {
				return ledger.ErrFixed
			}
		}
		if d.Table == nil {
			d.Table, err = table.Open(d.Ledger, o, d.env)
		} else if !d.Table.Knows(o.Host) {
			err = fault.New(fault.Conflict, "table_exists", "this round has its table already: take a seat there")
		}
		return err
	})
	return ticket, err
}

// SeatRequest asks for a seat. Whoever sends it again, with the same cookie or none as before, gets the seat's token.
type SeatRequest struct {
	TableRequest
	Repeatable
	// Name is that of one of the round's columns, or of a new one. None makes a guest.
	Name string `json:"name,omitempty"`
	// AskForChair asks the host of a full table to pull one up.
	AskForChair bool `json:"ask_for_chair,omitempty"`
}

// Seat opens a seat, or will once someone at the table has agreed.
type Seat struct {
	Token  string       `json:"token"`
	Status table.Status `json:"status"`
}

// TakeSeat joins a round at its table.
func (a *App) TakeSeat(ctx context.Context, c Caller, r SeatRequest) (Seat, error) {
	return atTable(ctx, a, c, r.Table, func(v visit) (Seat, error) {
		token := derivedSecret("seat", r.Table, cmp.Or(r.ID, NewSecret()), c.Device)
		who := withToken(v.who, token)
		join := (*table.Table).Join
		if r.AskForChair {
			join = (*table.Table).JoinOrAsk
		}
		t, err := v.editTable(ctx, func(t *table.Table) error { return cmp.Or(r.check(), join(t, r.Name, who)) })
		if err != nil {
			return Seat{}, err
		}
		return Seat{token, t.View(who, a.env()).You.Status}, nil
	})
}

// ViewTable returns the caller's view, which for a stranger is an onlooker's.
func (a *App) ViewTable(ctx context.Context, c Caller, r TableRequest) (*table.View, error) {
	return atTable(ctx, a, c, r.Table, func(v visit) (*table.View, error) { return v.table.View(v.who, a.env()), nil })
}

// ActionRequest is something that a person does at a table.
type ActionRequest struct {
	TableRequest
	table.Action
}

// Act carries an action out, and returns the new view.
func (a *App) Act(ctx context.Context, c Caller, r ActionRequest) (*table.View, error) {
	return atTable(ctx, a, c, r.Table, func(v visit) (*table.View, error) {
		t, err := v.editTable(ctx, func(t *table.Table) error {
			// The column may have changed hands since the caller arrived.
			member := t.Member(v.who)
			switch {
			case member != ledger.Nobody:
				return t.Act(member, r.Action)
			case t.Knows(v.who):
				return table.ErrNotSeated
			}
			return cmp.Or[error](admit(t, v.who), errNoToken)
		})
		if err != nil {
			return nil, err
		}
		return t.View(v.who, a.env()), nil
	})
}
