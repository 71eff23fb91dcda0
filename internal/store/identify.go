package store

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// ErrForeign says that a database or a file is not Schafkopf's. Nothing was written to it.
var ErrForeign = errors.New("it is not a Schafkopf database, and was left as it is")

// smallestDatabase is one page of the least size. SQLite would take a file of one byte for empty.
const smallestDatabase = 512

// identify reports whether a database has our tables, given a query for its columns as table.column.
// One that is not ours has none, or only what a first migration leaves when it is killed.
func identify(ctx context.Context, db *sql.DB, columnsQuery string) (ours bool, err error) {
	columns, err := scanAll(ctx, db, textField, columnsQuery)
	if err != nil || len(columns) == 0 {
		return false, err
	}
	lacks := func(column string) bool { return !slices.Contains(columns, column) }
	versions := []string{"goose_db_version.id", "goose_db_version.version_id", "goose_db_version.is_applied", "goose_db_version.tstamp"}
	switch {
	case slices.ContainsFunc(versions, lacks):
		return false, ErrForeign
	case !slices.ContainsFunc([]string{"events.log", "events.seq", "events.checkpoint", "events.body"}, lacks):
		return true, nil
	case len(columns) > len(versions):
		return false, ErrForeign
	}
	var applied int
	if err = db.QueryRowContext(ctx, `SELECT count(*) FROM goose_db_version WHERE version_id > 0`).Scan(&applied); applied > 0 {
		err = ErrForeign
	}
	return false, err
}

// identifyFile fails unless the file is ours, empty or missing. It changes no file and adds
// none beside it, which even a read-only connection would do. The path holds no symbolic link.
func identifyFile(ctx context.Context, path string) (ours bool, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return false, nil
	case err != nil:
		return false, err
	case !info.Mode().IsRegular(), info.Size() > 0 && info.Size() < smallestDatabase:
		return false, ErrForeign
	case info.Size() == 0:
		return false, nil
	}
	if ours, err = identifyAs(ctx, sqliteName(path)+"&mode=ro&immutable=1"); ours || errors.Is(err, ErrForeign) || !exists(path+"-wal") {
		return ours, err
	}
	// An immutable connection does not see the write-ahead log, where all of a young database is.
	if exists(path + "-shm") {
		return identifyAs(ctx, sqliteName(path)+"&mode=ro&readonly_shm=1")
	}
	folder, err := os.MkdirTemp("", "schafkopf")
	if err != nil {
		return false, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	copied := filepath.Join(folder, "copy.db")
	if err := errors.Join(copyFile(path, copied), copyFile(path+"-wal", copied+"-wal")); err != nil {
		return false, err
	}
	return identifyAs(ctx, sqliteName(copied))
}

func identifyAs(ctx context.Context, name string) (ours bool, err error) {
	db, err := sql.Open("sqlite", name)
	if err != nil {
		return false, err
	}
	defer db.Close()
	// Only our tables are asked for their columns: another program's may need an extension.
	return identify(ctx, db, `
		SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.name IN ('events', 'goose_db_version')
		UNION ALL SELECT name FROM sqlite_schema WHERE tbl_name NOT IN ('events', 'goose_db_version') AND name NOT GLOB 'sqlite_*'
		UNION ALL SELECT 'marked' FROM pragma_application_id, pragma_user_version WHERE application_id != 0 OR user_version != 0`)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func copyFile(source, target string) error {
	from, err := os.Open(source)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.Create(target)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Close())
}
