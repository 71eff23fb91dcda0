package main

import (
	"database/sql"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestRetainDropsOnlyWhatIsIdle(t *testing.T) {
	file := filepath.Join(t.TempDir(), "games.db")
	url, kill := startServer(t, "--db", file)
	idle, used := openSheet(t, url).Sheet, openSheet(t, url).Sheet
	kill()
	db, err := sql.Open("sqlite", file)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	for sheet, days := range map[string]int{idle: 31, used: 29} {
		at := time.Now().AddDate(0, 0, -days).UnixMilli()
		for _, statement := range []string{`UPDATE rounds SET changed_at = $2 WHERE id = $1`, `UPDATE events SET body = json_set(body, '$.at', $2) WHERE log LIKE '%' || $1`} {
			if _, err := db.Exec(statement, sheet, at); err != nil {
				t.Fatal(err)
			}
		}
	}

	url, kill = startServer(t, "--db", file)
	fetch(t, "GET", url+"/api/sheets/"+idle, "", "")
	kill()
	url, _ = startServer(t, "--db", file, "--retain", "30d")
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if status, reply := send(t, "GET", url+"/api/sheets/"+idle+"/version", "", nil); status == http.StatusNotFound {
			break
		} else if time.Now().After(deadline) {
			t.Fatalf("the idle round is still there: %d %s", status, reply)
		}
	}
	fetch(t, "GET", url+"/api/sheets/"+used, "", "")
}

func TestRetainNeedsATimeWithItsUnit(t *testing.T) {
	for _, text := range []string{"30", "-1d", "-1h", "1y", "999999d"} {
		out, err := program(t, "serve", "--addr", "127.0.0.1:0", "--db", "games.db", "--retain="+text).CombinedOutput()
		if err == nil || !strings.Contains(string(out), "365d") {
			t.Errorf("%s: %v, %s", text, err, out)
		}
	}
}
