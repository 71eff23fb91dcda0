package game

import "slices"

// Traits tell what a game of one kind can come to under a rule set, so that
// whoever scores real cards need not know the rules.
type Traits struct {
	Kind Kind `json:"kind"`
	// Plain and Tout say in which forms the rules allow it.
	Plain bool `json:"plain"`
	Tout  bool `json:"tout,omitempty"`
	// Declarers is the size of the declarer's side. In a Ramsch that is the one who pays or is paid.
	Declarers int  `json:"declarers"`
	MayWin    bool `json:"may_win"`
	MayLose   bool `json:"may_lose"`
	// Schneider says that Schneider and Schwarz are paid in the plain form.
	Schneider  bool `json:"schneider,omitempty"`
	Jungfrauen bool `json:"jungfrauen,omitempty"`
	// Laufende lists the lengths of run that are paid and have to be told.
	Laufende []int `json:"laufende,omitempty"`
	// Doublings is how many knocks, Kontras and Res there can be in all.
	Doublings int `json:"doublings"`
	// Points says that card points decide the plain form, by [Rules.Thresholds], and Draw that it may then pay nothing.
	Points bool `json:"points,omitempty"`
	Draw   bool `json:"draw,omitempty"`
	// Muss says that the thresholds are others if the game was a Muss.
	Muss bool `json:"muss,omitempty"`
	// Stock says that it plays for the pot.
	Stock bool `json:"stock,omitempty"`
	// HerzSolo says that it has another price in Herz.
	HerzSolo bool `json:"herz_solo,omitempty"`

	// MaxLaufende is the longest run that can be dealt.
	MaxLaufende int `json:"-"`
	// FixedLaufende is the run that every game of the kind has: a Sie's, and else 0.
	FixedLaufende int `json:"-"`
}

// Traits lists the kinds that the rules have, in the order of their lowest bids, and a Ramsch or Kreuz last.
func (r Rules) Traits() (all []Traits) {
	for _, b := range r.data().playable() {
		i := slices.IndexFunc(all, func(t Traits) bool { return t.Kind == b.kind.kind })
		if i < 0 {
			i, all = len(all), append(all, r.traits(b.kind))
		}
		all[i].Plain, all[i].Tout = all[i].Plain || !b.tout, all[i].Tout || b.tout
	}
	return all
}

// TraitsForThree is [Rules.Traits] for three with real cards: the short deck, eight cards each, and only games played alone.
func (r Rules) TraitsForThree() []Traits {
	d := *r.data()
	d.shortDeck = true
	all := slices.DeleteFunc(rulesOf(d).Traits(), func(t Traits) bool { return t.Kind.data().sides != alone })
	for i := range all {
		if d.knocking {
			all[i].Doublings--
		}
		if all[i].FixedLaufende > 0 {
			all[i].FixedLaufende = d.deck().Len() / 3
		}
	}
	return all
}

func (d *ruleData) pricesHerzApart() bool { return d.tariff.Filled().HerzSolo != d.tariff.Solo }

// playable lists the bids allowed, low to high, and then the game for when all pass as if it were one.
// A Herz-Solo with a price of its own counts as a bid.
func (d *ruleData) playable() (all []bidData) {
	for b := range bid(len(d.bids)) {
		data := *d.bids.at(b)
		all = append(all, data)
		if data.kind.kind == Solo && data.suit == 0 && d.pricesHerzApart() && d.bids.of(data.kind, Herz, data.tout) == b {
			all = append(all, bids[bidIndex(HerzSolo+data.call[len(Solo):])])
		}
	}
	for i := range kinds {
		if kinds[i].allPass == d.allPass {
			all = append(all, bidData{call: Call(kinds[i].kind), kind: &kinds[i]})
		}
	}
	return all
}

func (r Rules) traits(k *kindData) Traits {
	d := r.data()
	declared, shown := k.sides != eachForHimself, k.settlement == byShowing
	t := Traits{
		Kind: k.kind, Declarers: 1, MayWin: declared || d.durchmarsch, MayLose: !shown,
		Schneider: d.paysSchneider(k), Jungfrauen: k.settlement == byMostPoints,
		Points: k.settlement == byPoints, Draw: r.Thresholds(k.kind, false).Tie,
		Muss:  d.allPass == AllPassMuss && r.Thresholds(k.kind, true) != r.Thresholds(k.kind, false),
		Stock: k.playsForStock && d.allPass == AllPassStock, HerzSolo: k.kind == Solo && d.pricesHerzApart(),
		MaxLaufende: (k.orders[Herz].trumps & d.deck()).Len(),
	}
	if k.twoAgainstTwo() {
		t.Declarers = 2
	}
	if d.knocking {
		t.Doublings += 4
	}
	if shown {
		t.FixedLaufende = d.handSize()
		return t
	}
	if d.kontra && k.named() {
		t.Doublings += 2
	}
	for run := 1; run <= t.MaxLaufende; run++ {
		if d.paidRun(k, run) == run {
			t.Laufende = append(t.Laufende, run)
		}
	}
	return t
}

// ListedPrice is a line of a rule set's price list.
type ListedPrice struct {
	// Call is a bid, [HerzSolo] where that has its own price, "ramsch" or "kreuz".
	Call Call `json:"call"`
	Kind Kind `json:"kind"`
	Tout bool `json:"tout,omitempty"`
	// Declarers is as in [Traits].
	Declarers int `json:"declarers"`
	// Plain is the lowest price of such a game. That of a Sie includes its Laufende.
	Plain Price `json:"plain"`
	// Schneider is the price with Schneider, and SchneiderPayout what a declarer
	// wins with it. Both are empty where Schneider is not paid.
	Schneider       Price `json:"schneider,omitempty"`
	SchneiderPayout int   `json:"schneider_payout,omitempty"`
}

// PriceList prices each bid that the rules allow, low to high, and then their Ramsch or Kreuz.
func (r Rules) PriceList() (list []ListedPrice) {
	for _, b := range r.data().playable() {
		t := r.traits(b.kind)
		o := Outcome{Kind: t.Kind, Tout: b.tout, HerzSolo: b.suit == Herz, Laufende: t.FixedLaufende}
		line := ListedPrice{Call: b.call, Kind: t.Kind, Tout: b.tout, Declarers: t.Declarers, Plain: r.Price(o)}
		if t.Schneider && !b.tout {
			o.Schneider = true
			line.Schneider = r.Price(o)
			payout, _ := Payout([4]bool{true, t.Declarers == 2}, true, line.Schneider.Value(), 0)
			line.SchneiderPayout = payout[0]
		}
		list = append(list, line)
	}
	return list
}
