package server_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"schafkopf/internal/app"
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
			var saved struct {
				Table, Token string
				View         view
			}
			s := openFixture(t, path, &saved)
			anna := seat{s, saved.Table, saved.Token}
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

// Each testdata/roundN.db holds a sheet, a review and a day's deals in that format,
// and roundN.json the parts of the replies that were given about them then.
func TestSheetsReviewsAndDailyDealsOfEveryFormatOpenWhole(t *testing.T) {
	paths, err := filepath.Glob("testdata/round*.db")
	if err != nil || len(paths) == 0 {
		t.Fatal("no fixtures", err)
	}
	for _, path := range paths {
		var asked []struct {
			Method, Path, Token string
			Reply               any
		}
		s := openFixture(t, path, &asked)
		for _, then := range asked {
			var now any
			if s.ok(then.Method, then.Path, then.Token, nil, &now); !holds(now, then.Reply) {
				t.Errorf("%s\nthen %v\nnow %v", path, then.Reply, now)
			}
		}
	}
}

// holds reports whether decoded JSON has all of an older value, and at most further keys.
func holds(now, then any) bool {
	switch then := then.(type) {
	case obj:
		fields, _ := now.(obj)
		for key, value := range then {
			if !holds(fields[key], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := now.([]any)
		return slices.EqualFunc(items, then, holds)
	}
	return now == then
}

// openFixture serves a copy of a database, and reads the JSON file beside it.
func openFixture(t *testing.T, path string, saved any) *site {
	t.Helper()
	dir := t.TempDir()
	text, err := os.ReadFile(strings.TrimSuffix(path, ".db") + ".json")
	if err := errors.Join(err, json.Unmarshal(text, saved), os.CopyFS(dir, os.DirFS("testdata"))); err != nil {
		t.Fatal(err)
	}
	return startSite(t, app.Config{Store: openStore(t, filepath.Join(dir, filepath.Base(path)))})
}
