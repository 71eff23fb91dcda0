package policy

import (
	"math"

	"schafkopf/game"
)

// The questions that a forecast answers about the declaring side.
const (
	takesTrick = iota
	getsFree
	wins
	winsSchneider
	takesAll
	// finalPoints is an expectation; the others are chances.
	finalPoints
	numQuestions
)

// Forecast says how a game of card points will end, if every seat plays on as the card network does, seeing only its own hand.
type Forecast [numQuestions]float32

// forecastFrom is the smallest hand for which a forecast is quicker than a play-out.
const forecastFrom = 3

// CanForecast reports whether the value network knows such a position: one between two tricks of a game of card points that cannot be drawn.
func CanForecast(g *game.Game) bool {
	if g.NumPlays()%4 != 0 || g.Phase() != game.PhasePlay || g.Hand(0).Len() < forecastFrom {
		return false
	}
	contract, _ := g.Contract()
	return ByPoints(contract) && !g.Thresholds().Tie
}

// standing is how far the declaring side has come.
type standing struct {
	points, left int
	// needs are the points that each question takes.
	needs               [finalPoints]int
	hasTrick, lostTrick bool
	over                bool
}

func standingOf(g *game.Game) standing {
	var taken [2]game.Cards
	for seat, declaring := range g.Declaring() {
		taken[bit(declaring)] |= g.Taken(seat)
	}
	t, deck := g.Thresholds(), g.Rules().Deck()
	return standing{
		points: taken[1].Points(), left: (deck &^ taken[0] &^ taken[1]).Points(),
		needs:    [...]int{1, t.OutOfSchneider, t.Win, t.Schneider, deck.Points()},
		hasTrick: taken[1] != 0, lostTrick: taken[0] != 0, over: g.Phase().Ended(),
	}
}

// settled returns the answer to a question that the rest of the play cannot change.
func (s *standing) settled(question int) (answer float32, ok bool) {
	switch question {
	case takesTrick:
		return float32(bit(s.hasTrick)), s.hasTrick || s.over
	case takesAll:
		return float32(bit(!s.lostTrick)), s.lostTrick || s.over
	case finalPoints:
		return float32(s.points), s.left == 0
	}
	reached := s.points >= s.needs[question]
	return float32(bit(reached)), reached || s.points+s.left < s.needs[question]
}

// Forecast is for a game that has ended, or of which [CanForecast] holds.
func (j *Judge) Forecast(g *game.Game) (f Forecast) {
	var scores []float32
	s := standingOf(g)
	if !s.over {
		j.describeDeal(g, &s)
		scores = j.score(ValueNet)
	}
	for question := range f {
		var settled bool
		if f[question], settled = s.settled(question); settled {
			continue
		}
		answer := Logistic(scores[0])
		if scores = scores[1:]; question == finalPoints {
			answer = float32(s.points) + answer*float32(s.left)
		}
		f[question] = answer
	}
	return f
}

// Logistic turns a score of the value network into a chance or a share.
func Logistic(score float32) float32 { return float32(1 / (1 + math.Exp(-float64(score)))) }

// Targets returns what the value network would have had to say in a game to make this forecast.
func (f *Forecast) Targets(g *game.Game) (targets []float32) {
	s := standingOf(g)
	for question, answer := range f {
		if _, settled := s.settled(question); settled {
			continue
		}
		if question == finalPoints {
			answer = (answer - float32(s.points)) / float32(s.left)
		}
		targets = append(targets, answer)
	}
	return targets
}

// Value is the expectation of [ValueOfPoints].
func (f *Forecast) Value(g *game.Game, seat int) float64 {
	contract, _ := g.Contract()
	base, extra := g.Rules().Stakes(contract)
	m := f.Milestones()
	extras := m[winsSchneider] + m[takesAll] - (1 - m[getsFree]) - (1 - m[takesTrick])
	value := Stake*(2*m[wins]-1+extras*float64(extra)/float64(base)) + pointValue*float64(f[finalPoints]-60)
	if !g.Declaring()[seat] {
		return -value
	}
	return value
}

// Milestones returns the chances that the declarers take a trick, get free, win, win with Schneider and take all. None is above the one before.
func (f *Forecast) Milestones() (chances [finalPoints]float64) {
	chances[wins] = float64(f[wins])
	for away := 1; away <= wins; away++ {
		chances[wins-away] = max(float64(f[wins-away]), chances[wins-away+1])
		chances[wins+away] = min(float64(f[wins+away]), chances[wins+away-1])
	}
	return chances
}

// PlayAhead is [Judge.Finish], but after so many tricks, the current one included, it stops where a forecast can take over.
func (j *Judge) PlayAhead(g *game.Game, o Option, tricks int) error {
	horizon := g.NumPlays()&^3 + 4*tricks
	return j.PlayUntil(g, o, func(g *game.Game) bool { return g.NumPlays() >= horizon && CanForecast(g) })
}

// LookAhead is [Judge.PlayOut], but for a card it only plays ahead, and forecasts the rest.
func (j *Judge) LookAhead(g game.Game, o Option, tricks int) (float64, error) {
	if g.Phase() != game.PhasePlay {
		return j.PlayOut(g, o)
	}
	seat := g.Turn()
	if err := j.PlayAhead(&g, o, tricks); err != nil || g.Phase().Ended() {
		return playValue(&g, seat), err
	}
	forecast := j.Forecast(&g)
	return forecast.Value(&g, seat), nil
}
