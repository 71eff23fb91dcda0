package main

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"schafkopf/internal/app"
	"schafkopf/internal/store/storetest"
)

func TestRemoveWorksBesideARunningServer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db string) {
		url, _ := startServer(t, "--db", db, "--public")
		browser := func() http.Header {
			cookie := http.Header{"Cookie": {"schafkopf_player=" + app.NewSecret()}}
			send(t, "POST", url+"/api/player", "{}", cookie)
			return cookie
		}
		sit := func(who http.Header, name, want string) {
			t.Helper()
			if _, reply := send(t, "POST", url+"/api/public/seats", `{"name":"`+name+`"}`, who); !strings.Contains(reply, want) {
				t.Fatalf("%s: %s; want %s", name, reply, want)
			}
		}
		remove := func(want string, args ...string) string {
			t.Helper()
			out, _ := program(t, append([]string{"remove", "--db", db}, args...)...).CombinedOutput()
			if !strings.Contains(string(out), want) {
				t.Fatalf("%v: %s; want %s", args, out, want)
			}
			return string(out)
		}
		first, second := browser(), browser()
		sit(first, "Grobian", `"table"`)
		sit(second, "Grobian", `"table"`)
		remove("write name or player", "Grobian")
		remove("nobody at an open table", "player", "Anna")
		remove("2 players", "player", "grobian")
		id := regexp.MustCompile(`[a-z2-7]{26}`).FindString(remove(`"Grobian 2" is barred`, "player", "Grobian 2"))
		sit(second, "Anna", `"removed"`)
		deletion, _ := http.NewRequestWithContext(t.Context(), "DELETE", url+"/api/player", nil)
		deletion.Header = second
		reply, err := http.DefaultClient.Do(deletion)
		if err != nil || reply.Body.Close() != nil || reply.StatusCode != http.StatusOK || len(reply.Cookies()) > 0 {
			t.Fatalf("a removed player who deletes his data must keep his cookie: %v, %v", reply, err)
		}
		send(t, "POST", url+"/api/player", "{}", second)
		sit(second, "Anna", `"removed"`)
		remove("Tables changed: 1", "name", "Grobian")
		sit(browser(), "GROBIAN", `"name_removed"`)
		remove("allowed again", "player", id, "--undo")
		remove("allowed again", "name", "Grobian", "--undo")
		remove("has not been removed", "name", "Grobian", "--undo")
		sit(second, "Grobian", `"table"`)
	})
}
