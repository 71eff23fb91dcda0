package ledger

import (
	"cmp"
	"maps"
	"slices"
	"sync/atomic"

	"schafkopf/game"
)

const (
	maxBocks = 4
	// maxStock keeps a pot that doubles with each lost Rufspiel from overflowing.
	maxStock = 1_000_000_000_000
)

// accounts are what the standing changes come to.
type accounts struct {
	realTable
	// evenings are in the order of their ids.
	evenings []evening
}

// Line is a row as the sheet shows it, whether it was played online or entered by hand.
type Line struct {
	// Number names an entered row for good, so that it can be corrected.
	Number int `json:"number,omitempty"`
	Entry
	At    int64      `json:"at"`
	Price game.Price `json:"price,omitempty"`
	// Stock is the change of the pot. With the amounts it sums to zero.
	Stock int `json:"stock,omitempty"`
	// Currency is that whose hundredths the amounts are. Without one they are points.
	Currency string `json:"currency,omitempty"`
	// Imported tells that the amounts are those of a file, which gives no price.
	Imported bool `json:"imported,omitempty"`

	// Only an online table knows these.
	Deal     int            `json:"deal,omitempty"`
	Contract *game.Contract `json:"contract,omitempty"`
	Reason   game.Reason    `json:"reason,omitempty"`
	// Practice tells that a card was taken back.
	Practice bool `json:"practice,omitempty"`
}

type line struct {
	Line
	seq int
	// encoded is kept since each new row is answered with all the old ones.
	encoded atomic.Pointer[[]byte]
}

func (a *accounts) enterAll(changes []*logged, r *roster) error {
	for _, c := range changes {
		if err := a.enter(c, r); err != nil {
			return err
		}
	}
	return nil
}

func (a *accounts) enter(c *logged, r *roster) error {
	if c.Evening == 0 {
		return nil
	}
	i, found := a.findEvening(c.Evening)
	if !found {
		a.evenings = slices.Insert(a.evenings, i, evening{id: c.Evening, firstAt: c.At})
	}
	e, at := &a.evenings[i], c.At
	// A deal that was finished a week late does not carry its evening into that week.
	if c.Deal != nil {
		at = c.Deal.DealtAt
	}
	e.lastAt, e.online, e.apart = max(e.lastAt, at), cmp.Or(e.online, c.Online), e.apart || c.Apart
	if c.Seating != nil {
		a.seat(c.Seating)
	}
	if c.Row == nil {
		return nil
	}
	e.turnTo(a.currencyOf(c))
	scored, err := a.score(c, &e.carry, r)
	if err != nil {
		return err
	}
	scored.Currency = e.currency
	e.lines, e.totals = append(e.lines, scored), sum(e.totals, scored.Amounts)
	if c.Deal != nil {
		e.onlineTotals = sum(e.onlineTotals, scored.Amounts)
	}
	return nil
}

func (a *accounts) currencyOf(c *logged) string {
	if c.Deal != nil {
		return c.Deal.Rules.Currency()
	} else if c.Given != nil {
		return c.Given.Currency
	}
	return a.rules.Currency()
}

func sum(a, b map[string]int) map[string]int {
	total := maps.Clone(b)
	for name, amount := range a {
		total[name] += amount
	}
	return total
}

// score prices a checked row, and moves the deal, the Stock and the Bock on.
func (a *accounts) score(c *logged, s *carry, r *roster) (*line, error) {
	if c.Given != nil {
		return a.given(c, s, r), nil
	}
	row, l := c.Row, &line{seq: c.seq}
	l.At, l.Entry = c.At, WithPlayers(*row, r.labelsOf(row.Declarers), r.labelsOf(row.Out), map[string]int{})
	rules, present, pot := a.rules, a.players, s.stock
	outcome := game.Outcome{
		Kind: game.Kind(row.Kind), Tout: row.Tout, Schneider: row.Schneider, Schwarz: row.Schwarz,
		Laufende: row.Laufende, Jungfrauen: row.Jungfrauen, Doublings: row.Doublings, Bock: len(s.bocks),
		HerzSolo: row.Suit == game.Herz.String(), Draw: row.Draw,
	}
	if d := c.Deal; d != nil {
		l.Deal, l.Contract, l.Reason, l.Practice = d.Number, d.Contract, d.Reason, d.Practice
		rules, present, pot, outcome.Knocks, outcome.Doubles = d.Rules, slices.Concat(d.Seats[:], row.Out), s.stockUnder(d.Rules), d.Knocks, d.Doubles
		if d.Stakes != nil {
			pot, outcome.Bock = min(pot, d.Stakes.Stock), d.Stakes.Bock
		}
	} else {
		l.Number = c.seq
		if traits := a.traitsOf(row.Kind); traits != nil {
			outcome.Laufende = cmp.Or(traits.FixedLaufende, row.Laufende)
		}
		if row.isDeal() {
			a.dealer = (slices.Index(a.players, c.Dealer) + 1) % len(a.players)
		}
	}
	playing := slices.DeleteFunc(slices.Clone(present), func(id ID) bool { return slices.Contains(row.Out, id) })
	for _, id := range present {
		l.Amounts[r.labels[id]] += row.Amounts[id]
	}

	var payout [4]int
	switch row.Kind {
	case kindFree:
		return l, nil
	case kindBock:
		if s.bocks = append(slices.Clip(s.bocks), len(present)); len(s.bocks) > maxBocks {
			return nil, invalid("too_many_bocks", "at most %d rounds of Bock run at once", maxBocks)
		}
		return l, nil
	case kindPass:
		// Three have no game that could win the Stock.
		if ante := rules.Ante(); len(playing) == 4 {
			payout, l.Stock = [4]int{-ante, -ante, -ante, -ante}, 4*ante
		}
	default:
		var side [4]bool
		for seat, id := range playing {
			side[seat] = slices.Contains(row.Declarers, id)
		}
		l.Price = rules.Price(outcome)
		if !(game.Contract{Kind: outcome.Kind}).PlaysForStock() {
			pot = 0
		}
		payout, l.Stock = game.Payout(side, row.Won, l.Price.Value(), pot)
		if len(playing) == 3 {
			// The declarer neither gets nor pays the share of the empty seat.
			payout[slices.Index(side[:], true)] += payout[3]
		}
		s.useBocks(outcome.Bock)
	}
	for seat, id := range playing {
		l.Amounts[r.labels[id]] += payout[seat]
	}
	if s.stock += l.Stock; s.stock > maxStock {
		return nil, invalid("stock_too_large", "the Stock holds at most %d: begin a new evening", maxStock)
	}
	return l, nil
}

// useBocks counts a game against the oldest rounds of Bock.
func (s *carry) useBocks(rounds int) {
	var left []int
	for i, games := range s.bocks {
		if i < rounds {
			games--
		}
		if games > 0 {
			left = append(left, games)
		}
	}
	s.bocks = left
}
