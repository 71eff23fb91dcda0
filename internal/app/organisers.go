package app

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/tournament"
)

// isTournament tells a tournament from the rounds among which it is listed.
func (r RoundRecord) isTournament() bool {
	var s listed
	return json.Unmarshal(r.Summary, &s) == nil && s.Tournament != nil
}

func unlessTournamentGone(err error) error {
	if errors.Is(err, errNoTournament) {
		return nil
	}
	return err
}

// OwnTournament is a tournament as its organiser or an entrant sees it.
type OwnTournament struct {
	ID string `json:"id"`
	// Desk has no Go type here, so that the core links none of a tournament's.
	Desk any `json:"desk"`
}

func (a *App) exportTournament(ctx context.Context, c Caller, id string, into *PlayerData) error {
	desk, err := a.ViewDesk(ctx, Caller{Device: c.Device}, TournamentRequest{id})
	if err != nil && fault.Of(err).Class == fault.Forbidden {
		var public PublicView
		public, err = a.ViewTournament(ctx, c, TournamentRequest{id})
		desk = public.View
	}
	if err == nil {
		into.Tournaments = append(into.Tournaments, OwnTournament{id, desk})
	}
	return unlessTournamentGone(err)
}

// eraseOrganiser takes a player out of a tournament, or deletes it if no other player organises it.
func (a *App) eraseOrganiser(ctx context.Context, id, player string) error {
	_, err := a.editTournament(ctx, id, func(d *tournamentDraft) error {
		if slices.Equal(d.Organisers(), []string{player}) {
			return d.drop(ctx)
		}
		if err := d.rewrite(d.Forget(player)); err != nil || !d.RunBy(ledger.Credentials{Player: player}) {
			return err
		}
		return d.dismiss(player)
	})
	return unlessTournamentGone(err)
}

// transferOrganiser gives one player's rights to another, when two devices turn out to be one person's.
func (a *App) transferOrganiser(ctx context.Context, id, from, to string) error {
	_, err := a.editTournament(ctx, id, func(d *tournamentDraft) error {
		d.TransferHolding(from, to)
		if !d.RunBy(ledger.Credentials{Player: from}) {
			return nil
		}
		if err := d.dismiss(from); err != nil {
			return err
		}
		return d.Appoint(ledger.Credentials{Player: to})
	})
	return unlessTournamentGone(err)
}

func (d *tournamentDraft) dismiss(player string) error { return d.rewrite(d.Dismiss(player)) }

func (d *tournamentDraft) rewrite(changes map[int]tournament.Change) error {
	return addRewrites(&d.Commit, tournamentLog(d.id), changes)
}

// dropIdleTournament deletes a tournament with its tables, once neither it nor any of them has changed since a time.
func (a *App) dropIdleTournament(ctx context.Context, id string, since int64) (dropped bool, err error) {
	after, err := a.editTournament(ctx, id, func(d *tournamentDraft) error {
		changedAt := d.ChangedAt()
		for _, l := range d.before.sheets {
			changedAt = max(changedAt, l.ChangedAt())
		}
		if changedAt >= since {
			return nil
		}
		return d.drop(ctx)
	})
	return err == nil && after.Seq() == 0, unlessTournamentGone(err)
}
