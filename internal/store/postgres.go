package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	postgresPool = 8
	// postgresPatience ends the wait for a server that has vanished without a word.
	postgresPatience = 10 * time.Second
	migrationLock    = 0x5363686166 // "Schaf"
)

type postgres struct {
	config *pgx.ConnConfig
	// The appender is a connection apart, so that moves never queue behind reads and leases.
	pool, appender *sql.DB
}

func openPostgres(location string) (*Store, error) {
	if _, err := parseURL(location); err != nil {
		return nil, err
	}
	config, err := pgx.ParseConfig(location)
	if err != nil {
		return nil, errMalformedURL
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, postgresPatience)
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], "schafkopf")
	db := &postgres{config: config, pool: stdlib.OpenDB(*config), appender: stdlib.OpenDB(*config)}
	db.pool.SetMaxOpenConns(postgresPool)
	db.pool.SetMaxIdleConns(postgresPool)
	return &Store{db: db, reader: db.pool, writer: db.pool}, nil
}

// migrate takes a lock of its own, since goose creates its version table before it takes one.
func (db *postgres) migrate(ctx context.Context) error {
	lock, err := db.appender.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Rollback() }()
	if _, err := lock.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, int64(migrationLock)); err != nil {
		return err
	}
	return migrate(ctx, goose.DialectPostgres, db.pool)
}

// appendStatement gives one row if the first number was free, and otherwise does nothing.
const appendStatement = `
	WITH entries AS (
		SELECT * FROM unnest($2::integer[], $3::boolean[], $4::text[]) WITH ORDINALITY AS e (seq, checkpoint, body, place)
	), head AS (
		INSERT INTO events (log, seq, checkpoint, body) SELECT $1::text, seq, checkpoint, body FROM entries WHERE place = 1
		ON CONFLICT DO NOTHING RETURNING seq
	), tail AS (
		INSERT INTO events (log, seq, checkpoint, body) SELECT $1::text, seq, checkpoint, body FROM entries
		WHERE place > 1 AND EXISTS (SELECT FROM head)
	)
	SELECT pg_notify('` + channel + `', $5) FROM head`

// commit sends the whole batch in one round trip, which PostgreSQL runs as one transaction.
func (db *postgres) commit(batch []*appending) error {
	// All nodes take keys in the same order, so no two batches wait for each other.
	slices.SortStableFunc(batch, func(a, b *appending) int {
		return cmp.Or(cmp.Compare(a.log, b.log), cmp.Compare(a.entries[0].Seq, b.entries[0].Seq))
	})
	var statements pgx.Batch
	for _, a := range batch {
		n := len(a.entries)
		seqs, checkpoints, bodies := make([]int, n), make([]bool, n), make([]string, n)
		for i, e := range a.entries {
			seqs[i], checkpoints[i], bodies[i] = e.Seq, e.Checkpoint, string(e.Body)
		}
		statements.Queue(appendStatement, a.log, seqs, checkpoints, bodies, notice(a.log, seqs[n-1])).Exec(func(tag pgconn.CommandTag) error {
			a.lost = tag.RowsAffected() == 0
			return nil
		})
	}
	ctx, cancel := context.WithTimeout(context.Background(), postgresPatience)
	defer cancel()
	conn, err := db.appender.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error {
		return driver.(*stdlib.Conn).Conn().SendBatch(ctx, &statements).Close()
	})
}

func (*postgres) clock() string { return `(extract(epoch FROM clock_timestamp()) * 1000)::bigint` }

func (db *postgres) close() error { return errors.Join(db.pool.Close(), db.appender.Close()) }
