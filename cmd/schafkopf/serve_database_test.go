package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestASecondServerIsRefusedUntilTheFirstIsKilled(t *testing.T) {
	db := filepath.Join(t.TempDir(), "games.db")
	url, kill := startServer(t, "--db", db)
	sheet := openSheet(t, url).Sheet
	if out, err := program(t, "serve", "--addr", "127.0.0.1:0", "--db", db).CombinedOutput(); err == nil || !strings.Contains(string(out), "another server") {
		t.Errorf("%v, %s", err, out)
	}
	kill()
	url, _ = startServer(t, "--db", db)
	fetch(t, "GET", url+"/api/sheets/"+sheet, "", "")
}
