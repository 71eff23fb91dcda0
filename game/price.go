package game

import "cmp"

// Outcome is all that the price of a game depends on.
type Outcome struct {
	Kind Kind
	Tout bool
	// HerzSolo marks a Solo in Herz, which may have a price of its own.
	HerzSolo bool
	// Draw marks a game that pays nothing.
	Draw bool
	// Schneider and Schwarz count for either side, and never in a Tout or a Sie.
	Schneider, Schwarz bool
	// Laufende is the length of the run, which is paid only where the rules say so.
	Laufende int
	// Jungfrauen are the players without a trick in a Ramsch.
	Jungfrauen int
	Knocks     int
	// Doubles is 1 after a Kontra and 2 after a Re.
	Doubles int
	// Doublings are knocks, Kontras and Res that are only counted, as on a score sheet.
	Doublings int
	// Bock is the number of Bock doublings.
	Bock int
}

// PriceItem is one line of a price. It adds Amount or multiplies by Factor, which gives Total so far.
type PriceItem struct {
	// Item is base, schneider, schwarz, laufende, tout, sie, jungfrau, knock, kontra, re, doubling or bock.
	Item   string `json:"item"`
	Count  int    `json:"count,omitempty"`
	Amount int    `json:"amount,omitempty"`
	Factor int    `json:"factor,omitempty"`
	Total  int    `json:"total"`
}

// Price is the value of a game, item by item.
type Price []PriceItem

// Value returns what each loser pays each of his opponents in a solo game, and one of them in a Rufspiel.
func (p Price) Value() int {
	if len(p) == 0 {
		return 0
	}
	return p[len(p)-1].Total
}

func (p *Price) add(applies bool, item string, count, amount int) {
	if applies {
		*p = append(*p, PriceItem{Item: item, Count: count, Amount: amount, Total: p.Value() + amount})
	}
}

func (p *Price) multiply(applies bool, item string, count, factor int) {
	if applies {
		*p = append(*p, PriceItem{Item: item, Count: count, Factor: factor, Total: p.Value() * factor})
	}
}

// Price prices an outcome. It is empty for an unknown kind, and for a draw.
func (r Rules) Price(o Outcome) (p Price) {
	k, rules := o.Kind.data(), r.data()
	if k == nil {
		return nil
	}
	if o.Draw {
		// Not nil: a result's price is a list in JSON, also when it is empty.
		return Price{}
	}
	tariff := rules.tariff
	counted := rules.paysSchneider(k) && !o.Tout
	run := rules.paidRun(k, o.Laufende)

	p = make(Price, 0, 2)
	p.add(true, "base", 0, tariff.base(k, o.HerzSolo))
	p.add(counted && (o.Schneider || o.Schwarz), "schneider", 0, tariff.Extra)
	p.add(counted && o.Schwarz, "schwarz", 0, tariff.Extra)
	p.add(run > 0, "laufende", run, run*tariff.Extra)
	p.multiply(o.Tout, "tout", 0, tariff.Tout)
	p.multiply(k.settlement == byShowing, "sie", 0, tariff.Sie)
	p.multiply(o.Jungfrauen > 0, "jungfrau", o.Jungfrauen, 1<<max(o.Jungfrauen, 0))
	p.multiply(o.Knocks > 0, "knock", o.Knocks, 1<<max(o.Knocks, 0))
	p.multiply(o.Doubles > 0, "kontra", 0, 2)
	p.multiply(o.Doubles > 1, "re", 0, 2)
	p.multiply(o.Doublings > 0, "doubling", o.Doublings, 1<<max(o.Doublings, 0))
	p.multiply(o.Bock > 0, "bock", o.Bock, 1<<max(o.Bock, 0))
	return p
}

// Stakes returns a contract's price without Laufende and doublings, and what each of Schneider and Schwarz adds to that.
func (r Rules) Stakes(c Contract) (price, extra int) {
	k, rules := c.Kind.data(), r.data()
	if k == nil {
		return 0, 0
	}
	price = rules.tariff.base(k, c.Suit == Herz)
	switch {
	case c.Tout:
		price *= rules.tariff.Tout
	case k.settlement == byShowing:
		price *= rules.tariff.Sie
	case rules.paysSchneider(k):
		extra = rules.tariff.Extra
	}
	return price, extra
}

func (d *ruleData) paidRun(k *kindData, run int) int {
	if !d.laufende || k.maxRun == 0 || run < cmp.Or(int(d.minRun), k.minRun) {
		return 0
	}
	return min(run, cmp.Or(int(d.maxRun), k.maxRun))
}

func (d *ruleData) paysSchneider(k *kindData) bool {
	return k.settlement == byPoints && (k.twoAgainstTwo() || !d.flatSolos)
}
