package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"schafkopf/game"
	"schafkopf/internal/api"
	"schafkopf/internal/app"
)

// visitor is a browser, a token, both or neither.
type visitor struct {
	role, token, cookie string
	// hand is one that he may know.
	hand []game.Card
}

// secrets are what one table has come to know of the duplicate deals.
type secrets struct {
	texts   []string
	hands   [][]game.Card
	amounts []string
}

var (
	rulesObject = regexp.MustCompile(`"tariff":\{[^}]*\}`)
	dealKeys    = regexp.MustCompile(`"(contract|price|payout|salt|amounts|declarers)":[^n]|"plays":\["`)
	noWord      = regexp.MustCompile(`[^A-Za-z0-9]+`)
)

// shownIn names the first secret that a reply gives away, in whatever format, or is empty.
func (s *secrets) shownIn(reply string, to visitor) string {
	words := " " + noWord.ReplaceAllString(rulesObject.ReplaceAllString(reply, ""), " ") + " "
	for _, hand := range s.hands {
		if cards := strings.Trim(fmt.Sprintf("%v", hand), "[]"); !slices.Equal(hand, to.hand) && strings.Contains(words, cards) {
			return "the hand " + cards
		}
	}
	for _, text := range slices.Concat(s.texts, s.amounts) {
		if strings.Contains(words, " "+text+" ") {
			return text
		}
	}
	return ""
}

// duplicateEvening has a table that has played all its deals, and one that has not begun.
type duplicateEvening struct {
	*site
	secrets
	id, finished, ownDeal string
	// ahead sits at the finished table, whose other person is a name that nobody has taken. behind sit at the other.
	organiser, ahead visitor
	behind           []seat
	outsiders        []visitor
}

func (e *duplicateEvening) ask(v visitor, method, path string, body any) (int, string) {
	e.t.Helper()
	return e.request(method, path, v.token, body, "Cookie", v.cookie)
}

func (e *duplicateEvening) get(v visitor, method, path string, body, into any) {
	e.t.Helper()
	if status, reply := e.ask(v, method, path, body); status != http.StatusOK || json.Unmarshal([]byte(reply), into) != nil {
		e.t.Fatalf("%s %s: %d %s", method, path, status, reply)
	}
}

func (e *duplicateEvening) browser(role string) visitor {
	v := visitor{role: role, cookie: api.CookieName + "=" + app.NewSecret()}
	e.get(v, "POST", "/api/player", obj{}, new(obj))
	return v
}

func (e *duplicateEvening) enter(role, name string) visitor {
	v := e.browser(role)
	var entered struct{ Token string }
	e.get(v, "POST", "/api/tournaments/"+e.id+"/entry", obj{"name": name}, &entered)
	v.token = entered.Token
	return v
}

const duplicateDeals = 2

func startDuplicateEvening(t *testing.T) *duplicateEvening {
	var skipped atomic.Int64
	e := &duplicateEvening{site: startSite(t, app.Config{Grace: time.Hour, Now: func() time.Time { return time.Now().Add(time.Duration(skipped.Load())) }})}
	e.organiser = e.browser("the organiser")
	var opened struct{ Tournament, Token string }
	// No other number in a reply is a sum of these prices.
	rules := obj{"preset": "classic", "kontra": false, "all_pass": "ramsch", "tariff": obj{"extra": 1009, "rufspiel": 2003, "solo": 5003}}
	e.get(e.organiser, "POST", "/api/tournaments", obj{
		"rules": rules, "players": []string{"Free"}, "rounds": 2, "deals": duplicateDeals, "online": obj{"duplicate": true, "clock": 600, "pace": 0, "pause": 3600},
	}, &opened)
	e.id, e.organiser.token = opened.Tournament, opened.Token
	people := map[string]visitor{}
	for _, name := range []string{"Anna", "Ben", "Cem"} {
		people[name] = e.enter("a player at the slower table", name)
	}
	var drawn struct {
		Tables []struct {
			Sheet   string
			Players []string
		}
	}
	e.get(e.organiser, "POST", "/api/tournaments/"+e.id+"/rounds", obj{}, &drawn)
	for _, at := range drawn.Tables {
		pair := at.Players[:2]
		if free := slices.Index(pair, "Free"); free >= 0 {
			e.finished, e.ahead = at.Sheet, people[pair[1-free]]
			continue
		}
		for _, name := range pair {
			e.behind = append(e.behind, seat{e.site, at.Sheet, people[name].token})
			e.behind[len(e.behind)-1].act(obj{"sit": true})
		}
		slow := people[pair[0]]
		v := e.behind[0].view()
		slow.hand = v.Game.Hands[*v.Seat]
		e.outsiders = append(e.outsiders, slow)
	}
	ahead := seat{e.site, e.finished, e.ahead.token}
	ahead.act(obj{"sit": true})
	skipped.Store(int64(2 * time.Hour))
	ahead.act(obj{"say": obj{"text": "Servus"}})
	e.playRound(ahead, func(v view) {
		e.texts, e.hands = append(e.texts, v.Fair.Salt, v.Fair.Hash), append(e.hands, v.Game.Hands[:]...)
		for seat, payout := range v.State.Result.Payout {
			for _, amount := range []int{payout, v.Players[seat].Total} {
				if amount != 0 {
					e.amounts = append(e.amounts, strconv.Itoa(max(amount, -amount)))
				}
			}
		}
	})
	var own struct{ Deals []struct{ ID string } }
	e.get(e.ahead, "GET", "/api/player/data", nil, &own)
	e.ownDeal = own.Deals[0].ID
	e.outsiders = append(e.outsiders, e.organiser, e.browser("an onlooker"), e.enter("one who sits the round out", "Late"), e.enter("one who takes a name at that table", "Free"))
	return e
}

// playRound plays a seat's deals, at a table where bots play all other seats, and passes the end of each to seen.
func (e *duplicateEvening) playRound(p seat, seen func(view)) {
	for deal := 1; deal <= duplicateDeals; time.Sleep(time.Millisecond) {
		v := p.view()
		if action := v.choice(); action != nil {
			action["seq"] = v.Seq
			p.act(action)
		} else if v.Deal == deal && v.State.Result != nil {
			seen(v)
			p.act(obj{"next": true})
			deal++
		}
	}
}

// pathsOf fills a route's parameters in with all that could lead to the deals.
func (e *duplicateEvening) pathsOf(route api.Route) []string {
	paths := []string{route.Path}
	for _, parameter := range regexp.MustCompile(`\{\w+\}`).FindAllString(route.Path, -1) {
		values := []string{"1", "2", e.finished, e.id, e.ownDeal}
		if parameter == "{tournament}" {
			values = []string{e.id}
		} else if strings.Count(route.Path, "{") > 2 {
			values = values[:2]
		}
		var filled []string
		for _, path := range paths {
			for _, value := range values {
				filled = append(filled, strings.Replace(path, parameter, value, 1))
			}
		}
		paths = filled
	}
	return paths
}

// leaks sends every route that there is, with each way of asking for the finished table, and returns those that show a deal.
func (e *duplicateEvening) leaks(v visitor, wanted func(api.Route) bool) (found []string) {
	bodies := []obj{
		{}, {"name": "Free"}, {"name": "Free", "ask_for_chair": true}, {"sit": true}, {"table": e.finished}, {"sheet": e.finished},
		{"points": []int{0, 0, 0, 0}}, {"tokens": []obj{{"round": e.finished, "token": v.token}}},
	}
	for _, route := range api.Routes {
		if !wanted(route) {
			continue
		}
		// These make up deals of their own, so only the evening's cards and amounts count against them.
		invents := regexp.MustCompile(`^/api/(rules|drills|puzzles)`).MatchString(route.Path)
		for _, path := range e.pathsOf(route) {
			for i, body := range bodies {
				if i > 0 && (!route.HasBody() || invents) {
					break
				}
				if route.Method == "GET" {
					body, path = nil, path+"?round="+e.finished
				}
				for _, as := range slices.Compact([][2]string{{v.token, ""}, {v.token, v.cookie}, {"", v.cookie}}) {
					_, reply := e.request(route.Method, path, as[0], orNone(body), "Cookie", as[1])
					if secret := e.shownIn(reply, v); secret != "" || !invents && dealKeys.MatchString(reply) {
						found = append(found, fmt.Sprintf("%s %s: %s%s", route.Method, route.Path, secret, dealKeys.FindString(reply)))
					}
				}
			}
		}
	}
	return slices.Compact(found)
}

func orNone(body obj) any {
	if body == nil {
		return nil
	}
	return body
}

func reads(r api.Route) bool { return r.Method == "GET" }

func (e *duplicateEvening) wantShown(found []string, routes ...string) {
	e.t.Helper()
	for _, route := range routes {
		if !slices.ContainsFunc(found, func(leak string) bool { return strings.HasPrefix(leak, "GET /api/"+route+":") }) {
			e.t.Errorf("%s shows no deal to one who may see it, so the search for leaks is blind: it found %q", route, found)
		}
	}
}

func TestNoRouteShowsADuplicateDealToThoseWhoHaveNotPlayedIt(t *testing.T) {
	t.Parallel()
	e := startDuplicateEvening(t)
	e.wantShown(e.leaks(e.ahead, reads), "tables/{table}", "sheets/{sheet}", "sheets/{sheet}/csv", "games", "player/data", "player/deals")

	for _, v := range e.outsiders {
		for _, token := range slices.Compact([]string{v.token, ""}) {
			options := &websocket.DialOptions{Subprotocols: strings.Fields("schafkopf " + token), HTTPHeader: http.Header{"Cookie": {v.cookie}}}
			//nolint:bodyclose // Dial closes it
			if _, reply, err := websocket.Dial(t.Context(), e.url+"/api/tables/"+e.finished+"/socket", options); err == nil || reply == nil || reply.StatusCode != http.StatusForbidden {
				t.Errorf("%s is not refused a socket: %v", v.role, err)
			}
		}
	}
	// What deletes comes last, and the organiser, who can delete all, last of all.
	for _, deleting := range []bool{false, true} {
		for _, v := range append(slices.DeleteFunc(slices.Clone(e.outsiders), func(v visitor) bool { return v.role == e.organiser.role }), e.organiser) {
			for _, leak := range e.leaks(v, func(r api.Route) bool { return (r.Method == "DELETE") == deleting }) {
				t.Errorf("to %s, %s", v.role, leak)
			}
		}
		if !deleting {
			e.refused(http.StatusForbidden, "sealed", "GET", "/api/tournaments/"+e.id+"/rounds/1/entrants/1", "", nil)
		}
	}
}

func TestDuplicateDealsAreShownOnceAllHavePlayedThem(t *testing.T) {
	t.Parallel()
	e := startDuplicateEvening(t)
	for status := 0; status != http.StatusOK; status, _ = e.request("GET", "/api/tables/"+e.finished, "", nil) {
		for _, p := range e.behind {
			if v := p.view(); v.choice() != nil {
				p.act(v.choice())
			} else if v.State.Result != nil {
				p.act(obj{"next": true})
			}
		}
	}
	e.wantShown(e.leaks(visitor{}, reads), "tables/{table}", "sheets/{sheet}", "sheets/{sheet}/csv",
		"tournaments/{tournament}/rounds/{round}/entrants/{entrant}", "tournaments/{tournament}/rounds/{round}/tables/{table}/deals/{deal}")
}
