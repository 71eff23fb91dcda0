// Package policy is the learned player: one network for cards, one for those of a
// Bettel, and one for all before the play and for doublings. Each judges the options of one seat's view.
// A fourth sees all hands, and forecasts how the others' play will end.
package policy

import (
	"math"
	"math/rand/v2"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/ai/neural"
)

// Values are in points of a game that is worth Stake.
const (
	Stake = 20
	// CardScale turns the card network's scores into values. Training makes a
	// score the logarithm of a card's odds, at this much value for a factor of e.
	CardScale = 0.6
	// Reluctance is how much better than passing a bid must be. A hand that
	// gains next to nothing loses about as often as it wins, and no partner enjoys that.
	Reluctance = 4
	// CustomPenalty is how much better a lead must be that people would seldom choose.
	CustomPenalty = 1.2
)

// Option is one choice of a decision.
type Option struct {
	// Cards are equal in strength and points, so any of them will do.
	Cards game.Cards
	Call  game.Call
	// Contract is what is named, or with a Call what the bid is meant for.
	Contract game.Contract
	// Rank is the bid as which the contract ranks.
	Rank game.Call
	// Unit is what a score of 1 means for a call or a contract.
	Unit float64
	// Value is the expected gain, up to a constant for the whole decision.
	Value float64
}

// Move returns the option as a move.
func (o *Option) Move() game.Move {
	switch {
	case o.Cards != 0:
		return game.Move{Card: new(o.Cards.At(0))}
	case o.Call != "":
		return game.Move{Call: o.Call}
	}
	return game.Move{Contract: new(o.Contract)}
}

// Judge values options. It holds scratch space, so each goroutine needs its own.
type Judge struct {
	Nets Nets
	// Position and Features describe the last decision that had a choice, or the last forecast.
	Position neural.Features
	Features []neural.Features

	options []Option
	scores  []float32
	seen    neural.Position
	rules   game.Rules
	setting game.Options
}

// Options values the choices of the seat on turn. They last until the judge's next use.
func (j *Judge) Options(v *game.View) []Option {
	j.describe(v)
	if len(j.Features) > 0 {
		for i, score := range j.score(NetFor(v)) {
			j.options[i].Value = j.options[i].Unit * float64(score)
		}
	}
	return j.options
}

func (j *Judge) score(net Net) []float32 {
	j.scores = slices.Grow(j.scores[:0], len(j.Features))[:len(j.Features)]
	j.Nets[net].Scores(j.scores, &j.seen, &j.Position, j.Features)
	return j.scores
}

// describe lists the options and, where there is a choice, their features.
func (j *Judge) describe(v *game.View) {
	j.options, j.Features = j.options[:0], j.Features[:0]
	if v.Phase() == game.PhasePlay {
		j.listCards(v)
	} else {
		j.listCalls(v)
	}
}

func (j *Judge) nextFeatures() *neural.Features {
	if len(j.Features) == cap(j.Features) {
		j.Features = append(j.Features, neural.Features{})
	} else {
		j.Features = j.Features[:len(j.Features)+1]
	}
	f := &j.Features[len(j.Features)-1]
	f.Reset()
	return f
}

func (j *Judge) settingOf(rules game.Rules) *game.Options {
	if j.setting.Deck == 0 || j.rules != rules {
		j.rules, j.setting = rules, rules.Options()
	}
	return &j.setting
}

// Best returns the option of the highest value.
func Best(options []Option) *Option {
	best := &options[0]
	for i := range options {
		if options[i].Value > best.Value {
			best = &options[i]
		}
	}
	return best
}

// Odds appends the softmax of the values: an option that is better by the temperature is e times as likely.
func Odds(odds []float64, options []Option, temperature float64) []float64 {
	best, total := Best(options).Value, 0.0
	for i := range options {
		odds = append(odds, math.Exp((options[i].Value-best)/temperature))
		total += odds[len(odds)-1]
	}
	for i := range options {
		odds[len(odds)-1-i] /= total
	}
	return odds
}

// Draw picks an option by its [Odds].
func Draw(options []Option, temperature float64, rng *rand.Rand) *Option {
	var room [8]float64
	chance := rng.Float64()
	for i, odds := range Odds(room[:0], options, temperature) {
		if chance -= odds; chance < 0 {
			return &options[i]
		}
	}
	return &options[0]
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
