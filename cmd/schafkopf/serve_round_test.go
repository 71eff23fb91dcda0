package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"
)

// round is the people at one table, who play through whichever server they are told.
type round struct {
	t      *testing.T
	path   string
	tokens []string
}

type seatView struct {
	Seq, Seat int
	Game      struct{ Plays []string }
	State     struct {
		Calls, Cards []string
		Contracts    []json.RawMessage
	}
}

func decoded[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// seatRound opens a table for so many people, with bots on the other seats.
func seatRound(t *testing.T, url string, people, pace int) round {
	t.Helper()
	type ticket struct{ Table, Token string }
	host := decoded[ticket](t, fetch(t, "POST", url+"/api/tables", "", fmt.Sprintf(`{"rules":"basic","name":"Anna","bots":%d,"level":"beginner","pace":%d}`, 4-people, pace)))
	r := round{t, "/api/tables/" + host.Table, []string{host.Token}}
	for _, name := range []string{"Ben", "Cem", "Dora"}[:people-1] {
		r.tokens = append(r.tokens, decoded[ticket](t, fetch(t, "POST", url+r.path+"/seats", "", `{"name":"`+name+`"}`)).Token)
	}
	return r
}

func (r round) view(url string, person int) seatView {
	r.t.Helper()
	return decoded[seatView](r.t, fetch(r.t, "GET", url+r.path, r.tokens[person], ""))
}

// action bids a Solo or else passes, so that the deal is always played to its end.
func (v seatView) action() string {
	switch {
	case len(v.State.Cards) > 0:
		return fmt.Sprintf(`{"seq":%d,"card":%q}`, v.Seq, v.State.Cards[0])
	case len(v.State.Contracts) > 0:
		return fmt.Sprintf(`{"seq":%d,"contract":%s}`, v.Seq, v.State.Contracts[0])
	case slices.Contains(v.State.Calls, "solo"):
		return fmt.Sprintf(`{"seq":%d,"call":"solo"}`, v.Seq)
	case len(v.State.Calls) > 0:
		return fmt.Sprintf(`{"seq":%d,"call":"pass"}`, v.Seq)
	}
	return ""
}

// turn waits until a person is asked, and returns their token and a legal action.
func (r round) turn(url string) (token, action string) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		for person, token := range r.tokens {
			if action := r.view(url, person).action(); action != "" {
				return token, action
			}
		}
	}
	r.t.Fatalf("nobody is asked: %+v", r.view(url, 0))
	return "", ""
}

// playTo moves until so many cards are played, and returns the last acknowledgement.
func (r round) playTo(url string, cards int) seatView {
	r.t.Helper()
	for {
		token, action := r.turn(url)
		if v := decoded[seatView](r.t, fetch(r.t, "POST", url+r.path+"/actions", token, action)); len(v.Game.Plays) >= cards {
			return v
		}
	}
}
