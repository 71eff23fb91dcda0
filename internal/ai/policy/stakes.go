package policy

import (
	"math"

	"schafkopf/game"
)

// InStakes turns an amount into a value: a Rufspiel is worth Stake.
func InStakes(rules game.Rules, amount int) float64 {
	return Stake * float64(amount) / float64(rules.Tariff().Rufspiel)
}

// StakeOf returns what a seat plays for.
func StakeOf(rules game.Rules, c game.Contract, seat int) float64 {
	price, _ := rules.Stakes(c)
	return InStakes(rules, price*(1+2*bit(c.Alone() && seat == c.Declarer)))
}

// ByPoints reports whether two sides play for card points.
func ByPoints(c game.Contract) bool { return c.HasDeclarer() && !c.Tout && !c.AvoidsTricks() }

// PaysSchneider reports whether Schneider and Schwarz add to a contract's price.
func PaysSchneider(rules game.Rules, c game.Contract) bool {
	_, extra := rules.Stakes(c)
	return extra > 0
}

// Doublings counts the doublings so far. Values leave them out, since they apply to every option alike.
func Doublings(g *game.Game) int { return len(g.Knocks()) + len(g.Doubles()) + g.Bock() }

// Payout returns a seat's value of a deal that has ended, without the doublings made before a decision.
func Payout(end *game.Game, seat, doublings int) float64 {
	result, _ := end.Result()
	return math.Ldexp(InStakes(end.Rules(), result.Payout[seat]), -doublings)
}

// pointValue makes each card point count a little, so that a game that is
// decided is still played sensibly, and near misses teach something.
const pointValue = 0.06

// playValue is a seat's value of a game that has ended, where its price is Stake.
func playValue(g *game.Game, seat int) float64 {
	contract, _ := g.Contract()
	if ByPoints(contract) {
		var taken game.Cards
		for member, declaring := range g.Declaring() {
			if declaring {
				taken |= g.Taken(member)
			}
		}
		return ValueOfPoints(g, taken.Points(), taken == 0 || taken == g.Rules().Deck(), seat)
	}
	r, _ := g.Result()
	if contract.HasDeclarer() {
		return Stake * float64(2*bit(r.Payout[seat] > 0)-1)
	}
	price, _ := g.Rules().Stakes(contract)
	return min(max(Stake/2*float64(r.Payout[seat])/float64(price<<Doublings(g)), -3*Stake), 3*Stake) - pointValue*float64(r.SeatPoints[seat])
}

// ValueOfPoints returns a seat's value of a game in which the declarers end with that many points.
func ValueOfPoints(g *game.Game, points int, schwarz bool, seat int) float64 {
	contract, _ := g.Contract()
	base, extra := g.Rules().Stakes(contract)
	won, schneider, draw := g.Thresholds().Judge(points)
	value := float64(bit(!draw)) * Stake * (1 + float64((bit(schneider)+bit(schwarz))*extra)/float64(base))
	if !won {
		value = -value
	}
	if value += pointValue * float64(points-60); !g.Declaring()[seat] {
		return -value
	}
	return value
}
