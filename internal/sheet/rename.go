package sheet

import (
	"slices"

	"schafkopf/internal/fault"
	"schafkopf/internal/label"
)

// maxRenames bounds the work of a replay, in which each goes through all earlier changes.
const maxRenames = 100

// Rename changes a player's name in all that was entered before. Its JSON is a stored format.
type Rename struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Rename mends a name. It cannot join two players into one.
func (b *Book) Rename(wish Rename, now int64) (Change, error) {
	renames := 0
	for _, c := range b.standing {
		if c.Rename != nil {
			renames++
		}
	}
	to, err := label.Name(wish.To)
	switch from, taken := indexOf(b.names, wish.From), indexOf(b.names, to); {
	case err != nil:
		return Change{}, err
	case from < 0:
		return Change{}, invalid("no_player", "%.50q has not played with real cards here", wish.From)
	case to == "":
		return Change{}, invalid("bad_name", "each player needs a name")
	case taken >= 0 && taken != from:
		return Change{}, invalid("named_twice", "another player is called %s", to)
	case renames >= maxRenames:
		return Change{}, fault.New(fault.TooMany, "too_many_renames", "a sheet takes at most %d new names", maxRenames)
	default:
		return Change{At: now, Rename: &Rename{b.names[from], to}}, nil
	}
}

// apply leaves what the change pointed to as it was, since an undo needs it again.
func (r *Rename) apply(c *Change) {
	one := func(name string) string {
		if name == r.From {
			return r.To
		}
		return name
	}
	all := func(names []string) []string {
		names = slices.Clone(names)
		for i := range names {
			names[i] = one(names[i])
		}
		return names
	}
	c.Dealer = one(c.Dealer)
	if c.Seating != nil {
		c.Seating = &Seating{all(c.Seating.Players), one(c.Seating.Dealer), c.Seating.Rules}
	}
	if old := c.Entry; old != nil {
		c.Entry = new(*old)
		c.Entry.Declarers, c.Entry.Out = all(old.Declarers), all(old.Out)
		if old.Amounts != nil {
			c.Entry.Amounts = map[string]int{}
		}
		for name, amount := range old.Amounts {
			c.Entry.Amounts[one(name)] = amount
		}
	}
}
