package server_test

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"schafkopf/internal/app"
	"schafkopf/internal/round/tournament"
	"schafkopf/internal/server"
)

func TestTournamentsAreAsDocumented(t *testing.T) {
	const one = "/api/tournaments/{tournament}"
	d := startDocumented(t)
	var cup app.OrganiserToken
	var round tournament.RoundView
	var desk tournament.View
	d.call("POST /api/player", "", obj{}, nil)
	d.call("POST /api/entrants", "", "Turnier\n1;Anna;Au\n2;Anna;", nil)
	d.call("POST /api/tournaments", "", obj{"name": "Cup", "rules": "tournament", "players": []string{"Anna", "Ben", "Cem", "Dora"}, "rounds": 2, "deals": 32, "scoring": "sum"}, &cup)
	id := cup.Tournament
	d.call("GET "+one, "", nil, nil, id)
	d.call("PUT "+one, cup.Token, obj{"rounds": 3}, nil, id)
	d.call("POST "+one+"/rounds", cup.Token, obj{}, &round, id)
	d.refused(409, "round_unfinished", "POST", "/api/tournaments/"+id+"/rounds", cup.Token, obj{})
	d.call("POST "+one+"/entrants", cup.Token, obj{"entrants": []obj{{"name": "Eva", "club": "Au"}}, "table": 1}, nil, id)
	d.call("POST /api/sheets/{sheet}/rows", round.Tables[0].Token, obj{"kind": "solo", "declarers": []string{"Eva"}, "won": true}, nil, round.Tables[0].Sheet)
	d.call("PUT "+one+"/entrants/{entrant}", cup.Token, obj{"out": true}, nil, id, "5")
	d.call("POST "+one+"/entrants/{entrant}/substitute", cup.Token, obj{"name": "Finn"}, nil, id, "2")
	d.call("POST "+one+"/penalties", cup.Token, obj{"entrant": 1, "points": 3, "reason": "Late"}, &desk, id)
	d.call("PUT "+one+"/rounds/{round}/tables/{table}/totals", cup.Token, obj{"points": []int{1, 1, -1, -1, 0}, "overrules": desk.Drawn[0].Tables[0].SheetPoints}, nil, id, "1", "1")
	d.call("POST "+one+"/rounds/{round}/pens", "", nil, nil, id, "1")
	d.call("POST "+one+"/organisers", "", nil, nil, id)
	for _, path := range []string{one, one + "/version", one + "/desk", "/api/player", "/api/player/data"} {
		d.call("GET "+path, "", nil, nil, id)
	}
	d.call("DELETE "+one+"/rounds/{round}/tables/{table}/totals", cup.Token, nil, nil, id, "1", "1")
	d.call("DELETE "+one+"/penalties/{penalty}", cup.Token, nil, nil, id, fmt.Sprint(desk.Penalties[0].Number))
	d.call("DELETE "+one, cup.Token, nil, nil, id)
	d.refused(404, "no_sheet", "GET", "/api/sheets/"+round.Tables[0].Sheet, "", nil)
}

// hallOf200 opens a tournament of three rounds, and returns its path and the organiser's token.
func (s *site) hallOf200() (path, token string) {
	var players []string
	for i := range 200 {
		players = append(players, fmt.Sprint("Entrant ", i+1))
	}
	var cup app.OrganiserToken
	s.ok("POST", "/api/tournaments", "", obj{"rules": "tournament", "players": players, "rounds": 3}, &cup)
	return "/api/tournaments/" + cup.Tournament, cup.Token
}

func (s *site) drawRound(path, token string) []tournament.TableView {
	var round tournament.RoundView
	s.ok("POST", path+"/rounds", token, obj{}, &round)
	return round.Tables
}

func (s *site) solo(table tournament.TableView) {
	if status, reply := s.request("POST", "/api/sheets/"+table.Sheet+"/rows", table.Token, obj{"kind": "solo", "declarers": table.Players[:1], "won": true}); status != http.StatusOK {
		s.t.Error(reply)
	}
}

// Each phone comes, and polls many times, with no time for an allowance to recover.
func TestAHallBehindOneAddressMeetsNoLimit(t *testing.T) {
	s := startLimited(t, server.Config{Limits: server.DefaultLimits})
	path, token := s.hallOf200()
	allowed := func(method, path, token string, body any, times int) {
		for range times {
			if status, reply := s.request(method, path, token, body); status != http.StatusOK {
				t.Fatal(method, path, reply)
			}
		}
	}
	for _, table := range s.drawRound(path, token) {
		allowed("POST", "/api/sheets/"+table.Sheet+"/keepers", table.Token, nil, 1)
		allowed("GET", "/api/sheets/"+table.Sheet, table.Token, nil, 2)
		allowed("POST", "/api/sheets/"+table.Sheet+"/sync", table.Token, obj{}, 12)
		s.solo(table)
	}
	allowed("POST", "/api/player", "", obj{}, 250)
	allowed("GET", path+"/version", "", nil, 1000)
	allowed("GET", path, "", nil, 400)
}

// follow polls as a phone does, and fetches the ranking when its version has changed.
func (s *site) follow(path string, pause time.Duration, done <-chan struct{}, fetched *atomic.Int64) {
	get := func(path string, into io.Writer) {
		reply, err := s.client.Get(s.url + path)
		if err != nil || reply.StatusCode != http.StatusOK {
			s.t.Error("a phone was refused: ", err)
			return
		}
		defer reply.Body.Close()
		_, _ = io.Copy(into, reply.Body)
	}
	for known := ""; ; pause = 2 * time.Second {
		select {
		case <-done:
			return
		case <-time.After(pause):
		}
		var version strings.Builder
		if get(path+"/version", &version); version.String() != known {
			known = version.String()
			get(path, io.Discard)
			fetched.Add(1)
		}
	}
}

// BenchmarkRowInAHall times a keeper's row in the third round of 200 entrants, with ten rows a second in the hall. The phones' work counts too.
func BenchmarkRowInAHall(b *testing.B) {
	s := startSite(b, app.Config{})
	s.client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 250}}
	path, token := s.hallOf200()
	for range 2 {
		var keepers sync.WaitGroup
		for _, table := range s.drawRound(path, token) {
			keepers.Go(func() {
				for range table.Due {
					s.solo(table)
				}
			})
		}
		keepers.Wait()
	}
	began := time.Now()
	tables := s.drawRound(path, token)
	b.Log("the third draw, with its 50 sheets, took", time.Since(began))
	for _, phones := range []int{0, 200} {
		b.Run(fmt.Sprint(phones, "phones"), func(b *testing.B) {
			var following sync.WaitGroup
			var fetched atomic.Int64
			done := make(chan struct{})
			for i := range phones {
				following.Go(func() { s.follow(path, time.Duration(i)*10*time.Millisecond, done, &fetched) })
			}
			var took []time.Duration
			for b.Loop() {
				time.Sleep(100 * time.Millisecond)
				began := time.Now()
				s.solo(tables[len(took)%len(tables)])
				took = append(took, time.Since(began))
			}
			close(done)
			following.Wait()
			slices.Sort(took)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(took[len(took)*95/100].Seconds()*1000, "p95-ms")
			b.ReportMetric(float64(fetched.Load())/b.Elapsed().Seconds(), "rankings/s")
		})
	}
}
