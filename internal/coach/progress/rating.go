package progress

import (
	_ "embed" // the levels
	"encoding/json"
	"math"
)

const (
	// Window is how many of his latest deals rate a player.
	Window = 100
	// trendPoints is the most points that a trend has, and firstPoint the fewest deals behind one.
	trendPoints, firstPoint = 40, 5
	// A few faultless deals prove little, so the spread is estimated as if priorDeals more had shown priorSpread.
	priorDeals, priorSpread = 2, 12
)

// Estimate is a mean for each deal, and half the width of its 95 % interval.
type Estimate struct {
	Mean   float64 `json:"mean"`
	Margin float64 `json:"margin"`
}

// Rating is the money that a player loses in a deal through his own decisions.
type Rating struct {
	Deals int      `json:"deals"`
	Lost  Estimate `json:"lost"`
	// These are the parts of Lost. Each is a mean over all deals, whatever the role in them.
	Bidding    float64 `json:"bidding"`
	Declaring  float64 `json:"declaring"`
	Partnering float64 `json:"partnering"`
	Defending  float64 `json:"defending"`
}

// Rate rates a player by some deals, in any order.
func Rate(deals []Grades) Rating {
	r, n := Rating{Deals: len(deals)}, float64(len(deals))
	if n == 0 {
		return r
	}
	roles := map[Skill]float64{}
	var sum, squares float64
	for i := range deals {
		d := &deals[i]
		roles[Bidding] += d.InBidding / n
		roles[d.Role] += d.InPlay / n
		sum, squares = sum+d.Lost(), squares+d.Lost()*d.Lost()
	}
	variance := (squares - sum*sum/n + priorDeals*priorSpread*priorSpread) / (n - 1 + priorDeals)
	r.Lost = Estimate{rounded(sum / n), rounded(1.96 * math.Sqrt(variance/n))}
	r.Bidding, r.Declaring, r.Partnering, r.Defending = rounded(roles[Bidding]), rounded(roles[Declaring]), rounded(roles[Partnering]), rounded(roles[Defending])
	return r
}

// TrendPoint is the rating as it stood after a number of deals.
type TrendPoint struct {
	After int `json:"after"`
	Estimate
}

// Report is all that is told of a player's progress.
type Report struct {
	// Rating and all that follows but Trend are of the latest [Window] deals.
	Rating Rating       `json:"rating"`
	Trend  []TrendPoint `json:"trend"`
	// Score and Cards are sums.
	Score float64 `json:"score"`
	Cards float64 `json:"cards"`
	// Theme is that of the most mistakes, and Mistakes their number.
	Theme    string     `json:"theme,omitempty"`
	Mistakes int        `json:"mistakes,omitempty"`
	Levels   BotRatings `json:"levels"`
}

// BotRatings are the ratings of the three levels.
type BotRatings struct {
	Beginner Rating `json:"beginner"`
	Club     Rating `json:"club"`
	Expert   Rating `json:"expert"`
}

// levels is written by tools/rate.
//
//go:embed levels.json
var levels []byte

// ReportOn takes a player's deals, the oldest first.
func ReportOn(deals []Grades) (Report, error) {
	upTo := func(n int) []Grades { return deals[max(n-Window, 0):n] }
	r := Report{Rating: Rate(upTo(len(deals))), Trend: []TrendPoint{}}
	if span := len(deals) - firstPoint; span >= 0 {
		step := span/trendPoints + 1
		for n := firstPoint + span%step; n <= len(deals); n += step {
			r.Trend = append(r.Trend, TrendPoint{n, Rate(upTo(n)).Lost})
		}
	}
	counts := map[string]int{}
	for _, d := range upTo(len(deals)) {
		r.Score, r.Cards = rounded(r.Score+d.Score), rounded(r.Cards+d.Cards)
		for _, m := range d.Mistakes {
			// Of two that are as common, the more recent is named.
			counts[m.Theme]++
			if m.Theme != "" && counts[m.Theme] >= r.Mistakes {
				r.Theme, r.Mistakes = m.Theme, counts[m.Theme]
			}
		}
	}
	return r, json.Unmarshal(levels, &r.Levels)
}
