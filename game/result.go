package game

import "encoding/json"

// Reason names the rule that decided a deal.
type Reason string

// The reasons. Their names have the usual thresholds. Each tie-break applies only when those before it leave a Ramsch tied.
const (
	ReasonDeclarers61        Reason = "declarers_61"
	ReasonDefence60          Reason = "defence_60"
	ReasonDeclarersSchneider Reason = "declarers_schneider"
	ReasonDefenceSchneider   Reason = "defence_schneider"
	ReasonDeclarersSchwarz   Reason = "declarers_schwarz"
	ReasonDefenceSchwarz     Reason = "defence_schwarz"
	ReasonToutMade           Reason = "tout_made"
	ReasonToutLost           Reason = "tout_lost"
	ReasonSie                Reason = "sie"
	ReasonMostPoints         Reason = "most_points"
	ReasonTieTricks          Reason = "tie_tricks"
	ReasonTieTrumps          Reason = "tie_trumps"
	ReasonTieHighestTrump    Reason = "tie_highest_trump"
	ReasonTieLaterTrick      Reason = "tie_later_trick"
	ReasonDurchmarsch        Reason = "durchmarsch"
	ReasonAllPassed          Reason = "all_passed"
	ReasonBettelMade         Reason = "bettel_made"
	ReasonBettelLost         Reason = "bettel_lost"
	ReasonDraw               Reason = "draw"
)

// Result is the end of a deal, seen from the declarer's side; in a Kreuz, from the side that needed 61.
type Result struct {
	// Points, Won, Schneider and Schwarz are zero, and left out of the JSON, where nobody declared.
	Points    int  `json:"points"`
	Won       bool `json:"won"`
	Schneider bool `json:"schneider"`
	Schwarz   bool `json:"schwarz"`

	SeatPoints [4]int `json:"seat_points"`
	// Payout and Stock, the pot's change, sum to zero.
	Payout [4]int `json:"payout"`
	Stock  int    `json:"stock,omitempty"`
	Reason Reason `json:"reason"`
	// Side lists that side; in a Ramsch, the one seat that pays or is paid by all.
	Side  []int `json:"side"`
	Price Price `json:"price"`
	// Laufende is nil unless they are paid.
	Laufende *Run `json:"laufende,omitempty"`
	// Needs is what Side needed, and zero where that is as usual.
	Needs Thresholds `json:"needs,omitzero"`

	undeclared bool
}

// Run is an unbroken run of top trumps, and which side was dealt it.
type Run struct {
	Cards     []Card `json:"cards"`
	Declarers bool   `json:"declarers"`
}

// MarshalJSON leaves out the declarer's figures where there is no declarer.
func (r Result) MarshalJSON() ([]byte, error) {
	type plain Result
	if !r.undeclared {
		return json.Marshal(plain(r))
	}
	return json.Marshal(struct {
		plain
		Points    *int  `json:"points,omitempty"`
		Won       *bool `json:"won,omitempty"`
		Schneider *bool `json:"schneider,omitempty"`
		Schwarz   *bool `json:"schwarz,omitempty"`
	}{plain: plain(r)})
}

// Result settles the deal. There is none while it runs, after a plain redeal,
// or where Laufende depend on a hand that is not known.
func (g *Game) Result() (Result, bool) {
	if g.phase == PhaseRedeal && g.kind == nil && g.rules.data().allPass == AllPassStock {
		ante := g.rules.Ante()
		return Result{
			Payout: [4]int{-ante, -ante, -ante, -ante}, Stock: 4 * ante,
			Reason: ReasonAllPassed, Side: []int{}, Price: Price{}, undeclared: true,
		}, true
	}
	if !g.canSettle() {
		return Result{}, false
	}
	r, _ := g.settle()
	return r, true
}

// Outcome returns what the price in [Game.Result] was computed from. A deal that was not played has none.
func (g *Game) Outcome() (Outcome, bool) {
	if !g.canSettle() {
		return Outcome{}, false
	}
	_, o := g.settle()
	return o, true
}

func (g *Game) canSettle() bool {
	return g.phase == PhaseOver && (!g.rules.data().laufende || g.kind.maxRun == 0 || g.knows(g.contract.Declarer) || g.numPlays == g.lastPlay)
}

// announced returns the part of the outcome that does not depend on the cards.
func (p *public) announced() Outcome {
	herzSolo := p.contract.Kind == Solo && p.contract.Suit == Herz
	return Outcome{Kind: p.contract.Kind, HerzSolo: herzSolo, Tout: p.contract.Tout, Knocks: int(p.knocks.n), Doubles: int(p.doubles.n), Bock: p.bock}
}

func (g *Game) settle() (r Result, o Outcome) {
	if g.kind.settlement == byMostPoints {
		return g.settleRamsch()
	}
	side, rules := g.Declaring(), g.rules.data()
	if g.opponentsNeed61(0) {
		side = [4]bool{1: true, 3: true}
	}
	r.Side = make([]int, 0, 2)
	var taken, dealt Cards
	for seat, declaring := range side {
		r.SeatPoints[seat] = g.taken[seat].Points()
		if declaring {
			r.Side = append(r.Side, seat)
			taken |= g.taken[seat]
			dealt |= g.dealt[seat].set | g.played[seat]
		}
	}
	r.Points = taken.Points()
	g.decide(&r, taken)

	o = g.announced()
	o.Draw = r.Reason == ReasonDraw
	if rules.paysSchneider(g.kind) {
		o.Schneider, o.Schwarz = r.Schneider, r.Schwarz
	}
	if rules.laufende && !o.Draw {
		run, declarers := g.run(dealt)
		o.Laufende = rules.paidRun(g.kind, run.Len())
		if o.Laufende > 0 {
			r.Laufende = &Run{g.order.Sort(run)[:o.Laufende], declarers}
		}
	}
	r.Price = g.rules.Price(o)
	pot := 0
	if g.kind.playsForStock {
		pot = g.stock
	}
	r.Payout, r.Stock = Payout(side, r.Won, r.Price.Value(), pot)
	return r, o
}

func (g *Game) decide(r *Result, taken Cards) {
	all, needs := taken == g.rules.data().deck(), g.rules.Thresholds(g.contract.Kind, g.contract.Muss)
	if needs != usualThresholds {
		r.Needs = needs
	}
	won, schneider, tie := needs.Judge(r.Points)
	switch {
	case g.kind.settlement == byShowing:
		r.Points, r.Won, r.Reason = 120, true, ReasonSie
		r.SeatPoints[g.contract.Declarer] = r.Points
	case g.kind.settlement == byNoTrick && taken == 0:
		r.Won, r.Reason = true, ReasonBettelMade
	case g.kind.settlement == byNoTrick:
		r.Reason = ReasonBettelLost
	case g.contract.Tout && all:
		r.Won, r.Reason = true, ReasonToutMade
	case g.contract.Tout:
		r.Reason = ReasonToutLost
	case all:
		r.Won, r.Schneider, r.Schwarz, r.Reason = true, true, true, ReasonDeclarersSchwarz
	case taken == 0:
		r.Schneider, r.Schwarz, r.Reason = true, true, ReasonDefenceSchwarz
	case won && schneider:
		r.Won, r.Schneider, r.Reason = true, true, ReasonDeclarersSchneider
	case won:
		r.Won, r.Reason = true, ReasonDeclarers61
	case tie:
		r.Reason = ReasonDraw
	case !schneider:
		r.Reason = ReasonDefence60
	default:
		r.Schneider, r.Reason = true, ReasonDefenceSchneider
	}
}

// run returns the top trumps that one side was dealt, and whether that side is the declarers.
func (p *public) run(declarers Cards) (run Cards, theirs bool) {
	trumps := p.order.trumps & p.rules.data().deck()
	side := declarers
	if theirs = declarers.Has(p.order.sorted[0]); !theirs {
		side = ^declarers
	}
	for _, c := range p.order.sorted {
		if (trumps &^ side).Has(c) {
			break
		}
		run |= c.Set()
	}
	return run & trumps, theirs
}

// Payout shares out a game's value between a side of one or two seats and the
// rest. A side of two also plays for the pot, whose change is returned; see [Traits].Stock.
func Payout(side [4]bool, won bool, value, pot int) (payout [4]int, potChange int) {
	size, sign := 0, -1
	for _, member := range side {
		if member {
			size++
		}
	}
	if won {
		sign = 1
	}
	for seat, member := range side {
		switch {
		case !member:
			payout[seat] = -sign * value
		case size == 1:
			payout[seat] = sign * 3 * value
		default:
			payout[seat] = sign * (value + pot/2)
			potChange -= sign * (pot / 2)
		}
	}
	return payout, potChange
}
