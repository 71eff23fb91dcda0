// Package schema2 reads a round as database schema 2 and earlier stored it: a sheet's log and
// a table's log that both knew people by name. It turns them into one ledger and a checkpoint.
package schema2

import (
	"slices"
	"strings"

	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/table"
)

// Entry is an entry of an old log.
type Entry struct {
	Seq  int
	Body []byte
}

// Round is an old round in today's form.
type Round struct {
	// Changes begin with one for each of the old sheet's, so that its rows keep their numbers.
	Changes []ledger.Change
	// Checkpoint takes the place of the table's last event. It is nil if there was no table.
	Checkpoint *table.Event
	Deals      []Deal
}

// Deal is a finished deal, with the hash of each person's token at that time.
type Deal struct {
	table.Finished
	Keys [4]string
}

// Convert reads a round's two logs, either of which may be empty.
func Convert(sheetLog, tableLog []Entry) (r Round, err error) {
	events, err := decode[event](tableLog)
	if err != nil {
		return r, err
	}
	changes, err := decode[change](sheetLog)
	if err != nil {
		return r, err
	}
	// The table's players keep their numbers. A name on the sheet is the table's person of that name, or a further member.
	players, found := lastPlayers(events), convertSheet(changes, nil)
	ids, next := make([]ledger.ID, len(found.names)), ledger.ID(len(players))
	online := make([]ledger.ID, len(ids))
	for i, name := range found.names {
		online[i] = ledger.ID(slices.IndexFunc(players, func(p player) bool { return p.Bot == "" && strings.EqualFold(p.Name, name) }))
		if ids[i] = online[i]; online[i] == ledger.Nobody || found.renamedAt[i] != 0 {
			ids[i], next = next, next+1
		}
	}
	r.Changes = convertSheet(changes, ids).changes
	// Where a rename made two columns one, it is also a merge, so that an undo parts them again.
	for i, id := range online {
		if id != ledger.Nobody && id != ids[i] {
			c := &r.Changes[found.renamedAt[i]-1]
			c.Joined, c.Merge = []ledger.Joining{{Member: id, Name: players[id].Name}}, &ledger.Merge{From: ids[i], Into: id}
			c.Renames = append(c.Renames, ledger.Rename{Member: id, Name: found.names[i]})
		}
	}
	if len(players) == 0 {
		return r, nil
	}
	var members ledger.Change
	for i, p := range players {
		if !slices.Contains(online, ledger.ID(i)) {
			members.Joined = append(members.Joined, ledger.Joining{Member: ledger.ID(i), Name: p.Name, Bot: p.Bot})
		}
		if p.Bot == "" {
			members.Claims = append(members.Claims, ledger.Claim{Member: ledger.ID(i), Credentials: ledger.Credentials{Key: p.Key}})
		}
	}
	members.At, r.Changes = events[0].At, append(r.Changes, members)
	r.convertTable(events, tableLog)
	return r, nil
}
