//go:build !js

package browser

import (
	"context"
	"encoding/json"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"schafkopf/internal/app"
	"schafkopf/internal/store"
)

func TestTheFrontAnswersAsTheServerDoes(t *testing.T) {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"), slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	f := &front{app: app.New(app.Config{Store: db, TablePrefix: "device"})}
	defer f.app.Close()
	ask := func(r request, body string, status int, holds string) string {
		t.Helper()
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		var got part
		r.body = []byte(body)
		f.serve(ctx, r, func(p part) { got = p; cancel() })
		if got.status != status || !strings.Contains(got.text, holds) {
			t.Errorf("%s %s: %d %.200s", r.Method, r.Path, got.status, got.text)
		}
		return got.text
	}
	var ticket app.Ticket
	_ = json.Unmarshal([]byte(ask(request{Method: "POST", Path: "/api/tables"}, `{"bots":3}`, 200, `"table":"device`)), &ticket)
	table := "/api/tables/" + ticket.Table
	ask(request{Method: "GET", Path: table + "/socket"}, "", 200, `"seat":0`)
	ask(request{Method: "GET", Path: table, Headers: map[string]string{"authorization": "Bearer other"}}, "", 403, "wrong_token")
	ask(request{Method: "GET", Path: "/api/sheets/" + ticket.Table + "/csv", Query: map[string]string{"language": "nb"}}, "", 200, "Kveld;")
	ask(request{Method: "POST", Path: table + "/actions"}, "{", 400, "bad_json")
	ask(request{Method: "POST", Path: table + "/actions"}, strings.Repeat(" ", 100_000), 413, "too_large")
	ask(request{Method: "PUT", Path: table}, "", 404, "no_route")
	ask(request{Method: "GET", Path: "/api/player"}, "", 200, ticket.Table)
	ask(request{Method: "DELETE", Path: "/api/player"}, "", 200, "{}")
	ask(request{Method: "GET", Path: "/api/player"}, "", 200, `"rounds":[]`)
}
