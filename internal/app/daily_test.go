package app_test

import (
	"testing"
	"time"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/round/table"
)

func (w *world) day(c app.Caller) app.Day { return must(w.ViewDay(w.ctx, c, app.Empty{})) }

// skipToMidnight puts the clock forward to the end of the server's day, and by an offset.
func (w *world) skipToMidnight(offset time.Duration) {
	w.ahead.Add(int64(time.UnixMilli(w.day(app.Caller{}).Ends).Add(offset).Sub(w.Now())))
}

func (w *world) openDaily(c app.Caller, rules string) app.DailyTicket {
	return must(w.OpenDaily(w.ctx, c, app.DailyRequest{Name: "Anna", Rules: rules}))
}

func (w *world) finishDaily(c app.Caller, id string) app.Standings {
	for v := w.playOut(id, c); !v.Evening.Ended; v = w.playOut(id, c) {
		w.act(c, id, table.Action{Seq: &v.Seq, Next: true})
	}
	return must(w.Standings(w.ctx, c, at(id)))
}

func (w *world) firstHand(c app.Caller, id string) string {
	return game.SetOf(w.view(c, id).Game.Hands[0]...).String()
}

func TestTheDayChangesAtMidnightUTC(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		anna, ben, cem := w.browser(), w.browser(), w.browser()
		w.skipToMidnight(time.Hour)
		early, first := w.openDaily(ben, ""), w.day(anna)
		w.want(time.UnixMilli(first.Ends).UTC().Format(time.TimeOnly), "00:00:00")
		w.skipToMidnight(-time.Minute)
		late := w.openDaily(anna, "basic")
		w.want([]string{early.Date, late.Date, w.firstHand(anna, late.Table)}, []string{first.Date, first.Date, w.firstHand(ben, early.Table)})

		w.skipToMidnight(0)
		next := w.openDaily(cem, "")
		w.want(next.Date, time.UnixMilli(first.Ends).UTC().Format(time.DateOnly))
		if w.firstHand(cem, next.Table) == w.firstHand(anna, late.Table) {
			t.Error("the new day has the old cards")
		}

		// A go that runs over midnight counts for the day on which it began.
		w.want(w.day(anna).Streak, 0)
		w.want(w.finishDaily(anna, late.Table).Date, first.Date)
		w.want([]int{w.day(anna).Streak, w.day(ben).Streak}, []int{1, 0})
		w.want(w.finishDaily(anna, w.openDaily(anna, "classic").Table).Players, 1)
		must(w.operator().RemoveName(w.ctx, "anna"))
		w.want(must(w.Standings(w.ctx, anna, at(late.Table))).Ranking[0].Name, "Anonym")
		for _, streak := range []int{2, 2, 0} {
			w.want(w.day(anna).Streak, streak)
			w.skipToMidnight(0)
		}
	})
}

func TestEachPresetHasItsOwnDailyDeals(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		anna, ben := w.browser(), w.browser()
		w.skipToMidnight(0)
		basic, classic, bens := w.openDaily(anna, "").Table, w.openDaily(anna, "classic").Table, w.openDaily(ben, "classic").Table
		w.want(w.view(anna, classic).Game.Rules.Options().Preset, "classic")
		w.want(w.firstHand(anna, classic), w.firstHand(ben, bens))
		if w.firstHand(anna, classic) == w.firstHand(anna, basic) {
			t.Error("a go under one preset shows the cards of the other")
		}
		w.want(w.rounds(ben)[0].Table.DailyRules, "classic")
		w.want(codeOf(w.OpenDaily(w.ctx, anna, app.DailyRequest{Rules: "wirtshaus"})), "bad_rules")

		for _, id := range []string{basic, classic} {
			s := w.finishDaily(anna, id)
			w.want([]any{s.Players, s.Expert[0].Game.Rules == w.view(anna, id).Game.Rules}, []any{1, true})
		}
		w.want(w.day(anna).Streak, 1)
	})
}
