package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
)

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 4000, ResponseHeaderTimeout: 30 * time.Second}}

// table is four people who play the first thing that they are offered.
type table struct {
	path    string
	tokens  [4]string
	updates chan update
	latest  [4]update

	moves        int
	acknowledged *bytes.Buffer
}

type update struct {
	player, seq int
	view        *bytes.Buffer
	at          time.Time
	err         error
}

// buffers keep the generator from collecting garbage, whose pauses would count as the server's.
var buffers = sync.Pool{New: func() any { return bytes.NewBuffer(make([]byte, 0, 4096)) }}

func readAll(from io.Reader) (*bytes.Buffer, error) {
	into := buffers.Get().(*bytes.Buffer)
	into.Reset()
	_, err := into.ReadFrom(from)
	return into, err
}

func request(method, url, token, body string) (*bytes.Buffer, error) {
	req, err := http.NewRequest(method, url, bytes.NewReader([]byte(body)))
	if err != nil {
		return nil, err
	}
	if token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	reply, err := readAll(resp.Body)
	if err == nil && resp.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", resp.Status, reply)
	}
	return reply, err
}

func (t *table) open(url string) error {
	route := "/api/tables"
	for player := range t.tokens {
		reply, err := request("POST", url+route, "", fmt.Sprintf(`{"name":"Player %d"}`, player))
		var ticket struct{ Table, Token string }
		if err == nil {
			err = json.Unmarshal(reply.Bytes(), &ticket)
		}
		if err != nil {
			return err
		}
		if t.tokens[player] = ticket.Token; player == 0 {
			t.path = route + "/" + ticket.Table
			route = t.path + "/seats"
		}
	}
	return nil
}

// field returns a view from the value of a key on. Decoding whole views would cost more than serving them.
func field(view []byte, key string) []byte {
	_, value, _ := bytes.Cut(view, []byte(`"`+key+`":`))
	return value
}

func seqOf(view []byte) int {
	digits, _, _ := bytes.Cut(field(view, "seq"), []byte(","))
	seq, _ := strconv.Atoi(string(digits))
	return seq
}

func (t *table) connect(url string) error {
	updates := make(chan update, 64)
	t.updates, t.latest = updates, [4]update{}
	for player, token := range t.tokens {
		//nolint:bodyclose // Dial closes it
		conn, _, err := websocket.Dial(context.Background(), url+t.path+"/socket?heartbeat", &websocket.DialOptions{Subprotocols: []string{"schafkopf", token}})
		if err != nil {
			return err
		}
		go func() {
			defer func() { _ = conn.CloseNow() }()
			for u := (update{player: player}); u.err == nil; {
				var message io.Reader
				if _, message, u.err = conn.Reader(context.Background()); u.err == nil {
					u.view, u.err = readAll(message)
					if u.err == nil && u.view.Len() == len("{}") {
						continue
					}
					u.seq, u.at = seqOf(u.view.Bytes()), time.Now()
				}
				updates <- u
			}
		}()
	}
	_, err := t.await(1)
	return err
}

// join connects, and plays on to a random point of the deal, so that not all tables finish their deals in the same second.
func (t *table) join(url string) error {
	const movesInADeal = 41
	err := t.connect(url)
	for n := rand.N(movesInADeal); n > 0 && err == nil; n-- {
		_, err = t.move(url)
	}
	return err
}

// await returns when the last of the four got a view with that seq or a later one.
func (t *table) await(seq int) (last time.Time, err error) {
	timeout := time.After(30 * time.Second)
	for slices.ContainsFunc(t.latest[:], func(u update) bool { return u.seq < seq }) {
		select {
		case u := <-t.updates:
			if u.err != nil {
				return last, u.err
			}
			if old := t.latest[u.player].view; old != nil {
				buffers.Put(old)
			}
			t.latest[u.player], last = u, u.at
		case <-timeout:
			return last, errors.New("a view did not arrive")
		}
	}
	return last, nil
}

// choice returns who acts, and how.
func (t *table) choice() (player int, action string) {
	for player, u := range t.latest {
		state, _, _ := bytes.Cut(field(u.view.Bytes(), "state"), []byte(`"display":`))
		for _, key := range []string{"calls", "contracts", "cards"} {
			head, _, _ := bytes.Cut(state, []byte(`"tricks":`))
			var options []json.RawMessage
			if list := field(head, key); list != nil && json.NewDecoder(bytes.NewReader(list)).Decode(&options) == nil {
				// Forehand bids, and the others pass.
				bids := key == "calls" && bytes.HasPrefix(field(u.view.Bytes(), "seat"), []byte("0"))
				if bids {
					options = options[min(1, len(options)-1):]
				}
				return player, fmt.Sprintf(`"%s":%s`, key[:len(key)-1], options[0])
			}
		}
	}
	var players []struct {
		Chair int
		Ready bool
	}
	_ = json.NewDecoder(bytes.NewReader(field(t.latest[0].view.Bytes(), "players"))).Decode(&players)
	for _, p := range players {
		if !p.Ready {
			player = p.Chair
		}
	}
	return player, `"next":true`
}

func (t *table) move(url string) (time.Duration, error) {
	player, action := t.choice()
	sent := time.Now()
	reply, err := request("POST", url+t.path+"/actions", t.tokens[player], fmt.Sprintf(`{"seq":%d,%s}`, t.latest[player].seq, action))
	if err != nil {
		return 0, err
	}
	if t.acknowledged != nil {
		buffers.Put(t.acknowledged)
	}
	t.moves, t.acknowledged = t.moves+1, reply
	arrived, err := t.await(seqOf(reply.Bytes()))
	return arrived.Sub(sent), err
}

// checkKept fails unless the table is at or past the last acknowledged move, with the same cards played.
func (t *table) checkKept(url string) error {
	if t.acknowledged == nil {
		return nil
	}
	reply, err := request("GET", url+t.path, t.tokens[0], "")
	if err != nil {
		return err
	}
	var then, now struct {
		Seq, Deal int
		Game      struct{ Plays []string }
	}
	if err := errors.Join(json.Unmarshal(reply.Bytes(), &now), json.Unmarshal(t.acknowledged.Bytes(), &then)); err != nil {
		return err
	}
	plays := then.Game.Plays
	if now.Seq < then.Seq || now.Deal == then.Deal && !slices.Equal(plays, now.Game.Plays[:min(len(plays), len(now.Game.Plays))]) {
		return fmt.Errorf("a move was lost: acknowledged %+v, found %+v", then, now)
	}
	return nil
}
