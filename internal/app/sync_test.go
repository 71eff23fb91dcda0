package app_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/store"
)

const week = 7 * 24 * time.Hour

// phone is a device with a store of its own, and the page that carries its outbox to a server.
type phone struct {
	*world
	server *world
	// caller is who it is to the server.
	caller app.Caller
	id     string
	// wrong is what its clock is off by.
	wrong *atomic.Int64
}

func (w *world) phone(c app.Caller, id string) *phone {
	own := *w
	own.location = filepath.Join(w.t.TempDir(), "device.db")
	return phone{&own, w, c, id, new(atomic.Int64)}.tab()
}

// tab returns a further process on the same device.
func (p phone) tab() *phone {
	db, own := must(store.Open(p.ctx, p.location, slog.New(slog.DiscardHandler))), *p.world
	own.App = app.New(app.Config{Store: db, Rules: p.server.Rules, KeepsCopies: true, Now: func() time.Time {
		return p.server.Now().Add(time.Duration(p.wrong.Load()))
	}})
	p.t.Cleanup(func() { own.Close(); _ = db.Close() })
	p.world = &own
	return &p
}

// keeping returns a phone that has a copy of a new sheet with one row, and another keeper of it.
func (w *world) keeping() (*phone, app.Caller) {
	owner := w.browser()
	pen := w.openSheet(owner)
	other := app.Caller{Token: must(w.GivePen(w.ctx, owner, app.PenRequest{RoundRequest: sheetOf(pen.Sheet).RoundRequest})).Token}
	w.want(w.addRow(other, pen.Sheet), "accepted")
	p := w.phone(owner, pen.Sheet)
	p.sync()
	return p, other
}

func overWire[T any](value T) (arrived T) {
	if err := json.Unmarshal(must(json.Marshal(value)), &arrived); err != nil {
		panic(err)
	}
	return arrived
}

func (p *phone) round() app.RoundRequest { return sheetOf(p.id).RoundRequest }

// send returns the server's answer, which has yet to arrive.
func (p *phone) send() app.SyncAnswer {
	request := overWire(must(p.Outbox(p.ctx, app.Caller{}, p.round())))
	request.RoundRequest = p.round()
	answer := app.SyncAnswer{RoundRequest: p.round(), Head: request.Head}
	for _, q := range request.Commands {
		answer.Sent = append(answer.Sent, q.ID)
	}
	if reply, err := p.server.SyncSheet(p.ctx, p.caller, request); err != nil {
		answer.Refusal = fault.Of(err).Code
	} else {
		answer.Reply = new(overWire(reply))
	}
	return answer
}

func (p *phone) receive(answer app.SyncAnswer) app.CopyState {
	return must(p.Receive(p.ctx, app.Caller{}, answer))
}

func (p *phone) sync() app.CopyState { return p.receive(p.send()) }

func (p *phone) shown() *ledger.Sheet { return p.sheet(app.Caller{}, p.id) }

func (p *phone) decide(insist bool) {
	must(p.Decide(p.ctx, app.Caller{}, app.ClashDecision{RoundRequest: p.round(), Version: p.shown().Version, Insist: insist}))
	p.sync()
}

func (p *phone) write() app.Write { return app.Write{SheetRequest: sheetOf(p.id)} }

func noted(id, note, declarer string) app.RowRequest {
	r := soloRow(id)
	r.Note, r.Declarers = note, []string{declarer}
	return r
}

// add returns the number of the new row.
func (p *phone) add(note, declarer string) int {
	return must(p.SaveRow(p.ctx, app.Caller{}, noted(p.id, note, declarer))).Seq
}

func (w *world) correct(c app.Caller, id string, row int, note string) {
	r := noted(id, note, "Dora")
	r.Number = &row
	must(w.SaveRow(w.ctx, c, r))
}

func (w *world) seat(c app.Caller, id string, form ledger.SeatingForm) {
	must(w.ChangeSeating(w.ctx, c, app.SeatingRequest{Write: app.Write{SheetRequest: sheetOf(id)}, SeatingForm: form}))
}

// notes are those of the rows, with a bar between evenings.
func notes(s *ledger.Sheet) string {
	var words []string
	rows := s.Rows
	for _, e := range s.Evenings {
		for _, row := range rows[:e.Count] {
			words = append(words, "."+row.Note)
		}
		words, rows = append(words, "|"), rows[e.Count:]
	}
	return strings.Trim(strings.Join(words, ""), "|")
}

// wantBoth checks that nothing waits, and that the copy and the server show the same, with these notes.
func (p *phone) wantBoth(want string) {
	p.t.Helper()
	here, there := p.shown(), p.server.sheet(p.caller, p.id)
	p.want(notes(there), want)
	here.Version = there.Version
	p.want(string(must(json.Marshal(here))), string(must(json.Marshal(there))))
}

func (p *phone) wantClash(code string, mine, theirs int) {
	p.t.Helper()
	clash := p.shown().Clash
	if clash == nil {
		p.t.Fatalf("no clash, want %s", code)
	}
	p.want([]any{clash.Code, len(clash.Mine), len(clash.Theirs)}, []any{code, mine, theirs})
}

func TestAnEveningOfflineGoesUpAsItWasShown(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		p, _ := w.keeping()
		nobody, old := app.Caller{}, p.shown().Rows[0].Number
		// These move the server's numbers away from the copy's.
		must(w.ClaimColumn(w.ctx, w.browser(), app.ColumnRequest{SheetRequest: sheetOf(p.id), Name: "Cem"}))
		a, b := p.add("a", "Anna"), p.add("b", "Cem")
		p.seat(nobody, p.id, ledger.SeatingForm{Players: append(four[:4:4], "Eva"), Dealer: "Anna"})
		p.add("c", "Eva")
		p.correct(nobody, p.id, a, "A")
		p.correct(nobody, p.id, old, "O")
		must(p.DeleteRow(p.ctx, nobody, app.DeleteRowRequest{Write: p.write(), Number: b}))
		undo := p.write()
		undo.Seq = new(p.add("undone", "Eva"))
		must(p.Undo(p.ctx, nobody, undo))
		forgotten := noted(p.id, "f", "Anna")
		forgotten.Before = a
		must(p.SaveRow(p.ctx, nobody, forgotten))
		must(p.Rename(p.ctx, nobody, app.RenameRequest{Write: p.write(), NewName: ledger.NewName{From: "Eva", To: "Evi"}}))
		p.seat(nobody, p.id, ledger.SeatingForm{NewEvening: true})
		p.add("d", "Evi")
		forgotten = noted(p.id, "g", "Evi")
		forgotten.Evening = 1
		must(p.SaveRow(p.ctx, nobody, forgotten))

		p = p.tab()
		offline := p.shown()
		w.want(len(offline.Waiting), 14)
		w.want(notes(offline), ".O.f.A.c.g|.d")
		p.sync()
		p.wantBoth(".O.f.A.c.g|.d")
		w.want(p.shown().Balance, offline.Balance)
	})
}

func TestLostAnswersAndTwoTabsCountOnce(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		p, _ := w.keeping()
		row := p.add("a", "Anna")
		late, other := p.send(), p.tab()
		other.correct(app.Caller{}, p.id, row, "A")
		other.add("b", "Anna")
		w.want(p.receive(late).Again, true)
		first, second := p.send(), other.send()
		p.receive(first)
		other.receive(second)
		p.wantBoth("..A.b")

		// A row that went straight to the server, unanswered, is the same row in the copy.
		r := noted(p.id, "c", "Anna")
		r.ID = "twice"
		must(w.SaveRow(w.ctx, p.caller, r))
		must(p.SaveRow(p.ctx, app.Caller{}, r))
		must(p.SaveRow(p.ctx, app.Caller{}, r))
		p.sync()
		p.wantBoth("..A.b.c")
	})
}

func TestRowsAWeekLateKeepTheirEveningAndLeaveLaterOnesAlone(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		p, other := w.keeping()
		p.wrong.Store(int64(-30 * time.Hour))
		w.ahead.Add(int64(week))
		written := w.Now()
		p.add("a", "Anna")
		p.seat(app.Caller{}, p.id, ledger.SeatingForm{Players: append(four[:4:4], "Eva"), Dealer: "Anna", Rules: new(must(game.Preset("classic")))})
		p.add("b", "Eva")
		offline := p.shown().Evenings[1].Balance

		w.ahead.Add(int64(week))
		must(w.SaveRow(w.ctx, other, noted(p.id, "x", "Cem")))
		w.seat(other, p.id, ledger.SeatingForm{Players: []string{"Fritz", "Bendikt", "Cem", "Dora"}})
		must(w.Rename(w.ctx, other, app.RenameRequest{Write: p.write(), NewName: ledger.NewName{From: "Anna", To: "Anni"}}))
		before := w.sheet(other, p.id)
		p.sync()
		p.wantBoth(".|.a.b|.x")
		after := p.shown()
		w.want(time.UnixMilli(after.Evenings[1].At).Sub(written).Abs() < time.Hour, true)
		w.want(after.Evenings[1].Totals["Anni"], offline.Totals["Anna"])
		w.want(after.Evenings[1].Totals["Eva"], offline.Totals["Eva"])
		w.want(after.Evenings[2].Balance, before.Evenings[1].Balance)
		w.want(string(must(json.Marshal(after.Next))), string(must(json.Marshal(before.Next))))

		must(w.SaveRow(w.ctx, other, noted(p.id, "y", "Fritz")))
		w.want(notes(w.start(0).sheet(other, p.id)), ".|.a.b|.x.y")
	})
}

func TestAClashWaitsForTheKeeper(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		for insist, want := range map[bool]string{true: "..x.A|.next", false: "..x|.next"} {
			p, other := w.keeping()
			p.correct(app.Caller{}, p.id, p.add("a", "Anna"), "A")
			must(w.SaveRow(w.ctx, other, noted(p.id, "x", "Cem")))
			w.ahead.Add(int64(week))
			p.add("next", "Anna")
			p.sync()
			p.wantClash("stale", 2, 1)
			w.want(notes(w.sheet(other, p.id)), "..x")
			w.want(notes(p.shown()), "..A|.next")
			w.want(codeOf(p.Decide(p.ctx, app.Caller{}, app.ClashDecision{RoundRequest: p.round(), Version: "old"})), "stale")
			p.decide(insist)
			p.wantBoth(want)
		}
	})
}

func TestInsistingCoversOnlyWhatWasShown(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		p, other := w.keeping()
		w.ahead.Add(int64(week))
		p.add("a", "Anna")
		must(w.SaveRow(w.ctx, other, noted(p.id, "x", "Cem")))
		p.sync()
		must(w.SaveRow(w.ctx, other, noted(p.id, "y", "Cem")))
		p.decide(true)
		p.wantClash("stale", 1, 1)
		w.want(p.shown().Clash.Theirs[0].Row.Note, "y")
		p.decide(true)
		p.wantBoth(".|.x.y.a")
	})
}

func TestClashesOverOneRow(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		p, other := w.keeping()
		row := p.shown().Rows[0].Number
		p.correct(app.Caller{}, p.id, row, "mine")
		w.correct(other, p.id, row, "his")
		p.sync()
		p.wantClash("stale", 1, 1)
		p.decide(true)
		p.wantBoth(".mine")

		p.correct(app.Caller{}, p.id, row, "again")
		p.add("a", "Anna")
		must(w.DeleteRow(w.ctx, other, app.DeleteRowRequest{Write: p.write(), Number: row}))
		p.sync()
		p.decide(true)
		p.wantClash("no_row", 1, 0)
		p.decide(false)
		p.wantBoth(".a")

		undo := p.write()
		undo.Seq = &p.shown().Seq
		must(p.Undo(p.ctx, app.Caller{}, undo))
		must(w.SaveRow(w.ctx, other, noted(p.id, "x", "Cem")))
		p.sync()
		w.want(p.shown().Clash.Code, "not_last")
		p.decide(false)
		p.wantBoth(".a.x")
	})
}

func TestRowsOutlastThePenAndTheRound(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		p, _ := w.keeping()
		p.add("a", "Anna")
		heir := app.Caller{Token: must(w.IssuePen(w.ctx, app.PenRequest{RoundRequest: p.round(), Pass: true})).Token}
		p.sync()
		p.wantClash("wrong_token", 1, 0)
		p.caller = heir
		p.sync()
		p.wantBoth("..a")

		p.add("b", "Anna")
		must(w.DeleteRound(w.ctx, heir, p.round()))
		w.want(p.sync().Exists, true)
		p.wantClash("no_sheet", 1, 0)
		w.want(notes(p.shown()), "..a.b")
		p.decide(false)
		w.want(codeOf(p.ViewSheet(p.ctx, app.Caller{}, sheetOf(p.id))), "no_sheet")
	})
}

func TestAServerThatLostChangesIsAClash(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		p, _ := w.keeping()
		p.add("a", "Anna")
		must(w.sql().Exec(fmt.Sprintf(`DELETE FROM events WHERE log = 'round:%s' AND seq = %d`, p.id, w.sheet(p.caller, p.id).Seq)))
		p.sync()
		p.wantClash("went_back", 1, 0)
		p.decide(true)
		p.wantBoth(".a")
	})
}

func TestASheetOpenedOfflineGoesUpUnderItsLink(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		for _, reached := range []bool{false, true} {
			p, opening := w.phone(w.browser(), ""), app.OpenSheetRequest{Repeatable: app.Repeatable{ID: app.NewSecret()}, Players: four, Portable: true}
			pen := must(p.OpenCopy(p.ctx, app.Caller{}, opening))
			if reached {
				w.want(must(w.OpenSheet(w.ctx, p.caller, opening)), pen)
			}
			p.id, p.caller.Token = pen.Sheet, pen.Token
			p.add("a", "Anna")
			w.ahead.Add(int64(week))
			p.send()
			p.sync()
			p.add("b", "Anna")
			p.sync()
			p.wantBoth(".a|.b")
			w.want(w.rounds(p.caller)[0].ID, pen.Sheet)
		}
	})
}

func TestACopyHoldsNoSecretsAndForgetsErasedNames(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		p, _ := w.keeping()
		cem := w.browser()
		must(w.ClaimColumn(w.ctx, cem, app.ColumnRequest{SheetRequest: sheetOf(p.id), Name: "Cem"}))
		p.sync()
		w.want([]bool{p.stores("Cem"), p.stores(`"key"`), p.stores(`"player"`)}, []bool{true, false, false})
		must(w.DeletePlayer(w.ctx, cem, app.Empty{}))
		p.sync()
		p.wantBoth(".")
		w.want(p.stores("Cem"), false)
		w.want(codeOf(w.SyncSheet(w.ctx, w.browser(), app.SyncRequest{RoundRequest: p.round()})), "wrong_token")
	})
}

func TestDealsFromADeviceJoinTheHistoryOnce(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		p := w.phone(w.browser(), "")
		owner := p.browser()
		for len(p.data(owner).Deals) == 0 {
			p.playOut(p.open(owner, "Anna", 3).Table, owner)
		}
		played, unsent := p.data(owner).Deals[0], overWire(must(p.UnsentDeals(p.ctx, owner, app.Empty{})))
		broken, misplaced := unsent.Deals[0], unsent.Deals[0]
		broken.Game = new(*broken.Game)
		broken.ID, broken.Game.Plays, broken.Game.Calls, broken.Game.Contract, broken.Game.Doubles = "broken", nil, nil, nil, nil
		misplaced.ID, misplaced.Seat = "misplaced", 4
		unsent.Deals[0].Practice = true
		unsent.Deals = append(unsent.Deals, broken, misplaced)

		w.want(codeOf(w.AddDeals(w.ctx, app.Caller{}, unsent)), "no_cookie")
		w.want(codeOf(w.AddDeals(w.ctx, p.caller, app.DeviceDeals{Deals: make([]app.DeviceDeal, 26)})), "too_many_deals")
		must(w.AddDeals(w.ctx, p.caller, unsent))
		receipt := must(w.AddDeals(w.ctx, p.caller, unsent))
		w.want([]string{receipt.Refused["broken"].Code, receipt.Refused["misplaced"].Code}, []string{"not_finished", "bad_seat"})
		kept := w.data(p.caller).Deals
		w.want(len(kept), 1)
		w.want([]any{kept[0].OnDevice && kept[0].Practice, kept[0].Payout, kept[0].At, kept[0].Game.Plays}, []any{true, played.Payout, played.At, played.Game.Plays})

		must(p.NoteReceipt(p.ctx, owner, receipt))
		w.want(len(must(p.tab().UnsentDeals(p.ctx, owner, app.Empty{})).Deals), 0)
	})
}

func TestASeasonReadOfflineGoesUpOnceWithWhatWasWrittenOn(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		file := []byte("Date,Game,Anna,Ben,Cem,Note\n2020-03-05,Solo,100,-50,-50,a\n2020-03-05,Solo,100,-50,-50,b\n")
		p := w.phone(w.browser(), "")
		pen := must(p.OpenCopy(p.ctx, app.Caller{}, app.OpenSheetRequest{Repeatable: app.Repeatable{ID: app.NewSecret()}, CSV: base64.StdEncoding.EncodeToString(file)}))
		p.id, p.caller.Token = pen.Sheet, pen.Token
		must(p.DeleteRow(p.ctx, app.Caller{}, app.DeleteRowRequest{Write: p.write(), Number: p.shown().Rows[0].Number}))
		row := noted(p.id, "c", "Anna")
		row.Entry.Won, row.Points = false, new(95)
		must(p.SaveRow(p.ctx, app.Caller{}, row))
		p.send()
		p.sync()
		p.wantBoth(".b|.c")
		w.want(w.sheet(p.caller, p.id).Totals["Anna"], 220)

		sender := w.browser()
		first := must(w.ImportSeason(w.ctx, sender, file))
		w.want(must(w.ImportSeason(w.ctx, sender, file)), first)
		w.want(len(w.sheet(sender, first.Sheet).Rows), 2)
		w.want(must(w.ImportSeason(w.ctx, w.browser(), file)) == first, false)
		w.want(codeOf(w.ImportSeason(w.ctx, sender, nil)), "bad_csv")
	})
}
