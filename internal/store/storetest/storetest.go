// Package storetest gives tests empty databases of both kinds.
package storetest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver
)

const variable = "SCHAFKOPF_TEST_POSTGRES"

// Each runs test once with a new SQLite file and once with a new PostgreSQL database.
func Each(t *testing.T, test func(t *testing.T, location string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "test.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// Postgres returns the URL of a new database, which is dropped after the test.
// It skips the test unless $SCHAFKOPF_TEST_POSTGRES names a server.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv(variable)
	if server == "" {
		t.Skipf("$%s holds no URL of a PostgreSQL server on which to create databases", variable)
	}
	location, err := url.Parse(server)
	if err != nil {
		t.Fatalf("$%s is not a URL", variable)
	}
	admin, err := sql.Open("pgx", server)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = admin.Close() })
	// A schema would be cheaper, but notifications reach the whole database.
	name := "schafkopf_test_" + strings.ToLower(rand.Text())
	if _, err := admin.Exec("CREATE DATABASE " + name); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _, err := admin.Exec("DROP DATABASE " + name + " WITH (FORCE)"); err != nil {
			t.Error(err)
		}
	})
	location.Path = "/" + name
	return location.String()
}
