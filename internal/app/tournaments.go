package app

import (
	"bytes"
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"encoding/json"
	"math/rand/v2"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/tournament"
)

// TournamentRequest names a tournament. Its id is public, and lets nobody write.
type TournamentRequest struct {
	Tournament string `json:"-" path:"tournament"`
}

// TournamentWrite is part of each request that changes a tournament.
type TournamentWrite struct {
	TournamentRequest
	Repeatable
	// Seq is that of the tournament on which the write is based. It is refused as stale if a change since then bears on it.
	Seq *int `json:"seq,omitempty" query:"seq"`
}

// Field is people who enter: Players by name alone, and then Entrants.
type Field struct {
	Players  []string                 `json:"players,omitempty"`
	Entrants []tournament.EntrantForm `json:"entrants,omitempty"`
}

func (f Field) forms() (forms []tournament.EntrantForm) {
	for _, name := range f.Players {
		forms = append(forms, tournament.EntrantForm{Name: name})
	}
	return append(forms, f.Entrants...)
}

// ReadEntrants reads a list as it was pasted or saved, so that the organiser sees what he enters.
func (a *App) ReadEntrants(_ context.Context, _ Caller, file Upload) (tournament.List, error) {
	return tournament.ReadList(file)
}

// OpenTournamentRequest begins a tournament.
type OpenTournamentRequest struct {
	Repeatable
	tournament.SettingsForm
	Field
}

// OrganiserToken runs one tournament.
type OrganiserToken struct {
	Tournament string `json:"tournament"`
	Token      string `json:"token"`
}

// OpenTournament makes the caller a new tournament's organiser.
func (a *App) OpenTournament(ctx context.Context, c Caller, r OpenTournamentRequest) (OrganiserToken, error) {
	who, err := a.identify(ctx, c)
	if err = cmp.Or(r.check(), err); err != nil {
		return OrganiserToken{}, err
	}
	seed := r.seed(c)
	opened := OrganiserToken{derivedSecret("tournament", seed), derivedSecret("organiser", seed)}
	_, err = a.createTournament(ctx, opened.Tournament, func(d *tournamentDraft) error {
		if d.Seq() > 0 {
			return nil
		}
		return d.Open(withToken(who, opened.Token), a.Rules, r.SettingsForm, r.forms())
	})
	return opened, err
}

// ViewTournament returns the ranking and the seating.
func (a *App) ViewTournament(ctx context.Context, _ Caller, r TournamentRequest) (PublicView, error) {
	s, err := a.readTournament(ctx, r.Tournament, acknowledged)
	if err != nil {
		return PublicView{}, err
	}
	return s.public()
}

// TournamentVersion is cheap, so that a hall full of phones can poll it. It may lag by a second.
func (a *App) TournamentVersion(ctx context.Context, _ Caller, r TournamentRequest) (SheetVersion, error) {
	s, err := a.readTournament(ctx, r.Tournament, lagging)
	if err != nil {
		return SheetVersion{}, err
	}
	return SheetVersion{s.version}, nil
}

// RankingCSVRequest asks for a ranking for a spreadsheet.
type RankingCSVRequest struct {
	TournamentRequest
	Spreadsheet
}

// ExportTournament returns the ranking as CSV.
func (a *App) ExportTournament(ctx context.Context, c Caller, r RankingCSVRequest) (File, error) {
	language, separator, err := r.dialect()
	if err != nil {
		return File{}, err
	}
	view, err := a.ViewTournament(ctx, c, r.TournamentRequest)
	if err != nil {
		return File{}, err
	}
	var content bytes.Buffer
	err = view.WriteCSV(&content, language, separator)
	return File{"schafkopf-ranking.csv", csvType, content.Bytes()}, err
}

func admitOrganiser(t *tournament.Tournament, who ledger.Credentials) error {
	switch {
	case t.RunBy(who):
		return nil
	case who == ledger.Credentials{}:
		return fault.New(fault.Unauthorized, "no_token", "this takes the organiser's token")
	}
	return fault.New(fault.Forbidden, "wrong_token", "this token, or this player, does not organise this tournament")
}

// ViewDesk returns a tournament as its organiser sees it.
func (a *App) ViewDesk(ctx context.Context, c Caller, r TournamentRequest) (*tournament.View, error) {
	who, err := a.identify(ctx, c)
	if err != nil {
		return nil, err
	}
	s, err := a.readTournament(ctx, r.Tournament, acknowledged)
	if err == nil {
		err = admitOrganiser(s.Tournament, who)
	}
	if err != nil {
		return nil, err
	}
	return s.Desk(s.sheets), nil
}

// asOrganiser runs a command for one who may write. A player who comes with a token becomes an organiser himself.
func (a *App) asOrganiser(ctx context.Context, c Caller, id string, command func(*tournamentDraft) error) (*snapshot, error) {
	who, err := a.identify(ctx, c)
	if err != nil {
		return nil, err
	}
	return a.editTournament(ctx, id, func(d *tournamentDraft) error {
		if err := admitOrganiser(d.Tournament, who); err != nil {
			return err
		}
		if err := d.Appoint(who); err != nil {
			return err
		}
		return command(d)
	})
}

// organiserToken is the caller's own, or else one that follows from his device.
func organiserToken(c Caller, id string) string {
	return cmp.Or(c.Token, derivedSecret("organiser", id, c.Device))
}

// Organise makes the player who shows a token an organiser, and gives an organiser who has none a token.
func (a *App) Organise(ctx context.Context, c Caller, r TournamentRequest) (OrganiserToken, error) {
	token := organiserToken(c, r.Tournament)
	_, err := a.asOrganiser(ctx, c, r.Tournament, func(d *tournamentDraft) error { return d.Appoint(ledger.Credentials{Key: keyOf(token)}) })
	return OrganiserToken{r.Tournament, token}, err
}

// DeleteTournament deletes a tournament with all its sheets.
func (a *App) DeleteTournament(ctx context.Context, c Caller, r TournamentRequest) (Empty, error) {
	_, err := a.asOrganiser(ctx, c, r.Tournament, func(d *tournamentDraft) error { return d.drop(ctx) })
	return Empty{}, err
}

// once runs a command once for its id, and returns the change that it made then.
// The sum of the content tells a repeat from another request with that id; it is stored, so the content must keep its form.
func (d *tournamentDraft) once(ctx context.Context, w TournamentWrite, content []any, command func() error) (tournament.Change, error) {
	text, err := json.Marshal(content)
	if err = cmp.Or(w.check(), err); err != nil {
		return tournament.Change{}, err
	}
	change, err := d.Once(ledger.Request{ID: w.ID, Sum: keyOf(string(text))[:16]}, command)
	if err != nil {
		return change, err
	}
	return change, d.arrange(ctx)
}

// organise runs an organiser's command once for its id, and answers with his view.
func (a *App) organise(ctx context.Context, c Caller, w TournamentWrite, content []any, command func(*tournament.Tournament, tournament.Sheets) error) (*tournament.View, error) {
	after, err := a.asOrganiser(ctx, c, w.Tournament, func(d *tournamentDraft) error {
		_, err := d.once(ctx, w, content, func() error { return command(d.Tournament, d.before.sheets) })
		return err
	})
	if err != nil {
		return nil, err
	}
	return after.Desk(after.sheets), nil
}

// TournamentSettingsRequest changes the settings.
type TournamentSettingsRequest struct {
	TournamentWrite
	tournament.SettingsForm
}

// ChangeTournament changes the name or the number of rounds, and before the first draw anything.
func (a *App) ChangeTournament(ctx context.Context, c Caller, r TournamentSettingsRequest) (*tournament.View, error) {
	return a.organise(ctx, c, r.TournamentWrite, []any{"settings", r.SettingsForm}, func(t *tournament.Tournament, _ tournament.Sheets) error {
		return t.Configure(r.SettingsForm, r.Seq)
	})
}

// DrawRequest draws the next round.
type DrawRequest struct {
	TournamentWrite
	// Again draws the last round anew, if none of its tables has begun. Its sheets are deleted.
	Again bool `json:"again,omitempty"`
}

func newChance() tournament.Chance {
	var seed [32]byte
	_, _ = cryptorand.Read(seed[:]) // never fails
	return tournament.Chance{Rand: rand.New(rand.NewChaCha8(seed)), NewID: NewSecret}
}

// DrawRound draws a round, and opens a sheet for each of its tables.
func (a *App) DrawRound(ctx context.Context, c Caller, r DrawRequest) (tournament.RoundView, error) {
	chance := newChance()
	return a.withPens(ctx, c, r.Tournament, func(d *tournamentDraft) (int, error) {
		if err := d.closeRound(ctx); err != nil {
			return 0, err
		}
		change, err := d.once(ctx, r.TournamentWrite, []any{"draw", r.Again}, func() error { return d.DrawRound(r.Again, d.before.sheets, chance, r.Seq) })
		if err != nil {
			return 0, err
		}
		return change.Draw.Number, nil
	})
}

// TournamentRoundRequest names a round of a tournament.
type TournamentRoundRequest struct {
	TournamentRequest
	Round int `json:"-" path:"round"`
}

// GiveTablePens returns a round's tables with tokens for their keepers. Those given before stay good.
func (a *App) GiveTablePens(ctx context.Context, c Caller, r TournamentRoundRequest) (tournament.RoundView, error) {
	return a.withPens(ctx, c, r.Tournament, func(*tournamentDraft) (int, error) { return r.Round, nil })
}

// withPens answers with the round that a command names. Its tokens follow from the organiser's, so he gets the same ones again though none is stored.
func (a *App) withPens(ctx context.Context, c Caller, id string, command func(*tournamentDraft) (round int, err error)) (tournament.RoundView, error) {
	tokenOf := func(sheet string) string { return derivedSecret("pen", sheet, organiserToken(c, id)) }
	var drawn tournament.Round
	after, err := a.asOrganiser(ctx, c, id, func(d *tournamentDraft) error {
		number, err := command(d)
		if err == nil {
			drawn, err = d.Round(number)
		}
		if err != nil || d.Online != nil {
			return err
		}
		for _, table := range drawn.Tables {
			key := keyOf(tokenOf(table.Sheet))
			if l := d.before.sheets[table.Sheet]; l != nil && l.KeptBy(ledger.Credentials{Key: key}) {
				continue
			}
			sheet, err := d.table(ctx, table.Sheet)
			if err == nil {
				err = sheet.Ledger.GivePen(key, false)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return tournament.RoundView{}, err
	}
	// Another node may have drawn again, or deleted all, between the write and the reading.
	if now, err := after.Round(drawn.Number); err != nil || now.Tables[0].Sheet != drawn.Tables[0].Sheet {
		return tournament.RoundView{}, fault.New(fault.Conflict, "stale", "the round has changed meanwhile: look at it again")
	}
	shown := after.Desk(after.sheets).Drawn[drawn.Number-1]
	for i := range shown.Tables {
		if after.Online == nil {
			shown.Tables[i].Token = tokenOf(shown.Tables[i].Sheet)
		}
	}
	return shown, nil
}

// TournamentTableWrite names a table of a round.
type TournamentTableWrite struct {
	TournamentWrite
	Round int `json:"-" path:"round"`
	Table int `json:"-" path:"table"`
}

// TotalsRequest enters a table's totals from paper.
type TotalsRequest struct {
	TournamentTableWrite
	tournament.Totals
}

// TypeTotals enters or corrects a table's totals.
func (a *App) TypeTotals(ctx context.Context, c Caller, r TotalsRequest) (*tournament.View, error) {
	return a.organise(ctx, c, r.TournamentWrite, []any{"totals", r.Round, r.Table, r.Totals}, func(t *tournament.Tournament, sheets tournament.Sheets) error {
		return t.TypeTotals(r.Round, r.Table, r.Totals, sheets, r.Seq)
	})
}

// DeleteTotals lets a table's sheet count again.
func (a *App) DeleteTotals(ctx context.Context, c Caller, r TournamentTableWrite) (*tournament.View, error) {
	return a.organise(ctx, c, r.TournamentWrite, []any{"totals", r.Round, r.Table}, func(t *tournament.Tournament, _ tournament.Sheets) error {
		return t.DeleteTotals(r.Round, r.Table, r.Seq)
	})
}

// EntrantsRequest adds entrants, who play from the next draw on.
type EntrantsRequest struct {
	TournamentWrite
	Field
	// Table seats them at once at that table of the last round, if it has not begun.
	Table int `json:"table,omitempty"`
}

// AddEntrants adds entrants or latecomers.
func (a *App) AddEntrants(ctx context.Context, c Caller, r EntrantsRequest) (*tournament.View, error) {
	return a.organise(ctx, c, r.TournamentWrite, []any{"enter", r.Field, r.Table}, func(t *tournament.Tournament, sheets tournament.Sheets) error {
		return t.Enter(r.forms(), r.Table, sheets, r.Seq)
	})
}

// EntrantWrite names an entrant by his start number.
type EntrantWrite struct {
	TournamentWrite
	Entrant int `json:"-" path:"entrant"`
}

// EntrantRequest changes an entrant.
type EntrantRequest struct {
	EntrantWrite
	tournament.Amendment
}

// ChangeEntrant mends a name, also on his sheets, or notes that he has dropped out or is back.
func (a *App) ChangeEntrant(ctx context.Context, c Caller, r EntrantRequest) (*tournament.View, error) {
	return a.organise(ctx, c, r.TournamentWrite, []any{"amend", r.Entrant, r.Amendment}, func(t *tournament.Tournament, sheets tournament.Sheets) error {
		return t.Amend(r.Entrant, r.Amendment, sheets, r.Seq)
	})
}

// SubstituteRequest names the person who plays on for an entrant.
type SubstituteRequest struct {
	EntrantWrite
	Name string `json:"name"`
	Club string `json:"club,omitempty"`
}

// Substitute gives an entrant's number, seat and points to another person.
func (a *App) Substitute(ctx context.Context, c Caller, r SubstituteRequest) (*tournament.View, error) {
	return a.organise(ctx, c, r.TournamentWrite, []any{"substitute", r.Entrant, r.Name, r.Club}, func(t *tournament.Tournament, sheets tournament.Sheets) error {
		return t.Substitute(r.Entrant, r.Name, r.Club, sheets, r.Seq)
	})
}

// PenaltyRequest takes points off an entrant.
type PenaltyRequest struct {
	TournamentWrite
	tournament.PenaltyForm
}

// Penalise adds a penalty.
func (a *App) Penalise(ctx context.Context, c Caller, r PenaltyRequest) (*tournament.View, error) {
	return a.organise(ctx, c, r.TournamentWrite, []any{"penalty", r.PenaltyForm}, func(t *tournament.Tournament, _ tournament.Sheets) error {
		return t.Penalise(r.PenaltyForm, r.Seq)
	})
}

// LiftRequest names a penalty.
type LiftRequest struct {
	TournamentWrite
	Penalty int `json:"-" path:"penalty"`
}

// LiftPenalty takes a penalty back.
func (a *App) LiftPenalty(ctx context.Context, c Caller, r LiftRequest) (*tournament.View, error) {
	return a.organise(ctx, c, r.TournamentWrite, []any{"lift", r.Penalty}, func(t *tournament.Tournament, _ tournament.Sheets) error { return t.Lift(r.Penalty) })
}
