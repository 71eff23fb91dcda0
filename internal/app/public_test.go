package app_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/coach/progress"
	"schafkopf/internal/round/table"
	"schafkopf/internal/store"
)

const lobbyWait = 15 * time.Second

// public returns a further process on the same database, which allows open tables. It deals short hands, which are soon graded.
func (w world) public() *world {
	db := must(store.Open(w.ctx, w.location, slog.New(slog.DiscardHandler)))
	w.App = app.New(app.Config{
		Store: db, Cluster: db.Cluster(), Now: w.Now, Retain: 365 * 24 * time.Hour,
		Rules:  decoded[game.Rules](`{"preset":"basic","deck":24,"all_pass":"ramsch"}`),
		Public: &app.PublicConfig{Wait: lobbyWait, MinDeals: 2, Rest: 50 * time.Millisecond},
	})
	w.t.Cleanup(func() { w.Close(); _ = db.Close() })
	return &w
}

func decoded[T any](text string) (value T) {
	err := json.Unmarshal([]byte(text), &value)
	return must(value, err)
}

func (w *world) operator() app.Operator {
	beside := w.start(0)
	return app.Operator{App: beside.App, Index: beside.Store.(app.PublicIndex)}
}

func (w *world) playNow(c app.Caller, name string) string {
	return must(w.PlayNow(w.ctx, c, app.PlayNowRequest{Name: name})).Table
}

func (w *world) openTables(c app.Caller) app.OpenTables {
	return must(w.ListOpenTables(w.ctx, c, app.Empty{}))
}

func (w *world) board(c app.Caller) app.Leaderboard {
	return must(w.ViewLeaderboard(w.ctx, c, app.Empty{}))
}

func (w *world) optIn(c app.Caller, name string) string {
	return codeOf(w.JoinLeaderboard(w.ctx, c, app.LeaderboardRequest{Name: name}))
}

func (w *world) waitFor(what string, done func() bool) {
	w.t.Helper()
	for begun := time.Now(); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Since(begun) > 30*time.Second {
			w.t.Fatal("waited in vain for ", what)
		}
	}
}

// pass puts the clock forward, and makes the table look at it.
func (w *world) pass(d time.Duration, id string) {
	w.ahead.Add(int64(d))
	must(w.Watch(w.ctx, app.Caller{Device: w.browser().Device}, at(id))).Close(0)
}

func (w *world) amongBots(c app.Caller, name string) string {
	id := w.playNow(c, name)
	w.pass(lobbyWait, id)
	w.waitFor("the first deal", func() bool { return w.view(c, id).Deal == 1 })
	return id
}

func (w *world) fourStrangers() (id string, people []app.Caller) {
	for _, name := range four {
		people = append(people, w.browser())
		id = w.playNow(people[len(people)-1], name)
	}
	return id, people
}

func (w *world) next(c app.Caller, id string) {
	w.act(c, id, table.Action{Seq: &w.view(c, id).Seq, Next: true})
}

func asJSON(values ...any) string { return string(must(json.Marshal(values))) }

func TestOpenTablesNeedTheOperatorsLeave(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		c := w.browser()
		w.want([]string{
			codeOf(w.ListOpenTables(w.ctx, c, app.Empty{})), codeOf(w.PlayNow(w.ctx, c, app.PlayNowRequest{Name: "Anna"})),
			codeOf(w.ViewLeaderboard(w.ctx, c, app.Empty{})), w.optIn(c, "Anna"), codeOf(w.LeaveLeaderboard(w.ctx, c, app.Empty{})),
		}, slices.Repeat([]string{"not_public"}, 5))
		w.want([]bool{w.Address.OpenTables, w.public().Address.OpenTables}, "[false true]")
	})
}

func TestThoseWhoTapAtOnceMeetAndSitOnce(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		nodes := []*world{w.public()}
		if nodes[0].Cluster != nil {
			nodes = append(nodes, w.public())
		}
		var people [7]app.Caller
		var tables [7][2]string
		var taps sync.WaitGroup
		for i := range people {
			people[i] = w.browser()
		}
		for i := range 2 * len(people) {
			taps.Go(func() { tables[i/2][i%2] = nodes[i%len(nodes)].playNow(people[i/2], "Anna") })
		}
		taps.Wait()
		sitting := map[string]int{}
		for _, got := range tables {
			w.want(got[0], got[1])
			sitting[got[0]]++
		}
		for id, n := range sitting {
			if seated := len(w.peopleAt(id)); n < 3 || seated != n {
				t.Errorf("%d were sent to a table at which %d sit", n, seated)
			}
		}
		restarted := w.public()
		list := restarted.openTables(app.Caller{})
		w.want([]int{list.Playing, len(list.Tables), list.Tables[0].Free}, "[7 1 1]")
		w.want(restarted.playNow(people[0], "Anna"), tables[0][0])
		w.want(sitting[restarted.playNow(w.browser(), "Late")], 3)
	})
}

// peopleAt returns those in a table's chairs.
func (w *world) peopleAt(id string) (names []string) {
	for _, p := range w.view(app.Caller{}, id).Players {
		if p.Bot == "" && !p.Empty {
			names = append(names, p.Name)
		}
	}
	slices.Sort(names)
	return names
}

func TestBotsFillATableAndGiveWay(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		w = w.public()
		friends, _ := w.fourFriends()
		w.open(w.browser(), "Waiting", 0)
		anna, ben := w.browser(), w.browser()
		id := w.amongBots(anna, "Anna")
		w.want(codeOf(w.HintAtTable(w.ctx, anna, at(id))), "no_hints")

		list := w.openTables(ben)
		w.want([]any{len(list.Tables), list.Tables[0].People, list.Tables[0].Free, list.Tables[0].Started}, "[1 1 3 true]")
		if text := asJSON(list); strings.Contains(text, id) || strings.Contains(text, "Anna") {
			t.Error("the list tells too much: ", text)
		}
		w.want(codeOf(w.ViewTable(w.ctx, ben, at(list.Tables[0].Listing))), "no_table")
		for _, link := range []string{friends, id} {
			w.want(codeOf(w.PlayNow(w.ctx, ben, app.PlayNowRequest{Name: "Ben", Listing: link})), "no_table")
		}
		w.want(must(w.PlayNow(w.ctx, ben, app.PlayNowRequest{Name: "anna", Listing: list.Tables[0].Listing})).Table, id)
		w.want(w.view(ben, id).You.Status, table.Queued)
		w.want(codeOf(w.PlayNow(w.ctx, ben, app.PlayNowRequest{Name: "Ben", Rules: "classic"})), "seated_elsewhere")
		w.playOut(id, anna)
		w.next(anna, id)
		w.want(w.peopleAt(id), "[Anna anna 2]")

		// Anna lets her clock run out three times. Later Ben keeps her waiting for the next deal.
		w.waitFor("Anna's seat to be freed", func() bool {
			if v := w.view(ben, id); v.State.Turn != nil && *v.State.Turn == *v.Seat {
				w.act(ben, id, table.Action{Seq: &v.Seq, Move: firstMove(v)})
			} else if v.State.Turn != nil && v.Players[*v.State.Turn].Name == "Anna" {
				w.pass(31*time.Second, id)
				w.waitFor("a stand-in's move", func() bool { return w.view(ben, id).Seq > v.Seq })
			}
			return w.view(anna, id).You.Freed
		})
		w.playOut(id, ben)
		w.want(w.playNow(anna, "Anna"), id)
		w.next(anna, id)
		w.pass(31*time.Second, id)
		w.waitFor("the third deal", func() bool { return w.view(anna, id).Deal == 3 })
		w.want(w.peopleAt(id), "[Anna]")

		w.act(anna, id, table.Action{Leave: true})
		w.want(w.openTables(ben).Tables, "[]")
		w.waitFor("bots to end the deal", func() bool { return w.view(anna, id).State.Result != nil })
	})
}

func firstMove(v *table.View) game.Move {
	switch s := v.State; {
	case len(s.Calls) > 0:
		return game.Move{Call: s.Calls[0]}
	case len(s.Contracts) > 0:
		return game.Move{Contract: &s.Contracts[0]}
	}
	return game.Move{Card: &v.State.Cards[0]}
}

func TestAnOutageCostsNobodyHisMove(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		first := w.public()
		id, people := first.fourStrangers()
		first.Close()
		w.ahead.Add(int64(10 * time.Minute))
		w = w.public()
		w.want(w.playNow(people[0], "Anna"), id)
		w.waitFor("the clock to begin anew", func() bool { v := w.view(people[0], id); return v.Players[0].Deadline > v.Now })
		w.want(len(w.view(people[0], id).Game.Calls), 0)
	})
}

func TestAQuietTableLeavesTheList(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		w = w.public()
		anna := w.browser()
		id := w.amongBots(anna, "Anna")
		w.playOut(id, anna)
		w.want(w.openTables(anna).Own, id)
		w.ahead.Add(int64(3 * time.Minute))
		w.want(w.openTables(app.Caller{}).Tables, "[]")
		if other := w.playNow(w.browser(), "Ben"); other == id || w.playNow(anna, "Anna") != other {
			t.Error("the two have not met at a new table")
		}
		w.want(w.view(anna, id).You.Status, table.Watching)
	})
}

func TestStrangersHaveNoPowerOverEachOther(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		w = w.public()
		id, people := w.fourStrangers()
		anna, ben, outsider, seq := people[0], people[1], w.browser(), w.view(people[0], id).Seq
		try := func(a table.Action) string {
			return codeOf(w.Act(w.ctx, anna, app.ActionRequest{TableRequest: at(id), Action: a}))
		}
		for _, remark := range []table.Remark{{Text: "Play Herz"}, {Phrase: "play_herz"}, {Phrase: "hello", Text: "x"}} {
			w.want(try(table.Action{Say: &remark}), "phrases_only")
		}
		w.want(try(table.Action{Say: &table.Remark{Phrase: "hello"}}), "accepted")
		w.act(people[3], id, table.Action{Leave: true})
		w.want([]string{
			try(table.Action{Free: new(1)}), try(table.Action{LastRound: new(true)}), try(table.Action{Seq: &seq, Bock: true}), try(table.Action{Sit: true}),
			try(table.Action{Seq: &seq, TakeBack: true}),
			codeOf(w.TakeSeat(w.ctx, outsider, app.SeatRequest{TableRequest: at(id), Name: "Dora"})),
			codeOf(w.TakeSeat(w.ctx, outsider, app.SeatRequest{TableRequest: at(id), Name: "Eva", AskForChair: true})),
			codeOf(w.ClaimColumn(w.ctx, outsider, app.ColumnRequest{SheetRequest: sheetOf(id), Name: "Dora"})),
			codeOf(w.OpenSheet(w.ctx, anna, app.OpenSheetRequest{Table: id})),
		}, slices.Repeat([]string{"public_table"}, 9))
		w.want(w.addRow(anna, id), "wrong_token")

		alias := w.view(ben, id).Public.Aliases["Anna"]
		if alias == "" || alias == w.view(people[2], id).Public.Aliases["Anna"] {
			t.Errorf("two viewers share the alias %q", alias)
		}
		var second string
		for _, c := range people[:2] {
			w.act(c, id, table.Action{Leave: true})
			second = must(w.PlayNow(w.ctx, c, app.PlayNowRequest{Name: "Other", Rules: "classic"})).Table
		}
		w.want(w.view(ben, second).Public.Aliases["Other"], alias)
	})
}

func TestThePageKnowsTheSamePhrases(t *testing.T) {
	_, phrases, _ := strings.Cut(string(must(os.ReadFile("../../web/src/texts/en/talk.ts"))), "phrases: {")
	var keys []string
	for _, match := range regexp.MustCompile(`(?m)^ +(\w+):`).FindAllStringSubmatch(phrases, -1) {
		keys = append(keys, match[1])
	}
	if !slices.Equal(keys, table.Phrases) {
		t.Errorf("the page has %v, the server %v", keys, table.Phrases)
	}
}

func TestTheOperatorRemovesANameAndAPlayer(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		w = w.public()
		id, people := w.fourStrangers()
		anna, ben, cem, operator := people[0], people[1], people[2], w.operator()
		w.playOut(id, people...)
		w.want([]string{w.optIn(ben, "Bendikt"), w.optIn(cem, "Cem")}, "[accepted accepted]")

		w.want(must(operator.RemoveName(w.ctx, "BENDIKT")), "{1 1}")
		w.waitFor("the server to notice", func() bool { return w.view(ben, id).You.Name == "Anonym" })
		if text := asJSON(w.view(anna, id), w.sheet(anna, id), w.rounds(anna), w.board(ben)); strings.Contains(text, "Bendikt") || w.stores("Bendikt") {
			t.Error("the name is still there: ", text)
		}
		w.want(w.view(ben, id).You.Status, table.Seated)
		w.want([]string{w.optIn(ben, "bendikt 2"), w.optIn(ben, "Ben")}, "[name_removed accepted]")

		found := must(operator.Find(w.ctx, "cem"))
		w.want(len(found), 1)
		w.want(must(operator.RemovePlayer(w.ctx, found[0].Player)), "{1 1}")
		w.waitFor("Cem to be told", func() bool { return w.view(cem, id).Public.Removed })
		again := func(c app.Caller) string { return codeOf(w.PlayNow(w.ctx, c, app.PlayNowRequest{Name: "New"})) }
		w.want([]any{w.openTables(cem).Removed, again(cem), w.optIn(cem, "New"), w.board(cem).You}, "[true removed removed <nil>]")

		w.want(must(w.DeletePlayer(w.ctx, cem, app.Empty{})).Removed, true)
		must(w.Enrol(w.ctx, cem, app.EnrolRequest{}))
		w.want(again(cem), "removed")
		w.want([]any{must(operator.AllowPlayer(w.ctx, found[0].Player)), again(cem)}, "[true accepted]")

		must(operator.RemovePlayer(w.ctx, found[0].Player))
		fresh := w.browser()
		must(w.AddDevice(w.ctx, cem, app.DeviceRequest{PrivateLink: must(w.MakeLink(w.ctx, fresh, app.Empty{})), Merge: true}))
		w.want(again(cem), "removed")
	})
}

func TestTheLeaderboardCountsAllOfOnesOpenDealsAndNoOthers(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		w = w.public()
		anna, other := w.browser(), w.browser()
		elsewhere := w.playOut(w.open(anna, "Anna", 3).Table, anna).Game
		must(w.AddGames(w.ctx, other, app.AddGamesRequest{Games: []app.ClaimedGame{{Game: elsewhere}}}))
		must(w.AddDeals(w.ctx, anna, app.DeviceDeals{Deals: []app.DeviceDeal{{ID: "sent", At: 1, Game: &elsewhere}}}))
		borrowed := w.amongBots(other, "Other")
		w.playOut(borrowed, other)
		w.act(other, borrowed, table.Action{Leave: true})
		must(w.AddDevice(w.ctx, other, app.DeviceRequest{PrivateLink: must(w.MakeLink(w.ctx, anna, app.Empty{})), Merge: true}))

		id := w.amongBots(anna, "Anna")
		w.playOut(id, anna)
		w.want(w.board(anna).You, "<nil>")
		w.optIn(anna, "Anna")
		w.waitFor("one rated deal", func() bool { return w.board(anna).You.Deals > 0 })
		w.want([]int{w.board(anna).You.Deals, len(w.board(anna).Places)}, "[1 0]")

		w.next(anna, id)
		w.playOut(id, anna)
		w.next(anna, id)
		w.act(anna, id, table.Action{Leave: true})
		w.waitFor("the forfeit", func() bool { return w.board(anna).You.Forfeits > 0 })
		var own []progress.Grades
		var left float64
		for _, d := range w.data(anna).Deals {
			switch {
			case d.Round != id:
				w.want(d.Grades, "<nil>")
			case d.Assisted:
				left = max(d.Grades.Lost(), progress.StandardPrice)
			default:
				own = append(own, *d.Grades)
			}
		}
		want := app.Standing{Name: "Anna", Deals: 2, Lost: progress.Rate(own).Lost, Forfeits: 1, Penalty: math.Round(100*(left/3)) / 100}
		w.want(w.board(app.Caller{}).Places, fmt.Sprint([]app.LeaderboardPlace{{Standing: want, Place: 1}}))

		w.want(must(w.LeaveLeaderboard(w.ctx, anna, app.Empty{})).Places, "[]")
		w.optIn(anna, "Anna")
		w.waitFor("the same standing", func() bool { return w.board(anna).You.Standing == want })
		must(w.DeletePlayer(w.ctx, anna, app.Empty{}))
		w.want([]any{w.board(app.Caller{}).Places, w.stores("public-seat"), w.stores(`"Anna"`)}, "[[] false false]")

		w.optIn(w.browser(), "Idle")
		w.ahead.Add(int64(400 * 24 * time.Hour))
		must(w.DropIdle(w.ctx))
		w.want(w.stores("Idle"), false)
	})
}
