package server_test

import (
	"testing"

	"schafkopf/internal/app"
)

// BenchmarkMove takes a move over HTTP, through SQLite and to four sockets. The clients' work and the wait for the disk count too.
func BenchmarkMove(b *testing.B) {
	seats := startSite(b, app.Config{}).fourPeople("tournament")
	var sockets [4]socket
	var views [4]view
	for i, p := range seats {
		sockets[i] = p.connect()
		views[i] = sockets[i].await(func(view) bool { return true })
	}
	b.ReportAllocs()
	for waiting := 0; b.Loop(); {
		mover, action := waiting%4, obj{"next": true}
		for i, v := range views {
			if choice := v.choice(); choice != nil {
				mover, action = i, choice
			}
		}
		if action["next"] != nil {
			waiting++
		}
		action["seq"] = views[mover].Seq
		seq := seats[mover].act(action).Seq
		for i, s := range sockets {
			views[i] = s.await(func(v view) bool { return v.Seq >= seq })
		}
	}
}
