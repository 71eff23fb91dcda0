package server_test

import (
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/internal/app"
)

var coachHands = []string{"HO GU SU HA H9 H8 GK G8", "GO EU HU H7 EA E9 SK S7", "EO SO HK EZ E8 E7 SA S9", "HZ EK GA GZ G9 G7 SZ S8"}

func TestAHintIsTheSameWhateverTheHiddenHands(t *testing.T) {
	var hints []string
	for _, order := range [][4]int{{0, 1, 2, 3}, {0, 3, 1, 2}} {
		hands := []string{coachHands[order[0]], coachHands[order[1]], coachHands[order[2]], coachHands[order[3]]}
		s := startSite(t, app.Config{Deal: dealing(t, hands...)})
		anna := s.open(obj{"name": "Anna", "hints": true})
		others := []seat{anna.invite("Ben"), anna.invite("Cem"), anna.invite("Dora")}
		hint := func() string {
			status, reply := s.request("GET", anna.path()+"/hint", anna.Token, nil)
			if status != http.StatusOK || !strings.Contains(reply, `"nb":`) {
				t.Fatal(status, reply)
			}
			return reply
		}
		bid := hint()
		s.refused(422, "not_your_turn", "GET", anna.path()+"/hint", others[0].Token, nil)
		s.refused(403, "no_hints", "GET", anna.path()+"/hint", "", nil)
		anna.act(obj{"call": "rufspiel"})
		for _, other := range others {
			other.act(obj{"call": "pass"})
		}
		anna.act(obj{"contract": obj{"kind": "rufspiel", "suit": "G", "declarer": 0}})
		hints = append(hints, bid+hint())
	}
	if hints[0] != hints[1] {
		t.Errorf("%s\nand\n%s", hints[0], hints[1])
	}
}

func TestFriendsGetNoHintsUnlessTheHostAllowsThem(t *testing.T) {
	s := startSite(t, app.Config{})
	anna := s.fourPeople("basic")[0]
	s.refused(403, "no_hints", "GET", anna.path()+"/hint", anna.Token, nil)
	alone := s.open(obj{"bots": 3})
	alone.ok("GET", alone.path()+"/hint", alone.Token, nil, new(obj))
}

type practice struct {
	Game game.Record
	View view
}

func TestAFinishedDealIsReviewedAndPlayedOnWithoutTouchingTheSheet(t *testing.T) {
	s := startSite(t, app.Config{Deal: dealing(t, coachHands...)})
	anna := s.open(obj{"name": "Anna", "bots": 3, "pace": 0})
	end := anna.playOut(anna.connect())
	_, sheet := s.request("GET", "/api/sheets/"+anna.Table, "", nil)

	var uploaded struct {
		Games []struct {
			Game   game.Record
			Result struct{ Payout [4]int }
		}
		Skipped []string
	}
	s.ok("POST", "/api/records", "", end.Record, &uploaded)
	if len(uploaded.Games) != 1 || uploaded.Games[0].Result.Payout != end.State.Result.Payout {
		t.Fatalf("%+v", uploaded)
	}
	var link, again struct{ Review string }
	s.ok("POST", "/api/reviews", "", obj{"game": end.Game}, &link)
	s.ok("POST", "/api/reviews", "", obj{"game": uploaded.Games[0].Game}, &again)
	var shown struct {
		Game      game.Record
		Decisions []obj
	}
	if s.ok("GET", "/api/reviews/"+link.Review, "", nil, &shown); link != again || !reflect.DeepEqual(shown.Game, end.Game) {
		t.Errorf("links %v and %v, game %+v", link, again, shown.Game)
	}
	_, grades := s.request("GET", "/api/reviews/"+link.Review+"/grades", "", nil)
	_, cached := s.request("GET", "/api/reviews/"+link.Review+"/grades", "", nil)
	if strings.Count(grades, `{"grade":`) != len(shown.Decisions) || !strings.Contains(grades, `{"turning_points":`) || cached != grades {
		t.Error(grades)
	}

	now := practice{Game: end.Game}
	now.Game.Plays = now.Game.Plays[:9]
	for request := (obj{"seat": 2, "bots": true}); !now.View.ended(); request["move"] = now.View.choice() {
		request["game"] = now.Game
		now = practice{}
		if s.ok("POST", "/api/practice", "", request, &now); !now.View.ended() && now.View.Game.Hands[0] != nil {
			t.Fatal("the practice view shows another hand")
		}
	}
	if _, after := s.request("GET", "/api/sheets/"+anna.Table, "", nil); after != sheet || len(now.Game.Plays) != 32 {
		t.Errorf("%d cards; the sheet was %s and is %s", len(now.Game.Plays), sheet, after)
	}
}

func TestTheCoachRefusesWhatItCannotUse(t *testing.T) {
	s := startSite(t, app.Config{})
	fresh := game.Record{Hands: dealing(t, coachHands...)(game.Rules{})}
	s.refused(422, "not_finished", "POST", "/api/reviews", "", obj{"game": fresh})
	s.refused(404, "no_review", "GET", "/api/reviews/nothing", "", nil)
	s.refused(404, "no_review", "GET", "/api/reviews/nothing/grades", "", nil)
	s.refused(404, "no_puzzle", "GET", "/api/puzzles/nothing", "", nil)
	s.refused(422, "bad_record", "POST", "/api/records", "", "Dear Anna, see you on Friday")
	s.refused(413, "too_large", "POST", "/api/records", "", strings.Repeat(" ", 4<<20+1))
	s.refused(422, "bad_seat", "POST", "/api/practice", "", obj{"game": fresh, "seat": 4})
	s.refused(422, "hand_unknown", "POST", "/api/practice", "", obj{"game": obj{"hands": []any{fresh.Hands[0], nil, nil, nil}}})
	s.refused(422, "not_your_turn", "POST", "/api/practice/hint", "", obj{"game": fresh, "seat": 1})
	s.refused(422, "wrong_phase", "POST", "/api/practice", "", obj{"game": fresh, "move": obj{"card": "HO"}})
}

func TestEveryoneGetsTheSameDailyDealsAndNoneAhead(t *testing.T) {
	s := startSite(t, app.Config{})
	var days [2][]view
	var standings struct {
		Own, Expert []struct{ Payout int }
		Players     int
		Ranking     []struct {
			Rank, Total int
			You         bool
		}
	}
	for i, name := range []string{"Anna", "Ben"} {
		p := seat{site: s}
		s.ok("POST", "/api/daily", "", obj{"name": name}, &p)
		s.refused(409, "table_full", "POST", p.path()+"/seats", "", obj{"name": "Cem"})
		s.refused(403, "no_hints", "GET", p.path()+"/hint", p.Token, nil)
		p.refusedAction(422, "daily", obj{"leave": true})
		_, first := s.request("GET", p.path(), p.Token, nil)
		for updates := p.connect(); len(days[i]) < 4; {
			if s.ok("POST", p.path()+"/standings", p.Token, obj{}, &standings); len(standings.Expert) != len(days[i]) {
				t.Fatalf("after %d deals: %+v", len(days[i]), standings)
			}
			if len(days[i]) > 0 {
				p.act(obj{"next": true})
			}
			days[i] = append(days[i], p.playOut(updates))
		}
		for _, later := range days[i][1:] {
			if hand, _ := json.Marshal(later.Game.Hands[0]); strings.Contains(first, string(hand)) {
				t.Errorf("the first view gives a later deal away: %s", first)
			}
		}
		p.refusedAction(422, "evening_over", obj{"next": true})
		s.ok("POST", p.path()+"/standings", p.Token, obj{}, &standings)
		s.ok("POST", p.path()+"/standings", p.Token, obj{}, &standings)
	}
	for deal := range 4 {
		if anna, ben := days[0][deal].Game, days[1][deal].Game; !reflect.DeepEqual(anna.Hands, ben.Hands) || !reflect.DeepEqual(anna.Plays, ben.Plays) {
			t.Errorf("the same moves met other cards or bots:\n%+v\n%+v", anna, ben)
		}
	}
	last := days[1][3]
	if r := standings.Ranking; standings.Players != 2 || len(standings.Expert) != 4 || r[1].Rank != 1 || !r[1].You || r[1].Total != last.Players[*last.Seat].Total {
		t.Errorf("%+v", standings)
	}
}
