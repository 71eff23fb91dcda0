package app

import (
	"bytes"
	"context"
	"strconv"
	"strings"

	"schafkopf/internal/fault"
	"schafkopf/internal/round"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/text"
)

var errNoSheet = fault.New(fault.NotFound, "no_sheet", "there is no such sheet")

// RoundRequest names a round, whose sheet and table have the same id.
type RoundRequest struct {
	Sheet string `json:"-" path:"sheet"`
}

// SheetRequest names a sheet, and the rows that the reply shows.
type SheetRequest struct {
	RoundRequest
	// Shown is an evening's number, or last for that in which the round last played. Without it all rows are shown.
	Shown string `json:"-" query:"evening"`
}

// ViewSheet returns a round's season.
func (a *App) ViewSheet(ctx context.Context, c Caller, r SheetRequest) (*ledger.Sheet, error) {
	if copied, err := a.readCopy(ctx, r.Sheet); err != nil {
		return nil, err
	} else if copied != nil {
		return showOnly(copied.sheet(a.now()), r.Shown)
	}
	who, err := a.identify(ctx, c)
	if err != nil {
		return nil, err
	}
	state, err := a.readRoundAs(ctx, c, r.Sheet)
	if err != nil {
		return nil, err
	}
	return a.showSheet(state, who, r.Shown)
}

func (a *App) showSheet(state round.Round, who ledger.Credentials, evening string) (*ledger.Sheet, error) {
	s := state.Ledger.Sheet(a.now())
	s.Online, s.You = state.Table != nil, readerOf(state, who)
	return showOnly(s, evening)
}

// showOnly returns the sheet also where it has no such evening.
func showOnly(s *ledger.Sheet, evening string) (*ledger.Sheet, error) {
	switch number, _ := strconv.Atoi(evening); {
	case evening == "", evening == "last" && s.Current == 0:
		return s, nil
	case evening == "last":
		return s, s.ShowOnly(s.Current)
	default:
		return s, s.ShowOnly(number)
	}
}

// readerOf asks both the token and the player, since the token may be a seat's or a keeper's.
func readerOf(state round.Round, who ledger.Credentials) (reader ledger.Reader) {
	for _, c := range []ledger.Credentials{{Player: who.Player}, who} {
		if member := state.Member(c); member != ledger.Nobody {
			reader.Name = new(state.Ledger.Label(member))
		}
		reader.Keeper = reader.Keeper || state.Ledger.KeptBy(c)
		reader.MayKeep = reader.MayKeep || admitFirstKeeper(state, c) == nil
	}
	return reader
}

// SheetVersion changes whenever the sheet may have.
type SheetVersion struct {
	Version string `json:"version"`
}

// SheetVersion is cheap, so that followers can poll it.
func (a *App) SheetVersion(ctx context.Context, c Caller, r RoundRequest) (SheetVersion, error) {
	if copied, err := a.readCopy(ctx, r.Sheet); err != nil {
		return SheetVersion{}, err
	} else if copied != nil {
		return SheetVersion{copied.version()}, nil
	}
	state, err := a.readRoundAs(ctx, c, r.Sheet)
	if err != nil {
		return SheetVersion{}, err
	}
	return SheetVersion{state.Ledger.Version()}, nil
}

// CSVRequest asks for a sheet for a spreadsheet.
type CSVRequest struct {
	RoundRequest
	Spreadsheet
}

// Spreadsheet says how a CSV is to be written.
type Spreadsheet struct {
	Language string `json:"-" query:"language" header:"Accept-Language"`
	// Separator is comma or semicolon, which is the default.
	Separator string `json:"-" query:"separator"`
}

var separators = map[string]rune{"": ';', "semicolon": ';', "comma": ','}

const csvType = "text/csv; charset=utf-8"

func (s Spreadsheet) dialect() (text.Language, rune, error) {
	preferred, _, _ := strings.Cut(s.Language, ",")
	language, _ := text.LanguageOf(preferred)
	separator, known := separators[s.Separator]
	if !known {
		return language, 0, fault.New(fault.Invalid, "bad_separator", "the separator is comma or semicolon")
	}
	return language, separator, nil
}

// File is a reply to be saved.
type File struct {
	Name, ContentType string
	Content           []byte
}

// ExportSheet returns a sheet as CSV.
func (a *App) ExportSheet(ctx context.Context, c Caller, r CSVRequest) (File, error) {
	language, separator, err := r.dialect()
	if err != nil {
		return File{}, err
	}
	sheet, err := a.ViewSheet(ctx, c, SheetRequest{RoundRequest: r.RoundRequest})
	if err != nil {
		return File{}, err
	}
	var content bytes.Buffer
	err = sheet.WriteCSV(&content, language, separator)
	return File{"schafkopf.csv", csvType, content.Bytes()}, err
}

// ColumnRequest says "I am Ben".
type ColumnRequest struct {
	SheetRequest
	Name string `json:"name"`
}

// ClaimColumn makes a column that has no seat the player's, without seating him.
func (a *App) ClaimColumn(ctx context.Context, c Caller, r ColumnRequest) (*ledger.Sheet, error) {
	who, err := a.player(ctx, c)
	if err != nil {
		return nil, err
	}
	after, err := a.editRound(ctx, r.Sheet, func(d *draft) error {
		column := d.Ledger.Named(r.Name)
		switch {
		case column == ledger.Nobody:
			return fault.New(fault.Invalid, "no_player", "no person in this round is called %.50q", r.Name)
		case d.Ledger.SameColumn(column, d.Member(who)):
			return nil
		case d.Table != nil:
			if err := d.Table.Release(column, who.Player); err != nil {
				return err
			}
		}
		return d.Ledger.Claim(column, who)
	})
	return a.changedSheet(after, who, r.Shown, err)
}

// changedSheet answers a change, which must not look refused because the evening asked for is not there.
func (a *App) changedSheet(after round.Round, who ledger.Credentials, evening string, err error) (*ledger.Sheet, error) {
	if err != nil {
		return nil, err
	}
	s, _ := a.showSheet(after, who, evening)
	return s, nil
}
