package app

import (
	"cmp"
	"encoding/json"
	"fmt"

	"schafkopf/internal/round"
	"schafkopf/internal/round/schema2"
	"schafkopf/internal/round/table"
)

// OldSheetLog names the log in which schema 2 kept what a round played with real cards.
func OldSheetLog(id string) string { return "sheet:" + id }

// Upgrade returns the commit that brings one round of schema 2 into today's form, given its two whole logs.
// The table's events stay, but for the last, whose place a checkpoint takes.
func Upgrade(id string, sheetLog, tableLog []Entry, now table.Millis) (_ *Commit, err error) {
	// Old logs are trusted to refer only to names that they have. One that does not must not keep the other rounds from opening.
	defer func() {
		if damage := recover(); damage != nil {
			err = fmt.Errorf("its logs contradict themselves: %v", damage)
		}
	}()
	old, err := schema2.Convert(oldEntries(sheetLog), oldEntries(tableLog))
	if err != nil {
		return nil, err
	}
	d, events, seq := &draft{id: id}, []table.Event{}, 0
	if old.Checkpoint != nil {
		events, seq = append(events, *old.Checkpoint), tableLog[len(tableLog)-1].Seq
		body, err := json.Marshal(old.Checkpoint)
		if err != nil {
			return nil, err
		}
		d.Rewrites = []Entries{{id, []Entry{{seq, true, body}}}}
	}
	if d.Round, err = (round.Round{}).Replay(old.Changes, events, seq); err != nil {
		return nil, err
	}
	changes, err := encodeAll(ledgerLog(id), old.Changes, len(old.Changes))
	d.Appends, d.Truncations = []Entries{changes}, []Cursor{{OldSheetLog(id), wholeLog}}
	changedAt := table.Millis(0)
	for _, c := range old.Changes {
		changedAt = max(changedAt, c.At)
	}
	for _, deal := range old.Deals {
		err = cmp.Or(err, d.addDeal(deal.Finished, deal.Keys))
	}
	err = cmp.Or(err, d.addSummary(cmp.Or(changedAt, now)))
	return &d.Commit, err
}

func oldEntries(log []Entry) []schema2.Entry {
	old := make([]schema2.Entry, len(log))
	for i, e := range log {
		old[i] = schema2.Entry{Seq: e.Seq, Body: e.Body}
	}
	return old
}
