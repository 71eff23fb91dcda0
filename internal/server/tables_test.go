package server_test

import (
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/app"
	"schafkopf/record"
)

// Seat 1 holds GA with one more Gras, and no Eichel.
var callingHands = []string{
	"EO GO HU HA HZ G9 E7 EA", "GA G7 HO SU H9 S9 S8 S7", "SO EU HK GZ GK EZ EK SA", "GU H8 H7 G8 E9 E8 SZ SK",
}

func callGras(people []seat) {
	for i, call := range []string{"rufspiel", "pass", "pass", "pass"} {
		people[i].act(obj{"call": call})
	}
	people[0].act(obj{"contract": obj{"kind": "rufspiel", "suit": "G", "declarer": 0}})
}

func TestWholeDealsAgainstBots(t *testing.T) {
	for _, preset := range game.Presets() {
		t.Run(preset, func(t *testing.T) {
			anna := startSite(t, app.Config{}).open(obj{"rules": preset, "name": "Anna", "bots": 3, "level": "club", "pace": 0})
			updates, total := anna.connect(), 0
			for deal := 1; deal <= 5; deal++ {
				v := anna.playOut(updates)
				if v.State.Result != nil {
					total += v.State.Result.Payout[*v.Seat]
					if _, err := game.Replay(v.Game); err != nil || slices.ContainsFunc(v.Game.Hands[:], func(h []game.Card) bool { return h == nil }) {
						t.Errorf("the finished game is not whole: %v, %v", v.Game, err)
					}
					if read, err := record.Parse(v.Record); err != nil || !reflect.DeepEqual(read, v.Game) {
						t.Errorf("the text does not give the game back (%v):\n%s", err, v.Record)
					}
				}
				if me := v.Players[*v.Seat]; v.Deal != deal || *v.Seat != (9-deal)%4 || me.Name != "Anna" || me.Chair != 0 || me.Total != total {
					t.Fatalf("deal %d: seat %d, %+v, want total %d", v.Deal, *v.Seat, me, total)
				}
				anna.act(obj{"next": true})
			}
		})
	}
}

func TestTheTextOfAHochzeitGivesItsGameBack(t *testing.T) {
	people := startSite(t, app.Config{Deal: dealing(t,
		"GU G9 S9 E7 S7 SZ GZ S8", "E9 EZ HZ HU HO GO GK SO", "HK G7 EU SA EO E8 GA H7", "EA SK H9 SU G8 H8 HA EK",
	)}).fourPeople(obj{"preset": "hausrunde", "knocking": false, "kontra": false})
	for i, call := range []string{"hochzeit", "pass", "pass", "pass"} {
		people[i].act(obj{"call": call})
	}
	v := people[0].view()
	for i := 0; !v.ended(); i++ {
		if v = people[i%4].view(); v.choice() != nil {
			v = people[i%4].act(v.choice())
		}
	}
	if read, err := record.Parse(v.Record); err != nil || v.Game.Contract.Given.String() != "GU" || !reflect.DeepEqual(read, v.Game) {
		t.Errorf("the game is %+v, and its text (%v):\n%s", v.Game.Contract, err, v.Record)
	}
}

func TestOnlyTheOwnHandAndOptionsAreShown(t *testing.T) {
	people := startSite(t, app.Config{Deal: dealing(t, callingHands...)}).fourPeople("basic")
	callGras(people)
	for i, p := range people {
		v := p.view()
		for other, hand := range v.Game.Hands {
			if (hand != nil) != (other == i) {
				t.Errorf("seat %d sees hand %d as %v", i, other, hand)
			}
		}
		if (v.choice() != nil) != (i == 0) {
			t.Errorf("seat %d is offered %v", i, v.choice())
		}
		if _, text := p.request("GET", p.path(), p.Token, nil); strings.Contains(text, "partner") || strings.Contains(text, `"key"`) {
			t.Errorf("seat %d is told too much: %s", i, text)
		}
	}
}

func TestCalledSauRestrictionsAnswer422(t *testing.T) {
	for _, c := range []struct{ before, card, code string }{
		{"G9", "G7", "sau_must_be_played"},
		{"E7", "GA", "sau_not_discarded"},
		{"E7 H9 EK E8", "G7", "run_away"},
		{"EO", "S7", "follow_trump"},
	} {
		people := startSite(t, app.Config{Deal: dealing(t, callingHands...)}).fourPeople("basic")
		callGras(people)
		for i, card := range strings.Fields(c.before) {
			people[i].act(obj{"card": card})
		}
		people[1].refusedAction(422, c.code, obj{"card": c.card})
		if got := people[1].view().Display.Refusals[c.card]; got != c.code {
			t.Errorf("%s is shown as %q, want %s", c.card, got, c.code)
		}
	}
}

func TestDoubleTapOfATrickWinnerPlaysOneCard(t *testing.T) {
	people := startSite(t, app.Config{Deal: dealing(t, callingHands...)}).fourPeople("basic")
	callGras(people)
	for i, card := range []string{"HA", "H9", "HK"} {
		people[i].act(obj{"card": card})
	}
	dora, seq := people[3], people[3].view().Seq
	statuses := make([]int, 2)
	var taps sync.WaitGroup
	for i := range statuses {
		taps.Go(func() {
			statuses[i], _ = dora.request("POST", dora.path()+"/actions", dora.Token, obj{"seq": seq, "card": "GU"})
		})
	}
	taps.Wait()
	dora.refusedAction(409, "stale", obj{"seq": seq, "card": "H8"})
	if slices.Sort(statuses); !slices.Equal(statuses, []int{200, 409}) || len(dora.view().Game.Plays) != 4 {
		t.Errorf("statuses %v, plays %v", statuses, dora.view().Game.Plays)
	}
}

func TestContestedAuctionUnderEachDealer(t *testing.T) {
	people := startSite(t, app.Config{Deal: dealing(t, callingHands...)}).fourPeople("basic")
	for deal := range 4 {
		at := func(seat int) seat { return people[(seat+deal)%4] }
		for i, call := range []string{"rufspiel", "pass", "solo", "pass", "solo"} {
			at(i % 4).act(obj{"call": call})
		}
		at(2).act(obj{"call": "pass"})
		v := at(0).act(obj{"contract": obj{"kind": "solo", "suit": "H", "declarer": 0}})
		if want := []string{"Anna", "Ben", "Cem", "Dora"}[deal]; v.Players[0].Name != want || v.Players[0].Chair != deal {
			t.Fatalf("deal %d is played by %+v, want %s", deal, v.Players[0], want)
		}
		for !v.ended() {
			for _, p := range people {
				if action := p.view().choice(); action != nil {
					v = p.act(action)
				}
			}
		}
		for _, p := range people {
			p.act(obj{"seq": v.Seq, "next": true})
		}
	}
}

func TestAllAreAskedAtOnceAndAnswersStayHidden(t *testing.T) {
	people := startSite(t, app.Config{Deal: dealing(t, callingHands...)}).fourPeople("classic")
	callGras(people)
	seq := people[0].act(obj{"card": "EO"}).Seq
	people[1].refusedAction(422, "may_not_double", obj{"seq": seq, "call": "kontra"})
	people[3].act(obj{"seq": seq, "call": "kontra"})
	people[3].refusedAction(409, "stale", obj{"seq": seq, "call": "kontra"})
	if v := people[2].view(); len(v.Game.Doubles) != 0 || !slices.Equal(v.State.Calls, []string{"pass", "kontra"}) {
		t.Errorf("seat 2 sees doubles %v and may say %v", v.Game.Doubles, v.State.Calls)
	}
	people[2].act(obj{"seq": seq, "call": "kontra"})
	people[1].act(obj{"seq": seq, "call": "pass"})
	if v := people[0].act(obj{"seq": seq, "call": "pass"}); v.State.Phase != "re" || !slices.Equal(v.Game.Doubles, []int{2}) {
		t.Errorf("phase %s, doubles %v", v.State.Phase, v.Game.Doubles)
	}
}

func TestAHandWithNoSauToCallIsWarned(t *testing.T) {
	hands := dealing(t, "EO GO HU HA HZ GA SA EA", "G9 G7 HO SU H9 S9 S8 S7", "SO EU HK GZ GK EZ EK E7", "GU H8 H7 G8 E9 E8 SZ SK")
	people := startSite(t, app.Config{Deal: hands}).fourPeople("basic")
	warned := people[0].view().Display.NoCall
	if people[0].act(obj{"call": "pass"}); !warned || people[1].view().Display.NoCall {
		t.Error("only the hand with all three Sauen is to be warned")
	}
}

func TestAnotherServerResumesFromTheLog(t *testing.T) {
	first := startSite(t, app.Config{})
	anna := first.open(obj{"bots": 3, "pace": 0})
	updates := anna.connect()
	anna.playOut(updates)
	anna.act(obj{"next": true})
	before := updates.await(func(v view) bool { return v.Deal == 2 && v.choice() != nil })
	anna.site = startSite(t, app.Config{Store: first.store})
	if after := anna.view(); !reflect.DeepEqual(before, after) {
		t.Errorf("before %+v\nafter %+v", before, after)
	}
}

func TestADamagedLogIsNotBlamedOnTheVisitor(t *testing.T) {
	s := startSite(t, app.Config{})
	for _, event := range []string{`{"moved":{"seat":0,"card":"EO"}}`, `{"moved":{"seat":0,"card":"XX"}}`} {
		anna := s.open(obj{"bots": 3})
		if err := s.store.Commit(&app.Commit{Appends: []app.Entries{{Log: anna.Table, Entries: []app.Entry{{Seq: 2, Body: []byte(event)}}}}}); err != nil {
			t.Fatal(err)
		}
		startSite(t, app.Config{Store: s.store}).refused(500, "internal", "GET", anna.path(), "", nil)
	}
}

func TestRefusals(t *testing.T) {
	s := startSite(t, app.Config{})
	host := s.open(obj{"name": "Anna", "bots": 2})
	if v := host.view(); v.State.Phase != "waiting" || v.choice() != nil {
		t.Errorf("before four sit: %+v", v.State)
	}
	host.refusedAction(422, "not_your_turn", obj{"call": "pass"})
	ben, stranger := host.invite("Ben"), s.open(obj{})

	s.refused(400, "bad_json", "POST", "/api/tables", "", "{")
	s.refused(400, "bad_json", "POST", "/api/tables", "", obj{"bots": "three"})
	s.refused(413, "too_large", "POST", "/api/tables", "", obj{"name": strings.Repeat("a", 100_000)})
	s.refused(413, "name_too_long", "POST", "/api/tables", "", obj{"name": strings.Repeat("a", 100)})
	s.refused(422, "bad_name", "POST", "/api/tables", "", obj{"name": "\x1b[2J"})
	s.refused(422, "bad_rules", "POST", "/api/tables", "", obj{"rules": "skat"})
	s.refused(422, "bad_bots", "POST", "/api/tables", "", obj{"bots": 4})
	s.refused(422, "bad_level", "POST", "/api/tables", "", obj{"level": "god"})
	s.refused(403, "cross_origin", "POST", "/api/tables", "", obj{}, "Sec-Fetch-Site", "cross-site")
	s.refused(404, "no_table", "GET", "/api/tables/nothing", host.Token, nil)
	s.refused(404, "no_route", "GET", "/api/nothing", "", nil)
	s.refused(403, "wrong_token", "GET", host.path(), stranger.Token, nil)
	s.refused(401, "no_token", "POST", host.path()+"/actions", "", obj{"seq": 1, "call": "pass"})
	s.refused(400, "no_seq", "POST", host.path()+"/actions", host.Token, obj{"call": "pass"})
	s.refused(409, "table_full", "POST", s.fourPeople("basic")[0].path()+"/seats", "", obj{"name": "Eva"})
	ben.refusedAction(422, "not_your_turn", obj{"call": "pass"})
	host.refusedAction(409, "stale", obj{"seq": 0, "call": "pass"})
	host.refusedAction(409, "stale", obj{"seq": 99, "call": "pass"})
	host.refusedAction(422, "bad_move", obj{})
	host.refusedAction(422, "wrong_phase", obj{"next": true})
	host.refusedAction(422, "unknown_card", obj{"card": "XX"})
}

func TestPageIsServedForEveryScreen(t *testing.T) {
	s := startSite(t, app.Config{})
	for path, want := range map[string]string{"/": "<html", "/t/abc": "<html", "/cards/EO.svg": "<svg", "/healthz": "ready"} {
		if status, body := s.request("GET", path, "", nil); status != http.StatusOK || !strings.Contains(body, want) {
			t.Errorf("%s: %d %.80s", path, status, body)
		}
	}
	if status, body := s.request("GET", "/missing.js", "", nil); status != http.StatusNotFound {
		t.Errorf("a missing file: %d %s", status, body)
	}
}
