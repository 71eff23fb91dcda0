package expert

import (
	"context"

	"schafkopf/game"
	"schafkopf/internal/ai/policy"
	"schafkopf/internal/ai/solvers"
)

// Level is how a deal ends for one seat.
type Level int

// The levels. Schneider and Schwarz count only where they are paid.
const (
	LostSchwarz Level = iota - 3
	LostSchneider
	Lost
	Drawn
	Won
	WonSchneider
	WonSchwarz
)

// LevelOf returns how a deal has ended for a seat. One that is thrown in is drawn.
func LevelOf(end *game.Game, seat int) Level {
	result, _ := end.Result()
	if end.Phase() == game.PhaseRedeal || result.Reason == game.ReasonDraw {
		return Drawn
	}
	level := Won
	for _, item := range result.Price {
		if item.Item == "schneider" || item.Item == "schwarz" {
			level++
		}
	}
	if result.Payout[seat] > 0 {
		return level
	}
	return -level
}

// outcome is how an option ends in one deal: in a play-out, and with open cards, which count for their share.
type outcome struct {
	played, open ending
	share        float64
}

type ending struct {
	level  Level
	payout int
}

type measure func(*outcome) float64

func (o *outcome) blend(played, open float64) float64 { return played + o.share*(open-played) }

func (o *outcome) payout() float64 { return o.blend(float64(o.played.payout), float64(o.open.payout)) }

func (o *outcome) won() float64 { return (o.reaches(Drawn) + o.reaches(Won)) / 2 }

func (o *outcome) reaches(level Level) (chance float64) {
	if o.played.level >= level {
		chance += 1 - o.share
	}
	if o.open.level >= level {
		chance += o.share
	}
	return chance
}

func reaching(level Level) measure { return func(o *outcome) float64 { return o.reaches(level) } }

// openShare is less where open cards show the defence the one weakness that it would have to guess.
func openShare(c game.Contract) float64 {
	switch {
	case !c.HasDeclarer() || c.Tout:
		return 0
	case c.AvoidsTricks():
		return 0.2
	}
	return 0.5
}

func outcomeOf(ctx context.Context, judge *policy.Judge, deal *game.Game, option policy.Option) (o outcome, err error) {
	end, seat := *deal, deal.Turn()
	if err := judge.Finish(&end, option); err != nil {
		return o, err
	}
	result, _ := end.Result()
	o.played = ending{LevelOf(&end, seat), result.Payout[seat]}
	o.open = o.played
	contract, _ := end.Contract()
	if deal.Phase() != game.PhasePlay || openShare(contract) == 0 {
		return o, nil
	}
	after := *deal
	if err := policy.Take(&after, &option); err != nil {
		return o, err
	}
	o.share = openShare(contract)
	if o.open.level, err = openLevel(ctx, &after, seat, o.played.level); o.open.level != o.played.level {
		o.open.payout = payoutAt(&end, seat, o.open.level)
	}
	return o, err
}

// schneiderFrom is the number of cards left from which the solver is asked about Schneider too. Before that it
// would double the time, so the play-out's word is taken where it has the same winner.
const schneiderFrom = 20

func openLevel(ctx context.Context, g *game.Game, seat int, played Level) (Level, error) {
	if g.Phase().Ended() {
		return LevelOf(g, seat), nil
	}
	s := solvers.Borrow()
	defer solvers.Return(s)
	declarersWin, err := s.Wins(ctx, g)
	needs, level := g.Thresholds(), Lost
	if err == nil && !declarersWin && needs.Tie {
		if drawn, err := s.Reaches(ctx, g, game.SideDeclaring, needs.Win-1); drawn || err != nil {
			return Drawn, err
		}
	}
	if declarersWin == g.Declaring()[seat] {
		level = Won
	}
	contract, _ := g.Contract()
	if _, extra := g.Rules().Stakes(contract); extra == 0 || err != nil {
		return level, err
	}
	if g.Rules().Deck().Len()-g.NumPlays() > schneiderFrom {
		if level*played > 0 {
			return played, nil
		}
		return level, nil
	}
	winners, points := game.SideDeclaring, needs.Schneider
	if !declarersWin {
		winners, points = game.SideDefending, g.Rules().Deck().Points()+1-needs.OutOfSchneider
	}
	if schneider, err := s.Reaches(ctx, g, winners, points); !schneider || err != nil {
		return level, err
	}
	if schwarz, err := s.TakesAll(ctx, g, winners); !schwarz || err != nil {
		return 2 * level, err
	}
	return 3 * level, nil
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
