package table

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

const (
	// maxStandIns is how many of a stranger's moves a bot makes in one deal before he loses his seat.
	maxStandIns = 3
	// maxStrangers is how many people a public table seats in its life, so that its sheet stays readable.
	maxStrangers = 24
	// quietSpell is how long a public table at which nothing happens still counts as live.
	quietSpell Millis = 2 * 60_000
)

// Phrases are the keys of all that strangers can say.
var Phrases = []string{"hello", "good_cards", "well_played", "thanks", "lucky", "sorry", "hurry", "moment", "cheers", "bye"}

// ErrPublic refuses what only friends may do.
var ErrPublic = fault.New(fault.Forbidden, "public_table",
	"an open table has no host and no keeper, a column stays its player's, and seats are given by POST /api/public/seats")

// Public is what a table for strangers adds to its view.
type Public struct {
	// StartsAt is when bots take the empty chairs.
	StartsAt Millis `json:"starts_at,omitempty"`
	// Aliases are by name, for the other people who sit or have spoken. A player has the same
	// alias at every table and under every name, but another one for each viewer.
	Aliases map[string]string `json:"aliases,omitempty"`
	// Removed tells that the operator has sent the viewer away.
	Removed bool `json:"removed,omitempty"`
}

// OpenPublic starts a table for strangers, at which nobody sits yet.
func OpenPublic(l *ledger.Ledger, s Setup, env Env) (*Table, error) {
	s.Public = true
	t := &Table{ledger: l, env: env, sitting: Sitting{Setup: s, Chairs: emptyChairs(minChairs)}}
	return t, t.emit(Event{Checkpoint: &Checkpoint{Sitting: t.sitting.clone(), Game: game.Record{Rules: s.Rules}}})
}

// IsPublic reports whether this is a table for strangers. That is settled when it opens.
func (t *Table) IsPublic() bool { return t != nil && t.sitting.Public }

// InDeal reports whether a deal is being played.
func (t *Table) InDeal() bool { return t.started() && !t.game.Phase().Ended() }

// Live reports whether somebody is at a public table, and has been heard of lately.
func (t *Table) Live(now Millis) bool {
	return t.IsPublic() && slices.ContainsFunc(t.People(), t.Present) && now-t.ActiveAt < quietSpell
}

// FreeSeats returns for how many more strangers there is room.
func (t *Table) FreeSeats() int {
	return max(min(minChairs-len(t.People()), maxStrangers-len(t.ledger.People())), 0)
}

// Seats reports whether a player sits or is queued.
func (t *Table) Seats(player string) bool {
	return t.takesPart(t.Member(ledger.Credentials{Player: player}))
}

// SeatStranger seats a player in his own column, or else in a new one: a name never leads to another's.
func (t *Table) SeatStranger(name, player string) (err error) {
	who := ledger.Credentials{Player: player}
	member := t.Member(who)
	switch {
	case t.takesPart(member):
		return t.SetPresent(member, true)
	case !t.hasRoom() || member == ledger.Nobody && t.FreeSeats() == 0:
		return ErrFull
	case member == ledger.Nobody:
		member, err = t.ledger.AddPerson(name, who)
	}
	if err != nil {
		return err
	}
	t.sitting.Removed = slices.DeleteFunc(slices.Clone(t.sitting.Removed), func(id ledger.ID) bool { return id == member })
	if t.betweenDeals() && !t.othersWait() {
		t.sitting.WokeAt = t.env.Now
	}
	return t.seat(member)
}

// Unseat ends a player's seat, if he has one.
func (t *Table) Unseat(player string) error {
	if !t.Seats(player) {
		return nil
	}
	return t.unseat(t.Member(ledger.Credentials{Player: player}))
}

// Remove is as [Table.Unseat], and tells him that it was the operator.
func (t *Table) Remove(player string) error {
	if !t.Seats(player) {
		return nil
	}
	t.sitting.Removed = append(slices.Clip(t.sitting.Removed), t.Member(ledger.Credentials{Player: player}))
	return t.Unseat(player)
}

// checkAmongStrangers refuses an action that takes trust.
func checkAmongStrangers(a *Action) error {
	switch {
	case a.Say != nil && (a.Say.Text != "" || !slices.Contains(Phrases, a.Say.Phrase)):
		return fault.New(fault.Forbidden, "phrases_only", "at an open table, say takes a phrase of %v and no text", Phrases)
	case a.InPlay() && !a.TakeBack, a.Say != nil, a.Screen != "", a.Leave:
		return nil
	}
	return ErrPublic
}

// othersWait reports whether somebody waits for the next deal.
func (t *Table) othersWait() bool {
	return slices.Contains(t.Ready[:], true) || t.IsPublic() && len(t.sitting.Queue) > 0
}

// startsAt returns when a public table stops waiting for more people, or 0.
func (t *Table) startsAt() Millis {
	if !t.IsPublic() || t.started() || t.deserted() {
		return 0
	}
	return t.sitting.WokeAt + t.sitting.Wait
}

// dismiss takes a stranger's seat, and leaves it to the caller to log that.
func (t *Table) dismiss(member ledger.ID) {
	t.presence(member).Away = Left
	t.sitting.Queue = slices.DeleteFunc(t.sitting.Queue, func(id ledger.ID) bool { return id == member })
	t.noteFreed(member)
}

// dismissAbsent keeps a stranger from being dealt cards that he will not play.
func (t *Table) dismissAbsent() {
	for _, member := range t.People() {
		if seat := t.seatOf(member); !t.Present(member) || t.started() && seat != game.NoSeat && !t.Ready[seat] {
			t.dismiss(member)
		}
	}
}

func (t *Table) dismissIfIdle(seat int) error {
	if !t.IsPublic() || t.Missed[seat] < maxStandIns || !t.takesPart(t.at(seat)) {
		return nil
	}
	t.dismiss(t.at(seat))
	return t.emitSitting()
}

func (t *Table) showPublic(v *View, viewer ledger.ID, now Millis) {
	v.Public = &Public{StartsAt: t.startsAt(), Aliases: map[string]string{}, Removed: slices.Contains(t.sitting.Removed, viewer)}
	if v.Evening.Columns = nil; v.Public.StartsAt != 0 {
		v.Now = now
	}
	if viewer == ledger.Nobody {
		return
	}
	others, members := t.People(), t.ledger.Members()
	for _, said := range t.talk {
		others = append(others, said.Member)
	}
	for _, other := range others {
		if other != viewer {
			sum := sha256.Sum256([]byte(members[viewer].Player + " " + members[other].Player))
			v.Public.Aliases[t.ledger.Label(other)] = hex.EncodeToString(sum[:8])
		}
	}
}
