package app_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/tournament"
)

// cup is a tournament with its organiser. Under its rules a Rufspiel is worth 1 and a Solo 2.
type cup struct {
	*world
	organiser app.Caller
	id        app.TournamentRequest
}

func (w *world) cup(c app.Caller, entrants int, form tournament.SettingsForm) cup {
	r := app.OpenTournamentRequest{SettingsForm: form}
	if r.Name = new("Spring cup"); r.Rules == nil {
		r.Rules = new(must(game.Preset("tournament")))
	}
	for i := range entrants {
		r.Players = append(r.Players, fmt.Sprint("Entrant ", i+1))
	}
	opened := must(w.OpenTournament(w.ctx, c, r))
	return cup{w, app.Caller{Token: opened.Token}, app.TournamentRequest{Tournament: opened.Tournament}}
}

func (c cup) write() app.TournamentWrite { return app.TournamentWrite{TournamentRequest: c.id} }

func (c cup) tryDraw(id string, again bool) (tournament.RoundView, error) {
	r := app.DrawRequest{TournamentWrite: c.write(), Again: again}
	r.ID = id
	return c.DrawRound(c.ctx, c.organiser, r)
}

func (c cup) draw() []tournament.TableView { return must(c.tryDraw("", false)).Tables }

func (c cup) public() *tournament.View { return must(c.ViewTournament(c.ctx, app.Caller{}, c.id)).View }

func (c cup) standing(number int) tournament.Standing {
	ranking := c.public().Ranking
	return ranking[slices.IndexFunc(ranking, func(s tournament.Standing) bool { return s.Number == number })]
}

func keeperOf(table tournament.TableView) app.Caller { return app.Caller{Token: table.Token} }

func (c cup) tryRow(table tournament.TableView, e ledger.Entry) (*ledger.Sheet, error) {
	return c.SaveRow(c.ctx, keeperOf(table), app.RowRequest{Write: app.Write{SheetRequest: sheetOf(table.Sheet)}, RowForm: app.RowForm{Entry: e}})
}

// solos lets the first who does not sit out win so many.
func (c cup) solos(table tournament.TableView, deals int) (sheet *ledger.Sheet) {
	sheet = c.sheet(app.Caller{}, table.Sheet)
	for range deals {
		soloist := slices.IndexFunc(sheet.Next.Players, func(name string) bool { return !slices.Contains(sheet.Next.Out, name) })
		sheet = must(c.tryRow(table, ledger.Entry{Kind: "solo", Declarers: sheet.Next.Players[soloist : soloist+1], Won: true}))
	}
	return sheet
}

func (c cup) tableWrite(round, table int) app.TournamentTableWrite {
	return app.TournamentTableWrite{TournamentWrite: c.write(), Round: round, Table: table}
}

func (c cup) typeTotals(round, table int, totals tournament.Totals) string {
	return codeOf(c.TypeTotals(c.ctx, c.organiser, app.TotalsRequest{TournamentTableWrite: c.tableWrite(round, table), Totals: totals}))
}

func points(all ...int) tournament.Totals { return tournament.Totals{Points: all} }

func (c cup) entrant(number int) app.EntrantWrite {
	return app.EntrantWrite{TournamentWrite: c.write(), Entrant: number}
}

func (c cup) amend(number int, a tournament.Amendment) {
	must(c.ChangeEntrant(c.ctx, c.organiser, app.EntrantRequest{EntrantWrite: c.entrant(number), Amendment: a}))
}

func TestFortyTwoEntrantsPlayTwoRounds(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		c, expected := w.cup(app.Caller{}, 42, tournament.SettingsForm{Deals: new(2)}), map[string]int{}
		for range 2 {
			tables := c.draw()
			w.want(len(tables), 10)
			for _, table := range tables {
				w.want(codeOf(c.tryDraw("", false)), "round_unfinished")
				// Of five, the first sits out the first deal. The fourth and the fifth have had their two before the third deal.
				won := map[int][]int{4: {12, -4, -4, -4}, 5: {12, 4, -4, -4, -4}}[len(table.Players)]
				w.want(table.Due, len(table.Players)-2)
				w.want(c.solos(table, table.Due).Tournament.Points, won)
				for i, name := range table.Players {
					expected[name] += won[i]
				}
			}
		}
		w.want(codeOf(c.tryDraw("", false)), "last_round")
		// Another process has only the database.
		c.world = w.start(0)
		view := c.public()
		w.want([]any{view.Final, len(view.Ranking), view.Drawn[1].Repeats}, "[true 42 []]")
		for i, s := range view.Ranking {
			if s.Points != expected[s.Name] || i > 0 && s.Points > view.Ranking[i-1].Points {
				t.Errorf("line %d is %+v, and he has won %d", i, s, expected[s.Name])
			}
		}
	})
}

func TestARoundIsDrawnOnce(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		c := w.cup(app.Caller{}, 8, tournament.SettingsForm{Deals: new(1)})
		other := cup{w.start(0), c.organiser, c.id}
		var drawn [4]tournament.RoundView
		var all sync.WaitGroup
		for i := range drawn {
			all.Go(func() { drawn[i] = must([]cup{c, other}[i%2].tryDraw("once", false)) })
		}
		all.Wait()
		w.want(drawn[1:], []tournament.RoundView{drawn[0], drawn[0], drawn[0]})

		again := must(c.tryDraw("", true))
		w.want(again.Number, 1)
		w.want(codeOf(c.tryRow(drawn[0].Tables[0], ledger.Entry{})), "no_sheet")
		other.solos(again.Tables[0], 1)
		w.want(codeOf(c.tryDraw("", true)), "round_begun")
		other.solos(again.Tables[1], 1)
		w.want(must(c.tryDraw("once", false)).Number, 1)
		w.want(len(must(c.tryDraw("", false)).Repeats), 4)
		w.want(codeOf(c.DrawRound(w.ctx, keeperOf(again.Tables[0]), app.DrawRequest{TournamentWrite: c.write()})), "wrong_token")
		w.want(codeOf(c.ViewDesk(w.ctx, app.Caller{}, c.id)), "no_token")

		shown := string(must(json.Marshal(c.public())))
		for _, secret := range []string{again.Tables[0].Sheet, again.Tables[0].Token, c.organiser.Token} {
			w.want(strings.Contains(shown, secret), false)
		}
		w.want(w.stores(again.Tables[0].Token) || w.stores(c.organiser.Token), false)
	})
}

func TestAKeeperCannotChangeTheTournament(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		rules := must(game.Preset("tournament")).Options()
		rules.AllPass = game.AllPassStock
		c := w.cup(app.Caller{}, 4, tournament.SettingsForm{Deals: new(3), Rules: new(must(game.NewRules(rules)))})
		table := c.draw()[0]
		keeper, write, p := keeperOf(table), app.Write{SheetRequest: sheetOf(table.Sheet)}, table.Players
		for _, form := range []ledger.SeatingForm{{Players: four}, {Rules: new(must(game.Preset("classic")))}, {NewEvening: true}} {
			w.want(codeOf(w.ChangeSeating(w.ctx, keeper, app.SeatingRequest{Write: write, SeatingForm: form})), "tournament_sheet")
		}
		w.want(codeOf(w.DeleteRound(w.ctx, keeper, write.RoundRequest)), "tournament_sheet")
		w.want(codeOf(w.OpenTable(w.ctx, keeper, app.OpenTableRequest{Sheet: table.Sheet})), "tournament_sheet")
		w.want(codeOf(c.tryRow(table, ledger.Entry{Kind: "bock"})), "tournament_sheet")
		must(w.ChangeSeating(w.ctx, keeper, app.SeatingRequest{Write: write, SeatingForm: ledger.SeatingForm{Players: p, Dealer: p[2]}}))

		must(c.tryRow(table, ledger.Entry{Kind: "pass"}))
		must(c.tryRow(table, ledger.Entry{Amounts: map[string]int{p[2]: 7, p[3]: -7}}))
		w.ahead.Add(int64(7 * 24 * time.Hour))
		must(c.tryRow(table, ledger.Entry{Kind: "rufspiel", Declarers: p[:2], Won: true}))
		must(w.Rename(w.ctx, keeper, app.RenameRequest{Write: write, NewName: ledger.NewName{From: p[0], To: "Sepp"}}))
		result := c.public().Drawn[0].Tables[0]
		w.want([]any{result.Players[0] == p[0], result.Stage, result.Played, result.Points}, "[true playing 2 [2 2 5 -9]]")
		// The second is one too many.
		w.want(c.solos(table, 2).Tournament.Points, "[8 0 3 -11]")
	})
}

func TestOnlyWinnersWriteUnderPlus(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		c := w.cup(app.Caller{}, 4, tournament.SettingsForm{Deals: new(3), Scoring: tournament.Plus})
		table := c.draw()[0]
		must(c.tryRow(table, ledger.Entry{Kind: "solo", Declarers: table.Players[:1], Won: true, Schneider: true}))
		must(c.tryRow(table, ledger.Entry{Kind: "solo", Declarers: table.Players[1:2]}))
		must(c.tryRow(table, ledger.Entry{Kind: "rufspiel", Declarers: table.Players[1:3], Won: true}))
		w.want(c.public().Drawn[0].Tables[0].Points, "[5 1 3 2]")
	})
}

func TestPaperAndPhoneAreNeverMergedInSilence(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		c := w.cup(app.Caller{}, 4, tournament.SettingsForm{Deals: new(4)})
		table := c.draw()[0]
		stage := func() []any { r := c.public().Drawn[0].Tables[0]; return []any{r.Stage, r.Points} }
		c.solos(table, 1)
		w.want(c.typeTotals(1, 1, points(4, 4, -4, -4)), "totals_disagree")
		w.want(c.typeTotals(1, 1, tournament.Totals{Points: []int{4, 4, -4, -4}, Overrules: []int{6, -2, -2, -2}}), "accepted")
		w.want(stage(), "[finished [4 4 -4 -4]]")
		w.want(w.sheet(keeperOf(table), table.Sheet).Tournament.Typed, "[4 4 -4 -4]")
		c.solos(table, 1)
		w.want(stage(), "[disputed [4 4 -4 -4]]")
		w.want(codeOf(c.tryDraw("", false)), "round_unfinished")
		must(c.DeleteTotals(w.ctx, c.organiser, c.tableWrite(1, 1)))
		w.want(stage(), "[playing [12 -4 -4 -4]]")
		w.want(w.sheet(keeperOf(table), table.Sheet).Tournament.Typed, "[]")
		w.want(c.typeTotals(1, 1, tournament.Totals{Points: []int{12, -4, -4, -4}, Played: new(2)}), "accepted")
		c.draw()

		seen := c.public().Seq
		late := app.TotalsRequest{TournamentTableWrite: c.tableWrite(2, 1), Totals: points(1, 1, -1, -1)}
		late.Seq, late.ID = &seen, "first"
		w.want(codeOf(c.TypeTotals(w.ctx, c.organiser, late)), "accepted")
		w.want(codeOf(c.TypeTotals(w.ctx, c.organiser, late)), "accepted")
		late.Points = []int{0, 0, 0, 0}
		w.want(codeOf(c.TypeTotals(w.ctx, c.organiser, late)), "id_reused")
		late.ID = "second"
		w.want(codeOf(c.TypeTotals(w.ctx, c.organiser, late)), "stale")

		// A correction after the next draw counts, and one of another table is not stale.
		before := c.standing(table.Entrants[3]).Points
		late.Round, late.Totals = 1, tournament.Totals{Points: []int{12, -4, -6, -2}, Overrules: []int{12, -4, -4, -4}}
		w.want(codeOf(c.TypeTotals(w.ctx, c.organiser, late)), "accepted")
		w.want(c.standing(table.Entrants[3]).Points, before+2)
	})
}

func TestPeopleComeAndGo(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		c := w.cup(app.Caller{}, 8, tournament.SettingsForm{Deals: new(4)})
		tables := c.draw()
		first, second := tables[0], tables[1]
		c.solos(first, 2)
		latecomer := app.EntrantsRequest{TournamentWrite: c.write(), Field: app.Field{Players: []string{"entrant 1"}}, Table: 1}
		w.want(codeOf(c.AddEntrants(w.ctx, c.organiser, latecomer)), "table_begun")
		latecomer.Table = 2
		must(c.AddEntrants(w.ctx, c.organiser, latecomer))
		sheet := c.solos(second, 1)
		w.want([]any{sheet.Next.Players[4], sheet.Tournament.Due}, "[entrant 1 (9) 5]")
		c.amend(9, tournament.Amendment{Out: new(true)})
		sheet = c.solos(second, 4)
		w.want([]any{len(sheet.Next.Players), sheet.Tournament.Due, sheet.Tournament.Points}, "[4 5 [24 0 -8 -8 -2]]")

		must(c.Substitute(w.ctx, c.organiser, app.SubstituteRequest{EntrantWrite: c.entrant(first.Entrants[0]), Name: "Resi"}))
		// The keeper's undo takes his own row back, and not the substitute.
		must(w.Undo(w.ctx, keeperOf(first), app.Write{SheetRequest: sheetOf(first.Sheet), Seq: new(w.sheet(app.Caller{}, first.Sheet).Seq)}))
		w.want(c.solos(first, 3).Totals["Resi"], 24)
		must(c.Substitute(w.ctx, c.organiser, app.SubstituteRequest{EntrantWrite: c.entrant(first.Entrants[0]), Name: "=Vroni"}))
		w.want(c.public().Drawn[0].Tables[0].Players[0], "Resi")
		c.amend(second.Entrants[0], tournament.Amendment{Name: new("Wastl")})
		w.want(w.sheet(app.Caller{}, second.Sheet).Names[0], "Wastl")
		w.want([]int{c.standing(first.Entrants[0]).Place, c.standing(second.Entrants[0]).Place, c.standing(9).Place}, "[1 1 9]")

		penalty := app.PenaltyRequest{TournamentWrite: c.write(), PenaltyForm: tournament.PenaltyForm{Entrant: first.Entrants[0], Points: 5}}
		w.want(codeOf(c.Penalise(w.ctx, c.organiser, penalty)), "no_reason")
		penalty.Reason, penalty.ID = "Revoke", "p"
		must(c.Penalise(w.ctx, c.organiser, penalty))
		desk := must(c.Penalise(w.ctx, c.organiser, penalty))
		file := must(c.ExportTournament(w.ctx, app.Caller{}, app.RankingCSVRequest{TournamentRequest: c.id}))
		w.want(strings.Split(string(file.Content), "\r\n")[2], fmt.Sprintf("2;%d;'=Vroni;;24;-5;19;substitute for %s / substitute for Resi", first.Entrants[0], first.Players[0]))
		must(c.LiftPenalty(w.ctx, c.organiser, app.LiftRequest{TournamentWrite: c.write(), Penalty: desk.Penalties[0].Number}))
		w.want(c.standing(first.Entrants[0]).Points, 24)
		w.want(len(c.draw()[1].Players), 4)
	})
}

func TestAnOrganisersDataIsHis(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		laptop, phone, deputy := w.browser(), w.browser(), w.browser()
		c := w.cup(phone, 4, tournament.SettingsForm{})
		table := c.draw()[0]
		must(w.AddDevice(w.ctx, phone, app.DeviceRequest{PrivateLink: must(w.MakeLink(w.ctx, laptop, app.Empty{})), Merge: true}))
		player := must(w.ViewPlayer(w.ctx, laptop, app.Empty{}))
		w.want([]any{len(player.Rounds), player.Tournaments[0].Name, player.Tournaments[0].Drawn}, "[0 Spring cup 1]")
		w.want(len(w.data(laptop).Tournaments[0].Desk.(*tournament.View).Entrants), 4)

		// The papers that were printed first stay good beside those from another device.
		printed := must(w.GiveTablePens(w.ctx, laptop, app.TournamentRoundRequest{TournamentRequest: c.id, Round: 1})).Tables[0]
		c.solos(printed, 1)
		w.want(c.solos(table, 1).Tournament.Played, 2)

		deputy.Token = must(w.Organise(w.ctx, laptop, c.id)).Token
		must(w.Organise(w.ctx, deputy, c.id))
		id := must(w.Store.Player(w.ctx, fmt.Sprintf("%x", sha256.Sum256([]byte(laptop.Device))))).ID
		must(w.DeletePlayer(w.ctx, laptop, app.Empty{}))
		w.want([]any{w.stores(id), len(c.public().Ranking)}, "[false 4]")
		must(w.DeletePlayer(w.ctx, deputy, app.Empty{}))
		w.want([]any{w.stores("Entrant"), w.stores(c.id.Tournament), codeOf(w.ViewTournament(w.ctx, app.Caller{}, c.id))}, "[false false no_tournament]")
	})
}

func TestATournamentIsRetainedAsAWhole(t *testing.T) {
	onEachStore(t, func(_ *testing.T, w *world) {
		const day = 24 * time.Hour
		w = w.start(10 * day)
		c := w.cup(app.Caller{}, 8, tournament.SettingsForm{})
		tables := c.draw()
		w.ahead.Add(int64(8 * day))
		c.solos(tables[0], 1)
		w.ahead.Add(int64(8 * day))
		w.want(must(w.DropIdle(w.ctx)).Rounds, "[]")
		w.want(w.sheet(app.Caller{}, tables[1].Sheet).Tournament.Table, 2)
		w.ahead.Add(int64(8 * day))
		must(w.DropIdle(w.ctx))
		w.want(w.stores("Entrant") || w.stores(c.id.Tournament), false)
	})
}
