package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"schafkopf/internal/app"
	"schafkopf/internal/round/table"
)

func TestSittingAndLeavingStoreLittleHoweverLargeTheRound(t *testing.T) {
	onEachStore(t, func(t *testing.T, w *world) {
		id := w.open(app.Caller{}, "Anna", 0).Table
		var guest app.Caller
		for i := range 30 {
			guest.Token = w.join(app.Caller{}, id, fmt.Sprint(strings.Repeat("Ø", 36), i)).Token
			w.ahead.Add(int64(time.Second))
			w.act(guest, id, table.Action{Say: &table.Remark{Text: strings.Repeat("Ø", 200)}})
			w.act(guest, id, table.Action{Leave: true})
		}
		stored := func() (bytes int) {
			if err := w.sql().QueryRow(`SELECT sum(octet_length(body)) FROM events`).Scan(&bytes); err != nil {
				t.Fatal(err)
			}
			return bytes
		}
		before := stored()
		w.act(guest, id, table.Action{Sit: true})
		if w.act(guest, id, table.Action{Leave: true}); stored()-before > 1000 {
			t.Errorf("%d bytes", stored()-before)
		}
	})
}
