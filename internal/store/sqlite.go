package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

const (
	sqliteReaders     = 4
	migrationAttempts = 8
	migrationPause    = 25 * time.Millisecond
)

type sqlite struct{ reader, writer *sql.DB }

func sqliteName(absolutePath string) string {
	return "file:" + url.PathEscape(absolutePath) + "?_pragma=busy_timeout(5000)"
}

func openSQLite(path string) (*Store, error) {
	// SQLite gives some relative names, such as ":memory:", a meaning of their own.
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// The file holds every hand of the running deals, so only its owner may read it.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	name := sqliteName(path)
	// With synchronous(FULL), an acknowledged move also survives a power cut.
	writer, err := sql.Open("sqlite", name+"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=cache_size(-32000)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	reader, err := sql.Open("sqlite", name+"&_pragma=query_only(1)")
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	writer.SetMaxOpenConns(1)
	reader.SetMaxOpenConns(sqliteReaders)
	reader.SetMaxIdleConns(sqliteReaders)
	return &Store{db: &sqlite{reader, writer}, reader: reader, writer: writer}, nil
}

// migrate needs no lock of its own: a migration is one transaction, so of two
// processes one fails and changes nothing, and then finds the work done.
func (db *sqlite) migrate(ctx context.Context) error {
	for attempt := 1; ; attempt++ {
		err := migrate(ctx, goose.DialectSQLite3, db.writer)
		if err == nil || errors.Is(err, ErrNewer) || attempt == migrationAttempts {
			return err
		}
		time.Sleep(migrationPause)
	}
}

func (db *sqlite) commit(batch []*appending) error {
	tx, err := db.writer.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	insert, err := tx.Prepare(`INSERT INTO events (log, seq, checkpoint, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`)
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, a := range batch {
		if err := insertAll(insert, a); err != nil {
			return err
		}
	}
	return tx.Commit()
}

// insertAll relies on logs having no gaps: if the first number is free, so are the rest.
func insertAll(insert *sql.Stmt, a *appending) error {
	for _, e := range a.entries {
		result, err := insert.Exec(a.log, e.Seq, e.Checkpoint, string(e.Body))
		if err != nil {
			return err
		}
		n, err := result.RowsAffected()
		if a.lost = n == 0; a.lost || err != nil {
			return err
		}
	}
	return nil
}

func (*sqlite) listen(ctx context.Context, _ func(string, int), _ func()) { <-ctx.Done() }

func (*sqlite) clock() string { return `CAST(unixepoch('subsec') * 1000 AS INTEGER)` }

func (db *sqlite) close() error { return errors.Join(db.reader.Close(), db.writer.Close()) }
