package expert

import (
	"schafkopf/game"
	"schafkopf/internal/ai/policy"
)

// prospect is a seat's chance of each level, and its expected payout.
type prospect struct {
	chances [WonSchwarz - LostSchwarz + 1]float32
	payout  float64
}

func (p *prospect) chance(level Level) *float32 { return &p.chances[level-LostSchwarz] }

func (p *prospect) reaches(level Level) (chance float64) {
	for _, c := range p.chances[level-LostSchwarz:] {
		chance += float64(c)
	}
	return chance
}

// move gives one level's chance to another, at the prices of a game that has ended.
func (p *prospect) move(from, to Level, end *game.Game, seat int) {
	if chance := *p.chance(from); chance > 0 && from != to {
		*p.chance(from), *p.chance(to) = 0, *p.chance(to)+chance
		p.payout += float64(chance) * float64(payoutAt(end, seat, to)-payoutAt(end, seat, from))
	}
}

// playOn returns an option's prospect as the networks play on. It leaves the game at an end that has the right prices.
func playOn(judge *policy.Judge, g *game.Game, option policy.Option) (p prospect, err error) {
	seat := g.Turn()
	// A call may lead to a contract that the value network has never met.
	if g.Phase() != game.PhasePlay {
		err = judge.Finish(g, option)
	} else {
		err = judge.PlayAhead(g, option, tricksAhead)
	}
	if err != nil || g.Phase().Ended() {
		result, _ := g.Result()
		*p.chance(LevelOf(g, seat)), p.payout = 1, float64(result.Payout[seat])
		return p, err
	}
	milestones := new(judge.Forecast(g)).Milestones()
	for err == nil && !g.Phase().Ended() {
		err = g.Play(g.Cards().At(0))
	}
	reached, flatPrice, declares := 1.0, !paysSchneider(g), g.Declaring()[seat]
	for i, level := range [...]Level{LostSchwarz, LostSchneider, Lost, Won, WonSchneider, WonSchwarz} {
		beyond := 0.0
		if i < len(milestones) {
			beyond = milestones[i]
		}
		if flatPrice {
			level = min(max(level, Lost), Won)
		}
		if !declares {
			level = -level
		}
		if chance := reached - beyond; chance > 0 {
			*p.chance(level) += float32(chance)
			p.payout += chance * float64(payoutAt(g, seat, level))
		}
		reached = beyond
	}
	return p, err
}

func paysSchneider(g *game.Game) bool {
	contract, _ := g.Contract()
	return policy.PaysSchneider(g.Rules(), contract)
}

// payoutAt prices a game with a declarer as if it had ended at another level.
func payoutAt(end *game.Game, seat int, level Level) int {
	if level == Drawn {
		return 0
	}
	o, _ := end.Outcome()
	o.Draw, o.Schneider, o.Schwarz = false, max(level, -level) >= WonSchneider, max(level, -level) == WonSchwarz
	side, pot := end.Declaring(), 0
	if result, _ := end.Result(); result.Stock != 0 {
		pot = end.Stock()
	}
	payout, _ := game.Payout(side, side[seat] == (level > 0), end.Rules().Price(o).Value(), pot)
	return payout[seat]
}
