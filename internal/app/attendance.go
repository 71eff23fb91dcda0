package app

import (
	"sync"
	"time"

	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

// attendance is what this node knows of who is at a table. A person may also
// be on another node, which then contradicts a report that he is gone.
type attendance struct {
	// reconnect is how long a lost watcher goes unreported. Someone who never had
	// one here is reported once he has kept the table waiting for rollCall.
	reconnect, rollCall table.Millis
	changed             chan struct{}

	mu sync.Mutex
	// visitors are by credentials, since a column can change hands while they stay.
	visitors map[ledger.Credentials]*visits
}

type visits struct {
	watchers int
	lastSeen table.Millis
	hungUp   bool
}

func newAttendance(grace time.Duration) *attendance {
	return &attendance{
		reconnect: grace.Milliseconds() / 6, rollCall: 2 * grace.Milliseconds(),
		changed: make(chan struct{}, 1), visitors: map[ledger.Credentials]*visits{},
	}
}

// note records a request, and a watcher that comes (1) or goes (-1), who was last heard of at a time.
func (a *attendance) note(who ledger.Credentials, watchers int, at table.Millis) {
	if who == (ledger.Credentials{}) {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	v := a.visitors[who]
	if v == nil {
		v = &visits{}
		a.visitors[who] = v
	}
	v.watchers, v.lastSeen, v.hungUp = v.watchers+watchers, max(v.lastSeen, at), watchers < 0
	if watchers != 0 {
		signal(a.changed)
	}
}

// byMember sums the visits up, and forgets those that no longer tell anything.
func (a *attendance) byMember(t *table.Table) map[ledger.ID]visits {
	all := make(map[ledger.ID]visits, 4)
	for who, v := range a.visitors {
		member := t.Member(who)
		if v.watchers == 0 && !t.Present(member) {
			delete(a.visitors, who)
			continue
		}
		sum := all[member]
		if sum.watchers += v.watchers; v.lastSeen >= sum.lastSeen {
			sum.lastSeen, sum.hungUp = v.lastSeen, v.hungUp
		}
		all[member] = sum
	}
	return all
}

// news returns a person of whom the table should be told, or else Nobody and when there may be news.
func (a *attendance) news(t *table.Table, now table.Millis) (member ledger.ID, present bool, next table.Millis) {
	a.mu.Lock()
	defer a.mu.Unlock()
	people, seen, watched := t.People(), a.byMember(t), false
	for _, member := range people {
		if seen[member].watchers > 0 {
			if watched = true; !t.Present(member) {
				return member, true, 0
			}
		}
	}
	for _, member := range people {
		v, gone := seen[member], table.Millis(0)
		switch since := t.WaitingSince(member); {
		case v.watchers > 0 || len(people) == 1 && t.Tournament() == nil && !t.IsPublic() || !t.Present(member):
		case v.hungUp:
			gone = v.lastSeen + a.reconnect
		case watched && since != 0:
			gone = max(since, v.lastSeen) + a.rollCall
		}
		if gone != 0 && gone <= now {
			a.forget(t, member)
			return member, false, 0
		}
		next = table.Earliest(next, gone)
	}
	return ledger.Nobody, false, next
}

// forget lets a hang-up be reported only once, or this node would go on contradicting another.
func (a *attendance) forget(t *table.Table, member ledger.ID) {
	for who := range a.visitors {
		if t.Member(who) == member {
			delete(a.visitors, who)
		}
	}
}
