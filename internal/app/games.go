package app

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/coach/progress"
	"schafkopf/internal/fault"
)

const gamesPerPage = 30

// GamesRequest asks for a page of the games that pass some filters.
type GamesRequest struct {
	PageRequest
	Kind game.Kind      `json:"-" query:"kind"`
	Role progress.Skill `json:"-" query:"role"`
	// Mistakes is 1 for the games that have one.
	Mistakes int `json:"-" query:"mistakes"`
}

// Games are the latest first.
type Games struct {
	Games []OwnDeal `json:"games"`
	Next  string    `json:"next,omitempty"`
	// Ungraded counts those of the whole history that are not graded yet.
	Ungraded int `json:"ungraded"`
}

// isWord keeps what no database could hold out of a query.
func isWord(text string) bool { return strings.Trim(text, "abcdefghijklmnopqrstuvwxyz") == "" }

// ListGames returns a page of the caller's games.
func (a *App) ListGames(ctx context.Context, c Caller, r GamesRequest) (Games, error) {
	if !isWord(string(r.Kind)) || !isWord(string(r.Role)) {
		return Games{}, fault.New(fault.Malformed, "bad_filter", "kind is a word such as solo, and role one such as defending")
	}
	records, next, err := a.page(ctx, c, r.PageRequest, DealQuery{Kind: r.Kind, Role: r.Role, Mistaken: r.Mistakes > 0}, gamesPerPage)
	if err != nil {
		return Games{}, err
	}
	count, err := a.countDeals(ctx, c)
	games, failure := ownDeals(records)
	return Games{games, next, count.Ungraded}, cmp.Or(err, failure)
}

// AddGamesRequest holds games that the player has played elsewhere, the oldest first.
type AddGamesRequest struct {
	Games []ClaimedGame `json:"games"`
}

// ClaimedGame is a game and the seat that was the player's.
type ClaimedGame struct {
	Game game.Record `json:"game"`
	Seat int         `json:"seat"`
}

// AddedGames tells what became of some games.
type AddedGames struct {
	Added int `json:"added"`
	// Known were in the history already, and Reseated were there with another seat.
	Known    int `json:"known"`
	Reseated int `json:"reseated"`
}

// AddGames adds all or none. A game is known by its cards and moves, so it joins the history once, whatever file it comes from.
func (a *App) AddGames(ctx context.Context, c Caller, r AddGamesRequest) (added AddedGames, err error) {
	who, err := a.player(ctx, c)
	if err != nil || len(r.Games) == 0 {
		return added, err
	} else if len(r.Games) > maxDeals {
		return added, fault.New(fault.TooLarge, "too_many_deals", "send at most %d games at once", maxDeals)
	}
	records, same := make([]DealRecord, len(r.Games)), DealQuery{Owner: who.Player}
	for i, claimed := range r.Games {
		if records[i], err = checkedRecord(claimed.Game, claimed.Seat); err != nil {
			return added, err
		}
		same.Games = append(same.Games, records[i].Game)
	}
	known, err := a.Store.Deals(ctx, same)
	if err != nil {
		return added, err
	}
	commit := &Commit{}
	for i, record := range records {
		record.Owner, record.Origin, record.ID = who.Player, Imported, a.importedID(record.Game)
		switch at := slices.IndexFunc(known, func(d DealRecord) bool { return bytes.Equal(d.Game, record.Game) }); {
		case at < 0:
			added.Added++
		case known[at].Origin == Imported && known[at].Seat != record.Seat:
			added.Reseated++
		default:
			added.Known++
			continue
		}
		// It must be later than what it replaces, which a clock that is ahead may have dated.
		earlier, err := a.Store.Deals(ctx, DealQuery{Owner: who.Player, ID: record.ID, WithRemoved: true})
		if err != nil {
			return added, err
		}
		if record.At = a.now() + int64(i); len(earlier) > 0 {
			record.At = max(record.At, earlier[0].At+1)
		}
		known, commit.Deals = append(known, record), append(commit.Deals, record)
	}
	return added, a.Store.Commit(commit)
}

// importedID is on a server what it would be if the game had come by way of a device.
func (a *App) importedID(game []byte) string {
	if a.KeepsCopies {
		return derivedSecret(string(game))
	}
	return deviceDealPrefix + derivedSecret(string(game))
}

// GameRequest names one of the player's games.
type GameRequest struct {
	Game string `json:"-" path:"game"`
}

// RemoveGame removes an imported game. Those that were played here stay, or a rating could be had by choosing them.
func (a *App) RemoveGame(ctx context.Context, c Caller, r GameRequest) (Empty, error) {
	errNoGame := fault.New(fault.NotFound, "no_game", "you have no such game")
	if !IsSecret(r.Game) {
		return Empty{}, errNoGame
	}
	found, err := a.dealsOf(ctx, c, DealQuery{ID: r.Game, WithRemoved: true})
	switch {
	case err != nil:
		return Empty{}, err
	case len(found) == 0:
		return Empty{}, errNoGame
	case found[0].Origin == "":
		return Empty{}, fault.New(fault.Invalid, "not_imported", "only an imported game can be removed")
	}
	return Empty{}, a.Store.Commit(&Commit{Deals: []DealRecord{{Owner: found[0].Owner, ID: r.Game, At: max(a.now(), found[0].At+1), Origin: Removed}}})
}
