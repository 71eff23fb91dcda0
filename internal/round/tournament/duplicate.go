package tournament

import (
	"math"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
)

// compareChairs turns a duplicate round's totals into each player's lead over the mean of those in his chair at the other tables,
// who held his cards in every deal. Until all tables have finished there are no points, since a total tells of the deals behind it.
func compareChairs(tables []TableView) {
	var sums [tableSize]int
	finished := true
	for _, t := range tables {
		finished = finished && t.Stage == Finished
		for chair, total := range t.Points {
			sums[chair] += total
		}
	}
	for i := range tables {
		t, leads := &tables[i], make([]int, tableSize)
		for chair := 0; finished && chair < tableSize; chair++ {
			leads[chair] = int(math.Round(float64(t.Points[chair]) - float64(sums[chair]-t.Points[chair])/float64(len(tables)-1)))
		}
		t.Points, t.onSheet, t.ZeroSum = leads, nil, false
	}
}

// Comparison sets one entrant's deals of a duplicate round beside what the others made of the same cards.
type Comparison struct {
	Deals []ComparedDeal `json:"deals"`
}

// ComparedDeal is one deal, as one seat had it at every table.
type ComparedDeal struct {
	// Seat counts from forehand, and Hand is as it was dealt.
	Seat   int         `json:"seat"`
	Hand   []game.Card `json:"hand"`
	Own    Attempt     `json:"own"`
	Others []Attempt   `json:"others"`
	// Mean is that of the others' payouts.
	Mean float64 `json:"mean"`
}

// Attempt is what one player made of a hand.
type Attempt struct {
	Table int    `json:"table"`
	Name  string `json:"name"`
	Bot   bool   `json:"bot,omitempty"`
	// Contract is absent where the deal was thrown in.
	Contract *game.Contract `json:"contract,omitempty"`
	Payout   int            `json:"payout"`
}

// openRound returns a duplicate round that every table has played to its end.
func (t *Tournament) openRound(number int, sheets Sheets) (Round, error) {
	r, err := t.Round(number)
	switch {
	case !t.duplicate():
		return r, fault.New(fault.NotFound, "not_duplicate", "only a duplicate tournament compares deals")
	case err == nil && number == len(t.rounds) && len(t.Unfinished(sheets)) > 0:
		return r, table.ErrSealed
	}
	return r, err
}

// Compare returns an entrant's comparison for a round that is over.
func (t *Tournament) Compare(round, entrant int, sheets Sheets) (*Comparison, error) {
	r, err := t.openRound(round, sheets)
	if err != nil {
		return nil, err
	}
	own := slices.IndexFunc(r.Tables, func(at Table) bool { return slices.Contains(at.Entrants, entrant) })
	if own < 0 {
		return nil, fault.New(fault.NotFound, "no_entrant", "start number %d did not play in round %d", entrant, round)
	}
	chair, c := slices.Index(r.Tables[own].Entrants, entrant), &Comparison{make([]ComparedDeal, t.Deals)}
	for i, at := range r.Tables {
		l := sheets[at.Sheet]
		if l == nil {
			return nil, errDealsGone
		}
		e := t.entrants[at.Entrants[chair]]
		for n, kept := range l.Kept() {
			deal := &c.Deals[n]
			deal.Seat = table.SeatIn(n+1, chair)
			attempt := Attempt{at.Number, e.nameIn(round), e.Bot, kept.Game.Contract, kept.Payout[deal.Seat]}
			if i == own {
				deal.Own, deal.Hand = attempt, game.Contract{}.Order().Sort(game.SetOf(kept.Game.Hands[deal.Seat]...))
			} else {
				deal.Others, deal.Mean = append(deal.Others, attempt), deal.Mean+float64(attempt.Payout)/float64(len(r.Tables)-1)
			}
		}
	}
	return c, nil
}

var errDealsGone = fault.New(fault.NotFound, "no_deal", "there is no such deal, or it is no longer kept")

// Game returns a deal as one table played it, in a duplicate round that is over.
func (t *Tournament) Game(round, number, deal int, sheets Sheets) (game.Record, error) {
	if _, err := t.openRound(round, sheets); err != nil {
		return game.Record{}, err
	}
	at, err := t.table(round, number)
	if err != nil {
		return game.Record{}, err
	} else if sheets[at.Sheet] == nil || deal < 1 || deal > t.Deals {
		return game.Record{}, errDealsGone
	}
	played := *sheets[at.Sheet].Kept()[deal-1].Game
	played.Names = make([]string, tableSize)
	for chair, name := range t.namesAt(at) {
		played.Names[table.SeatIn(deal, chair)] = name
	}
	return played, nil
}
