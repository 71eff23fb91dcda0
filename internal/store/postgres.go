package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"schafkopf/internal/app"
)

const (
	postgresPool  = 8
	migrationLock = 0x5363686166 // "Schaf"
)

type postgres struct {
	*connections
	// The appender is a connection apart, so that moves never queue behind reads and leases.
	pool, appender *sql.DB
}

func openPostgres(location string) (*Store, error) {
	config, err := parseConfig(location)
	if err != nil {
		return nil, err
	}
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], "schafkopf")
	c := newConnections(config)
	db := &postgres{connections: c, pool: c.newPool(), appender: c.newPool()}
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
	// Other programs' tables may share the schema, unless they have the names of ours.
	if _, err := identify(ctx, db.pool, `SELECT table_name || '.' || column_name FROM information_schema.columns
		WHERE table_schema = current_schema() AND table_name IN ('events', 'goose_db_version')`); err != nil {
		return err
	}
	return migrate(ctx, goose.DialectPostgres, db.pool)
}

func (db *postgres) started() { db.serving.Store(true) }

// appendStatement gives one row if the first number was the next, and otherwise does nothing.
const appendStatement = `
	WITH entries AS (
		SELECT * FROM unnest($2::integer[], $3::boolean[], $4::text[]) WITH ORDINALITY AS e (seq, checkpoint, body, place)
	), head AS (
		INSERT INTO events (log, seq, checkpoint, body) SELECT $1::text, seq, checkpoint, body FROM entries
		WHERE place = 1 AND (seq = 1 OR EXISTS (SELECT FROM events WHERE events.log = $1 AND events.seq = entries.seq - 1 AND $6::text IN ('', events.body)))
		ON CONFLICT DO NOTHING RETURNING seq
	), tail AS (
		INSERT INTO events (log, seq, checkpoint, body) SELECT $1::text, seq, checkpoint, body FROM entries
		WHERE place > 1 AND EXISTS (SELECT FROM head)
	)
	SELECT pg_notify('` + channel + `', $5) FROM head`

// commitBatch takes only commits of one append, such as moves. It sends them all in one round trip, which PostgreSQL runs as one transaction.
func (db *postgres) commitBatch(batch []*pending) error {
	// All nodes take keys in the same order, so no two batches wait for each other.
	slices.SortStableFunc(batch, func(a, b *pending) int {
		x, y := a.commit.Appends[0], b.commit.Appends[0]
		return cmp.Or(strings.Compare(x.Log, y.Log), x.Entries[0].Seq-y.Entries[0].Seq)
	})
	var statements pgx.Batch
	for _, p := range batch {
		a := p.commit.Appends[0]
		n := len(a.Entries)
		seqs, checkpoints, bodies := make([]int, n), make([]bool, n), make([]string, n)
		for i, e := range a.Entries {
			seqs[i], checkpoints[i], bodies[i] = e.Seq, e.Checkpoint, string(e.Body)
		}
		statements.Queue(appendStatement, a.Log, seqs, checkpoints, bodies, notice(a.Log, seqs[n-1]), string(p.commit.Heads[a.Log])).Exec(func(tag pgconn.CommandTag) error {
			if tag.RowsAffected() == 0 {
				p.refusal = app.ErrConflict
			}
			return nil
		})
	}
	return db.withConn(db.appender, patience, func(ctx context.Context, conn *pgx.Conn) error { return conn.SendBatch(ctx, &statements).Close() })
}

// commitAlone gives a transaction of its own to a commit that must be rolled back if one of its appends conflicts.
func (db *postgres) commitAlone(p *pending) (bool, error) {
	if appends := p.commit.Appends; len(appends) == 1 && len(appends[0].Entries) == len(p.statements) {
		return false, nil
	}
	var statements pgx.Batch
	for _, s := range p.statements {
		statements.Queue(s.sql, s.args...).Exec(func(tag pgconn.CommandTag) error {
			if s.conditional && tag.RowsAffected() == 0 {
				p.refusal = app.ErrConflict
			}
			return nil
		})
	}
	for _, a := range p.commit.Appends {
		statements.Queue(`SELECT pg_notify('`+channel+`', $1)`, notice(a.Log, a.Entries[len(a.Entries)-1].Seq))
	}
	// An upgrade writes a whole season at once.
	extra := time.Duration(len(p.statements)) * time.Millisecond
	// The server ends a transaction whose node was cut off, or its locks would stop that round on all nodes.
	abandoned := patience / 2
	if !db.serving.Load() {
		abandoned = longPatience
	}
	begin := fmt.Sprintf(`BEGIN; SET LOCAL idle_in_transaction_session_timeout = %d`, (abandoned + extra).Milliseconds())
	return true, db.withConn(db.pool, longPatience+extra, func(ctx context.Context, conn *pgx.Conn) error {
		return pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{BeginQuery: begin}, func(tx pgx.Tx) error {
			err := tx.SendBatch(ctx, &statements).Close()
			return cmp.Or(p.refusal, err)
		})
	})
}

func (db *postgres) withConn(pool *sql.DB, limit time.Duration, use func(context.Context, *pgx.Conn) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	return db.use(ctx, pool, func(conn *sql.Conn) error {
		return conn.Raw(func(driver any) error { return use(ctx, driver.(*stdlib.Conn).Conn()) })
	})
}

// lasting goes by the class of the SQLSTATE: bad data, a broken constraint, a missing table or right, and corruption.
func (*postgres) lasting(err error) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.Contains([]string{"22", "23", "42", "XX"}, failure.Code[:2])
}

func (*postgres) clock() string { return `(extract(epoch FROM clock_timestamp()) * 1000)::bigint` }

func (db *postgres) close() error {
	defer db.stop()
	return errors.Join(db.pool.Close(), db.appender.Close())
}
