package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"schafkopf/internal/app"
)

const (
	sqliteReaders     = 4
	migrationAttempts = 8
	migrationPause    = 25 * time.Millisecond
)

type sqlite struct {
	reader, writer *sql.DB
	// lock is held only by a server.
	lock *flock.Flock
	// prepared belongs to commitBatch. The statements close with the writer.
	prepared map[string]*sql.Stmt
}

// opening keeps a process from opening a file while it identifies it: its connections
// share one index of the write-ahead log, which would then be read-only for all.
var opening sync.Mutex

func sqliteName(absolutePath string) string {
	return "file:" + url.PathEscape(absolutePath) + "?_pragma=busy_timeout(5000)"
}

// resolve returns the one name of a file, as far as it exists. It is
// absolute, since SQLite gives some relative names, such as ":memory:", a meaning of their own.
func resolve(path string) (string, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return filepath.Abs(path)
}

// create makes an empty file unless there is one.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// The file holds every hand of the running deals, so only its owner may read it.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func openSQLite(ctx context.Context, path string, server bool) (s *Store, err error) {
	opening.Lock()
	defer opening.Unlock()
	if path, err = resolve(path); err != nil {
		return nil, err
	}
	if _, err := identifyFile(ctx, path); err != nil {
		return nil, err
	}
	if err := create(path); err != nil {
		return nil, err
	}
	// A link may have led nowhere until now.
	if path, err = resolve(path); err != nil {
		return nil, err
	}
	// On macOS and Windows a lock on the database itself would stop SQLite. The lock's
	// file is never removed, since two servers could then each lock a file of that name.
	lock := flock.New(path + ".lock")
	if server {
		if locked, err := lock.TryLock(); !locked {
			return nil, cmp.Or(err, ErrServed)
		}
	}
	defer func() {
		if err != nil {
			_ = lock.Unlock()
		}
	}()
	name := sqliteName(path)
	// With synchronous(FULL), an acknowledged move also survives a power cut; on macOS only with fullfsync.
	// With secure_delete, what is deleted is overwritten. With temp_store, a savepoint needs no file.
	writer, err := sql.Open("sqlite", name+"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=secure_delete(ON)&_pragma=temp_store(MEMORY)&_pragma=cache_size(-32000)&_txlock=immediate")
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
	// This opens the index for writing. If it fails, so will the migration, which tries again.
	_, _ = writer.ExecContext(ctx, `SELECT count(*) FROM sqlite_schema`)
	return &Store{db: &sqlite{reader, writer, lock, map[string]*sql.Stmt{}}, reader: reader, writer: writer}, nil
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

func (*sqlite) started() {}

func (*sqlite) use(ctx context.Context, pool *sql.DB, work func(*sql.Conn) error) error {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return work(conn)
}

func (*sqlite) commitAlone(*pending) (bool, error) { return false, nil }

func (db *sqlite) commitBatch(batch []*pending) error {
	if err := db.prepare(batch); err != nil {
		return err
	}
	tx, err := db.writer.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	t := transaction{tx, db.prepared}
	for _, p := range batch {
		if p.refusal = t.runAll(p.statements); p.refusal != nil && !errors.Is(p.refusal, app.ErrConflict) {
			return p.refusal
		}
	}
	if err = tx.Commit(); err == nil && slices.ContainsFunc(batch, func(p *pending) bool { return len(p.commit.Drops.Rounds)+len(p.commit.Drops.Players) > 0 }) {
		// The journal still holds what was deleted. If a reader is in the way, it is overwritten later.
		_, _ = db.writer.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	return err
}

var savepoint, rollBack, release = statement{sql: `SAVEPOINT one`}, statement{sql: `ROLLBACK TO one`}, statement{sql: `RELEASE one`}

// prepare parses each statement once for good. It must come before the transaction, which takes the only connection.
func (db *sqlite) prepare(batch []*pending) error {
	add := func(statements ...statement) error {
		for _, s := range statements {
			if db.prepared[s.sql] == nil {
				prepared, err := db.writer.Prepare(s.sql) //nolint:sqlclosecheck // it closes with the writer
				if err != nil {
					return err
				}
				db.prepared[s.sql] = prepared
			}
		}
		return nil
	}
	err := add(savepoint, rollBack, release)
	for i := 0; i < len(batch) && err == nil; i++ {
		err = add(batch[i].statements...)
	}
	return err
}

// transaction runs statements that have been prepared.
type transaction struct {
	*sql.Tx
	prepared map[string]*sql.Stmt
}

// runAll takes its statements back if one of them conflicts.
func (t transaction) runAll(statements []statement) error {
	if len(statements) == 1 {
		return t.run(statements[0])
	}
	err := t.run(savepoint)
	for i := 0; i < len(statements) && err == nil; i++ {
		err = t.run(statements[i])
	}
	if errors.Is(err, app.ErrConflict) {
		return cmp.Or(t.run(rollBack), t.run(release), err)
	}
	return cmp.Or(err, t.run(release))
}

func (t transaction) run(s statement) error {
	result, err := t.Stmt(t.prepared[s.sql]).Exec(s.args...) //nolint:sqlclosecheck // it closes with the transaction
	if err != nil || !s.conditional {
		return err
	}
	n, err := result.RowsAffected()
	if err == nil && n == 0 {
		return app.ErrConflict
	}
	return err
}

func (*sqlite) lasting(err error) bool {
	const primaryCode = 0xff
	failure, ok := errors.AsType[*driver.Error](err)
	return ok && slices.Contains([]int{
		codes.SQLITE_ERROR, codes.SQLITE_CORRUPT, codes.SQLITE_TOOBIG, codes.SQLITE_CONSTRAINT, codes.SQLITE_MISMATCH, codes.SQLITE_NOTADB,
	}, failure.Code()&primaryCode)
}

func (*sqlite) listen(ctx context.Context, _ func(string, int), _ func()) { <-ctx.Done() }

func (*sqlite) clock() string { return `CAST(unixepoch('subsec') * 1000 AS INTEGER)` }

func (db *sqlite) close() error {
	return errors.Join(db.reader.Close(), db.writer.Close(), db.lock.Unlock())
}
