// Package store is the application's store on SQLite and PostgreSQL, with its migrations.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"runtime"
	"time"

	"github.com/pressly/goose/v3"
	"golang.org/x/sync/semaphore"

	"schafkopf/internal/app"
)

//go:embed migrations
var migrations embed.FS

// The deadlines of a call that the database works on. One that meets silence ends sooner.
const (
	// patience is for calls of a bounded size, such as moves.
	patience = 10 * time.Second
	// longPatience is for those that grow with a season, such as reading or deleting it.
	longPatience = 2 * time.Minute
)

// ErrServed says that a server has the SQLite file.
var ErrServed = errors.New("another server is using it")

// ErrNewer says that the database has a format that this version does not know.
var ErrNewer = errors.New("it was written by a newer version of Schafkopf")

// database is what differs between SQLite and PostgreSQL.
type database interface {
	// migrate brings the schema up to date, even if another process tries the same.
	migrate(context.Context) error
	// started says that the upgrade is over, and that from now on people wait for the calls.
	started()
	// use runs work on a connection of the pool.
	use(ctx context.Context, pool *sql.DB, work func(*sql.Conn) error) error
	// commitAlone writes a commit that cannot share a transaction, and reports whether it was one.
	commitAlone(*pending) (bool, error)
	// commitBatch writes a batch in one transaction, and notes the refusal of each commit that it left out.
	commitBatch([]*pending) error
	// lasting reports whether an error will come again however often the statement is tried.
	lasting(error) bool
	listen(ctx context.Context, appended func(log string, seq int), missed func())
	// clock is an SQL expression for the time in Unix milliseconds.
	clock() string
	close() error
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db             database
	reader, writer *sql.DB
	log            *slog.Logger
	pending        chan *pending
	closing        chan struct{}
	closed         chan struct{}
	// testing guards tested, the time of the last test write that succeeded.
	testing *semaphore.Weighted
	tested  time.Time
}

// Open opens a PostgreSQL database or an SQLite file, which it creates if need be,
// and brings the schema up to date. Its errors hold no password.
func Open(ctx context.Context, location string, log *slog.Logger) (*Store, error) {
	return open(ctx, location, log, false)
}

// OpenToServe is [Open] for a server. An SQLite file can have only one, since nothing would tell it of another's writes.
func OpenToServe(ctx context.Context, location string, log *slog.Logger) (*Store, error) {
	return open(ctx, location, log, true)
}

func open(ctx context.Context, location string, log *slog.Logger, server bool) (s *Store, err error) {
	switch {
	case IsFile(location):
		s, err = openSQLite(ctx, location, server)
	case exists(location):
		// Earlier versions took any location for a file.
		err = errors.New("a file has this address for its name, and may hold games; rename the file")
	case IsPostgres(location):
		s, err = openPostgres(location)
	default:
		err = ErrScheme
	}
	if err != nil {
		return nil, err
	}
	s.log, s.pending, s.closing, s.closed = log, make(chan *pending), make(chan struct{}), make(chan struct{})
	s.testing = semaphore.NewWeighted(1)
	go s.writeBatches()
	if err := s.db.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	// A read-only database opens and migrates without complaint; only a write shows it.
	if _, err := s.exec(ctx, writeNothing); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if err := s.upgrade(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	s.db.started()
	return s, nil
}

func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files)
	if err != nil {
		return err
	}
	applied, err := provider.Up(ctx)
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > known {
		return fmt.Errorf("%w (format %d, this one knows %d)", ErrNewer, current, known)
	}
	if len(applied) > 0 {
		// Goose leaves many megabytes in a pool, which the heap's next goal would multiply. A pool outlives one collection.
		runtime.GC()
		runtime.GC()
	}
	return nil
}

// explain tells the application whether an error may pass.
func (s *Store) explain(err error) error {
	if err == nil || errors.Is(err, app.ErrConflict) || s.db.lasting(err) {
		return err
	}
	return fmt.Errorf("%w: %w", app.ErrUnavailable, err)
}

// Cluster returns nil unless other nodes may write to the database too.
func (s *Store) Cluster() app.Cluster {
	if _, shared := s.db.(*postgres); shared {
		return s
	}
	return nil
}

// Listen implements [app.Cluster].
func (s *Store) Listen(ctx context.Context, appended func(log string, seq int), missed func()) {
	s.db.listen(ctx, appended, missed)
}

// exec runs one small write, and returns the number of rows that it changed.
func (s *Store) exec(ctx context.Context, text string, args ...any) (rows int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err = s.db.use(ctx, s.writer, func(conn *sql.Conn) error {
		result, err := conn.ExecContext(ctx, text, args...)
		if err == nil {
			rows, err = result.RowsAffected()
		}
		return err
	})
	return rows, err
}

// Close waits for the write in progress and closes the database.
func (s *Store) Close() error {
	close(s.closing)
	<-s.closed
	return s.db.close()
}
