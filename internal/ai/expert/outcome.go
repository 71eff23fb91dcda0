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

// outcome is how an option ends in one deal: as the networks play on, and with open cards, which count for their share.
type outcome struct {
	played, open prospect
	share        float64
}

type measure func(*outcome) float64

func (o *outcome) blend(played, open float64) float64 { return played + o.share*(open-played) }

func (o *outcome) payout() float64 { return o.blend(o.played.payout, o.open.payout) }

func (o *outcome) won() float64 { return (o.reaches(Drawn) + o.reaches(Won)) / 2 }

func (o *outcome) reaches(level Level) float64 {
	return o.blend(o.played.reaches(level), o.open.reaches(level))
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
	if o.played, err = playOn(judge, &end, option); err != nil {
		return o, err
	}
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
	level, exact, err := openLevel(ctx, &after, seat)
	for played := LostSchwarz; played <= WonSchwarz; played++ {
		if exact || played*level <= 0 {
			o.open.move(played, level, &end, seat)
		}
	}
	return o, err
}

// schneiderFrom is the number of cards left from which the solver is asked about Schneider too. Before that it
// would double the time, so the networks' word is taken where they have the same winner.
const schneiderFrom = 20

// openLevel returns how the game ends with open cards. Unless that is exact, it says only who wins.
func openLevel(ctx context.Context, g *game.Game, seat int) (level Level, exact bool, err error) {
	if g.Phase().Ended() {
		return LevelOf(g, seat), true, nil
	}
	s := solvers.Borrow()
	defer solvers.Return(s)
	declarersWin, err := s.Wins(ctx, g)
	needs, level := g.Thresholds(), Lost
	if err == nil && !declarersWin && needs.Tie {
		if drawn, err := s.Reaches(ctx, g, game.SideDeclaring, needs.Win-1); drawn || err != nil {
			return Drawn, true, err
		}
	}
	if declarersWin == g.Declaring()[seat] {
		level = Won
	}
	if !paysSchneider(g) || g.Rules().Deck().Len()-g.NumPlays() > schneiderFrom || err != nil {
		return level, false, err
	}
	winners, points := game.SideDeclaring, needs.Schneider
	if !declarersWin {
		winners, points = game.SideDefending, g.Rules().Deck().Points()+1-needs.OutOfSchneider
	}
	if schneider, err := s.Reaches(ctx, g, winners, points); !schneider || err != nil {
		return level, true, err
	}
	if schwarz, err := s.TakesAll(ctx, g, winners); !schwarz || err != nil {
		return 2 * level, true, err
	}
	return 3 * level, true, nil
}
