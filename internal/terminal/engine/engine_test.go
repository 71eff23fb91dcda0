package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"schafkopf/game"
)

const (
	forehand  = `["EO","GO","HO","HA","E7","GA","GZ","SA"]`
	oneHand   = `"hands":[` + forehand + `,null,null,null]`
	fourHands = `"hands":[` + forehand + `,["SO","SU","HZ","GK","G9","G8","SZ","SK"],["EU","H7","EA","EZ","EK","E9","G7","S9"],["GU","HU","HK","H9","H8","E8","S8","S7"]]`
	rufspiel  = `,"contract":{"kind":"rufspiel","suit":"E","declarer":0}`
	goodLine  = `{"op":"move","game":{` + oneHand + `}}`
	goodReply = `{"call":"pass"}`
)

// firstOption is a player that notes what it was shown.
type firstOption struct{ shown []game.View }

func (p *firstOption) Move(_ context.Context, v *game.View) (game.Move, error) {
	p.shown = append(p.shown, *v)
	switch s := v.State(); {
	case len(s.Calls) > 0:
		return game.Move{Call: s.Calls[0]}, nil
	case len(s.Contracts) > 0:
		return game.Move{Contract: &s.Contracts[0]}, nil
	default:
		return game.Move{Card: &s.Cards[0]}, nil
	}
}

func serve(t *testing.T, in io.Reader) []string {
	t.Helper()
	var out strings.Builder
	if err := (Engine{Player: &firstOption{}}).Serve(t.Context(), in, &out); err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(out.String(), func(r rune) bool { return r == '\n' })
}

func ask(op, gameFields string) string {
	return `{"id":7,"op":"` + op + `","game":{` + gameFields + `}}`
}

var goodLines = map[string]string{
	ask("state", oneHand):                                          `{"id":7,"phase":"auction","turn":0,"calls":["pass","rufspiel","solo","solo-tout"]}`,
	ask("state", oneHand+`,"calls":["pass"]`):                      `{"id":7,"phase":"auction","turn":1}`,
	ask("state", oneHand+`,"calls":["pass","pass","pass","pass"]`): `{"id":7,"phase":"redeal"}`,
	ask("state", fourHands+rufspiel+`,"plays":["E7","G8"]`):        `{"id":7,"phase":"play","turn":2,"cards":["EA"],"tricks":[]}`,
	ask("state", fourHands+rufspiel+`,"plays":["E7","G8","EA","E8"]`): `{"id":7,"phase":"play","turn":2,"cards":["EU","H7","EZ","EK","E9","G7","S9"],` +
		`"tricks":[{"leader":0,"cards":["E7","G8","EA","E8"],"winner":2,"points":11}]}`,
	ask("move", oneHand+`,"calls":["rufspiel","pass","pass","pass"]`): `{"id":7` + rufspiel + `}`,
	ask("move", oneHand+rufspiel):                                     `{"id":7,"card":"EO"}`,

	`{"op":"move","game":{` + oneHand + `},"id":{"n":12345678901234567890}}`: `{"id":{"n":12345678901234567890},"call":"pass"}`,
	byteOrderMark + goodLine + "\r\n\r\n \t\n":                               goodReply,
}

func TestReplies(t *testing.T) {
	for line, want := range goodLines {
		if got := serve(t, strings.NewReader(line)); len(got) != 1 || got[0] != want {
			t.Errorf("%s\ngot  %s\nwant %s", line, got, want)
		}
	}
}

var badLines = []struct {
	line, id string
	code     game.Code
}{
	{`hello`, "", errBadJSON},
	{`{"id":7,"op":"state","game":{`, "7", errBadJSON},
	{goodLine + goodLine, "", errBadJSON},
	{`[7]`, "", errBadRequest},
	{`{"id":7,"op":"state"}`, "7", errBadRequest},
	{`{"id":7,"op":"move","game":null}`, "7", errBadRequest},
	{`{"op":3,"id":"a"}`, `"a"`, errUnknownOp},
	{ask("dance", oneHand), "7", errUnknownOp},
	{`{"op":"state","game":{"hands":[["XX"]]},"id":7}`, "7", game.ErrUnknownCard},
	{ask("state", `"hands":[`+forehand+`,`+forehand+`,null,null]`), "7", game.ErrCardTwice},
	{ask("state", `"hands":[["EO"],null,null,null]`), "7", game.ErrHandSize},
	{ask("state", oneHand+`,"rules":{"joker":true}`), "7", game.ErrBadRules},
	{ask("state", oneHand+`,"plays":"EO"`), "7", game.ErrBadRecord},
	{ask("state", fourHands+rufspiel+`,"plays":["GA","SK"]`), "7", game.ErrFollowSuit},
	{ask("move", oneHand+`,"calls":["pass"]`), "7", game.ErrHandUnknown},
	{ask("move", `"rules":"tournament","hands":[null,null,null,null],"calls":["pass","pass","pass","pass"]`), "7", game.ErrHandUnknown},
	{ask("move", oneHand+`,"calls":["pass","pass","pass","pass"]`), "7", game.ErrWrongPhase},
}

func wantRefusalThenGoodReply(t *testing.T, replies []string, id string, code game.Code) {
	t.Helper()
	var r struct {
		ID    json.RawMessage
		Error game.Error
	}
	if len(replies) != 2 || replies[1] != goodReply || json.Unmarshal([]byte(replies[0]), &r) != nil ||
		string(r.ID) != id || r.Error.Code != code || r.Error.Message == "" {
		t.Errorf("got %s, want %s with the id %q, and then a move", replies, code, id)
	}
}

func TestEngineGoesOnAfterABadLine(t *testing.T) {
	for _, tc := range badLines {
		wantRefusalThenGoodReply(t, serve(t, strings.NewReader(tc.line+"\n"+goodLine)), tc.id, tc.code)
	}
}

func TestLineLimit(t *testing.T) {
	padded := func(size int) string { return goodLine + strings.Repeat(" ", size-len(goodLine)) }
	if got := serve(t, strings.NewReader(byteOrderMark+padded(maxLine)+"\r\n")); len(got) != 1 || got[0] != goodReply {
		t.Errorf("a line at the limit got %s", got)
	}
	for excess := 1; excess < 8; excess++ {
		wantRefusalThenGoodReply(t, serve(t, strings.NewReader(padded(maxLine+excess)+"\n"+goodLine)), "", errLineTooLong)
	}
}

func TestLongLineIsNotHeldWhole(t *testing.T) {
	parts := []io.Reader{strings.NewReader(`{"id":7,"game":"`)}
	filler := bytes.Repeat([]byte("x"), maxLine)
	for range 64 {
		parts = append(parts, bytes.NewReader(filler))
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	replies := serve(t, io.MultiReader(append(parts, strings.NewReader("\"}\n"+goodLine))...))
	runtime.ReadMemStats(&after)
	wantRefusalThenGoodReply(t, replies, "7", errLineTooLong)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 8*maxLine {
		t.Errorf("a line of 64 MB allocated %d bytes", allocated)
	}
}

func TestPlayerSeesOnlyTheHandOnTurn(t *testing.T) {
	var p firstOption
	in := ask("move", oneHand+rufspiel) + "\n" + ask("move", fourHands+rufspiel)
	if err := (Engine{Player: &p}).Serve(t.Context(), strings.NewReader(in), io.Discard); err != nil || len(p.shown) != 2 || p.shown[0] != p.shown[1] {
		t.Errorf("the other hands changed what the player saw (%v)", err)
	}
}

func TestRepliesAtOnceAndStopsWhileWaiting(t *testing.T) {
	in, requests := io.Pipe()
	replies, out := io.Pipe()
	defer requests.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	done := make(chan error)
	go func() { done <- (Engine{Player: &firstOption{}}).Serve(ctx, in, out) }()

	var got json.RawMessage
	_, err := io.WriteString(requests, goodLine+"\n")
	if err = errors.Join(err, json.NewDecoder(replies).Decode(&got)); err != nil || string(got) != goodReply {
		t.Errorf("got %s, %v", got, err)
	}
	cancel()
	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("stopped with %v", err)
	}
}

func TestReadFailureStopsTheEngine(t *testing.T) {
	if err := (Engine{Player: &firstOption{}}).Serve(t.Context(), iotest.ErrReader(io.ErrNoProgress), io.Discard); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("stopped with %v", err)
	}
}

// FuzzServe holds that any input gets well-formed replies, and leaves the engine able to answer.
func FuzzServe(f *testing.F) {
	for line := range goodLines {
		f.Add(line)
	}
	for _, tc := range badLines {
		f.Add(tc.line)
	}
	f.Add("{\"id\":\"\xff\"}")
	f.Fuzz(func(t *testing.T, input string) {
		replies := serve(t, strings.NewReader(input+"\n"+goodLine))
		for _, r := range replies {
			if !json.Valid([]byte(r)) || !utf8.ValidString(r) || strings.Contains(r, `"error":{"code":"internal"`) {
				t.Errorf("got the reply %q", r)
			}
		}
		if len(replies) > strings.Count(input, "\n")+2 || replies[len(replies)-1] != goodReply {
			t.Errorf("got the replies %q", replies)
		}
	})
}
