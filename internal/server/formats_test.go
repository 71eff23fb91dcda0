package server_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"schafkopf/internal/server"
)

// Each testdata/formatN.db was left in mid-deal by the program of that format,
// and formatN.json holds a seat's ticket and what it saw then.
func TestDatabasesOfEveryFormatOpenWhole(t *testing.T) {
	paths, err := filepath.Glob("testdata/format*.db")
	if err != nil || len(paths) == 0 {
		t.Fatal("no fixtures", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			dir := t.TempDir()
			if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
				t.Fatal(err)
			}
			text, err := os.ReadFile(strings.TrimSuffix(path, ".db") + ".json")
			if err != nil {
				t.Fatal(err)
			}
			var saved struct {
				Table, Token string
				View         view
			}
			if err := json.Unmarshal(text, &saved); err != nil {
				t.Fatal(err)
			}
			anna := seat{startSite(t, server.Config{Store: openStore(t, filepath.Join(dir, filepath.Base(path)))}), saved.Table, saved.Token}
			now, then := anna.view(), saved.View
			if now.Deal != then.Deal || !reflect.DeepEqual(now.Players, then.Players) || !reflect.DeepEqual(now.Game, then.Game) {
				t.Errorf("then %+v\nnow %+v", then, now)
			}
			if v := anna.playOut(anna.connect()); v.State.Result == nil {
				t.Error("the deal has no result")
			}
		})
	}
}
