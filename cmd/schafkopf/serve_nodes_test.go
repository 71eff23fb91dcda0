package main

import (
	"slices"
	"testing"
	"time"

	"schafkopf/internal/store/storetest"
)

func TestPlayGoesOnWhenANodeIsKilled(t *testing.T) {
	db := storetest.Postgres(t)
	doomed, kill := startServer(t, "--db", db)
	survivor, _ := startServer(t, "--db", db)

	friends, loner := seatRound(t, doomed, 4, 0), seatRound(t, doomed, 1, 200)
	// The survivor gets to know the friends' table early, and must not answer from that memory later.
	friends.playTo(doomed, 2)
	friends.view(survivor, 0)
	ofFriends := friends.playTo(doomed, 6)
	ofLoner := loner.playTo(doomed, 1)
	for len(ofLoner.Game.Plays)%4 == 0 { // until a bot is next, in mid-trick
		if len(ofLoner.Game.Plays) > 24 {
			loner = seatRound(t, doomed, 1, 200)
		}
		ofLoner = loner.playTo(doomed, 1)
	}
	kill()
	killed := time.Now()

	kept := func(r round, acknowledged seatView) {
		t.Helper()
		want, got := acknowledged.Game.Plays, r.view(survivor, 0)
		if got.Seq < acknowledged.Seq || len(got.Game.Plays) < len(want) || !slices.Equal(got.Game.Plays[:len(want)], want) {
			t.Fatalf("acknowledged %+v, found %+v", acknowledged, got)
		}
	}
	kept(friends, ofFriends)
	friends.playTo(survivor, 7)
	t.Logf("the friends went on after %v", time.Since(killed))
	kept(loner, ofLoner)
	loner.playTo(survivor, len(ofLoner.Game.Plays)+1)
	t.Logf("the bots had played round to the person after %v", time.Since(killed))
	friends.playTo(survivor, 32)
	kept(friends, ofFriends)
}
