package policy

import (
	"math"
	"slices"

	"schafkopf/game"
)

// Take makes the move of an option.
func Take(g *game.Game, o *Option) error {
	if o.Cards != 0 {
		return g.Play(o.Cards.At(0))
	}
	return g.Apply(o.Move())
}

// PlayOut takes an option in a game with all hands known, lets every seat play
// its best to the end, and returns the value for the seat that took it.
func (j *Judge) PlayOut(g game.Game, o Option) (float64, error) {
	seat, playing := g.Turn(), g.Phase() == game.PhasePlay
	doublings := Doublings(&g)
	err := j.PlayUntil(&g, o, game.PhaseOver)
	result, _ := g.Result()
	if playing {
		return j.playValue(&g, &result, seat), err
	}
	return math.Ldexp(Stake*float64(result.Payout[seat])/float64(j.settingOf(g.Rules()).Tariff.Rufspiel), -doublings), err
}

// Doublings counts the doublings so far. Values leave them out, since they apply to every option alike.
func Doublings(g *game.Game) int { return len(g.Knocks()) + len(g.Doubles()) + g.Bock() }

// PlayUntil takes an option, and lets every seat play its best until the game has
// reached a phase. A bidder keeps to the contract that he meant for as long as he can.
func (j *Judge) PlayUntil(g *game.Game, o Option, phase game.Phase) error {
	seat := g.Turn()
	err := Take(g, &o)
	for err == nil && g.Phase() < phase {
		if legal := g.Cards(); legal.Len() == 1 {
			err = g.Play(legal.At(0))
			continue
		}
		v := g.View(g.Turn())
		switch {
		case g.Turn() != seat || o.Contract.Kind == "" || !slices.Contains(v.Contracts(), o.Contract):
			err = Take(g, Best(j.Options(&v)))
		case g.Phase() == game.PhaseDeclare:
			err = g.Declare(o.Contract)
		default:
			err = g.Call(v.Calls()[1])
		}
	}
	return err
}

// pointValue makes each card point count a little, so that a game that is
// decided is still played sensibly, and near misses teach something.
const pointValue = 0.06

func (j *Judge) playValue(g *game.Game, r *game.Result, seat int) float64 {
	contract, _ := g.Contract()
	switch {
	case !contract.HasDeclarer():
		price := float64(j.settingOf(g.Rules()).Tariff.Rufspiel << Doublings(g))
		return min(max(Stake/2*float64(r.Payout[seat])/price, -3*Stake), 3*Stake) - pointValue*float64(r.SeatPoints[seat])
	case contract.Tout:
		return Stake * float64(2*bit(r.Payout[seat] > 0)-1)
	}
	return j.ValueOfPoints(g, r.Points, r.Schwarz, seat)
}

// ValueOfPoints returns a seat's value of a game in which the declarers end with that many points.
func (j *Judge) ValueOfPoints(g *game.Game, points int, schwarz bool, seat int) float64 {
	tariff := j.settingOf(g.Rules()).Tariff
	contract, _ := g.Contract()
	base := tariff.Solo
	if _, calls := contract.Called(); calls {
		base = tariff.Rufspiel
	}
	extras := bit(points >= game.PointsForSchneider || points < game.PointsOutOfSchneider) + bit(schwarz)
	value := Stake * (1 + float64(extras*tariff.Extra)/float64(base))
	if points < game.PointsToWin {
		value = -value
	}
	if value += pointValue * float64(points-60); !g.Declaring()[seat] {
		return -value
	}
	return value
}
