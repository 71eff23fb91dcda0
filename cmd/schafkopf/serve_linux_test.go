package main

import (
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAFullDiskRefusesTheMoveAndKeepsTheGame(t *testing.T) {
	db := filepath.Join(t.TempDir(), "games.db")
	cmd := program(t, "--addr", "127.0.0.1:0", "--db", db)
	url, _, kill := start(t, cmd)
	friends := seatRound(t, url, 4, 0)
	before := friends.playTo(url, 6)
	token, action := friends.turn(url)

	var roomy unix.Rlimit
	if err := unix.Prlimit(cmd.Process.Pid, unix.RLIMIT_FSIZE, nil, &roomy); err != nil {
		t.Fatal(err)
	}
	limit := func(bytes uint64) {
		if err := unix.Prlimit(cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: roomy.Max}, nil); err != nil {
			t.Fatal(err)
		}
	}
	limit(1)
	if status, reply := send(t, "POST", url+friends.path+"/actions", action, bearer(token)); status != http.StatusServiceUnavailable || !strings.Contains(reply, `"storage"`) {
		t.Fatalf("on a full disk: %d %s", status, reply)
	}
	if during := friends.view(url, 0); during.Seq != before.Seq || !slices.Equal(during.Game.Plays, before.Game.Plays) {
		t.Fatalf("the refused move changed %+v to %+v", before, during)
	}

	limit(roomy.Cur)
	accepted := decoded[seatView](t, fetch(t, "POST", url+friends.path+"/actions", token, action))
	kill()
	url, _ = startServer(t, "--db", db)
	if after := friends.view(url, 0); len(after.Game.Plays) != 7 || !slices.Equal(after.Game.Plays, accepted.Game.Plays) {
		t.Errorf("acknowledged %v, resumed %v", accepted.Game.Plays, after.Game.Plays)
	}
}
