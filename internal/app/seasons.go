package app

import (
	"cmp"
	"context"
	"encoding/base64"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// ImportSeason opens a sheet from a CSV. The file is the request's id, so a caller who sends it again gets the same sheet.
func (a *App) ImportSeason(ctx context.Context, c Caller, file Upload) (Pen, error) {
	// The line break is no data, and keeps an empty file from counting as none.
	encoded := cmp.Or(base64.StdEncoding.EncodeToString(file), "\n")
	return a.OpenSheet(ctx, c, OpenSheetRequest{Repeatable: Repeatable{keyOf(encoded)[:maxIDLength/2]}, CSV: encoded})
}

// open begins an empty ledger, with the season in a file if there is one, and gives it its keeper.
func (o *Opening) open(l *ledger.Ledger, keeper ledger.Credentials) error {
	if o.CSV != "" {
		file, err := base64.StdEncoding.DecodeString(o.CSV)
		if err != nil || o.Seating.Players != nil || l.Seq() > 0 {
			return fault.New(fault.Invalid, "bad_opening", "csv is a file in base64, and goes with neither players nor a table")
		}
		if err := l.Import(file, *o.Seating.Rules); err != nil {
			return err
		}
	}
	return l.Open(keeper, o.Seating)
}
