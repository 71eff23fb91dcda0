package arena

import (
	"cmp"
	"math"
	"slices"

	"schafkopf/game"
)

const (
	// seatsInDeal counts the seats of both games.
	seatsInDeal = 8
	// z95 is the half-width of a 95% interval, in standard errors.
	z95 = 1.96
)

// Report is the result of a match. Pairs list A first.
type Report struct {
	Rules   game.Rules `json:"rules"`
	Seed    uint64     `json:"seed"`
	Bidding bool       `json:"bidding"`
	Players [2]string  `json:"players"`
	Deals   int        `json:"deals"`
	// Gain is A's, per seat and game.
	Gain float64 `json:"gain"`
	// StandardError and Interval are nil with fewer than two deals.
	StandardError *float64    `json:"standard_error"`
	Interval      *[2]float64 `json:"interval"`
	MoveMillis    [2]float64  `json:"move_ms"`
	// ThrownIn is the share of all that was dealt that found no contract.
	ThrownIn float64 `json:"thrown_in"`
	// Contracts has the most frequent first.
	Contracts []ContractResults `json:"contracts"`
}

// ContractResults is how each player fared with one contract.
type ContractResults struct {
	Contract string      `json:"contract"`
	Players  [2]Declared `json:"players"`
}

// Declared sums up the games that a player declared. A Ramsch counts for both players.
type Declared struct {
	Games int `json:"declared"`
	Won   int `json:"won"`
	// MeanPayout is the declarer's; in a Ramsch, that of one of the player's seats.
	MeanPayout float64 `json:"mean_payout"`
	payout     float64
}

func (d *Declared) add(won bool, payout float64) {
	d.Games++
	if won {
		d.Won++
	}
	d.payout += payout
	d.MeanPayout = d.payout / float64(d.Games)
}

// tally adds only whole and half numbers, which is exact in any order.
type tally struct {
	deals, dealt, thrownIn int
	leads, squaredLeads    float64
	clocks                 [2]clock
	contracts              []ContractResults
}

func (t *tally) add(d *deal) {
	t.deals++
	t.dealt += len(d.games) * (1 + d.redeals)
	t.thrownIn += len(d.games) * d.redeals
	// Taking B's payouts from A's cancels what both pay into a pot.
	var lead float64
	for round := range d.games {
		payouts := t.addGame(&d.games[round], d.seating[round])
		lead += payouts[0] - payouts[1]
	}
	t.leads += lead
	t.squaredLeads += lead * lead
	for i, c := range d.clocks {
		t.clocks[i].moves += c.moves
		t.clocks[i].spent += c.spent
	}
}

func (t *tally) addGame(g *game.Game, seating [4]int) (payouts [2]float64) {
	result, _ := g.Result() // A plain redeal has none, and pays nothing.
	for seat, payout := range result.Payout {
		payouts[seating[seat]] += float64(payout)
	}
	switch contract, _ := g.Contract(); {
	case g.Phase() == game.PhaseRedeal:
		t.thrownIn++
	case contract.HasDeclarer():
		t.row(contract)[seating[contract.Declarer]].add(result.Payout[contract.Declarer] > 0, float64(result.Payout[contract.Declarer]))
	default:
		for player, payout := range payouts {
			t.row(contract)[player].add(payout > 0, payout/2)
		}
	}
	return payouts
}

func (t *tally) row(c game.Contract) *[2]Declared {
	name := string(cmp.Or(c.Call(), game.Call(c.Kind)))
	if c.Muss {
		name += "-muss"
	}
	i := slices.IndexFunc(t.contracts, func(r ContractResults) bool { return r.Contract == name })
	if i < 0 {
		i, t.contracts = len(t.contracts), append(t.contracts, ContractResults{Contract: name})
	}
	return &t.contracts[i].Players
}

func (t *tally) report(m Match) Report {
	n := float64(t.deals)
	r := Report{
		Rules: m.Rules, Seed: m.Seed, Bidding: m.Bidding, Deals: t.deals,
		Gain:      t.leads / max(n, 1) / seatsInDeal,
		ThrownIn:  float64(t.thrownIn) / float64(max(t.dealt, 1)),
		Contracts: append([]ContractResults{}, t.contracts...),
	}
	if t.deals > 1 {
		variance := max(t.squaredLeads-t.leads*t.leads/n, 0) / (n - 1)
		se := math.Sqrt(variance/n) / seatsInDeal
		r.StandardError, r.Interval = &se, &[2]float64{r.Gain - z95*se, r.Gain + z95*se}
	}
	for i, c := range t.clocks {
		r.Players[i] = m.Players[i].name
		r.MoveMillis[i] = 1000 * c.spent.Seconds() / float64(max(c.moves, 1))
	}
	games := func(c ContractResults) int { return c.Players[0].Games + c.Players[1].Games }
	slices.SortFunc(r.Contracts, func(a, b ContractResults) int {
		return cmp.Or(games(b)-games(a), cmp.Compare(a.Contract, b.Contract))
	})
	return r
}
