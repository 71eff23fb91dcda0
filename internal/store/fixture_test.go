package store_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"schafkopf/internal/app"
	"schafkopf/internal/server"
	"schafkopf/internal/store"
)

// fixture is a database that a release wrote, with what that release answered at the time Now. It is never written anew.
//
// Schema 2 is from 130660b: random sheets, tables and both in one round, stopped in several phases, daily deals and a review.
// Schema 3 has players, a merge, a passed pen, a claimed column and a table in the middle of a deal.
type fixture struct {
	Now    int64
	Rounds []storedRound
}

type storedRound struct {
	ID, Pen string
	Replies []storedReply
	// Writes are the keeper's last, each with an id.
	Writes []struct {
		Method, Path string
		Body         json.RawMessage
	}
}

type storedReply struct {
	Path, Token, Cookie string
	Status              int
	Reply               any
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func migrateTo(t testing.TB, location string, schema int64) {
	t.Helper()
	dialect := goose.DialectSQLite3
	if store.IsPostgres(location) {
		dialect = goose.DialectPostgres
	}
	must(must(goose.NewProvider(dialect, inspect(t, location), os.DirFS("migrations"))).UpTo(t.Context(), schema))
}

var tables = []string{"events", "players", "devices", "rounds", "listings", "deals", "documents", "old_logs"}

// restore puts the fixture of a schema into an empty database.
func restore(t testing.TB, location string, schema int64) (f fixture) {
	t.Helper()
	name, file := fmt.Sprint("../server/testdata/season", schema), location
	if store.IsPostgres(location) {
		file = filepath.Join(t.TempDir(), "fixture.db")
	}
	if err := os.WriteFile(file, must(os.ReadFile(name+".db")), 0o600); err != nil {
		t.Fatal(err)
	}
	if store.IsPostgres(location) {
		migrateTo(t, location, schema)
		from, to := inspect(t, file), must(inspect(t, location).Begin())
		for _, table := range map[int64][]string{2: tables[:1], 3: tables}[schema] {
			for _, row := range selectAll(t, from, `SELECT * FROM `+table) {
				var places []string
				var args []any
				for i, value := range row {
					places, args = append(places, fmt.Sprint("$", i+1)), append(args, value)
				}
				must(to.Exec(`INSERT INTO `+table+` VALUES (`+strings.Join(places, ",")+`)`, args...))
			}
		}
		if err := to.Commit(); err != nil {
			t.Fatal(err)
		}
	}
	return as[fixture](json.RawMessage(must(os.ReadFile(name + ".json"))))
}

// selectAll returns the rows as text, in order.
func selectAll(t testing.TB, db *sql.DB, query string, args ...any) (all [][]string) {
	t.Helper()
	rows, err := db.Query(query, args...)
	if err != nil {
		t.Fatal(err)
	}
	defer rows.Close()
	for rows.Next() {
		row := make([]string, len(must(rows.Columns())))
		var fields []any
		for i := range row {
			fields = append(fields, &row[i])
		}
		if err := rows.Scan(fields...); err != nil {
			t.Fatal(err)
		}
		all = append(all, row)
	}
	if err := rows.Err(); err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(all, slices.Compare)
	return all
}

// as reads a value's JSON as another type.
func as[T any](value any) (read T) {
	if err := json.Unmarshal(must(json.Marshal(value)), &read); err != nil {
		panic(err)
	}
	return read
}

// client asks a server whose clock stands at the fixture's time.
type client struct {
	t       *testing.T
	handler http.Handler
	cookie  string
}

func (f fixture) serve(t *testing.T, location string) *client {
	s := server.New(server.Config{Config: app.Config{Store: open(t, location), Now: func() time.Time { return time.UnixMilli(f.Now) }}})
	t.Cleanup(s.Close)
	return &client{t: t, handler: s}
}

// send keeps a cookie that it is given. A reply that is no JSON comes as a string.
func (c *client) send(method, path, token string, body any) (status int, reply any) {
	r, w := httptest.NewRequest(method, path, strings.NewReader(string(must(json.Marshal(body))))), httptest.NewRecorder()
	r.Header.Set("Authorization", "Bearer "+token)
	r.Header.Set("Cookie", c.cookie)
	c.handler.ServeHTTP(w, r)
	if cookie, _, _ := strings.Cut(w.Header().Get("Set-Cookie"), ";"); cookie != "" {
		c.cookie = cookie
	}
	if json.Unmarshal(w.Body.Bytes(), &reply) != nil {
		reply = w.Body.String()
	}
	return w.Code, reply
}

func (c *client) ok(method, path, token string, body any) any {
	c.t.Helper()
	status, reply := c.send(method, path, token, body)
	if status != http.StatusOK {
		c.t.Fatalf("%s %s %s: %d %v", method, path, must(json.Marshal(body)), status, reply)
	}
	return reply
}

// expectReplies requires each stored field, but for those named, to be as it was. Texts are compared after plain.
func (c *client) expectReplies(r storedRound, plain func(string) string, except ...string) {
	c.t.Helper()
	var compare func(path string, want, got any)
	compare = func(path string, want, got any) {
		switch want := want.(type) {
		case map[string]any:
			got, _ := got.(map[string]any)
			for key := range want {
				if key != "now" && !slices.Contains(except, path+"."+key) {
					compare(path+"."+key, want[key], got[key])
				}
			}
			return
		case []any:
			if got, _ := got.([]any); len(got) == len(want) {
				for i := range want {
					compare(fmt.Sprintf("%s[%d]", path, i), want[i], got[i])
				}
				return
			}
		}
		if plain(fmt.Sprintf("%#v", want)) != plain(fmt.Sprintf("%#v", got)) {
			c.t.Errorf("%s was %v, and is %v", path, want, got)
		}
	}
	for _, stored := range r.Replies {
		c.cookie = stored.Cookie
		status, reply := c.send("GET", stored.Path, stored.Token, nil)
		compare(stored.Path+" status", stored.Status, status)
		if stored.Status == http.StatusOK {
			compare(stored.Path, stored.Reply, reply)
		}
	}
}
