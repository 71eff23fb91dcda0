package app_test

import (
	"testing"
	"time"

	"schafkopf/internal/app"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

func TestAPlayerIsSeatedWithoutATokenAndHisRoundsAreListed(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		anna := w.browser()
		first := w.open(anna, "Anna", 3)
		end := w.playOut(first.Table, anna)
		w.ahead.Add(int64(time.Minute))
		second := w.open(anna, "", 3)
		w.ahead.Add(int64(time.Minute))
		pen := w.openSheet(anna)
		rounds := w.rounds(anna)
		w.want([]string{rounds[0].ID, rounds[1].ID, rounds[2].ID}, []string{pen.Sheet, second.Table, first.Table})
		w.want([]any{rounds[0].You.Keeper, rounds[2].You.Seated, rounds[2].You.Total, rounds[2].Table.Stage, len(rounds[2].Bots)}, []any{true, true, end.Players[*end.Seat].Total, "running", 3})
		w.want(w.view(w.browser(), first.Table).Seat, (*int)(nil))
		if deals := w.data(anna).Deals; len(deals) != 1 || deals[0].Payout != end.State.Result.Payout[*end.Seat] || len(deals[0].Game.Plays) != len(end.Game.Plays) {
			t.Errorf("%+v", deals)
		}
	})
}

func TestARequestWhoseReplyWasLostCountsOnce(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		nobody, id := app.Caller{}, app.Repeatable{ID: app.NewSecret()}
		opening := app.OpenTableRequest{Repeatable: id, Name: "Anna"}
		ticket := must(w.OpenTable(w.ctx, nobody, opening))
		w.want(must(w.OpenTable(w.ctx, nobody, opening)), ticket)
		sheet := app.OpenSheetRequest{Repeatable: id, Players: four}
		w.want(must(w.OpenSheet(w.ctx, nobody, sheet)), must(w.OpenSheet(w.ctx, nobody, sheet)))

		sitDown := app.SeatRequest{TableRequest: at(ticket.Table), Repeatable: app.Repeatable{ID: "1"}, Name: "Ben"}
		w.want(must(w.TakeSeat(w.ctx, nobody, sitDown)), must(w.TakeSeat(w.ctx, nobody, sitDown)))
		w.want(w.view(nobody, ticket.Table).Game.Names, []string{"Anna", "Ben", "", ""})
		for _, sitDown.Name = range []string{"Cem", ""} {
			w.want(codeOf(w.TakeSeat(w.ctx, nobody, sitDown)), "id_reused")
		}

		// Strangers who both count their requests from 1 do not meet.
		opening.ID = "1"
		first := must(w.OpenTable(w.ctx, nobody, opening))
		w.want(first.Table == must(w.OpenTable(w.ctx, nobody, opening)).Table, false)
	})
}

func TestOneBrowserCanSeatFour(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		anna := w.browser()
		id := w.open(anna, "Anna", 0).Table
		for seat, name := range []string{"Ben", "", ""} {
			w.want(*w.view(app.Caller{Token: w.join(anna, id, name).Token, Device: anna.Device}, id).Seat, seat+1)
		}
		w.want(w.view(anna, id).You.Name, "Anna")
	})
}

func TestAClaimGivesTheColumnButNeitherHistoryNorPen(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		id, friends := w.fourFriends()
		total := w.playOut(id, friends...).Players[0].Total
		must(w.OpenSheet(w.ctx, friends[0], app.OpenSheetRequest{Table: id, Players: four}))
		stranger := w.browser()
		w.want(w.join(stranger, id, "Anna").Status, table.Asking)
		w.want(codeOf(w.Act(w.ctx, stranger, app.ActionRequest{TableRequest: at(id), Action: table.Action{Admit: new(1)}})), "not_seated")
		w.want(codeOf(w.ClaimColumn(w.ctx, stranger, app.ColumnRequest{SheetRequest: sheetOf(id), Name: "Anna"})), "column_seated")
		w.act(friends[2], id, table.Action{Admit: &w.view(friends[2], id).Evening.Claims[0].ID})

		v := w.view(stranger, id)
		w.want([]any{v.You.Name, v.Players[*v.Seat].Total, len(w.data(stranger).Deals), w.addRow(stranger, id)}, []any{"Anna", total, 0, "wrong_token"})
		w.want([]any{w.view(friends[0], id).You, len(w.data(friends[0]).Deals), w.addRow(friends[0], id)}, []any{nil, 1, "accepted"})
	})
}

func TestAPrivateLinkAddsADevice(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		id, friends := w.fourFriends()
		ben, dora, tablet := friends[1], friends[3], w.browser()
		link := must(w.MakeLink(w.ctx, ben, app.Empty{}))
		w.want(must(w.InspectLink(w.ctx, dora, link)), app.LinkOwner{Name: "Bendikt"})
		w.want(codeOf(w.AddDevice(w.ctx, dora, app.DeviceRequest{PrivateLink: link})), "has_rounds")
		w.want(codeOf(w.AddDevice(w.ctx, dora, app.DeviceRequest{PrivateLink: app.PrivateLink{Link: "made up"}})), "no_link")

		own := w.open(tablet, "Ben", 3).Table
		w.playOut(own, tablet)
		for range 2 {
			must(w.AddDevice(w.ctx, tablet, app.DeviceRequest{PrivateLink: link, Merge: true}))
		}
		w.want([]string{w.view(dora, id).You.Name, w.view(tablet, id).You.Name, w.view(ben, own).You.Name}, "[Dora Bendikt Ben]")
		w.want([]int{len(w.rounds(ben)), len(w.rounds(tablet)), len(w.data(ben).Deals)}, "[2 2 1]")
	})
}

func TestTokensFromBeforeBecomeThePlayers(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		ticket, pen := w.open(app.Caller{}, "Anna", 3), w.openSheet(app.Caller{})
		w.playOut(ticket.Table, app.Caller{Token: ticket.Token})
		held := app.EnrolRequest{Tokens: []app.HeldToken{
			{Round: ticket.Table, Token: ticket.Token}, {Round: pen.Sheet, Token: pen.Token}, {Round: pen.Sheet, Token: "wrong"}, {Round: pen.Sheet}, {Round: "gone", Token: "gone"},
		}}
		anna, second := w.browser(), w.browser()
		w.want(len(must(w.Enrol(w.ctx, anna, held)).Rounds), 2)
		must(w.Enrol(w.ctx, second, held))
		w.want([]any{w.view(anna, ticket.Table).You.Name, len(w.data(anna).Deals), w.addRow(anna, pen.Sheet)}, "[Anna 1 accepted]")
		w.want([]any{w.view(app.Caller{Token: ticket.Token}, ticket.Table).You.Name, len(w.data(second).Deals)}, "[Anna 0]")
	})
}

func TestADeletedPlayerLeavesOnlyAnAnonymousColumn(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		id, friends := w.fourFriends()
		ben := friends[1]
		w.act(ben, id, table.Action{Say: &table.Remark{Text: "my secret"}})
		total := w.playOut(id, friends...).Players[1].Total
		must(w.OpenSheet(w.ctx, ben, app.OpenSheetRequest{Table: id, Players: four}))
		must(w.Rename(w.ctx, ben, app.RenameRequest{Write: app.Write{SheetRequest: sheetOf(id)}, NewName: ledger.NewName{From: "Bendikt", To: "Bendikt B."}}))
		alone := must(w.OpenDaily(w.ctx, ben, app.DailyRequest{Name: "Bendikt"})).Table
		for v := w.playOut(alone, ben); !v.Evening.Ended; v = w.playOut(alone, ben) {
			w.act(ben, alone, table.Action{Seq: &v.Seq, Next: true})
		}
		w.want(must(w.Standings(w.ctx, ben, at(alone))).Ranking[0].Name, "Bendikt")
		other := w.start(0)
		other.sheet(app.Caller{}, id)

		for range 2 {
			must(w.DeletePlayer(w.ctx, ben, app.Empty{}))
		}
		for _, trace := range []string{"Bendikt", "my secret", alone} {
			if w.stores(trace) {
				t.Errorf("the database still holds %q", trace)
			}
		}
		for _, node := range []*world{w, other, w.start(0)} {
			s, v := node.sheet(app.Caller{}, id), node.view(friends[0], id)
			w.want([]any{s.Totals["Anonym"], len(s.Totals), v.Players[1].Name, v.Players[1].Away, len(v.Evening.Talk)}, []any{total, 4, "Anonym", "left", 0})
		}
		w.want(codeOf(w.ViewPlayer(w.ctx, ben, app.Empty{})), "no_cookie")
		must(w.Enrol(w.ctx, ben, app.EnrolRequest{}))
		w.want([]any{len(w.rounds(ben)), len(w.data(ben).Deals), w.addRow(ben, id), w.view(ben, id).You, len(w.data(friends[0]).Deals)}, "[0 0 wrong_token <nil> 1]")
	})
}

func TestADeletionIsNotTakenForLostChanges(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		id, friends := w.fourFriends()
		// The deletion will rewrite this entry, which is the last that the other node has read.
		must(w.OpenSheet(w.ctx, friends[3], app.OpenSheetRequest{Table: id, Players: four}))
		must(w.Rename(w.ctx, friends[3], app.RenameRequest{Write: app.Write{SheetRequest: sheetOf(id)}, NewName: ledger.NewName{From: "Dora", To: "Dorle"}}))
		other := w.start(0)
		other.sheet(app.Caller{}, id)
		must(w.DeletePlayer(w.ctx, friends[3], app.Empty{}))
		other.act(friends[0], id, table.Action{Say: &table.Remark{Text: "gone?"}})
		w.want([]any{other.view(friends[0], id).Players[3].Name, other.logged.has("has lost")}, "[Anonym false]")
	})
}

func TestOnlyWhatIsIdleIsDroppedAndOnlyOnRequest(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		const day = 24 * time.Hour
		gone, regular := w.browser(), w.browser()
		old, weekly := w.open(gone, "Old", 3).Table, w.openSheet(regular).Sheet
		review := must(w.KeepReview(w.ctx, gone, app.KeepReviewRequest{Game: w.playOut(old, gone).Game}))
		retaining := w.start(30 * day)
		w.ahead.Add(int64(29 * day))
		must(w.Enrol(w.ctx, regular, app.EnrolRequest{}))
		w.addRow(regular, weekly)
		w.ahead.Add(int64(2 * day))

		if must(w.DropIdle(w.ctx)); !w.stores(old) {
			t.Error("the default does not keep everything")
		}
		if must(retaining.DropIdle(w.ctx)); w.stores(old) || w.stores(review.Review) {
			t.Error("what is idle is kept")
		}
		w.want([]any{codeOf(w.ViewPlayer(w.ctx, gone, app.Empty{})), len(w.rounds(regular)), len(w.sheet(regular, weekly).Rows)}, "[no_cookie 1 1]")
	})
}

func TestClaimingAColumnAndDeletingOneselfHarmsNobody(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		anna, stranger := w.browser(), w.browser()
		id := w.open(anna, "Anna", 3).Table
		w.ahead.Add(int64(7 * time.Hour))
		must(w.ClaimColumn(w.ctx, stranger, app.ColumnRequest{SheetRequest: sheetOf(id), Name: "Anna"}))
		v := w.view(stranger, id)
		w.want([]any{v.You.Status, v.You.Host, v.State.Phase}, "[watching false waiting]")
		must(w.DeletePlayer(w.ctx, stranger, app.Empty{}))
		w.want(w.view(anna, id).You.Name, "Anna")
	})
}

func TestAWrongTapOnAColumnIsNotHeldAgainstIt(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		id, cem := w.openSheet(w.browser()).Sheet, w.browser()
		for _, name := range []string{"Dora", "Cem"} {
			w.want(*must(w.ClaimColumn(w.ctx, cem, app.ColumnRequest{SheetRequest: sheetOf(id), Name: name})).You.Name, name)
		}
		must(w.DeletePlayer(w.ctx, cem, app.Empty{}))
		w.want(w.sheet(app.Caller{}, id).Names, "[Anna Bendikt Anonym Dora]")
	})
}

func TestNobodyAdmitsHisOwnClaimAndAskingKeepsNoSeatAlive(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		id, friends := w.fourFriends()
		w.join(friends[1], id, "Anna")
		admit := table.Action{Admit: &w.view(friends[2], id).Evening.Claims[0].ID}
		w.want(codeOf(w.Act(w.ctx, friends[1], app.ActionRequest{TableRequest: at(id), Action: admit})), "own_claim")
		for _, want := range []table.Status{table.Asking, table.Seated} {
			w.ahead.Add(int64(4 * time.Hour))
			w.want(w.join(w.browser(), id, "Cem").Status, want)
		}
	})
}

func TestTheDailyDealsTakeNoRowsByHand(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		anna := w.browser()
		id := must(w.OpenDaily(w.ctx, anna, app.DailyRequest{Name: "Anna"})).Table
		w.want(codeOf(w.OpenSheet(w.ctx, anna, app.OpenSheetRequest{Table: id, Players: four})), "daily")
	})
}
