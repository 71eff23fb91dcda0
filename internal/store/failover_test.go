package store_test

import (
	"fmt"
	"strings"
	"testing"

	"schafkopf/internal/store/storetest"
)

// These nodes hear nothing of each other, as in the moments after a failover.
func TestNodesGoOnFromWhatIsLeftAfterLostCommits(t *testing.T) {
	for name, meanwhile := range map[string]int{"a gap": 0, "another history of the same length": 1} {
		t.Run(name, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, location string) {
				f := fixture{Now: 1e12}
				one := f.serve(t, location)
				pen := as[struct{ Sheet, Token string }](one.ok("POST", "/api/sheets", "", obj{"players": []string{"A", "B", "C", "D"}}))
				sheet := "/api/sheets/" + pen.Sheet
				write := func(c *client, amount int) {
					c.ok("POST", sheet+"/rows", pen.Token, obj{"kind": "free", "amounts": obj{"A": amount, "B": -amount}})
				}
				write(one, 1)
				write(one, 10)
				must(inspect(t, location).Exec(`DELETE FROM events WHERE seq = (SELECT max(seq) FROM events)`))
				two := f.serve(t, location)
				for range meanwhile {
					write(two, 100)
				}
				reply := one.ok("POST", sheet+"/rows", pen.Token, obj{"kind": "free", "amounts": obj{"A": 1000, "B": -1000}})
				for i, view := range []any{reply, one.ok("GET", sheet, "", nil), f.serve(t, location).ok("GET", sheet, "", nil)} {
					if got, want := as[sheetView](view).Totals["A"], 1001+100*meanwhile; got != want {
						t.Errorf("view %d: A has %d, want %d", i, got, want)
					}
				}
			})
		})
	}
}

func TestATableIsNotAppendedToAnotherHistory(t *testing.T) {
	for _, meanwhile := range [][]string{{}, {"Cem"}} {
		storetest.Each(t, func(t *testing.T, location string) {
			f := fixture{Now: 1e12}
			one := f.serve(t, location)
			opened := as[struct{ Table, Token string }](one.ok("POST", "/api/tables", "", obj{"name": "Anna"}))
			table := "/api/tables/" + opened.Table
			sit := func(c *client, name string) {
				c.cookie = ""
				c.ok("POST", table+"/seats", "", obj{"name": name})
			}
			db := inspect(t, location)
			must(db.Exec(`CREATE TABLE kept AS SELECT * FROM events`))
			sit(one, "Bendikt")
			must(db.Exec(`DELETE FROM events; INSERT INTO events SELECT * FROM kept`))
			for _, name := range meanwhile {
				sit(f.serve(t, location), name)
			}
			sit(one, "Dora")
			for _, c := range []*client{one, f.serve(t, location)} {
				view := fmt.Sprint(c.ok("GET", table, opened.Token, nil))
				if strings.Contains(view, "Bendikt") || !strings.Contains(view, "Dora") || strings.Contains(view, "Cem") != (len(meanwhile) > 0) {
					t.Error(view)
				}
			}
		})
	}
}
