package tournament

import (
	"slices"

	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

// RunBy reports whether the credentials are an organiser's. A token decides alone.
func (t *Tournament) RunBy(c ledger.Credentials) bool {
	if c.Key != "" {
		c.Player = ""
	}
	return c != ledger.Credentials{} && slices.Contains(t.organisers, c)
}

// Organisers returns the players among the organisers.
func (t *Tournament) Organisers() (players []string) {
	for _, c := range t.organisers {
		if c.Player != "" {
			players = append(players, c.Player)
		}
	}
	return players
}

// Appoint makes a token and a player organisers, each unless it is one or is missing.
func (t *Tournament) Appoint(c ledger.Credentials) error {
	all := slices.Clone(t.organisers)
	for _, one := range []ledger.Credentials{{Key: c.Key}, {Player: c.Player}} {
		if one != (ledger.Credentials{}) && !t.RunBy(one) {
			all = append(all, one)
		}
	}
	if len(all) > maxOrganisers {
		return fault.New(fault.TooMany, "too_many_organisers", "a tournament has at most %d organisers and tokens", maxOrganisers)
	} else if len(all) > len(t.organisers) {
		t.emit(Change{Organisers: all})
	}
	return nil
}

// Dismiss ends a player's rights, and leaves no trace of him. It returns the stored changes that must be written anew, by seq.
func (t *Tournament) Dismiss(player string) map[int]Change {
	him, rewritten := ledger.Credentials{Player: player}, map[int]Change{}
	// The log in memory may still name one who was dismissed before, and must not bring him back.
	without := func(all []ledger.Credentials) []ledger.Credentials {
		return slices.DeleteFunc(slices.Clone(all), func(c ledger.Credentials) bool { return c == him || !t.RunBy(c) })
	}
	t.log = slices.Clone(t.log)
	for i, c := range t.log {
		if slices.Contains(c.Organisers, him) {
			if t.log[i].Organisers = without(c.Organisers); i < t.stored {
				rewritten[i+1] = t.log[i]
			}
		}
	}
	t.emit(Change{Organisers: without(t.organisers)})
	return rewritten
}
