// Package store keeps logs of events in a database, SQLite or PostgreSQL.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// ErrNewer says that the database has a format that this version does not know.
var ErrNewer = errors.New("it was written by a newer version of Schafkopf")

// database is what differs between SQLite and PostgreSQL.
type database interface {
	// migrate brings the schema up to date, even if another process tries the same.
	migrate(context.Context) error
	// commit writes a batch in one transaction, and marks the appends that lost a race.
	commit([]*appending) error
	listen(ctx context.Context, appended func(log string, seq int), missed func())
	// clock is an SQL expression for the time in Unix milliseconds.
	clock() string
	close() error
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db             database
	reader, writer *sql.DB
	appends        chan *appending
	closing        chan struct{}
	closed         chan struct{}
}

// Open opens a PostgreSQL URL or an SQLite file, which it creates if need be,
// and brings the schema up to date. Its errors hold no password.
func Open(ctx context.Context, location string) (*Store, error) {
	open := openSQLite
	if IsPostgres(location) {
		open = openPostgres
	}
	s, err := open(location)
	if err != nil {
		return nil, err
	}
	s.appends, s.closing, s.closed = make(chan *appending), make(chan struct{}), make(chan struct{})
	go s.writeBatches()
	if err := s.db.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	// A read-only database opens and migrates without complaint; only a write shows it.
	if _, err := s.writer.ExecContext(ctx, `DELETE FROM events WHERE log = ''`); err != nil {
		return nil, errors.Join(err, s.Close())
	}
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
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > known {
		return fmt.Errorf("%w (format %d, this one knows %d)", ErrNewer, current, known)
	}
	return nil
}

// Shared reports whether other nodes may write to the database too.
func (s *Store) Shared() bool {
	_, shared := s.db.(*postgres)
	return shared
}

// Listen blocks until ctx is done. On a shared database it calls appended with
// the last number of every append, this node's own included, and missed each
// time that it has connected, since appends before then went unheard. The calls
// come one at a time and must not block.
func (s *Store) Listen(ctx context.Context, appended func(log string, seq int), missed func()) {
	s.db.listen(ctx, appended, missed)
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.reader.PingContext(ctx) }

// Close waits for the write in progress and closes the database.
func (s *Store) Close() error {
	close(s.closing)
	<-s.closed
	return s.db.close()
}
