package app

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"schafkopf/internal/coach/daily"
	"schafkopf/internal/fault"
	"schafkopf/internal/round"
	"schafkopf/internal/round/ledger"
)

const bansLog = "public-bans"

// bans is the register of what the operator has removed. Its JSON is a stored format.
type bans struct {
	Players []string `json:"players,omitempty"`
	// Names are stems.
	Names []string `json:"names,omitempty"`
}

// admitStranger returns the caller's player and the clean form of the name that he would show to strangers.
func (a *App) admitStranger(ctx context.Context, c Caller, typed string) (player, name string, err error) {
	if a.Public == nil {
		return "", "", errNotPublic
	}
	who, err := a.player(ctx, c)
	if err != nil {
		return "", "", err
	}
	banned, err := readRegister[bans](ctx, a, bansLog)
	name, unfit := ledger.CleanName(typed)
	switch {
	case err != nil:
	case slices.Contains(banned.Players, who.Player):
		err = fault.New(fault.Forbidden, "removed", "this server's operator has removed you from its open tables")
	case unfit != nil:
		err = unfit
	case name == "":
		err = fault.New(fault.Invalid, "bad_name", "strangers need a name to call you by")
	case slices.Contains(banned.Names, ledger.Stem(name)):
		err = fault.New(fault.Invalid, "name_removed", "this server's operator has removed that name: choose another")
	}
	return who.Player, name, err
}

// hideRemovedNames leaves the stored ranking as it is, so it covers every day and those who enter later.
func (a *App) hideRemovedNames(ctx context.Context, ranking []daily.Place) error {
	banned, err := readRegister[bans](ctx, a, bansLog)
	for i, place := range ranking {
		if slices.Contains(banned.Names, ledger.Stem(place.Name)) {
			ranking[i].Name = ledger.Anonymous
		}
	}
	return err
}

// passRemovalOn bars the player who takes a removed one's place, and reports whether the first was removed.
func (a *App) passRemovalOn(ctx context.Context, from, to string) (removed bool, err error) {
	_, err = updateRegister(ctx, a, bansLog, func(b *bans) (bool, error) {
		removed = slices.Contains(b.Players, from)
		return removed && include(&b.Players, to, true), nil
	})
	return removed, err
}

// include puts a value in a set or takes it out, and reports whether that changed it.
func include(set *[]string, value string, wanted bool) bool {
	switch i := slices.Index(*set, value); {
	case wanted == (i >= 0):
		return false
	case wanted:
		*set = append(*set, value)
	default:
		*set = slices.Delete(*set, i, i+1)
	}
	return true
}

// PublicIndex finds the rounds of all open tables, past ones too, the latest first.
type PublicIndex interface {
	PublicRounds(context.Context) ([]RoundRecord, error)
}

// Operator holds the operator's commands. They are no routes, and work beside a running server.
type Operator struct {
	App   *App
	Index PublicIndex
}

// Stranger is a player as the operator sees him.
type Stranger struct {
	Player, Name string
	// At is when his latest table changed, in milliseconds since 1970, and 0 if he is only on the leaderboard.
	At int64
}

// Removal counts the tables and leaderboard entries that a removal has changed.
type Removal struct{ Tables, Entries int }

// Find returns the players who have an id, or have shown a name to strangers. Those who spell it exactly so hide the others.
func (o Operator) Find(ctx context.Context, nameOrID string) ([]Stranger, error) {
	var seen, alike, exact []Stranger
	err := o.eachRound(ctx, func(r RoundRecord, s round.Summary) error {
		for player, role := range s.Roles {
			seen = append(seen, Stranger{player, *cmp.Or(role.Name, new("")), r.ChangedAt})
		}
		return nil
	})
	all, failure := readRegister[contenders](ctx, o.App, leaderboardLog)
	for _, e := range all {
		seen = append(seen, Stranger{Player: e.Player, Name: e.Name})
	}
	add := func(to *[]Stranger, s Stranger) {
		if !slices.ContainsFunc(*to, func(known Stranger) bool { return known.Player == s.Player }) {
			*to = append(*to, s)
		}
	}
	for _, s := range seen {
		if s.Player == nameOrID || s.Name == nameOrID {
			add(&exact, s)
		} else if ledger.Stem(s.Name) == ledger.Stem(nameOrID) {
			add(&alike, s)
		}
	}
	if len(exact) == 0 {
		return alike, cmp.Or(err, failure)
	}
	return exact, cmp.Or(err, failure)
}

func (o Operator) eachRound(ctx context.Context, use func(RoundRecord, round.Summary) error) error {
	records, err := o.Index.PublicRounds(ctx)
	for i := 0; i < len(records) && err == nil; i++ {
		var s round.Summary
		if err = json.Unmarshal(records[i].Summary, &s); err == nil && s.Table != nil && s.Table.Public {
			err = use(records[i], s)
		}
	}
	return err
}

// ban reports whether it has changed anything.
func (o Operator) ban(ctx context.Context, change func(*bans) bool) (changed bool, err error) {
	_, err = updateRegister(ctx, o.App, bansLog, func(b *bans) (bool, error) {
		changed = change(b)
		return changed, nil
	})
	return changed, err
}

// RemoveName takes a name off all open tables and the leaderboard, and refuses it there from now on. Its bearers keep their seats.
func (o Operator) RemoveName(ctx context.Context, name string) (done Removal, err error) {
	stem := ledger.Stem(name)
	if stem == "" || stem == ledger.Stem(ledger.Anonymous) {
		return done, fault.New(fault.Invalid, "bad_name", "%q is no name that could be removed", name)
	}
	bears := func(name string) bool { return ledger.Stem(name) == stem }
	if _, err := o.ban(ctx, func(b *bans) bool { return include(&b.Names, stem, true) }); err != nil {
		return done, err
	}
	return o.remove(ctx,
		func(e contender) bool { return bears(e.Name) },
		func(s round.Summary) bool { return slices.ContainsFunc(s.People, bears) },
		func(d *draft) error { return d.eraseNames(func(m ledger.Member) bool { return bears(m.Name) }) })
}

// RemovePlayer takes a player's seat, his names and his place, and bars him from open tables and the leaderboard.
func (o Operator) RemovePlayer(ctx context.Context, player string) (Removal, error) {
	if _, err := o.ban(ctx, func(b *bans) bool { return include(&b.Players, player, true) }); err != nil {
		return Removal{}, err
	}
	return o.remove(ctx,
		func(e contender) bool { return e.Player == player },
		func(s round.Summary) bool { return s.Roles[player].Name != nil },
		func(d *draft) error {
			if err := d.Table.Remove(player); err != nil {
				return err
			}
			return d.eraseNames(func(m ledger.Member) bool { return m.Player == player })
		})
}

func (o Operator) remove(ctx context.Context, goes func(contender) bool, touches func(round.Summary) bool, command func(*draft) error) (done Removal, err error) {
	if done.Entries, err = o.App.dropContenders(ctx, goes); err != nil {
		return done, err
	}
	err = o.eachRound(ctx, func(r RoundRecord, s round.Summary) error {
		if !touches(s) {
			return nil
		}
		done.Tables++
		_, err := o.App.editRound(ctx, r.ID, command)
		return unlessGone(err)
	})
	return done, err
}

func (d *draft) eraseNames(goes func(ledger.Member) bool) error {
	members := d.Ledger.Members()
	named := slices.DeleteFunc(d.Ledger.People(), func(id ledger.ID) bool { return members[id].Anonymous || !goes(members[id]) })
	if len(named) == 0 {
		return nil
	}
	return d.rewriteLedger(d.Ledger.EraseNames(named))
}

// AllowName reports whether the name had been removed.
func (o Operator) AllowName(ctx context.Context, name string) (bool, error) {
	return o.ban(ctx, func(b *bans) bool { return include(&b.Names, ledger.Stem(name), false) })
}

// AllowPlayer reports whether the player had been removed.
func (o Operator) AllowPlayer(ctx context.Context, player string) (bool, error) {
	return o.ban(ctx, func(b *bans) bool { return include(&b.Players, player, false) })
}
