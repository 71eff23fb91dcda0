package app

import (
	"context"

	"schafkopf/internal/fault"
)

// PrivateLink is the secret that adds a device to a player.
type PrivateLink struct {
	Link string `json:"link"`
}

// MakeLink returns the player's private link, which is the same each time that one device asks.
func (a *App) MakeLink(ctx context.Context, c Caller, _ Empty) (PrivateLink, error) {
	who, err := a.player(ctx, c)
	if err != nil {
		return PrivateLink{}, err
	}
	link := derivedSecret("link", c.Device)
	return PrivateLink{link}, a.Store.Commit(&Commit{Devices: []DeviceRecord{{keyOf(link), who.Player}}})
}

// LinkOwner is whose a private link is.
type LinkOwner struct {
	Name string `json:"name"`
	// Same tells that the caller is that player already.
	Same bool `json:"same,omitempty"`
}

// linked returns the caller's player and the link's.
func (a *App) linked(ctx context.Context, c Caller, link string) (own, owner string, err error) {
	who, err := a.player(ctx, c)
	if err != nil {
		return "", "", err
	}
	record, err := a.Store.Player(ctx, keyOf(link))
	if err == nil && record.ID == "" {
		err = fault.New(fault.NotFound, "no_link", "this private link is no player's")
	}
	return who.Player, record.ID, err
}

// InspectLink tells whose a private link is, and changes nothing.
func (a *App) InspectLink(ctx context.Context, c Caller, r PrivateLink) (LinkOwner, error) {
	own, owner, err := a.linked(ctx, c, r.Link)
	if err != nil {
		return LinkOwner{}, err
	}
	p, err := a.describePlayer(ctx, owner)
	return LinkOwner{p.Name, own == owner}, err
}

// DeviceRequest adds the caller's device to the player of a private link.
type DeviceRequest struct {
	PrivateLink
	// Merge agrees that the caller's own rounds, deals and devices go along. Without it, a caller who has any round is refused.
	Merge bool `json:"merge,omitempty"`
}

// AddDevice makes the caller the player of a private link. His cookie stays as it is, so a lost reply costs nothing.
func (a *App) AddDevice(ctx context.Context, c Caller, r DeviceRequest) (Player, error) {
	own, owner, err := a.linked(ctx, c, r.Link)
	if err == nil && own != owner {
		err = a.mergePlayers(ctx, own, owner, r.Merge)
	}
	if err != nil {
		return Player{}, err
	}
	return a.describePlayer(ctx, owner)
}

// mergePlayers moves the devices last, so that a merge which breaks off can be asked for again.
func (a *App) mergePlayers(ctx context.Context, from, to string, agreed bool) error {
	rounds, err := a.Store.Rounds(ctx, from)
	if err != nil {
		return err
	} else if len(rounds) > 0 && !agreed {
		return fault.New(fault.Conflict, "has_rounds", "this browser has rounds of its own: send merge if both players are one person")
	}
	for _, r := range rounds {
		if onServer && r.isTournament() {
			err = a.transferOrganiser(ctx, r.ID, from, to)
		} else {
			_, err = a.editRound(ctx, r.ID, func(d *draft) error { return d.Ledger.Transfer(from, to) })
		}
		if unlessGone(err) != nil {
			return err
		}
	}
	if onServer {
		if _, err := a.passRemovalOn(ctx, from, to); err != nil {
			return err
		}
	}
	return a.dropPlayers(ctx, &Commit{Transfers: []Transfer{{from, to}}, Drops: Keys{Players: []string{from}}})
}
