package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"schafkopf/internal/store/storetest"
)

type pen struct{ Sheet, Token string }

func openSheet(t *testing.T, url string) pen {
	t.Helper()
	return decoded[pen](t, fetch(t, "POST", url+"/api/sheets", "", `{"players":["Anna","Ben","Cem","Dora"]}`))
}

func TestKeeperIssuesAPenBesideARunningServer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db string) {
		url, _ := startServer(t, "--db", db)
		first := openSheet(t, url)
		issue := func(wantLink string, args ...string) string {
			t.Helper()
			out, err := program(t, append([]string{"keeper", "--db", db}, args...)...).Output()
			link, token, _ := strings.Cut(strings.TrimSpace(string(out)), "#")
			if err != nil || link != wantLink {
				t.Fatalf("%v: %q, %v", args, out, err)
			}
			return token
		}
		expect := func(want int, token string) {
			t.Helper()
			if status, reply := send(t, "POST", url+"/api/sheets/"+first.Sheet+"/rows", `{"kind":"free","amounts":{"Anna":5,"Ben":-5}}`, bearer(token)); status != want {
				t.Fatalf("%d %s; want %d", status, reply, want)
			}
		}
		link := url + "/sheet/" + first.Sheet
		second := issue(link, link+"#lost")
		expect(http.StatusOK, second)
		expect(http.StatusOK, first.Token)
		third := issue("/sheet/"+first.Sheet, first.Sheet, "--revoke")
		expect(http.StatusForbidden, first.Token)
		expect(http.StatusForbidden, second)
		expect(http.StatusOK, third)
	})
}

func TestKeeperSaysWhatIsMissing(t *testing.T) {
	db, missing := filepath.Join(t.TempDir(), "games.db"), filepath.Join(t.TempDir(), "missing.db")
	startServer(t, "--db", db)
	for file, advice := range map[string]string{db: "Check the link", missing: "with --db"} {
		if out, err := program(t, "keeper", strings.Repeat("a", 26), "--db", file).CombinedOutput(); err == nil || !strings.Contains(string(out), advice) {
			t.Errorf("%s: %v, %s", file, err, out)
		}
	}
	if _, err := os.Stat(missing); err == nil {
		t.Error("a database was created")
	}
}
