package app_test

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/round/table"
)

func TestACardIsTakenBackWhileABotThinks(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		thinking, takenBack, once := make(chan struct{}), make(chan struct{}), sync.Once{}
		w.Deal = func(rules game.Rules) [4][]game.Card {
			return new(game.Shuffle(rules, rand.New(rand.NewPCG(1, 2)))).Record().Hands
		}
		var ledWhenAsked atomic.Value
		w.Think = func(ctx context.Context, b bot.Bot, v *game.View) (game.Move, error) {
			if v.Phase() == game.PhaseAuction {
				return game.Move{Call: game.Pass}, nil
			}
			once.Do(func() { close(thinking); <-takenBack })
			if v.NumPlays() == 1 {
				ledWhenAsked.Store(v.Record().Plays[0])
			}
			return b.Move(ctx, v)
		}
		anna := w.browser()
		id := must(w.OpenTable(w.ctx, anna, app.OpenTableRequest{Rules: &game.Rules{}, Bots: 3, Pace: new(0)})).Table
		onTurn := func() *table.View {
			for ; ; time.Sleep(time.Millisecond) {
				if v := w.view(anna, id); len(v.State.Calls)+len(v.State.Contracts)+len(v.State.Cards) > 0 {
					return v
				}
			}
		}
		v := onTurn()
		w.act(anna, id, table.Action{Seq: &v.Seq, Move: game.Move{Call: "solo"}})
		v = onTurn()
		w.act(anna, id, table.Action{Seq: &v.Seq, Move: game.Move{Contract: &v.State.Contracts[0]}})
		v = onTurn()
		w.act(anna, id, table.Action{Seq: &v.Seq, Move: game.Move{Card: &v.State.Cards[0]}})

		// She leads another card, so the bot is on turn again when its first thought ends, and must think anew.
		<-thinking
		takeBack := app.ActionRequest{TableRequest: at(id), Action: table.Action{Seq: &w.view(anna, id).Seq, TakeBack: true}}
		v = must(w.Act(w.ctx, anna, takeBack))
		w.want(codeOf(w.Act(w.ctx, anna, takeBack)), "stale")
		w.want([]any{len(v.Game.Plays), v.Practice}, []any{0, true})
		w.act(anna, id, table.Action{Seq: &v.Seq, Move: game.Move{Card: &v.State.Cards[7]}})
		close(takenBack)

		w.playOut(id, anna)
		w.want(ledWhenAsked.Load(), v.State.Cards[7])
		later := w.start(0)
		w.want([]bool{later.view(anna, id).Practice, later.sheet(anna, id).Rows[0].Practice, later.data(anna).Deals[0].Practice}, []bool{true, true, true})
	})
}
