package app_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/round/table"
	"schafkopf/internal/round/tournament"
)

// onlineCup is an online tournament with its organiser.
type onlineCup struct {
	*world
	app.TournamentRequest
	organiser app.Caller
}

func (w *world) openOnline(rounds, deals int, form tournament.OnlineForm, listed ...string) *onlineCup {
	form.Pace, form.Pause, form.Clock = new(0), new(0), 600
	settings := tournament.SettingsForm{Rules: new(must(game.Preset("classic"))), Rounds: &rounds, Deals: &deals, Online: &form}
	opened := must(w.OpenTournament(w.ctx, app.Caller{}, app.OpenTournamentRequest{SettingsForm: settings, Field: app.Field{Players: listed}}))
	return &onlineCup{w, app.TournamentRequest{Tournament: opened.Tournament}, app.Caller{Token: opened.Token}}
}

func (c *onlineCup) write() app.TournamentWrite {
	return app.TournamentWrite{TournamentRequest: c.TournamentRequest}
}

func (c *onlineCup) enter(who app.Caller, name string) (app.Entered, error) {
	return c.EnterTournament(c.ctx, who, app.EntryRequest{TournamentRequest: c.TournamentRequest, Name: name})
}

func (c *onlineCup) entrants(names ...string) (people []app.Caller) {
	for _, name := range names {
		people = append(people, c.browser())
		must(c.enter(people[len(people)-1], name))
	}
	return people
}

func (c *onlineCup) draw() (tournament.RoundView, error) {
	return c.DrawRound(c.ctx, c.organiser, app.DrawRequest{TournamentWrite: c.write()})
}

func (c *onlineCup) desk() *tournament.View {
	return must(c.ViewDesk(c.ctx, c.organiser, c.TournamentRequest))
}

func (c *onlineCup) tableOf(who app.Caller) string {
	return must(c.ViewEntry(c.ctx, who, c.TournamentRequest)).Table
}

// playUntil makes legal moves at whatever tables the people have. Each picks his cards in another way.
func (c *onlineCup) playUntil(done func(*tournament.View) bool, people ...app.Caller) *tournament.View {
	for limit := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		if v := c.desk(); done(v) {
			return v
		} else if time.Now().After(limit) {
			c.t.Fatalf("the tournament does not go on: %+v", v.Drawn)
		}
		for i, who := range people {
			for id := c.tableOf(who); id != ""; {
				v := c.view(who, id)
				action := table.Action{Seq: &v.Seq}
				switch s := v.State; {
				case len(s.Calls) > 0:
					action.Call = s.Calls[0]
				case len(s.Contracts) > 0:
					action.Contract = &s.Contracts[0]
				case len(s.Cards) > 0:
					action.Card = &s.Cards[i%len(s.Cards)]
				case (s.Phase == "over" || s.Phase == "redeal") && !v.Evening.Ended && !v.Players[*v.Seat].Ready:
					action.Next = true
				default:
					id = ""
					continue
				}
				if code := codeOf(c.Act(c.ctx, who, app.ActionRequest{TableRequest: at(id), Action: action})); code != "accepted" && code != "stale" {
					c.t.Fatalf("%+v: %s", action, code)
				}
			}
		}
	}
}

func isFinal(v *tournament.View) bool { return v.Final }

// payouts replays a player's own record of his deals, and sums what they paid him at each table.
func (c *onlineCup) payouts(who app.Caller) map[string]int {
	sums := map[string]int{}
	for _, deal := range c.data(who).Deals {
		result, _ := new(must(game.Replay(deal.Game))).Result()
		sums[deal.Round] += result.Payout[deal.Seat]
	}
	return sums
}

func TestAnOnlineTournamentGoesOnThroughRestarts(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		c := w.openOnline(2, 2, tournament.OnlineForm{})
		names := []string{"Anna", "Ben", "Cem", "Dora", "Eva", "Finn"}
		people := c.entrants(names...)
		must(c.draw())
		w.want(codeOf(c.draw()), "round_unfinished")
		for _, stop := range []func(*tournament.View) bool{
			func(v *tournament.View) bool { return v.Drawn[0].Tables[0].Played > 0 },
			func(v *tournament.View) bool { return len(v.Drawn) > 1 },
		} {
			c.playUntil(stop, people...)
			// A shared database gets a further node instead, and all of them direct.
			if c.Cluster == nil {
				c.Close()
			}
			c.world = w.start(0)
		}
		v := c.playUntil(isFinal, people...)
		w.want(len(v.Drawn), 2)
		sum, bots := 0, 0
		for _, s := range v.Ranking {
			if sum += s.Points; s.Bot {
				bots++
				continue
			}
			paid := 0
			for _, payout := range c.payouts(people[slices.Index(names, s.Name)]) {
				paid += payout
			}
			w.want(fmt.Sprint(s.Name, s.Points), fmt.Sprint(s.Name, paid))
		}
		w.want([]int{sum, bots, len(v.Ranking)}, []int{0, 2, 8})
		w.want(c.logged.has("ERROR"), false)
	})
}

func TestTablesWithNobodyAtThemFinish(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		c := w.openOnline(1, 3, tournament.OnlineForm{}, "Anna", "Ben", "Cem", "Dora", "Eva")
		must(c.draw())
		c.Close()
		w.ahead.Store(int64(time.Minute))
		c.world = w.start(0)
		for _, at := range c.playUntil(isFinal).Drawn[0].Tables {
			w.want(at.Played, 3)
		}
	})
}

func TestDuplicateComparesThoseWhoHeldTheSameCards(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		const deals = 3
		c := w.openOnline(1, deals, tournament.OnlineForm{Duplicate: true, Apart: true})
		people := c.entrants("Anna", "Ben", "Cem")
		must(c.draw())
		v := c.playUntil(isFinal, people...)
		w.want(len(v.Ranking), 3)

		totals := make([]int, len(people))
		for i, who := range people {
			totals[i] = c.payouts(who)[c.tableOf(who)]
		}
		round := app.TournamentRoundRequest{TournamentRequest: c.TournamentRequest, Round: 1}
		for _, s := range v.Ranking {
			own := totals[s.Number-1]
			w.want(s.Points, int(math.Round(float64(own)-float64(totals[0]+totals[1]+totals[2]-own)/2)))
			lead := 0.0
			for n, deal := range must(c.CompareDeals(c.ctx, app.Caller{}, app.ComparisonRequest{TournamentRoundRequest: round, Entrant: s.Number})).Deals {
				lead += float64(deal.Own.Payout) - deal.Mean
				w.want(len(deal.Others), 2)
				for _, attempt := range append(deal.Others, deal.Own) {
					played := must(c.ViewDuplicateDeal(c.ctx, app.Caller{}, app.DuplicateDealRequest{TournamentRoundRequest: round, Table: attempt.Table, Deal: n + 1})).Game
					result, _ := new(must(game.Replay(played))).Result()
					w.want([]any{game.SetOf(played.Hands[deal.Seat]...), played.Names[deal.Seat], result.Payout[deal.Seat], attempt.Bot},
						[]any{game.SetOf(deal.Hand...), attempt.Name, attempt.Payout, false})
				}
			}
			w.want(int(math.Round(lead)), s.Points)
		}
		c.playUntil(func(*tournament.View) bool {
			return codeOf(c.ViewSheet(c.ctx, app.Caller{}, sheetOf(c.tableOf(people[0])))) == "accepted"
		})
	})
}

func TestFourFriendsAreSpreadOverTwoDuplicateTables(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		c := w.openOnline(3, 1, tournament.OnlineForm{Duplicate: true})
		people := c.entrants(four...)
		must(c.draw())
		w.want(must(w.ViewPlayer(w.ctx, people[0], app.Empty{})).Tournaments[0].Entrants, 4)
		partners := map[string]bool{}
		for _, r := range c.playUntil(isFinal, people...).Drawn {
			for _, at := range r.Tables {
				pair := slices.Sorted(slices.Values(at.Players[:2]))
				partners[strings.Join(pair, "+")] = slices.Contains(four, pair[0]) && slices.Contains(four, pair[1])
			}
		}
		w.want(partners, "map[Anna+Bendikt:true Anna+Cem:true Anna+Dora:true Bendikt+Cem:true Bendikt+Dora:true Cem+Dora:true]")
	})
}

func TestPeopleEnterOnceAndCanWithdraw(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		c := w.openOnline(2, 1, tournament.OnlineForm{}, "Anna", "Ben")
		anna, ben, cem := w.browser(), w.browser(), w.browser()
		withdraw := func(who app.Caller) { must(c.Withdraw(c.ctx, who, c.TournamentRequest)) }
		w.want(must(c.enter(anna, "ben")).Entrant.Number, 2)
		w.want(codeOf(c.enter(ben, "Ben")), "name_taken")
		w.want(codeOf(c.enter(anna, "Anna")), "entered_already")
		withdraw(anna)
		w.want(c.desk().Online.Free, []int{1, 2})
		w.want(must(c.enter(anna, "Anna")).Entrant.Number, 1)
		must(c.enter(cem, "Cem"))
		withdraw(cem)
		w.want(len(c.desk().Ranking), 2)
		w.want(must(c.enter(cem, "Cem")).Entrant, &tournament.Entrant{Number: 3, Name: "Cem"})

		again := app.EntryRequest{TournamentRequest: c.TournamentRequest, Repeatable: app.Repeatable{ID: app.NewSecret()}, Name: "Dora"}
		dora := must(c.EnterTournament(c.ctx, app.Caller{}, again))
		w.want(must(c.EnterTournament(c.ctx, app.Caller{}, again)).Token, dora.Token)

		id := must(c.draw()).Tables[0].Sheet
		w.want(c.view(app.Caller{Token: dora.Token}, id).You.Name, "Dora")
		w.want(must(c.enter(ben, "Ben")).Table, id)
		w.want(c.view(ben, id).You.Name, "Ben")

		at := app.TournamentTableWrite{TournamentWrite: c.write(), Round: 1, Table: 1}
		w.want(codeOf(c.TypeTotals(c.ctx, c.organiser, app.TotalsRequest{TournamentTableWrite: at, Totals: tournament.Totals{Points: []int{0, 0, 0, 0}}})), "online")
		w.want(codeOf(c.DrawRound(c.ctx, c.organiser, app.DrawRequest{TournamentWrite: c.write(), Again: true})), "online")
		w.want(codeOf(c.OpenSheet(c.ctx, anna, app.OpenSheetRequest{Table: id})), "tournament_table")
		w.want(must(c.GiveTablePens(c.ctx, c.organiser, app.TournamentRoundRequest{TournamentRequest: c.TournamentRequest, Round: 1})).Tables[0].Token, "")

		third := app.EntrantWrite{TournamentWrite: c.write(), Entrant: 3}
		must(c.ChangeEntrant(c.ctx, c.organiser, app.EntrantRequest{EntrantWrite: third, Amendment: tournament.Amendment{Name: new("Cemal"), Out: new(true)}}))
		w.want(c.view(cem, id).You.Name, "Cemal")
		w.want(codeOf(c.enter(cem, "Cemal")), "dropped_out")
		withdraw(ben)
		next := c.playUntil(func(v *tournament.View) bool { return len(v.Drawn) == 2 }, anna, ben, cem, app.Caller{Token: dora.Token}).Drawn[1]
		w.want(slices.Sorted(slices.Values(next.Tables[0].Players)), []string{"Anna", "Dora", "Resi", "Sepp"})
		w.want(codeOf(c.enter(w.browser(), "Eva")), "last_round")
	})
}

func TestDuplicateRefusesWhatWouldMakeDealsUnequal(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		options := game.Rules{}.Options()
		options.AllPass = game.AllPassStock
		for code, form := range map[string]tournament.SettingsForm{
			"duplicate_stock": {Rules: new(must(game.NewRules(options)))}, "bad_scoring": {Scoring: tournament.Plus}, "bad_deals": {Deals: new(65)},
		} {
			form.Online = &tournament.OnlineForm{Duplicate: true}
			w.want(codeOf(w.OpenTournament(w.ctx, app.Caller{}, app.OpenTournamentRequest{SettingsForm: form})), code)
		}
	})
}

func TestAnEntrantWhoDeletesHisDataLeavesOnlyHisPoints(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		c := w.openOnline(2, 1, tournament.OnlineForm{Duplicate: true})
		people := c.entrants("Anna", "Bendikt")
		must(c.draw())
		other := *c
		if c.Cluster != nil {
			other.world = w.start(0)
		}
		other.desk()
		w.want(must(w.ViewPlayer(w.ctx, people[1], app.Empty{})).Tournaments[0].Entrant, true)
		w.want(len(w.data(people[1]).Tournaments), 1)
		must(w.DeletePlayer(w.ctx, people[1], app.Empty{}))
		v := other.playUntil(isFinal, people[0])
		last := v.Ranking[len(v.Ranking)-1]
		w.want([]any{last.Name, last.Out, w.stores("Bendikt"), w.stores("Anna")}, []any{"Anonym (2)", true, false, true})
	})
}
