package app

import (
	"cmp"
	"context"
	"strconv"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

func admitKeeper(state round.Round, who ledger.Credentials) error {
	switch {
	case !state.Exists():
		return errNoSheet
	case state.Ledger.KeptBy(who):
		return nil
	case who == ledger.Credentials{}:
		return errNoToken
	}
	return fault.New(fault.Forbidden, "wrong_token", "this token, or this player, does not keep this sheet")
}

// admitFirstKeeper gives the pen of a round that has only played online to one of those at its table.
func admitFirstKeeper(state round.Round, who ledger.Credentials) error {
	switch {
	case state.Table == nil:
		return errNoTable
	case state.Table.Daily() != nil:
		return fault.New(fault.Invalid, "daily", "the daily deals have no sheet to write in")
	case state.Table.Tournament() != nil:
		return fault.New(fault.Invalid, "tournament_table", "only its deals write in the sheet of a tournament's online table")
	case state.Table.IsPublic():
		return table.ErrPublic
	case !state.Table.Belongs(state.Table.Member(who)):
		return errWrongToken
	case len(state.Ledger.Keepers().Pens) > 0:
		return fault.New(fault.Conflict, "sheet_exists", "this round's sheet has a keeper already: ask for the keeper's link")
	}
	return nil
}

// OpenSheetRequest begins a round with real cards.
type OpenSheetRequest struct {
	Repeatable
	// Rules are the server's if left out.
	Rules *game.Rules `json:"rules,omitempty"`
	// Players sit clockwise. With Table they may be left out, which only takes the pen.
	Players []string `json:"players,omitempty"`
	Dealer  string   `json:"dealer,omitempty"`
	// Table is that of a round which has played online so far. It takes a seat there.
	Table string `json:"table,omitempty"`
	// CSV is a season's file in base64, in place of Players.
	CSV string `json:"csv,omitempty"`
	// Portable lets the link and the pen follow from the id alone, so that a device which gets no answer can open the same sheet.
	Portable bool `json:"portable,omitempty"`
}

func (a *App) opening(r OpenSheetRequest) *Opening {
	return &Opening{r.ID, a.now(), ledger.SeatingForm{Players: r.Players, Dealer: r.Dealer, Rules: cmp.Or(r.Rules, &a.Rules)}, r.CSV}
}

// Pen writes in one sheet.
type Pen struct {
	Sheet string `json:"sheet"`
	Token string `json:"token"`
}

func penOf(seed string) Pen { return Pen{derivedSecret("sheet", seed), derivedSecret("pen", seed)} }

// OpenSheet begins a round with real cards, or gives an online round its first keeper.
func (a *App) OpenSheet(ctx context.Context, c Caller, r OpenSheetRequest) (Pen, error) {
	who, err := a.identify(ctx, c)
	if err = cmp.Or(r.check(), err); err != nil {
		return Pen{}, err
	}
	pen := penOf(r.seed(c))
	if r.Portable {
		pen = penOf(r.seed(Caller{}))
	}
	if r.Table != "" {
		if !IsSecret(r.Table) {
			return Pen{}, errNoTable
		}
		// The token follows from the seat's, so that the keeper can ask again if the answer is lost.
		pen = Pen{r.Table, keyOf("sheet:" + cmp.Or(c.Token, derivedSecret(r.Table, c.Device)))}
	}
	keeper := withToken(who, pen.Token)
	_, err = a.createRound(ctx, pen.Sheet, func(d *draft) error {
		if r.Table != "" && !d.Ledger.KeptBy(keeper) {
			if err := admitFirstKeeper(d.Round, who); err != nil {
				return err
			}
		} else if r.Table == "" && d.Exists() {
			return nil
		}
		return a.opening(r).open(d.Ledger, keeper)
	})
	return pen, err
}

// PenRequest asks for a keeper's link.
type PenRequest struct {
	RoundRequest
	// Pass makes whoever takes the new pen up the only keeper.
	Pass bool `json:"pass,omitempty"`
}

// GivePen returns a token for another keeper. Until the pen is passed, the same caller gets the same one.
func (a *App) GivePen(ctx context.Context, c Caller, r PenRequest) (Pen, error) {
	pen := Pen{Sheet: r.Sheet}
	_, _, err := a.asKeeper(ctx, c, r.Sheet, func(d *draft) error {
		pen.Token = derivedSecret("pen", r.Sheet, cmp.Or(c.Token, c.Device), strconv.FormatBool(r.Pass), strconv.Itoa(d.Ledger.Keepers().Handovers))
		return d.Ledger.GivePen(keyOf(pen.Token), r.Pass)
	})
	return pen, err
}

// IssuePen is the operator's way to a new keeper's token, for a round that has lost its own. It is no route.
func (a *App) IssuePen(ctx context.Context, r PenRequest) (Pen, error) {
	pen := Pen{r.Sheet, NewSecret()}
	_, err := a.editRound(ctx, r.Sheet, func(d *draft) error {
		if r.Pass {
			return d.Ledger.ReplacePens(keyOf(pen.Token))
		}
		return d.Ledger.GivePen(keyOf(pen.Token), false)
	})
	return pen, err
}

// TakeUpPen makes the player who shows a keeper's token a keeper himself.
func (a *App) TakeUpPen(ctx context.Context, c Caller, r SheetRequest) (*ledger.Sheet, error) {
	after, who, err := a.asKeeper(ctx, c, r.Sheet, func(*draft) error { return nil })
	return a.changedSheet(after, who, r.Shown, err)
}

// DeleteRound deletes a round with its sheet and its table. Its players keep their own deals, which hold no names.
func (a *App) DeleteRound(ctx context.Context, c Caller, r RoundRequest) (Empty, error) {
	_, _, err := a.asKeeper(ctx, c, r.Sheet, func(d *draft) error {
		if d.Ledger.Fixture() != nil {
			return ledger.ErrFixed
		}
		return d.drop()
	})
	return Empty{}, err
}

// asKeeper runs a command for one who may write. Any use of a pen takes it up.
func (a *App) asKeeper(ctx context.Context, c Caller, id string, command func(*draft) error) (after round.Round, who ledger.Credentials, err error) {
	if who, err = a.identify(ctx, c); err != nil {
		return after, who, err
	}
	after, err = a.editRound(ctx, id, func(d *draft) error {
		if err := admitKeeper(d.Round, who); err != nil {
			return err
		}
		if err := d.Ledger.TakeUpPen(who); err != nil {
			return err
		}
		return command(d)
	})
	return after, who, err
}
