package tournament

import (
	"cmp"
	"slices"
)

// Standing is an entrant's line in the ranking.
type Standing struct {
	Place int `json:"place"`
	Entrant
	// Points are those of his rounds, less Penalty.
	Points  int `json:"points"`
	Penalty int `json:"penalty,omitempty"`
	// Rounds has one for each round drawn.
	Rounds []RoundScore `json:"rounds"`
}

// RoundScore is what an entrant has from one round.
type RoundScore struct {
	// Table is absent where he did not play.
	Table  int `json:"table,omitempty"`
	Points int `json:"points"`
}

// Rank fills in Points and Place, and sorts. Those who have dropped out come after all others. Equal points
// are decided by the last round, then by the one before it, and so on; those who are still equal share a place.
func Rank(standings []Standing) {
	for i := range standings {
		s := &standings[i]
		s.Points = -s.Penalty
		for _, r := range s.Rounds {
			s.Points += r.Points
		}
	}
	slices.SortFunc(standings, func(a, b Standing) int { return cmp.Or(compare(a, b), a.Number-b.Number) })
	for i := range standings {
		if standings[i].Place = i + 1; i > 0 && compare(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
}

// compare is negative if a is ahead.
func compare(a, b Standing) int {
	if a.Out && !b.Out {
		return 1
	} else if b.Out && !a.Out {
		return -1
	}
	order := cmp.Compare(b.Points, a.Points)
	for i := len(a.Rounds) - 1; i >= 0 && order == 0; i-- {
		order = cmp.Compare(b.Rounds[i].Points, a.Rounds[i].Points)
	}
	return order
}

// ranking leaves out those who dropped out before they were ever drawn, and in duplicate the bots, whose leads over one another are only the people's doing.
func (t *Tournament) ranking(rounds []RoundView) []Standing {
	byNumber, standings := map[int]*Standing{}, make([]Standing, len(t.entrants))
	for i, e := range t.Entrants() {
		standings[i] = Standing{Entrant: e, Rounds: make([]RoundScore, len(rounds))}
		byNumber[e.Number] = &standings[i]
	}
	for i, r := range rounds {
		for _, table := range r.Tables {
			for seat, number := range table.Entrants {
				byNumber[number].Rounds[i] = RoundScore{table.Number, table.Points[seat]}
			}
		}
	}
	for _, p := range t.penalties {
		byNumber[p.Entrant].Penalty += p.Points
	}
	standings = slices.DeleteFunc(standings, func(s Standing) bool {
		return s.Bot && t.duplicate() || s.Out && !slices.ContainsFunc(s.Rounds, func(r RoundScore) bool { return r.Table != 0 })
	})
	Rank(standings)
	return standings
}
