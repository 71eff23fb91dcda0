package store

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	channel        = "schafkopf_events"
	reconnectPause = 500 * time.Millisecond
)

// notice names an append and holds none of it, since any user of the database may listen.
func notice(log string, seq int) string { return strconv.Itoa(seq) + " " + log }

func (db *postgres) listen(ctx context.Context, appended func(string, int), missed func()) {
	for {
		db.listenUntilCutOff(ctx, appended, missed)
		select {
		case <-ctx.Done():
			return
		case <-time.After(reconnectPause):
		}
	}
}

func (db *postgres) listenUntilCutOff(ctx context.Context, appended func(string, int), missed func()) {
	conn, err := db.connect(ctx)
	if err != nil {
		return
	}
	defer func() { _ = conn.Close(ctx) }()
	starting, cancel := context.WithTimeout(ctx, db.timeout())
	defer cancel()
	if db.afterConnect(starting, conn) != nil {
		return
	}
	if _, err := conn.Exec(starting, "LISTEN "+channel); err != nil {
		return
	}
	missed()
	if socketOf(conn).readOnly {
		// The writes may go to another server by now.
		defer time.AfterFunc(patience, func() { _ = socketOf(conn).Close() }).Stop()
	}
	for {
		payload, err := db.nextNotice(ctx, conn)
		if err != nil {
			return
		}
		number, log, _ := strings.Cut(payload, " ")
		if seq, err := strconv.Atoi(number); err == nil {
			appended(log, seq)
		}
	}
}

// nextNotice pings after a silence, which is also how a dead connection sounds.
func (db *postgres) nextNotice(ctx context.Context, conn *pgx.Conn) (string, error) {
	for {
		waiting, cancel := context.WithTimeout(ctx, idleLimit)
		n, err := conn.WaitForNotification(waiting)
		cancel()
		if n != nil {
			return n.Payload, nil
		}
		if ctx.Err() != nil || !pgconn.Timeout(err) {
			return "", err
		}
		if err := db.ping(ctx, conn); err != nil {
			return "", err
		}
	}
}
