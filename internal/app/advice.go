package app

import (
	"context"
	"time"

	"schafkopf/game"
	"schafkopf/internal/coach/advice"
	"schafkopf/internal/fault"
	"schafkopf/internal/text"
	"schafkopf/internal/text/finding"
)

// AdviceRequest is a game in which the seat's hand is known. Nothing of it is stored.
type AdviceRequest struct {
	Game game.Record `json:"game"`
	Seat int         `json:"seat"`
	// Text takes the game's place: a game in any format, or a bare hand, which is the seat's under the game's rules.
	Text string `json:"text,omitempty"`
}

// AdvicePosition is a position, and what was assumed or left out in reading its text.
type AdvicePosition struct {
	advice.Position
	Warnings []text.Text `json:"warnings,omitempty"`
}

// AdviceRanking holds a position's options, the best first. In the auction there is one for each contract.
type AdviceRanking struct {
	Options []advice.Option `json:"options"`
}

func (r *AdviceRequest) read() (k advice.Known, warnings []error, err error) {
	if r.Text != "" {
		if r.Game, warnings, err = advice.Read(r.Text, r.Game.Rules, r.Seat); err != nil {
			return k, nil, r.refusal(err)
		}
		r.Seat = advice.SeatOf(r.Game)
	}
	if k, err = advice.KnownTo(r.Game, r.Seat); err != nil {
		return k, nil, r.refusal(err)
	}
	return k, warnings, nil
}

// refusal adds plain words to what is wrong with the position.
func (r *AdviceRequest) refusal(err error) error {
	refusal := fault.Of(err)
	if refusal.Class == fault.Invalid {
		cause := finding.InGame(err, r.Game)
		refusal.Cause, refusal.Text = cause.Code, cause.Text(0)
	}
	return refusal
}

// ViewPosition says what can come next in a game of which one hand is known.
func (a *App) ViewPosition(_ context.Context, _ Caller, r AdviceRequest) (AdvicePosition, error) {
	k, warnings, err := r.read()
	if err != nil {
		return AdvicePosition{}, err
	}
	reply := AdvicePosition{Position: k.Position()}
	for _, warning := range warnings {
		reply.Warnings = append(reply.Warnings, finding.Of(warning).Text(0))
	}
	return reply, nil
}

// yieldPause is how long advice may hold up a table's bot, or keep a device from entering the next move.
const yieldPause = 50 * time.Millisecond

// Advise ranks the options with a fixed amount of work, so that everybody gets the same answer.
func (a *App) Advise(ctx context.Context, c Caller, r AdviceRequest) (ranking AdviceRanking, err error) {
	k, _, err := r.read()
	if err != nil {
		return ranking, err
	}
	k.PassUntilAsked(false)
	yielded := time.Now()
	settings := advice.Settings{ByContract: true, Reasons: true, Yield: func() {
		if time.Since(yielded) > yieldPause {
			a.pool.giveWay()
			yielded = time.Now()
		}
	}}
	err = a.pool.analyse(ctx, c.Client, func(step stepFunc) error {
		return step(func() (err error) {
			ranking.Options, err = advice.Rank(ctx, k.View(), settings)
			return err
		})
	})
	if err != nil && ctx.Err() == nil && fault.Of(err).Class == fault.Invalid {
		err = r.refusal(err)
	}
	return ranking, err
}
