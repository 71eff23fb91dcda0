package store_test

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"schafkopf/internal/store"
	"schafkopf/internal/store/storetest"
)

func TestAnAddressIsNeverTakenForAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	sockets := t.TempDir()
	for form, want := range map[string]string{
		"host=HOST password=geheim":                                "failed to connect",
		" password = 'so geheim' host=HOST":                        "failed to connect",
		"host=HOST password=so geheim":                             "not of the form",
		"host=HOST user= password=geheim":                          "not of the form",
		"host=HOST;password=geheim":                                "not of the form",
		"host=HOST port=1,password=geheim":                         "port",
		"host=HOST connect_timeout=1;password=geheim":              "not of the form",
		"postgres://anna:so@geheim@/games?host=HOST":               "not of the form",
		"postgress://anna:geheim@db/games":                         "does not begin",
		"Postgres://anna:geheim@db/games":                          "does not begin",
		"postgres:/anna:geheim@db/games":                           "does not begin",
		"postgres//anna:geheim@db/games":                           "does not begin",
		" postgres://anna:geheim@db/games":                         "does not begin",
		"anna:geheim@db/games":                                     "does not begin",
		"jdbc:postgresql://db/games?user=anna&password=geheim":     "does not begin",
		"mysql://anna:geheim@db/games":                             "does not begin",
		"sqlite:games.db":                                          "does not begin",
		"postgres://anna:geheim@db/games?sslmode=perhaps":          "sslmode",
		"postgres://anna:geheim@db/games?sslrootcert=no.pem":       "sslrootcert: open no.pem",
		"postgres://anna:geheim@db/games?sslcert=a&sslkey=no.pem":  "read sslkey",
		"host=HOST password=geheim service=a servicefile=no.conf":  "no.conf",
		"host=HOST password=geheim target_session_attrs=sometimes": "target_session_attrs",
	} {
		location := strings.ReplaceAll(form, "HOST", sockets)
		_, err := store.Open(t.Context(), location, quiet)
		if printed := fmt.Sprint(store.Redacted(location), err); !strings.Contains(fmt.Sprint(err), want) || strings.Contains(printed, "geheim") {
			t.Errorf("%s: %s", form, printed)
		}
	}
	if files := must(os.ReadDir(".")); len(files) > 0 {
		t.Error("created", files)
	}
	for _, name := range []string{"games.db", "postgres.db", "a=b.db", "./host=a", "data/12:30.db", `C:\games.db`, "C:/a@b/games.db", "anna@home.db", ":memory:"} {
		if !store.IsFile(name) {
			t.Errorf("%s is not a file", name)
		}
	}
}

func TestLibpqsFormsConnect(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("PostgreSQL's sockets are for Unix")
	}
	location := storetest.Postgres(t)
	// A socket's path must be short.
	u, folder := must(url.Parse(location)), must(os.MkdirTemp("", "pg"))
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	newProxy(t, location, "unix", filepath.Join(folder, ".s.PGSQL.7"))
	password, _ := u.User.Password()
	for _, form := range []string{
		fmt.Sprintf("host=%s port=7 dbname=%s user=%s password='%s'", folder, u.Path[1:], u.User.Username(), password),
		fmt.Sprintf("postgresql://%s@%s:7%s", u.User, url.PathEscape(folder), u.Path),
		fmt.Sprintf("postgresql://%s@%s?host=%s&port=7", u.User, u.Path, folder),
	} {
		must(0, open(t, form).Ping(t.Context()))
	}
}

func FuzzLocation(f *testing.F) {
	f.Add("postgres://anna:a@b/c?d=e")
	f.Add("host=a password='b'")
	f.Fuzz(func(t *testing.T, location string) {
		if store.IsFile(location) && store.IsPostgres(location) || !store.IsFile("./"+location) {
			t.Errorf("%q is of two kinds", location)
		}
	})
}
