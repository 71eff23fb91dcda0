package server

import (
	"sync"
	"time"

	"schafkopf/internal/round/table"
)

// attendance is what this node knows of who is at a table. A person may also
// be on another node, which then contradicts a report that he is gone.
type attendance struct {
	// reconnect is how long a lost socket goes unreported. Someone who never had
	// one here is reported once he has kept the table waiting for rollCall.
	reconnect, rollCall table.Millis
	changed             chan struct{}

	mu      sync.Mutex
	players map[int]*visits
}

type visits struct {
	sockets  int
	lastSeen table.Millis
	hungUp   bool
}

func newAttendance(grace time.Duration) *attendance {
	return &attendance{
		reconnect: grace.Milliseconds() / 6, rollCall: 2 * grace.Milliseconds(),
		changed: make(chan struct{}, 1), players: map[int]*visits{},
	}
}

// note records a request, and a socket that opens (1) or closes (-1).
func (a *attendance) note(player, sockets int) {
	if player == table.Nobody {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	v := a.of(player)
	v.sockets, v.lastSeen, v.hungUp = v.sockets+sockets, time.Now().UnixMilli(), sockets < 0
	if sockets != 0 {
		select {
		case a.changed <- struct{}{}:
		default:
		}
	}
}

func (a *attendance) of(player int) *visits {
	if a.players[player] == nil {
		a.players[player] = &visits{}
	}
	return a.players[player]
}

// news returns a person of whom the table should be told, or else Nobody and when there may be news.
func (a *attendance) news(t *table.Table, now table.Millis) (player int, present bool, next table.Millis) {
	a.mu.Lock()
	defer a.mu.Unlock()
	people, watched := t.People(), false
	for _, player := range people {
		if a.of(player).sockets > 0 {
			if watched = true; !t.Present(player) {
				return player, true, 0
			}
		}
	}
	for _, player := range people {
		v, gone := a.of(player), table.Millis(0)
		switch since := t.WaitingSince(player); {
		case v.sockets > 0 || len(people) == 1:
		case !t.Present(player):
			v.hungUp = false
		case v.hungUp:
			gone = v.lastSeen + a.reconnect
		case watched && since != 0:
			gone = max(since, v.lastSeen) + a.rollCall
		}
		if gone != 0 && gone <= now {
			v.hungUp = false
			return player, false, 0
		}
		next = table.Earliest(next, gone)
	}
	return table.Nobody, false, next
}
