package review

import (
	"schafkopf/game"
	"schafkopf/internal/ai/expert"
)

// Goal is what a card is played for.
type Goal string

// The goals. Free is not to be Schneider, and Trick not to be Schwarz.
const (
	Win       Goal = "win"
	Free      Goal = "free"
	Trick     Goal = "trick"
	Schneider Goal = "schneider"
	Schwarz   Goal = "schwarz"
)

// of returns the level at which the goal is reached, and an option's chance of that.
func (g Goal) of(a *expert.Appraisal) (expert.Level, float64) {
	switch g {
	case Free:
		return expert.Lost, a.Free
	case Trick:
		return expert.LostSchneider, a.Trick
	case Schneider:
		return expert.WonSchneider, a.Schneider
	case Schwarz:
		return expert.WonSchwarz, a.Schwarz
	case Win:
	}
	return expert.Won, a.Chance
}

// goalBetween returns the goal that accounts for most of the money between two options.
func goalBetween(v *game.View, better, worse *expert.Appraisal) Goal {
	contract, _ := v.Contract()
	price, extra := v.Rules().Stakes(contract)
	if v.Phase() != game.PhasePlay || extra == 0 {
		return Win
	}
	// A gap of less than a thousandth is rounding, and leaves the game itself as the goal.
	goal, most := Win, max(2*float64(price)*(better.Chance-worse.Chance), float64(extra)/1000)
	for _, other := range []Goal{Free, Schneider, Trick, Schwarz} {
		_, high := other.of(better)
		_, low := other.of(worse)
		if money := float64(extra) * (high - low); money > most {
			goal, most = other, money
		}
	}
	return goal
}
