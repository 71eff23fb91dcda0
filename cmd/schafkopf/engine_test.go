package main

import (
	"io"
	"strings"
	"testing"
)

func runEngine(t *testing.T, input string, args ...string) (string, error) {
	t.Helper()
	var out strings.Builder
	cmd := engineCommand()
	cmd.SetArgs(args)
	cmd.SetIn(strings.NewReader(input))
	cmd.SetOut(&out)
	cmd.SetErr(io.Discard)
	err := cmd.ExecuteContext(t.Context())
	return out.String(), err
}

func TestEngineMovesAtEachLevel(t *testing.T) {
	const sought = `{"id":1,"op":"move","game":{"hands":[null,["SO","SU","HZ","EA","E9","G8","SZ","SK"],null,null],` +
		`"contract":{"kind":"rufspiel","suit":"E","declarer":3},"plays":["E7"]}}`
	for _, args := range [][]string{{}, {"--level", "beginner", "--seed", "3"}, {"--level", "club", "--movetime", "50ms"}} {
		if got, err := runEngine(t, sought, args...); err != nil || got != `{"id":1,"card":"EA"}`+"\n" {
			t.Errorf("%v: got %q, %v", args, got, err)
		}
	}
}

func TestEngineNamesABadArgument(t *testing.T) {
	for arg, want := range map[string]string{"--level=grandmaster": "club", "--movetime=-1s": "50ms", "games.jsonl": "games.jsonl"} {
		if _, err := runEngine(t, "", arg); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a mention of %q", arg, err, want)
		}
	}
}
