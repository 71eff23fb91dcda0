package app

import (
	"context"
	"encoding/json"

	"schafkopf/game"
	"schafkopf/internal/coach/progress"
	"schafkopf/internal/round/ledger"
)

// PlayerData is all that is kept of a player. It holds no secret but the rounds' links.
type PlayerData struct {
	Rounds []OwnRound `json:"rounds"`
	Deals  []OwnDeal  `json:"deals"`
	// Tournaments are those that he organises.
	Tournaments []OwnTournament `json:"tournaments,omitempty"`
	// Leaderboard is his entry there, if he has opted in.
	Leaderboard *Standing `json:"leaderboard,omitempty"`
}

// OwnRound is a round with its whole sheet.
type OwnRound struct {
	ID    string        `json:"id"`
	Sheet *ledger.Sheet `json:"sheet"`
}

// OwnDeal is a deal that the player finished.
type OwnDeal struct {
	ID string `json:"id"`
	// Round is absent once the round has been deleted.
	Round string `json:"round,omitempty"`
	// At is in milliseconds since 1970.
	At     int64          `json:"at"`
	Seat   int            `json:"seat"`
	Payout int            `json:"payout"`
	Game   game.Record    `json:"game"`
	Role   progress.Skill `json:"role"`
	// Practice tells that a card was taken back.
	Practice bool `json:"practice,omitempty"`
	// Assisted tells that he had a hint, or that a bot moved for him.
	Assisted bool   `json:"assisted,omitempty"`
	Origin   Origin `json:"origin,omitempty"`
	// Grades are absent until the deal is graded here.
	Grades *progress.Grades `json:"grades,omitempty"`
	// OnDevice marks a deal that came from the player's device, so that the server cannot vouch for it.
	OnDevice bool `json:"on_device,omitempty"`
}

// ExportPlayer returns all that is kept of the caller.
func (a *App) ExportPlayer(ctx context.Context, c Caller, _ Empty) (PlayerData, error) {
	data := PlayerData{Rounds: []OwnRound{}, Deals: []OwnDeal{}}
	who, err := a.player(ctx, c)
	if err != nil {
		return data, err
	}
	rounds, err := a.Store.Rounds(ctx, who.Player)
	if err != nil {
		return data, err
	}
	for _, r := range rounds {
		if onServer && r.isTournament() {
			if err := a.exportTournament(ctx, c, r.ID, &data); err != nil {
				return data, err
			}
			continue
		}
		sheet, err := a.ViewSheet(ctx, Caller{Device: c.Device}, SheetRequest{RoundRequest: RoundRequest{r.ID}})
		if unlessGone(err) != nil {
			return data, err
		} else if err == nil {
			data.Rounds = append(data.Rounds, OwnRound{r.ID, sheet})
		}
	}
	records, err := a.Store.Deals(ctx, DealQuery{Owner: who.Player})
	if err == nil {
		data.Deals, err = ownDeals(records)
	}
	if onServer && err == nil {
		data.Leaderboard, err = a.standingOf(ctx, who.Player)
	}
	return data, err
}

func ownDeals(records []DealRecord) ([]OwnDeal, error) {
	deals := make([]OwnDeal, len(records))
	for i, d := range records {
		deals[i] = OwnDeal{
			ID: d.ID, Round: d.Round, At: d.At, Seat: d.Seat, Payout: d.Payout, Role: d.Role,
			Practice: d.Practice, Assisted: d.Assisted, Origin: d.Origin, OnDevice: playedOnDevice(d.ID),
		}
		err := json.Unmarshal(d.Game, &deals[i].Game)
		if err == nil && len(d.Grades) > 0 {
			err = json.Unmarshal(d.Grades, &deals[i].Grades)
		}
		if err != nil {
			return nil, err
		}
	}
	return deals, nil
}

// Deletion answers the deletion of a player.
type Deletion struct {
	// Removed tells that the operator's removal from open tables stands, and so the cookie stays.
	Removed bool `json:"removed,omitempty"`
}

// DeletePlayer deletes all that is kept of the caller. Rows that he shares with other people stay, under an
// anonymous column. The player goes last, so that a deletion which breaks off can be asked for again.
func (a *App) DeletePlayer(ctx context.Context, c Caller, _ Empty) (done Deletion, err error) {
	who, err := a.identify(ctx, Caller{Device: c.Device})
	if err != nil || who.Player == "" {
		return done, err
	}
	rounds, err := a.Store.Rounds(ctx, who.Player)
	if err != nil {
		return done, err
	}
	for _, r := range rounds {
		if onServer && r.isTournament() {
			err = a.eraseOrganiser(ctx, r.ID, who.Player)
		} else {
			_, err = a.editRound(ctx, r.ID, func(d *draft) error { return a.erase(ctx, d, who.Player) })
		}
		if unlessGone(err) != nil {
			return done, err
		}
	}
	if onServer {
		if done.Removed, err = a.passRemovalOn(ctx, who.Player, firstPlayerOf(c.Device)); err != nil {
			return done, err
		}
	}
	return done, a.dropPlayers(ctx, &Commit{Drops: Keys{Players: []string{who.Player}}})
}

// dropPlayers stores a commit that drops players, with all that open tables keep of them.
func (a *App) dropPlayers(ctx context.Context, c *Commit) error {
	if onServer && len(c.Drops.Players) > 0 {
		if err := a.takeOffBoard(ctx, c.Drops.Players...); err != nil {
			return err
		}
		for _, player := range c.Drops.Players {
			c.Truncations = append(c.Truncations, Cursor{placementLog(player), wholeLog})
		}
	}
	return a.Store.Commit(c)
}

// erase takes a player out of a round, or deletes it if he is its only person and no tournament counts on it.
func (a *App) erase(ctx context.Context, d *draft, player string) error {
	if d.Ledger.OnlyOf(player) && (d.Table == nil || d.Table.Tournament() == nil) {
		if err := a.unrank(ctx, d); err != nil {
			return err
		}
		return d.drop()
	}
	if d.Table != nil {
		if err := d.Table.Erase(player); err != nil {
			return err
		}
		d.Truncations = []Cursor{{d.id, d.Table.Seq()}}
	}
	return d.rewriteLedger(d.Ledger.Erase(player))
}

func (d *draft) rewriteLedger(rewritten map[int]ledger.Change, err error) error {
	if err != nil {
		return err
	}
	return addRewrites(&d.Commit, ledgerLog(d.id), rewritten)
}
