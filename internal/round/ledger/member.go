package ledger

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"schafkopf/bot"
	"schafkopf/internal/fault"
)

// ID is a member's number in his round. Rows, seats and rights refer to it; his name is only a label.
type ID int

// Nobody stands where there is no member.
const Nobody ID = -1

const (
	maxNames = 100
	// maxMembers also counts names that an undo has taken off the sheet.
	maxMembers = 1000
	// maxKeys is how many of a member's latest tokens stay good.
	maxKeys = 16
)

// Member is a person or a bot with a column in the round.
type Member struct {
	Name string
	Bot  bot.Level
	// Keys are the hashes of his seat's tokens. They and Player are those of whoever holds the column now.
	Keys   []string
	Player string
	// HeldSince is the seq at which the column came to its holder, or 0 if it was never claimed.
	HeldSince int
	Anonymous bool

	// column is his own id, unless he was merged into another's.
	column ID
	// founded tells that his holder made the column, and inherited that he took it from another holder.
	founded, inherited bool
	// onSheet tells that he is in a seating or an online row.
	onSheet bool
}

// roster is who belongs to the round.
type roster struct {
	members []Member
	// labels are by member. Two members share one only if they share a column.
	labels []string
	// arrivals are the members on the sheet, in the order of their coming.
	arrivals []ID
	keepers  Keepers
	fixture  *Fixture
}

// enrol applies what a change says about members.
func (r *roster) enrol(c *logged, undone bool) {
	for _, j := range c.Joined {
		for len(r.members) <= int(j.Member) {
			r.members = append(r.members, Member{column: ID(len(r.members))})
		}
		r.members[j.Member].Name, r.members[j.Member].Bot = j.Name, j.Bot
	}
	for _, claim := range c.Claims {
		r.claim(claim, c)
	}
	if c.Keepers != nil {
		r.keepers = *c.Keepers
	}
	if c.Fixture != nil {
		r.fixture = c.Fixture
	}
	if c.Transfer != nil {
		r.transfer(*c.Transfer)
	}
	if c.Erasure != nil {
		for _, id := range c.Erasure.Members {
			r.members[id].Anonymous = true
		}
	}
	if undone {
		return
	}
	for _, rename := range c.Renames {
		r.members[rename.Member].Name, r.members[rename.Member].Anonymous = rename.Name, false
	}
	for i := 0; c.Merge != nil && i < len(r.members); i++ {
		if r.members[i].column == c.Merge.From {
			r.members[i].column = c.Merge.Into
		}
	}
	if c.Imported {
		for _, j := range c.Joined {
			r.arrive([]ID{j.Member})
		}
	}
	if c.Seating != nil {
		r.arrive(c.Seating.Players)
	}
	if c.Deal != nil {
		r.arrive(slices.SortedFunc(slices.Values(c.Deal.Seats[:]), func(a, b ID) int { return cmp.Compare(r.members[a].Name, r.members[b].Name) }))
	}
}

func (r *roster) arrive(ids []ID) {
	for _, id := range ids {
		if !r.members[id].onSheet {
			r.members[id].onSheet, r.arrivals = true, append(slices.Clip(r.arrivals), id)
		}
	}
}

// claim adds a token for the column's holder, or else takes the column from him.
func (r *roster) claim(c Claim, in *logged) {
	m := &r.members[c.Member]
	if !slices.Contains(m.Keys, c.Key) && (c.Player == "" || c.Player != m.Player) {
		for i := range r.members {
			if other := &r.members[i]; other.column == m.column {
				other.Keys, other.Player = nil, ""
			}
		}
		m.founded = slices.ContainsFunc(in.Joined, func(j Joining) bool { return j.Member == c.Member })
		m.inherited, m.HeldSince = m.HeldSince > 0, in.seq
	}
	if m.Player = c.Player; c.Key != "" && !slices.Contains(m.Keys, c.Key) {
		m.Keys = append(slices.Clone(m.Keys[max(len(m.Keys)+1-maxKeys, 0):]), c.Key)
	}
}

func (r *roster) transfer(t Transfer) {
	for i := range r.members {
		if r.members[i].Player == t.From {
			r.members[i].Player = t.To
		}
	}
	r.keepers.Pens = slices.Clone(r.keepers.Pens)
	for i := range r.keepers.Pens {
		if r.keepers.Pens[i].Player == t.From {
			r.keepers.Pens[i].Player = t.To
		}
	}
}

// BotMark follows the name of a bot where nothing else can show what it is.
const BotMark = " (Bot)"

// relabel lets people keep their names: a bot of the same name gives way.
func (r *roster) relabel() {
	r.labels = make([]string, len(r.members))
	taken := map[string]bool{}
	take := func(id ID, name string) {
		r.labels[id] = numbered(name, func(label string) bool { return taken[strings.ToLower(label)] })
		taken[strings.ToLower(r.labels[id])] = true
	}
	for _, id := range r.People() {
		take(id, r.members[id].Name)
	}
	for id, m := range r.members {
		if m.Bot != "" && taken[strings.ToLower(m.Name)] {
			take(ID(id), m.Name+BotMark)
		} else if m.Bot != "" {
			take(ID(id), m.Name)
		}
	}
	for id, m := range r.members {
		r.labels[id] = r.labels[m.column]
	}
}

// numbered returns the name, with the lowest number behind it that makes it free.
func numbered(name string, taken func(string) bool) string {
	label := name
	for n := 2; taken(label); n++ {
		label = strings.TrimSpace(fmt.Sprintf("%s %d", name, n))
	}
	return label
}

// People returns the columns of persons.
func (r *roster) People() (people []ID) {
	for id, m := range r.members {
		if m.Bot == "" && m.column == ID(id) && (m.onSheet || m.HeldSince > 0) {
			people = append(people, ID(id))
		}
	}
	return people
}

// Members returns all members by id. The caller must not change them.
func (r *roster) Members() []Member { return r.members }

// Label returns a member's name as it is shown, which no other column has.
func (r *roster) Label(id ID) string { return r.labels[id] }

// SameColumn reports whether two members are one, or were merged.
func (r *roster) SameColumn(a, b ID) bool {
	return a != Nobody && b != Nobody && r.members[a].column == r.members[b].column
}

func (r *roster) labelsOf(ids []ID) (labels []string) {
	for _, id := range ids {
		labels = append(labels, r.labels[id])
	}
	return labels
}

// Holds reports whether the credentials open a member's seat. A token decides alone, so that one browser can act for several seats.
func (m *Member) Holds(c Credentials) bool {
	if c.Key != "" {
		return slices.Contains(m.Keys, c.Key)
	}
	return c.Player != "" && c.Player == m.Player
}

// IsGuest reports whether the member gave no name, and so has none or a number.
func (m *Member) IsGuest() bool { return strings.Trim(m.Name, "0123456789") == "" }

// Holder returns the member whom the credentials claimed last, or Nobody.
func (r *roster) Holder(c Credentials) ID {
	found := Nobody
	for id := range r.members {
		if m := &r.members[id]; m.Holds(c) && (found == Nobody || m.HeldSince > r.members[found].HeldSince) {
			found = ID(id)
		}
	}
	return found
}

// Named returns the column of the person whom a name means, or Nobody. An empty name means nobody.
func (l *Ledger) Named(name string) ID {
	if visible(name) == "" {
		return Nobody
	}
	return l.named(name, l.People())
}

func (l *Ledger) checkRoomFor(newcomers int) error {
	if len(l.People())+newcomers > maxNames || len(l.members)+newcomers > maxMembers {
		return fault.New(fault.TooMany, "too_many_players", "a round keeps at most %d names: use one of them, or begin a new round", maxNames)
	}
	return nil
}

// AddPerson makes a column for the holder of the credentials. Guests, who give no name, are told apart by a number.
func (l *Ledger) AddPerson(name string, holder Credentials) (ID, error) {
	if err := l.checkRoomFor(1); err != nil {
		return Nobody, err
	}
	id, people := ID(len(l.members)), l.People()
	name = numbered(name, func(label string) bool { return l.named(label, people) != Nobody })
	return id, l.emit(Change{Joined: []Joining{{Member: id, Name: name}}, Claims: []Claim{{id, holder}}})
}

// AddBot makes a column for a bot.
func (l *Ledger) AddBot(name string, level bot.Level) (ID, error) {
	id := ID(len(l.members))
	return id, l.emit(Change{Joined: []Joining{{id, name, level}}})
}

// Claim gives a column to the holder of the credentials. Whoever else held it loses it, and keeps all else that is his.
// A player gives up any other column that he has only claimed, as by a wrong tap.
func (l *Ledger) Claim(member ID, holder Credentials) error {
	if l.claims >= maxChanges {
		return fault.New(fault.TooMany, "too_many_claims", "a round takes at most %d claims of its columns: begin a new one", maxChanges)
	}
	var claims []Claim
	for id, m := range l.members {
		if m.Holds(Credentials{Player: holder.Player}) && !l.SameColumn(ID(id), member) && !l.earned(ID(id)) {
			claims = append(claims, Claim{Member: ID(id)})
		}
	}
	return l.emit(Change{Claims: append(claims, Claim{member, holder})})
}

// earned reports whether a member's holder has made the column or has played in it.
func (l *Ledger) earned(id ID) bool {
	m := &l.members[id]
	return m.founded || slices.ContainsFunc(l.log[m.HeldSince:], func(c *logged) bool { return c.Deal != nil && slices.Contains(c.Deal.Seats[:], id) })
}

// Transfer gives one player's columns and pens to another.
func (l *Ledger) Transfer(from, to string) error {
	if held := (Credentials{Player: from}); l.Holder(held) == Nobody && !l.KeptBy(held) {
		return nil
	}
	return l.emit(Change{Transfer: &Transfer{from, to}})
}
