package server

import (
	"context"
	"math/rand/v2"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/table"
)

const retryPause = time.Second

// runBots moves for the table's bots until the room closes.
func (r *room) runBots() {
	for r.ctx.Err() == nil {
		t, outdated := r.watch()
		questions, pause := t.Questions()
		if len(questions) == 0 {
			select {
			case <-outdated:
			case <-r.ctx.Done():
			}
		} else if err := r.answer(t.Asked(), questions, time.Now().Add(pause)); err != nil && r.ctx.Err() == nil {
			r.server.Log.Error("a bot could not move", "error", err)
			sleep(r.ctx, retryPause)
		}
	}
}

// answer makes all the bots' moves in one change, so that the time of none tells what it had to think about.
func (r *room) answer(asked int, questions []table.Question, notBefore time.Time) (err error) {
	moves := make([]game.Move, len(questions))
	for i := range questions {
		player := bot.Bot{Level: questions[i].Level, Seed: rand.Uint64()}
		if moves[i], err = r.server.Think(r.ctx, player, &questions[i].View); err != nil {
			return err
		}
	}
	if sleep(r.ctx, time.Until(notBefore)); r.ctx.Err() != nil {
		return nil
	}
	_, err = r.change(func(t *table.Table) error {
		if open, _ := t.Questions(); t.Asked() != asked || len(open) != len(questions) {
			return nil
		}
		for i := range questions {
			if err := t.Move(questions[i].View.Seat(), moves[i]); err != nil {
				return err
			}
		}
		return nil
	})
	return err
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
