package store_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"schafkopf/internal/app"
	"schafkopf/internal/store"
	"schafkopf/internal/store/storetest"
)

const gooseTable = `CREATE TABLE goose_db_version (id INTEGER, version_id INTEGER, is_applied BOOLEAN, tstamp TIMESTAMP);
	INSERT INTO goose_db_version VALUES (1, 0, TRUE, '2026-01-01 00:00:00');`

func filesIn(folder string) map[string]string {
	files := map[string]string{}
	for _, f := range must(os.ReadDir(folder)) {
		files[f.Name()] = string(must(os.ReadFile(filepath.Join(folder, f.Name()))))
	}
	return files
}

// eachRemains gives test copies of an open database, as a kill would leave it, with and without its index.
func eachRemains(t *testing.T, path string, test func(path string)) {
	for _, lost := range []string{"", filepath.Base(path) + "-shm"} {
		folder := t.TempDir()
		for name, content := range filesIn(filepath.Dir(path)) {
			if name != lost {
				must(0, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
			}
		}
		test(filepath.Join(folder, filepath.Base(path)))
	}
}

func TestAnotherProgramsFileIsLeftUntouched(t *testing.T) {
	refused := func(path string) {
		t.Helper()
		before := filesIn(filepath.Dir(path))
		_, err := store.OpenToServe(t.Context(), path, quiet)
		copying := store.Backup(t.Context(), path, path+".copy")
		if same := maps.Equal(before, filesIn(filepath.Dir(path))); err == nil || copying == nil || !same {
			t.Errorf("%v, %v; untouched: %v", err, copying, same)
		}
	}
	for _, schema := range []string{
		`CREATE TABLE notes (text)`,
		`CREATE TABLE events (log, seq, checkpoint, body)`,
		`PRAGMA application_id = 7`,
		gooseTable + `CREATE TABLE events (id, title)`,
		gooseTable + `CREATE TABLE notes (text)`,
		gooseTable + `INSERT INTO goose_db_version VALUES (2, 1, TRUE, '2026-01-01 00:00:00')`,
	} {
		for _, mode := range []string{"DELETE", "WAL"} {
			path := filepath.Join(t.TempDir(), "other.db")
			db := inspect(t, path)
			must(db.Exec(`PRAGMA synchronous = OFF; PRAGMA journal_mode = ` + mode + `;` + schema))
			eachRemains(t, path, refused)
			must(0, db.Close())
			refused(path)
		}
	}
	for _, content := range []string{"x", "SQLite format 3\x00", string(make([]byte, 5000))} {
		path := filepath.Join(t.TempDir(), "other.db")
		must(0, os.WriteFile(path, []byte(content), 0o600))
		refused(path)
	}
}

func TestAnotherProgramsTablesInPostgresAreLeftUntouched(t *testing.T) {
	location := storetest.Postgres(t)
	db := inspect(t, location)
	must(db.Exec(`CREATE TABLE events (title TEXT)`))
	_, err := store.Open(t.Context(), location, quiet)
	if tables := selectAll(t, db, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`); !errors.Is(err, store.ErrForeign) || len(tables) != 1 {
		t.Error(err, tables)
	}
}

func TestWhatAKilledServerLeavesOpens(t *testing.T) {
	empty, begun, young := filepath.Join(t.TempDir(), "a.db"), filepath.Join(t.TempDir(), "a.db"), filepath.Join(t.TempDir(), "a.db")
	must(0, os.WriteFile(empty, nil, 0o600))
	must(inspect(t, begun).Exec(gooseTable))
	open(t, empty)
	open(t, begun)
	must(0, appendTo(open(t, young), "a", []app.Entry{{Seq: 1, Body: []byte("kept")}}))
	eachRemains(t, young, func(path string) {
		if got := bodies(must(read(t, open(t, path), "a", 0))); got != "kept" {
			t.Error(got)
		}
	})
}

func TestAFileHasOneServerUnderAllItsNames(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.Symlink("games.db", "link.db"), os.Symlink(".", "folder")); err != nil {
		t.Skip("no symbolic links:", err)
	}
	first := must(store.OpenToServe(t.Context(), "link.db", quiet))
	for _, name := range []string{"games.db", "link.db", "folder/games.db", must(filepath.Abs("games.db"))} {
		if _, err := store.OpenToServe(t.Context(), name, quiet); !errors.Is(err, store.ErrServed) {
			t.Errorf("%s: %v", name, err)
		}
	}
	must(0, open(t, "games.db").Ping(t.Context()))
	must(0, store.Backup(t.Context(), "link.db", "copy.db"))
	must(0, first.Close())
	must(0, must(store.OpenToServe(t.Context(), "games.db", quiet)).Close())
}
