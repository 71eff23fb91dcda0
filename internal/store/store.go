// Package store keeps logs of events in a database.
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

// Store is an open database. It is safe for concurrent use.
type Store struct {
	reader, writer *sql.DB
	appends        chan *appending
	closing        chan struct{}
	closed         chan struct{}
}

// Open opens the SQLite file at path, creates it if need be, and brings its schema up to date.
func Open(ctx context.Context, path string) (*Store, error) {
	reader, writer, err := openSQLite(path)
	if err != nil {
		return nil, err
	}
	s := &Store{reader: reader, writer: writer, appends: make(chan *appending), closing: make(chan struct{}), closed: make(chan struct{})}
	go s.writeBatches()
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer, files)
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
	// A read-only database opens and migrates without complaint; only a write shows it.
	_, err = s.writer.ExecContext(ctx, `DELETE FROM events WHERE log = ''`)
	return err
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.reader.PingContext(ctx) }

// Close waits for the write in progress and closes the database.
func (s *Store) Close() error {
	close(s.closing)
	<-s.closed
	return errors.Join(s.reader.Close(), s.writer.Close())
}
