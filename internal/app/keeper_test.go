package app_test

import (
	"io"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"

	"schafkopf/internal/app"
	"schafkopf/internal/round/table"
	"schafkopf/internal/store"
)

func TestThePenIsSharedPassedAndIssuedAnew(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		anna, ben, cem := w.browser(), w.browser(), w.browser()
		first := w.openSheet(anna)
		id := first.Sheet
		give := func(c app.Caller, pass bool) string {
			return must(w.GivePen(w.ctx, c, app.PenRequest{RoundRequest: app.RoundRequest{Sheet: id}, Pass: pass})).Token
		}
		writers := func() []string {
			return []string{w.addRow(anna, id), w.addRow(app.Caller{Token: first.Token}, id), w.addRow(ben, id), w.addRow(cem, id)}
		}
		must(w.TakeUpPen(w.ctx, app.Caller{Token: give(anna, false), Device: ben.Device}, sheetOf(id)))
		passed := give(anna, true)
		w.want(give(anna, true), passed)
		w.want(writers(), "[accepted accepted accepted wrong_token]")
		for range 2 {
			w.want(must(w.TakeUpPen(w.ctx, app.Caller{Token: passed, Device: cem.Device}, sheetOf(id))).You.Keeper, true)
		}
		w.want(writers(), "[wrong_token wrong_token wrong_token accepted]")

		issued := must(w.start(0).IssuePen(w.ctx, app.PenRequest{RoundRequest: app.RoundRequest{Sheet: id}, Pass: true}))
		w.want([]string{w.addRow(cem, id), w.addRow(app.Caller{Token: issued.Token}, id), w.addRow(app.Caller{}, id)}, "[wrong_token accepted no_token]")
	})
}

func TestAFreedGuestCannotTakeThePen(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		host := w.open(app.Caller{}, "Anna", 0)
		anna, guest := app.Caller{Token: host.Token}, app.Caller{Token: w.join(app.Caller{}, host.Table, "Guest").Token}
		w.act(anna, host.Table, table.Action{Free: new(1)})
		opening := app.OpenSheetRequest{Table: host.Table, Players: four}
		w.want([]string{codeOf(w.OpenSheet(w.ctx, guest, opening)), codeOf(w.OpenSheet(w.ctx, anna, opening))}, "[wrong_token accepted]")
	})
}

func TestOfTwoKeepersWhoEnterOneDealTheSecondIsAsked(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		pen := w.openSheet(app.Caller{})
		keeper, codes := app.Caller{Token: pen.Token}, make(chan string, 2)
		var keepers sync.WaitGroup
		for _, node := range []*world{w, w.start(0)} {
			keepers.Go(func() {
				row := soloRow(pen.Sheet)
				row.ID, row.Seq = app.NewSecret(), new(1)
				// Whoever got through hears the same when he asks again, though his seq is old by then.
				codes <- codeOf(node.SaveRow(w.ctx, keeper, row)) + " " + codeOf(node.SaveRow(w.ctx, keeper, row))
			})
		}
		keepers.Wait()
		a, b := <-codes, <-codes
		w.want([]any{min(a, b), max(a, b), len(w.sheet(keeper, pen.Sheet).Rows)}, "[accepted accepted stale stale 1]")
	})
}

func TestARowAnOnlineDealAndARowAreOneEveningInView(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		anna := w.browser()
		id := w.openSheet(anna).Sheet
		bock := soloRow(id)
		bock.Kind, bock.Declarers, bock.Entry.Won = "bock", nil, false
		must(w.SaveRow(w.ctx, anna, bock))
		must(w.OpenTable(w.ctx, anna, app.OpenTableRequest{Sheet: id, Name: "cem", Bots: 3, Pace: new(0)}))
		end := w.playOut(id, anna)
		row := soloRow(id)
		row.Shown = "last"
		s, payout := must(w.SaveRow(w.ctx, anna, row)), end.State.Result.Payout[*end.Seat]
		w.want([]any{end.Game.Bock, len(s.Evenings), len(s.Rows), s.Rows[1].Amounts["Cem"], s.Rows[2].Amounts["Cem"]}, []int{1, 1, 3, payout, 300})
		after := w.view(anna, id)
		w.want([]any{after.Players[*end.Seat].Total, after.Seq > end.Seq}, []any{payout, true})
	})
}

func TestAKeeperDeletesHisRound(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		id, friends := w.fourFriends()
		w.playOut(id, friends...)
		must(w.OpenSheet(w.ctx, friends[0], app.OpenSheetRequest{Table: id}))
		other := w.start(0)
		watcher := must(w.Watch(w.ctx, friends[1], at(id)))
		defer watcher.Close(0)
		seq := other.view(friends[1], id).Seq

		round := app.RoundRequest{Sheet: id}
		w.want([]string{codeOf(w.DeleteRound(w.ctx, friends[1], round)), codeOf(w.DeleteRound(w.ctx, friends[0], round))}, "[wrong_token accepted]")
		next := app.ActionRequest{TableRequest: at(id), Action: table.Action{Seq: &seq, Next: true}}
		w.want([]string{codeOf(watcher.Next()), codeOf(other.Act(w.ctx, friends[1], next)), codeOf(w.ViewSheet(w.ctx, friends[0], sheetOf(id)))}, "[no_table no_table no_sheet]")
		if w.stores(id) || w.stores("Bendikt") || len(w.rounds(friends[1])) != 0 || len(w.data(friends[1]).Deals) != 1 {
			t.Error("something of the round is left, or a player's own deal has gone with it")
		}
	})
}

func TestATableGoesOnFromWhatTheDatabaseStillHas(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		id, friends := w.fourFriends()
		dealt := w.view(friends[0], id).Seq
		for _, c := range friends[:2] {
			w.act(c, id, table.Action{Say: &table.Remark{Text: "lost"}})
		}
		must(w.sql().Exec(`DELETE FROM events WHERE log = $1 AND seq > $2`, id, dealt))
		w.act(friends[2], id, table.Action{Say: &table.Remark{Text: "kept"}})
		w.playOut(id, friends...)
		if v := w.start(0).view(friends[0], id); len(v.Evening.Talk) != 1 || v.State.Result == nil {
			t.Errorf("%+v", v.Evening)
		}
	})
}

// BenchmarkOpeningTenThousandRows asks an application that has just started.
func BenchmarkOpeningTenThousandRows(b *testing.B) {
	ctx := b.Context()
	db := must(store.Open(ctx, filepath.Join(b.TempDir(), "bench.db"), slog.New(slog.DiscardHandler)))
	defer db.Close()
	first := app.New(app.Config{Store: db})
	pen := must(first.OpenSheet(ctx, app.Caller{}, app.OpenSheetRequest{Players: four}))
	must(first.SaveRow(ctx, app.Caller{Token: pen.Token}, soloRow(pen.Sheet)))
	first.Close()
	rest := app.Entries{Log: "round:" + pen.Sheet}
	row := must(db.Read(ctx, app.Cursor{Log: rest.Log, Seq: 2}))[0][0]
	for row.Seq++; row.Seq <= 10_001; row.Seq++ {
		rest.Entries = append(rest.Entries, row)
	}
	if err := db.Commit(&app.Commit{Appends: []app.Entries{rest}}); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		a := app.New(app.Config{Store: db})
		if s := must(a.ViewSheet(ctx, app.Caller{}, sheetOf(pen.Sheet))); len(s.Rows) != 10_000 || s.WriteJSON(io.Discard) != nil {
			b.Fatal(len(s.Rows), "rows")
		}
		a.Close()
	}
}

func TestABockThatIsCalledDuringAnOnlineDealBeginsWithTheNext(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		id, friends := w.fourFriends()
		must(w.OpenSheet(w.ctx, friends[0], app.OpenSheetRequest{Table: id, Players: four}))
		bock := soloRow(id)
		bock.Kind, bock.Declarers, bock.Entry.Won = "bock", nil, false
		must(w.SaveRow(w.ctx, friends[0], bock))
		end, s := w.playOut(id, friends...), w.sheet(friends[0], id)
		w.want([]any{s.Totals["Anna"], s.Next.Bocks}, []any{end.State.Result.Payout[0], "[4]"})
	})
}

func TestARowAfterASettlementLeavesItsDebtsAlone(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		id, friends := w.fourFriends()
		w.playOut(id, friends...)
		must(w.OpenSheet(w.ctx, friends[0], app.OpenSheetRequest{Table: id, Players: four}))
		w.act(friends[0], id, table.Action{EndEvening: true})
		settled := w.view(friends[1], id).Settlement.Totals
		w.act(friends[0], id, table.Action{NewEvening: true})
		w.addRow(friends[0], id)
		w.want([]any{w.view(friends[1], id).Settlement.Totals, len(w.sheet(friends[0], id).Evenings)}, []any{settled, 2})
	})
}
