package app_test

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/coach/progress"
	"schafkopf/internal/round/table"
	"schafkopf/internal/store"
)

// beginnersGames are played to their end with the short deck, which is quick to grade.
func beginnersGames(n int) (games []app.ClaimedGame) {
	var rules game.Rules
	if err := rules.UnmarshalJSON([]byte(`{"deck":24}`)); err != nil {
		panic(err)
	}
	for rng := rand.New(rand.NewPCG(1, 1)); len(games) < n; {
		g := game.Shuffle(rules, rng)
		for !g.Phase().Ended() {
			_ = g.Apply(must(bot.Bot{Level: bot.Beginner}.Move(context.Background(), new(g.View(g.Turn())))))
		}
		if g.Phase() == game.PhaseOver {
			games = append(games, app.ClaimedGame{Game: g.Record(), Seat: len(games) % 4})
		}
	}
	return games
}

func (w *world) add(c app.Caller, games ...app.ClaimedGame) app.AddedGames {
	return must(w.AddGames(w.ctx, c, app.AddGamesRequest{Games: games}))
}

func (w *world) games(c app.Caller, r app.GamesRequest) (all []app.OwnDeal) {
	for {
		page := must(w.ListGames(w.ctx, c, r))
		if all, r.Before = append(all, page.Games...), page.Next; page.Next == "" {
			return all
		}
	}
}

func (w *world) gradeAll(c app.Caller) {
	for left := 1; left > 0; {
		left = must(w.GradeGames(w.ctx, c, app.Empty{})).Ungraded
	}
}

func (w *world) report(c app.Caller) progress.Report {
	return must(w.ViewProgress(w.ctx, c, app.Empty{}))
}

func TestGamesArePagedAndFiltered(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		anna := w.browser()
		for some := range slices.Chunk(beginnersGames(70), 25) {
			w.add(anna, some...)
		}
		all, ids, roles, kinds := w.games(anna, app.GamesRequest{}), map[string]bool{}, map[progress.Skill]int{}, map[game.Kind]int{}
		for _, deal := range all {
			ids[deal.ID] = true
			roles[deal.Role]++
			kinds[deal.Game.Contract.Kind]++
		}
		w.want([]int{len(all), len(ids), len(roles), len(must(w.ListGames(w.ctx, anna, app.GamesRequest{})).Games)}, []int{70, 70, 3, 30})
		for role, n := range roles {
			w.want(len(w.games(anna, app.GamesRequest{Role: role})), n)
		}
		for kind, n := range kinds {
			w.want(len(w.games(anna, app.GamesRequest{Kind: kind})), n)
		}
		w.want(len(w.games(w.browser(), app.GamesRequest{})), 0)
		w.want(codeOf(w.ListGames(w.ctx, anna, app.GamesRequest{PageRequest: app.PageRequest{Before: "yesterday"}})), "bad_before")
		w.want(codeOf(w.ListGames(w.ctx, anna, app.GamesRequest{Kind: "so\x00lo"})), "bad_filter")
	})
}

func TestImportedGamesCountOnceAndKeepTheirGrades(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		anna, games := w.browser(), beginnersGames(6)
		w.want(w.add(anna, append(games, games[0])...), app.AddedGames{Added: 6, Known: 1})
		w.want(w.report(anna).Rating.Deals, 0)
		w.gradeAll(anna)
		w.want(w.add(anna, games...), app.AddedGames{Known: 6})

		later := w.start(0)
		mistaken := slices.DeleteFunc(later.data(anna).Deals, func(d app.OwnDeal) bool { return len(d.Grades.Mistakes) == 0 })
		w.want([]any{later.report(anna).Rating.Deals, len(mistaken) > 0 && len(mistaken) < 6}, []any{6, true})
		w.want(len(later.games(anna, app.GamesRequest{Mistakes: 1})), len(mistaken))

		games[0].Seat++
		w.want(w.add(anna, games[0]), app.AddedGames{Reseated: 1})
		w.want(w.report(anna).Rating.Deals, 5)
		removal := app.GameRequest{Game: mistaken[0].ID}
		w.want(codeOf(w.RemoveGame(w.ctx, w.browser(), removal)), "no_game")
		must(w.RemoveGame(w.ctx, anna, removal))
		must(w.RemoveGame(w.ctx, anna, removal))
		w.want(len(w.data(anna).Deals), 5)
		w.want(w.add(anna, games...), app.AddedGames{Added: 1, Known: 5})

		must(w.DeletePlayer(w.ctx, anna, app.Empty{}))
		w.want(w.stores("hands"), false)
	})
}

// playDeal plays on until a deal has a result, with a hint for its first decision if asked.
func (w *world) playDeal(c app.Caller, id string, hinted bool) {
	for {
		v := w.view(c, id)
		move, s := game.Move{}, v.State
		switch {
		case s.Result != nil:
			w.act(c, id, table.Action{Seq: &v.Seq, Next: true})
			return
		case len(s.Calls) > 0:
			move.Call = s.Calls[0]
		case len(s.Contracts) > 0:
			move.Contract = &s.Contracts[0]
		case len(s.Cards) > 0:
			move.Card = &s.Cards[0]
		default:
			time.Sleep(time.Millisecond)
			continue
		}
		if hinted {
			must(w.HintAtTable(w.ctx, c, at(id)))
			hinted = false
		}
		w.act(c, id, table.Action{Seq: &v.Seq, Move: move})
	}
}

func TestAHintedDealIsGradedButNotRated(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		anna := w.browser()
		id := w.open(anna, "Anna", 3).Table
		w.playDeal(anna, id, true)
		w.playDeal(anna, id, false)
		w.want(must(w.ViewSitting(w.ctx, anna, app.SittingRequest{})).Ungraded, 2)
		w.gradeAll(anna)
		deals := w.games(anna, app.GamesRequest{})
		w.want([]any{deals[0].Assisted, deals[1].Assisted, w.report(anna).Rating.Deals}, []any{false, true, 1})
		w.want(codeOf(w.RemoveGame(w.ctx, anna, app.GameRequest{Game: deals[0].ID})), "not_imported")
		w.want(w.add(anna, app.ClaimedGame{Game: deals[1].Game, Seat: deals[1].Seat}), app.AddedGames{Known: 1})

		var costs, dearest []float64
		for _, mistake := range slices.Concat(deals[0].Grades.Mistakes, deals[1].Grades.Mistakes) {
			costs = append(costs, -mistake.Cost)
		}
		for _, dear := range must(w.ViewSitting(w.ctx, anna, app.SittingRequest{Round: id, Evening: 1})).Dearest {
			dearest = append(dearest, -dear.Mistake.Cost)
		}
		slices.Sort(costs)
		w.want(dearest, costs[:min(len(costs), 3)])
		w.want(must(w.ViewSitting(w.ctx, anna, app.SittingRequest{Round: id, Evening: 2})).Deals, 0)
	})
}

func TestNothingIsGradedForAPlayerWhoHasLeft(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		anna := w.browser()
		w.add(anna, beginnersGames(1)...)
		left, leave := context.WithCancel(w.ctx)
		leave()
		_, err := w.GradeGames(left, anna, app.Empty{})
		w.want([]any{err != nil, must(w.ListGames(w.ctx, anna, app.GamesRequest{})).Ungraded}, []any{true, 1})
	})
}

func TestDevicesAndTheServerComeToOneHistory(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		anna := w.browser()
		type device struct {
			*world
			owner app.Caller
		}
		newDevice := func() device {
			p := w.phone(anna, "")
			return device{p.world, p.browser()}
		}
		send := func(d device) app.Receipt {
			return must(w.AddDeals(w.ctx, anna, overWire(must(d.UnsentDeals(d.ctx, d.owner, app.Empty{})))))
		}
		sync := func(d device) (pages int) {
			for len(must(d.UnsentDeals(d.ctx, d.owner, app.Empty{})).Deals) > 0 {
				must(d.NoteReceipt(d.ctx, d.owner, send(d)))
			}
			for r, complete := (app.PageRequest{}), false; !complete; pages++ {
				page := overWire(must(w.ViewHistory(w.ctx, anna, r)))
				complete, r.Before = must(d.CopyHistory(d.ctx, d.owner, page)).Complete, page.Next
			}
			return pages
		}
		phone, tablet, games := newDevice(), newDevice(), beginnersGames(40)
		wantAll := func(n int) {
			w.t.Helper()
			list := func(w *world, c app.Caller) (all []string) {
				for _, deal := range w.games(c, app.GamesRequest{}) {
					all = append(all, fmt.Sprint(deal.Game.Hands, deal.Seat))
				}
				return slices.Sorted(slices.Values(all))
			}
			sync(phone)
			sync(tablet)
			sync(phone)
			w.want(len(list(w, anna)), n)
			w.want(list(phone.world, phone.owner), list(w, anna))
			w.want(list(tablet.world, tablet.owner), list(w, anna))
		}
		w.playDeal(anna, w.open(anna, "Anna", 3).Table, false)
		phone.playDeal(phone.owner, phone.open(phone.owner, "Anna", 3).Table, false)
		w.add(anna, games[:25]...)
		tablet.add(tablet.owner, games[20:]...)
		wantAll(42)
		w.want(sync(phone), 1)

		// A removal that crosses the receipt for its game is still sent.
		extra := beginnersGames(41)[40]
		phone.add(phone.owner, extra)
		receipt := send(phone)
		must(phone.RemoveGame(phone.ctx, phone.owner, app.GameRequest{Game: receipt.Kept[0]}))
		must(phone.NoteReceipt(phone.ctx, phone.owner, receipt))
		wantAll(42)

		for _, deal := range tablet.games(tablet.owner, app.GamesRequest{}) {
			if deal.Origin == app.Imported {
				must(tablet.RemoveGame(tablet.ctx, tablet.owner, app.GameRequest{Game: deal.ID}))
			}
		}
		wantAll(2)
	})
}

func TestAGameThatCannotBeGradedHoldsUpNoOther(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		anna := w.browser()
		w.add(anna, beginnersGames(2)...)
		must(w.sql().Exec(`UPDATE deals SET game = '{"hands":[null,null,null,null]}' WHERE seat = 1`))
		w.gradeAll(anna)
		w.want([]any{w.report(anna).Rating.Deals, w.logged.has("cannot be graded")}, []any{1, true})
	})
}

func BenchmarkLongHistory(b *testing.B) {
	db := must(store.Open(b.Context(), filepath.Join(b.TempDir(), "test.db"), slog.New(slog.DiscardHandler)))
	a, anna := app.New(app.Config{Store: db}), app.Caller{Device: app.NewSecret()}
	b.Cleanup(func() { a.Close(); _ = db.Close() })
	must(a.Enrol(b.Context(), anna, app.EnrolRequest{}))
	must(a.AddGames(b.Context(), anna, app.AddGamesRequest{Games: beginnersGames(1)}))
	must(a.GradeGames(b.Context(), anna, app.Empty{}))
	key := sha256.Sum256([]byte(anna.Device))
	deal, commit := must(db.Deals(b.Context(), app.DealQuery{Owner: must(db.Player(b.Context(), hex.EncodeToString(key[:]))).ID}))[0], &app.Commit{}
	for i := range 10_000 {
		deal.ID, deal.At = app.NewSecret(), int64(i+1)
		commit.Deals = append(commit.Deals, deal)
	}
	if err := db.Commit(commit); err != nil {
		b.Fatal(err)
	}
	for name, ask := range map[string]func(){
		"page":     func() { must(a.ListGames(b.Context(), anna, app.GamesRequest{})) },
		"no match": func() { must(a.ListGames(b.Context(), anna, app.GamesRequest{Kind: game.Sie})) },
		"progress": func() { must(a.ViewProgress(b.Context(), anna, app.Empty{})) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ask()
			}
		})
	}
}
