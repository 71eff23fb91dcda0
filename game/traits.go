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

	// MaxLaufende is the longest run that can be dealt.
	MaxLaufende int `json:"-"`
	// FixedLaufende is the run that every game of the kind has: a Sie's, and else 0.
	FixedLaufende int `json:"-"`
}

// Traits lists the kinds that the rules have, in the order of their lowest bids, and a Ramsch last.
func (r Rules) Traits() (all []Traits) {
	for _, b := range r.data().playable() {
		i := slices.IndexFunc(all, func(t Traits) bool { return t.Kind == b.kind.kind })
		if i < 0 {
			i, all = len(all), append(all, r.data().traits(b.kind))
		}
		all[i].Plain, all[i].Tout = all[i].Plain || !b.tout, all[i].Tout || b.tout
	}
	return all
}

// playable lists the bids allowed, low to high, and then a Ramsch as if it were one.
func (d *ruleData) playable() (all []bidData) {
	for i, b := range bids {
		if d.bids.has(bid(i)) {
			all = append(all, b)
		}
	}
	if d.allPass == AllPassRamsch {
		all = append(all, bidData{call: Call(Ramsch), kind: Ramsch.data()})
	}
	return all
}

func (d *ruleData) traits(k *kindData) Traits {
	declared, shown := k.sides != eachForHimself, k.settlement == byShowing
	t := Traits{
		Kind: k.kind, Declarers: 1, MayWin: declared || d.durchmarsch, MayLose: !shown,
		Schneider: k.settlement == byPoints, Jungfrauen: k.settlement == byMostPoints,
		MaxLaufende: (k.orders[Herz].trumps & d.deck()).Len(),
	}
	if k.sides == withCalledPartner {
		t.Declarers = 2
	}
	if d.knocking {
		t.Doublings += 4
	}
	if shown {
		t.FixedLaufende = d.handSize()
		return t
	}
	if d.kontra && declared {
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
	// Call is a bid, or "ramsch".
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

// PriceList prices each bid that the rules allow, low to high, and then their Ramsch.
func (r Rules) PriceList() (list []ListedPrice) {
	for _, b := range r.data().playable() {
		t := r.data().traits(b.kind)
		o := Outcome{Kind: t.Kind, Tout: b.tout, Laufende: t.FixedLaufende}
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
