package tournament

import (
	"fmt"
	"slices"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// Holding says who plays online under a start number. It is replaced as a whole. Its JSON is a stored format.
type Holding struct {
	Entrant int `json:"entrant"`
	ledger.Credentials
	// Listed tells that the organiser has entered the name, and Withdrawn that its holder, and not the organiser, has let it drop out.
	Listed    bool `json:"listed,omitempty"`
	Withdrawn bool `json:"withdrawn,omitempty"`
}

// Held returns the entrant whom a token or a player stands for. A player has one at most, or in duplicate he would see two hands.
func (t *Tournament) Held(c ledger.Credentials) (Entrant, Holding, bool) {
	for _, one := range []ledger.Credentials{{Key: c.Key}, {Player: c.Player}} {
		for _, e := range t.Entrants() {
			if h := t.holdings[e.Number]; one.Key != "" && one.Key == h.Key || one.Player != "" && one.Player == h.Player {
				return e, h, true
			}
		}
	}
	return Entrant{}, Holding{}, false
}

// Holders returns the players who hold a name.
func (t *Tournament) Holders() (players []string) {
	for _, h := range t.holdings {
		if h.Player != "" {
			players = append(players, h.Player)
		}
	}
	slices.Sort(players)
	return players
}

// Join gives a person a free name of the list, or enters him under a new one. One who has withdrawn comes back.
func (t *Tournament) Join(typed string, who ledger.Credentials) error {
	if t.Online == nil {
		return conflict("not_online", "this tournament is played with real cards: ask its organiser")
	}
	name, err := ledger.CleanName(typed)
	if err != nil {
		return err
	}
	e, h, entered := t.Held(who)
	all := t.Entrants()
	named := slices.IndexFunc(all, func(e Entrant) bool { return !e.Bot && ledger.NameKey(e.Name) == ledger.NameKey(name) })
	switch {
	case entered && name != "" && (named < 0 || all[named].Number != e.Number):
		return conflict("entered_already", "you have entered this tournament as %s", e.Name)
	case entered && !e.Out:
		return nil
	case len(t.log) >= maxChanges/2:
		// Anybody can enter and withdraw, again and again, which must not use up the organiser's changes.
		return errFull
	case entered:
	case named < 0:
		return t.joinAnew(name, who)
	default:
		e = all[named]
		if h = t.holdings[e.Number]; h.Credentials != (ledger.Credentials{}) {
			return conflict("name_taken", "somebody has entered as %s: choose another name, or ask the organiser", e.Name)
		}
		h = Holding{e.Number, who, h.Listed || !h.Withdrawn, h.Withdrawn}
	}
	if e.Out && !h.Withdrawn {
		return conflict("dropped_out", "the organiser has taken %s out of the tournament", e.Name)
	}
	e.Out, h.Withdrawn = false, false
	t.emit(Change{Entrants: []Entrant{e}, Holdings: []Holding{h}})
	return nil
}

func (t *Tournament) joinAnew(name string, who ledger.Credentials) error {
	if len(t.rounds) == t.Rounds {
		return conflict("last_round", "the last round has been drawn")
	} else if tableSize*t.Online.tablesFor(len(t.people())+1) > maxOnlineChairs {
		return fault.New(fault.Conflict, "field_full", "an online round has at most %d tables, and all are taken", maxOnlineChairs/tableSize)
	}
	if err := t.Enter([]EntrantForm{{Name: name}}, 0, nil, nil); err != nil {
		return err
	}
	t.emit(Change{Holdings: []Holding{{Entrant: t.log[len(t.log)-1].Entrants[0].Number, Credentials: who}}})
	return nil
}

// Withdraw takes a person out of the later draws. Before the first he gives the name back too, which then stays in only if it is on the organiser's list.
func (t *Tournament) Withdraw(who ledger.Credentials) {
	e, h, entered := t.Held(who)
	if !entered || e.Out {
		return
	}
	if len(t.rounds) == 0 {
		h.Credentials = ledger.Credentials{}
	}
	if len(t.rounds) > 0 || !h.Listed {
		e.Out, h.Withdrawn = true, true
	}
	t.emit(Change{Entrants: []Entrant{e}, Holdings: []Holding{h}})
}

// Chair returns an entrant's table in the last round, and his place at it. A substitute has none in the round that he came in.
func (t *Tournament) Chair(e Entrant) (Table, int, bool) {
	for _, table := range t.lastTables() {
		if chair := slices.Index(table.Entrants, e.Number); chair >= 0 && e.nameIn(table.Round) == e.Name {
			return table, chair, true
		}
	}
	return Table{}, 0, false
}

// TransferHolding gives one player's name to another, unless that has one.
func (t *Tournament) TransferHolding(from, to string) {
	_, h, entered := t.Held(ledger.Credentials{Player: from})
	if _, _, both := t.Held(ledger.Credentials{Player: to}); entered && !both {
		h.Player = to
		t.emit(Change{Holdings: []Holding{h}})
	}
}

// Forget takes a player, and the names under which he played, out of all changes. His points stay, and he is not drawn again.
// It returns the stored changes that must be written anew, by seq.
func (t *Tournament) Forget(player string) map[int]Change {
	his, holds, now := map[int][]string{}, map[int]bool{}, map[int]string{}
	for _, c := range t.log {
		for _, e := range c.Entrants {
			now[e.Number] = e.Name
		}
		for _, h := range c.Holdings {
			holds[h.Entrant] = h.Player == player
		}
		for number, held := range holds {
			// A name of the list that he has only tapped and given back is somebody else's.
			if h := t.holdings[number]; held && (h.Player == player || !h.Listed) && !slices.Contains(his[number], now[number]) {
				his[number] = append(his[number], now[number])
			}
		}
	}
	held, _, entered := t.Held(ledger.Credentials{Player: player})
	log, stored, rewritten := slices.Clone(t.log), t.stored, map[int]Change{}
	for i, c := range log[:stored] {
		if clean, found := c.without(player, his); found {
			log[i], rewritten[i+1] = clean, clean
		}
	}
	if len(rewritten) == 0 {
		return nil
	}
	*t = *new(Tournament).Begin(t.now)
	t.Replay(log)
	t.stored = stored
	c := Change{Forgets: true}
	if entered {
		e := t.entrants[held.Number]
		e.Out = true
		c.Entrants = []Entrant{e}
	}
	t.emit(c)
	return rewritten
}

// ForgotSince reports whether earlier changes have been written anew after that seq.
func (t *Tournament) ForgotSince(seq int) bool {
	return slices.ContainsFunc(t.log[min(seq, len(t.log)):], func(c Change) bool { return c.Forgets })
}

// without returns a copy of a change that lacks a player, and the names that he had under some start numbers.
func (c Change) without(player string, his map[int][]string) (_ Change, found bool) {
	hide := func(number int, name *string) bool {
		if !slices.Contains(his[number], *name) {
			return false
		}
		*name, found = anonymous(number), true
		return true
	}
	c.Entrants, c.Holdings = slices.Clone(c.Entrants), slices.Clone(c.Holdings)
	for i := range c.Entrants {
		e := &c.Entrants[i]
		if e.Replaces = slices.Clone(e.Replaces); hide(e.Number, &e.Name) {
			e.Club = ""
		}
		for j := range e.Replaces {
			hide(e.Number, &e.Replaces[j].Name)
		}
	}
	for i, h := range c.Holdings {
		if h.Player == player {
			c.Holdings[i].Credentials, found = ledger.Credentials{}, true
		}
	}
	return c, found
}

func anonymous(number int) string { return fmt.Sprintf("%s (%d)", ledger.Anonymous, number) }
