// Package progress tells a player whether he is getting better: it grades his own decisions in each deal, and rates him by those grades.
//
// Its amounts are standard money: that of a tariff in which a Rufspiel costs [StandardPrice].
package progress

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/coach"
	"schafkopf/internal/coach/review"
)

// StandardPrice is the price of a Rufspiel under the basic rules.
const StandardPrice = 20

// Skill is bidding, or a role in the play.
type Skill string

// The skills. Bidding has all calls, knocks and doubles. In a Ramsch everyone defends.
const (
	Bidding    Skill = "bidding"
	Declaring  Skill = "declaring"
	Partnering Skill = "partnering"
	Defending  Skill = "defending"
)

// RoleOf returns a seat's role in a deal that has ended, which is Bidding where nobody played.
func RoleOf(end *game.Game, seat int) Skill {
	contract, _ := end.Contract()
	switch {
	case end.Phase() == game.PhaseRedeal:
		return Bidding
	case contract.HasDeclarer() && !contract.Named():
		return Partnering
	case !end.Declaring()[seat]:
		return Defending
	case seat == contract.Declarer:
		return Declaring
	}
	return Partnering
}

// Grades is what is kept of one seat's decisions in a deal. Its JSON is a stored format.
type Grades struct {
	Role Skill `json:"role"`
	// InBidding and InPlay are the money that the decisions lost, without the doublings made before each. Noise can take them below 0.
	InBidding float64 `json:"in_bidding"`
	InPlay    float64 `json:"in_play"`
	// Score is what the deal paid, and Cards what it pays the seat on average when four equal players hold the same hands.
	Score float64 `json:"score"`
	Cards float64 `json:"cards"`
	// Mistakes are those that the review marks, in the order of its decisions.
	Mistakes []Mistake `json:"mistakes,omitempty"`
}

// Lost is the money lost through the seat's own decisions.
func (g *Grades) Lost() float64 { return g.InBidding + g.InPlay }

// Mistake is a decision that was clearly not the best.
type Mistake struct {
	// Decision is an index of the review's decisions, and After the number of cards played before it.
	Decision int       `json:"decision"`
	After    int       `json:"after"`
	Made     game.Move `json:"made"`
	Better   game.Move `json:"better"`
	// Cost is the review's, in the deal's own money.
	Cost float64 `json:"cost"`
	// Theme is the better move's, where it has one.
	Theme string `json:"theme,omitempty"`
}

// Charges grades a seat's decisions as the review does. It calls pause, which may be nil, between short stretches of work.
func Charges(ctx context.Context, deal *review.Deal, seat int, pause func()) (charges []review.Charge, err error) {
	for i := range deal.Decisions {
		if deal.Decisions[i].Seat != seat {
			continue
		}
		charge, err := deal.Charge(ctx, i, review.Settings{Samples: review.DefaultSamples, Pause: pause})
		if err != nil {
			return nil, err
		}
		charges = append(charges, charge)
	}
	return charges, nil
}

// Sum makes a seat's grades of its charges.
func Sum(end *game.Game, seat int, charges []review.Charge) Grades {
	result, _ := end.Result()
	g := Grades{Role: RoleOf(end, seat), Score: rounded(standard(end.Rules(), float64(result.Payout[seat])))}
	for i := range charges {
		c := &charges[i]
		part, theme := &g.InPlay, coach.Theme("")
		if c.Card == nil || c.Hochzeit {
			part, theme = &g.InBidding, coach.Bidding
		}
		*part = rounded(*part + standard(end.Rules(), math.Ldexp(c.Lost, -c.Doublings)))
		if c.Better != nil {
			g.Mistakes = append(g.Mistakes, Mistake{c.Index, c.After, c.Move, c.Better.Move, c.Cost, string(cmp.Or(theme, c.Better.Reason.Theme))})
		}
	}
	return g
}

// Grade is a function of the deal and the seat, so a device and a server give the same grades.
func Grade(ctx context.Context, deal *review.Deal, seat int, pause func()) (Grades, error) {
	charges, err := Charges(ctx, deal, seat, pause)
	if err != nil {
		return Grades{}, err
	}
	g := Sum(&deal.Game, seat, charges)
	g.Cards, err = worthOfCards(&deal.Game, seat, pause)
	return g, err
}

const (
	playOuts = 24
	// temperature makes the networks err in their cards about as often as good players do.
	temperature = 1.5 * policy.CardScale
)

// worthOfCards lets the networks bid and play the deal in all four seats.
func worthOfCards(end *game.Game, seat int, pause func()) (float64, error) {
	judge, rng, total := policy.Judge{Nets: policy.Trained()}, rand.New(rand.NewPCG(0, 0)), 0
	for range playOuts {
		if pause != nil {
			pause()
		}
		g := end.After(0)
		for !g.Phase().Ended() {
			options := judge.Options(new(g.View(g.Turn())))
			chosen := policy.Best(options)
			if g.Phase() == game.PhasePlay {
				chosen = policy.Draw(options, temperature, rng)
			}
			if err := policy.Take(&g, chosen); err != nil {
				return 0, err
			}
		}
		result, _ := g.Result()
		total += result.Payout[seat]
	}
	return rounded(standard(end.Rules(), float64(total)/playOuts)), nil
}

func standard(rules game.Rules, money float64) float64 {
	return money * StandardPrice / float64(rules.Tariff().Rufspiel)
}

func rounded(money float64) float64 { return math.Round(100*money) / 100 }
