package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"schafkopf/game"
)

var online = flag.String("online", "", "instead, hold an online tournament, `plain` or duplicate, kill the server every second or so, and check the ranking")

const (
	onlineRounds, onlineDeals = 2, 3
	// absent are names on the list that nobody takes. They are too few for a table of their own, whose deals no client would see.
	absent = 3
)

// cup is an online tournament as its clients know it.
type cup struct {
	path     string
	entrants []*entrant

	mu sync.Mutex
	// played are the games as their players saw them end.
	played map[playedAt]game.Record
}

type playedAt struct{ round, table, deal int }

type entrant struct {
	token, table string
	// waiting tells that he has seen the end of his table.
	waiting bool
}

func call(method, address, token string, body, into any) error {
	text, err := json.Marshal(body)
	if body == nil {
		text = nil
	}
	if err != nil {
		return err
	}
	reply, err := request(method, address, token, string(text))
	if err != nil {
		return err
	}
	defer buffers.Put(reply)
	return json.Unmarshal(reply.Bytes(), into)
}

type object = map[string]any

func openCup(server string) (*cup, error) {
	var names []string
	for i := range 4 * *count {
		names = append(names, fmt.Sprint("Player ", i+1))
	}
	var opened struct{ Tournament, Token string }
	err := call("POST", server+"/api/tournaments", "", object{
		"rules": "classic", "players": names, "rounds": onlineRounds, "deals": onlineDeals,
		"online": object{"clock": 600, "pace": 0, "pause": 0, "duplicate": *online == "duplicate"},
	}, &opened)
	c := &cup{path: "/api/tournaments/" + opened.Tournament, played: map[playedAt]game.Record{}}
	for i := absent; i < len(names) && err == nil; i++ {
		var entered struct{ Token string }
		err = call("POST", server+c.path+"/entry", "", object{"name": names[i]}, &entered)
		c.entrants = append(c.entrants, &entrant{token: entered.Token, waiting: true})
	}
	if err != nil {
		return nil, err
	}
	return c, call("POST", server+c.path+"/rounds", opened.Token, object{}, new(object))
}

// turn makes an entrant's next step, if he has one: any bid but a Tout, and any card.
func (c *cup) turn(server string, e *entrant) error {
	if e.waiting {
		var entered struct{ Table string }
		if err := call("GET", server+c.path+"/entry", e.token, nil, &entered); err != nil || entered.Table == e.table {
			return err
		}
		if err := call("POST", server+"/api/tables/"+entered.Table+"/actions", e.token, object{"sit": true}, new(object)); err != nil {
			return err
		}
		e.table, e.waiting = entered.Table, false
	}
	var v struct {
		Seq, Deal, Seat int
		Tournament      struct{ Round, Table int }
		Evening         struct{ Ended bool }
		Players         []struct{ Ready bool }
		Game            game.Record
		Fair            struct{ Hands [4][]game.Card }
		State           struct {
			Phase            string
			Calls            []string
			Contracts, Cards []json.RawMessage
		}
	}
	if err := call("GET", server+"/api/tables/"+e.table, e.token, nil, &v); err != nil {
		return err
	}
	action := object{"seq": v.Seq}
	switch s := v.State; {
	case len(s.Calls) > 0:
		action["call"] = s.Calls[rand.N(min(len(s.Calls), 2))]
	case len(s.Contracts) > 0:
		action["contract"] = s.Contracts[0]
	case len(s.Cards) > 0:
		action["card"] = s.Cards[rand.N(len(s.Cards))]
	case s.Phase != "over" && s.Phase != "redeal" || v.Players[v.Seat].Ready:
		return nil
	default:
		v.Game.Hands = v.Fair.Hands
		c.mu.Lock()
		c.played[playedAt{v.Tournament.Round, v.Tournament.Table, v.Deal}] = v.Game
		c.mu.Unlock()
		action["next"], e.waiting = true, v.Evening.Ended
	}
	if err := call("POST", server+"/api/tables/"+e.table+"/actions", e.token, action, new(object)); err != nil && !strings.Contains(err.Error(), `"stale"`) {
		return err
	}
	return nil
}

type standings struct {
	Final   bool
	Ranking []struct {
		Place, Points int
		Name          string
	}
}

// play goes on until the tournament is over, and every entrant has seen that.
func (c *cup) play(ctx context.Context, server string) (shown standings, err error) {
	for ctx.Err() == nil && err == nil {
		if err = call("GET", server+c.path, "", nil, &shown); err != nil {
			break
		}
		var group errgroup.Group
		group.SetLimit(8)
		for _, e := range c.entrants {
			group.Go(func() error { return c.turn(server, e) })
		}
		if err = group.Wait(); err == nil && shown.Final {
			return shown, nil
		}
		time.Sleep(20 * time.Millisecond)
	}
	return standings{}, err
}

func holdCup(db string) error {
	if *online != "plain" && *online != "duplicate" {
		return errors.New("-online is plain or duplicate")
	}
	s, err := start(db)
	if err != nil {
		return err
	}
	c, err := openCup(s.url)
	if s.kill(); err != nil {
		return err
	}
	for kills := 1; ; kills++ {
		if s, err = start(db); err != nil {
			return err
		}
		alive, killed := context.WithTimeout(context.Background(), 300*time.Millisecond+rand.N(1500*time.Millisecond))
		var killer sync.WaitGroup
		killer.Go(func() { <-alive.Done(); s.kill() })
		shown, err := c.play(alive, s.url)
		// A refusal is an error even if the kill came just after it.
		if err != nil && alive.Err() != nil && !strings.Contains(err.Error(), `"error"`) {
			err = nil
		}
		killed()
		if killer.Wait(); err != nil {
			return err
		} else if shown.Final {
			if err = c.check(shown); err == nil {
				fmt.Printf("%d tables, %d rounds, %d deals, %d kills: all %d places and points are those of the deals\n", *count, onlineRounds, len(c.played), kills, len(shown.Ranking))
			}
			return err
		}
	}
}

// check works the ranking out again, from the rules alone and the games that the players saw.
func (c *cup) check(shown standings) error {
	if want := onlineRounds * *count * onlineDeals; len(c.played) != want || len(shown.Ranking) != 4**count {
		return fmt.Errorf("%d deals of %d were seen, and %d are ranked", len(c.played), want, len(shown.Ranking))
	}
	// Each has his total first, and then his rounds from the last one back, which is the order that breaks ties.
	scores := map[string][]int{}
	for round := 1; round <= onlineRounds; round++ {
		totals, chairOf, byChair := map[string]int{}, map[string]int{}, [4]int{}
		for at, record := range c.played {
			if at.round != round {
				continue
			}
			g, err := game.Replay(record)
			if err != nil {
				return err
			} else if first := c.played[playedAt{round, 1, at.deal}]; *online == "duplicate" && fmt.Sprint(first.Hands) != fmt.Sprint(record.Hands) {
				return fmt.Errorf("%+v had other cards than the first table", at)
			}
			result, _ := g.Result()
			for seat, name := range record.Names {
				chairOf[name] = (seat + at.deal - 1) % 4
				totals[name] += result.Payout[seat]
				byChair[chairOf[name]] += result.Payout[seat]
			}
		}
		for name, points := range totals {
			if *online == "duplicate" {
				points = int(math.Round(float64(points) - float64(byChair[chairOf[name]]-points)/float64(*count-1)))
			}
			if scores[name] == nil {
				scores[name] = make([]int, 1+onlineRounds)
			}
			scores[name][0] += points
			scores[name][1+onlineRounds-round] = points
		}
	}
	for _, line := range shown.Ranking {
		own := scores[line.Name]
		ahead := slices.DeleteFunc(slices.Collect(maps.Values(scores)), func(other []int) bool { return slices.Compare(other, own) <= 0 })
		if own == nil || line.Points != own[0] || line.Place != len(ahead)+1 {
			return fmt.Errorf("the ranking has %+v, but the deals give place %d with %v", line, len(ahead)+1, own)
		}
	}
	return nil
}
