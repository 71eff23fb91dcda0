package app

import (
	"cmp"
	"context"
	"encoding/json"
	"strconv"

	"schafkopf/game"
	"schafkopf/internal/round/ledger"
)

// Write is part of each request that changes a sheet.
type Write struct {
	SheetRequest
	Repeatable
	// Seq is that of the sheet on which the write is based. It is refused as stale if a change since then bears on it.
	Seq *int `json:"seq,omitempty" query:"seq"`
}

// write runs a keeper's command once for its id. The operation and the content tell a repeat from another request with that id.
// Their sum is stored, and a request may be sent again after an upgrade, so neither may change its form.
func (a *App) write(ctx context.Context, c Caller, w Write, operation string, content any, command ledger.Command) (*ledger.Sheet, error) {
	text, err := json.Marshal(content)
	if err = cmp.Or(w.check(), err); err != nil {
		return nil, err
	}
	command.Request = ledger.Request{ID: w.ID, Sum: keyOf(operation + string(text))[:16]}
	if copied, err := a.readCopy(ctx, w.Sheet); err != nil {
		return nil, err
	} else if copied != nil {
		return a.writeInCopy(ctx, w, command)
	}
	after, who, err := a.asKeeper(ctx, c, w.Sheet, func(d *draft) error {
		command := command
		if form := command.Seating; form != nil && form.Rules == nil && !d.Ledger.HasRealCards() && d.Table != nil {
			command.Seating = new(*form)
			command.Seating.Rules = new(d.Table.Rules())
		}
		return d.Ledger.Do(command, w.Seq, d.Seated())
	})
	return a.changedSheet(after, who, w.Shown, err)
}

// RowForm is a row, and where it goes.
type RowForm struct {
	ledger.Entry
	ledger.Place
}

// RowRequest adds a row or, with a number, corrects one.
type RowRequest struct {
	Write
	Number *int `json:"-" path:"row"`
	RowForm
	// Won and Schneider follow from the points where they are left out, and must agree with them otherwise.
	Won       *bool `json:"won,omitempty"`
	Schneider *bool `json:"schneider,omitempty"`
}

// complete moves into the row what the request's own fields have taken.
func (r *RowRequest) complete() {
	if r.Won != nil {
		r.Entry.Won, r.Denied.Won = *r.Won, !*r.Won
	}
	if r.Schneider != nil {
		r.Entry.Schneider, r.Denied.Schneider = *r.Schneider, !*r.Schneider
	}
}

func (r *RowRequest) enter(l *ledger.Ledger) (*ledger.Line, error) {
	r.complete()
	if r.Number == nil {
		return l.Add(r.Entry, r.Place, r.Seq)
	}
	return l.Correct(*r.Number, r.Entry, r.Place, r.Seq)
}

// SaveRow adds or corrects a row.
func (a *App) SaveRow(ctx context.Context, c Caller, r RowRequest) (*ledger.Sheet, error) {
	r.complete()
	operation := "POST /api/sheets/{sheet}/rows"
	if r.Number != nil {
		operation = "PUT /api/sheets/{sheet}/rows/{row}" + strconv.Itoa(*r.Number)
	}
	return a.write(ctx, c, r.Write, operation, r.RowForm, ledger.Command{Row: &r.Entry, Corrects: r.Number, Place: r.Place})
}

// PreviewRow prices a row, and saves nothing.
func (a *App) PreviewRow(ctx context.Context, c Caller, r RowRequest) (line *ledger.Line, err error) {
	err = a.tryAsKeeper(ctx, c, r.Sheet, func(l *ledger.Ledger) (err error) {
		line, err = r.enter(l)
		return err
	})
	return line, err
}

func (a *App) tryAsKeeper(ctx context.Context, c Caller, id string, command func(*ledger.Ledger) error) error {
	if copied, err := a.readCopy(ctx, id); err != nil {
		return err
	} else if copied != nil {
		return command(copied.shown.Fork(a.now()))
	}
	who, err := a.identify(ctx, c)
	if err != nil {
		return err
	}
	return a.inRoom(ctx, id, errNoSheet, func(r *room) error {
		return r.try(ctx, func(d *draft) error {
			if err := admitKeeper(d.Round, who); err != nil {
				return err
			}
			return command(d.Ledger)
		})
	})
}

// TableAtRowRequest names a row.
type TableAtRowRequest struct {
	RoundRequest
	Number int `json:"-" path:"row"`
}

// TableAtRow returns the players, rules and stakes that a row met.
func (a *App) TableAtRow(ctx context.Context, c Caller, r TableAtRowRequest) (t *ledger.Table, err error) {
	err = a.tryAsKeeper(ctx, c, r.Sheet, func(l *ledger.Ledger) (err error) {
		t, err = l.TableAt(r.Number)
		return err
	})
	return t, err
}

// DeleteRowRequest names the row to strike out.
type DeleteRowRequest struct {
	Write
	Number int `json:"-" path:"row"`
}

// DeleteRow strikes a row out.
func (a *App) DeleteRow(ctx context.Context, c Caller, r DeleteRowRequest) (*ledger.Sheet, error) {
	return a.write(ctx, c, r.Write, "DELETE /api/sheets/{sheet}/rows/{row}"+strconv.Itoa(r.Number), Empty{}, ledger.Command{Corrects: &r.Number})
}

// SeatingRequest changes the real table from now on.
type SeatingRequest struct {
	Write
	ledger.SeatingForm
}

// ChangeSeating changes who plays with real cards, who deals, or the rules, or begins an evening.
func (a *App) ChangeSeating(ctx context.Context, c Caller, r SeatingRequest) (*ledger.Sheet, error) {
	content := struct {
		Players    []string         `json:"players"`
		Dealer     string           `json:"dealer"`
		Rules      *game.Rules      `json:"rules,omitempty"`
		NewEvening bool             `json:"new_evening"`
		Renames    []ledger.NewName `json:"renames,omitempty"`
	}(r.SeatingForm)
	return a.write(ctx, c, r.Write, "POST /api/sheets/{sheet}/seating", content, ledger.Command{Seating: &r.SeatingForm})
}

// RenameRequest mends a name.
type RenameRequest struct {
	Write
	ledger.NewName
}

// Rename mends a person's name in all rows and at the table.
func (a *App) Rename(ctx context.Context, c Caller, r RenameRequest) (*ledger.Sheet, error) {
	return a.write(ctx, c, r.Write, "POST /api/sheets/{sheet}/rename", r.NewName, ledger.Command{Rename: &r.NewName})
}

// MergeRequest names two columns that are one person's. The name of Into stays.
type MergeRequest struct {
	Write
	From string `json:"from"`
	Into string `json:"into"`
}

// Merge makes two columns one.
func (a *App) Merge(ctx context.Context, c Caller, r MergeRequest) (*ledger.Sheet, error) {
	return a.write(ctx, c, r.Write, "merge", []string{r.From, r.Into}, ledger.Command{Merge: &ledger.NewName{From: r.From, To: r.Into}})
}

// Undo takes back the keepers' last change that stands. It needs the seq.
func (a *App) Undo(ctx context.Context, c Caller, w Write) (*ledger.Sheet, error) {
	w.Seq = cmp.Or(w.Seq, new(0))
	return a.write(ctx, c, w, "POST /api/sheets/{sheet}/undo", struct{ Seq int }{*w.Seq}, ledger.Command{Undo: true})
}
