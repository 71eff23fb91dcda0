package game

// The points that the declarer's side usually needs to escape Schneider, to win, and to win with Schneider.
const (
	PointsOutOfSchneider = 31
	PointsToWin          = 61
	PointsForSchneider   = 91
)

// Thresholds are the card points that a side needs.
type Thresholds struct {
	OutOfSchneider int `json:"out_of_schneider"`
	Win            int `json:"win"`
	Schneider      int `json:"schneider"`
	// Tie says that one point short of Win pays nothing.
	Tie bool `json:"tie,omitempty"`
}

var (
	usualThresholds = Thresholds{OutOfSchneider: PointsOutOfSchneider, Win: PointsToWin, Schneider: PointsForSchneider}
	// defenceThresholds are those of a side that has the benefit of every even split.
	defenceThresholds = Thresholds{OutOfSchneider: 30, Win: 60, Schneider: 90}
	evenThresholds    = Thresholds{OutOfSchneider: 31, Win: 61, Schneider: 90, Tie: true}
)

// Judge says what a side's card points come to. Schneider counts for either side.
func (t Thresholds) Judge(points int) (won, schneider, tie bool) {
	return points >= t.Win, points >= t.Schneider || points < t.OutOfSchneider, t.Tie && points == t.Win-1
}

// Thresholds returns what the side that a [Result] names needs in a game of card points.
func (r Rules) Thresholds(kind Kind, muss bool) Thresholds {
	switch d := r.data(); {
	case kind == Rufspiel && muss && d.mussWinsTie:
		return defenceThresholds
	case kind == Kreuz && d.kreuz == KreuzNeither:
		return evenThresholds
	}
	return usualThresholds
}

// Thresholds returns what the side of [Game.Declaring] needs, as far as the known hands tell.
func (g *Game) Thresholds() Thresholds { return g.thresholds(g.dealt[1].set | g.dealt[3].set) }

// Thresholds returns what the declaring side of [View.Sides] needs, as far as the seat can tell.
func (v *View) Thresholds() Thresholds {
	if v.seat == 1 || v.seat == 3 {
		return v.thresholds(v.dealt.set)
	}
	return v.thresholds(0)
}

// Burdened returns a seat of the side that needs 61 in a Kreuz, once the view's seat can know it, and how many cards
// had been played by then. It is NoSeat until then, where neither side is, and in other contracts.
func (v *View) Burdened() (seat, after int) {
	rule, ober := v.rules.data().kreuz, CardOf(Eichel, Ober)
	switch {
	case v.contract.Kind != Kreuz || rule == KreuzNeither:
		return NoSeat, 0
	case rule != KreuzEichelOber:
		return v.contract.Declarer, 0
	case v.dealt.set.Has(ober):
		return v.seat, 0
	}
	for i := range v.numPlays {
		if c, seat := v.PlayAt(i); c == ober {
			return seat, i + 1
		}
	}
	return NoSeat, 0
}

func (p *public) thresholds(opponents Cards) Thresholds {
	if p.opponentsNeed61(opponents) {
		return defenceThresholds
	}
	return p.rules.Thresholds(p.contract.Kind, p.contract.Muss)
}

// opponentsNeed61 reports whether a Kreuz is for forehand's opponents to win, given cards that they are known to hold.
func (p *public) opponentsNeed61(held Cards) bool {
	return p.rules.data().kreuz == KreuzEichelOber && p.contract.Kind == Kreuz && (held | p.played[1] | p.played[3]).Has(CardOf(Eichel, Ober))
}
