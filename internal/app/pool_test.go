package app

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/table"
)

func TestReviewsCannotStallATablesBot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const decision = 100 * time.Millisecond
		s := &App{pool: newPool()}
		s.Think = func(context.Context, bot.Bot, *game.View) (game.Move, error) { return game.Move{}, nil }
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		var refused atomic.Int32
		for range maxAnalyses*cap(s.pool.cores) + 3 {
			go func() {
				err := s.pool.analyse(ctx, "", func(step stepFunc) (err error) {
					for err == nil {
						err = step(func() error { time.Sleep(decision); return ctx.Err() })
					}
					return err
				})
				if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Class == fault.TooMany {
					refused.Add(1)
				}
			}()
		}
		time.Sleep(decision / 2)
		asked := time.Now()
		if _, err := s.think(ctx, &table.Question{Level: bot.Expert}, 0); err != nil || time.Since(asked) > decision || refused.Load() != 3 {
			t.Errorf("the bot waited %v, and %d reviews were refused: %v", time.Since(asked), refused.Load(), err)
		}
		stop()
		time.Sleep(decision)
	})
}
