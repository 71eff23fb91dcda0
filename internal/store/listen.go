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
	conn, err := pgx.ConnectConfig(ctx, db.config)
	if err != nil {
		return
	}
	defer func() { _ = conn.Close(ctx) }()
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		return
	}
	missed()
	for {
		payload, err := nextNotice(ctx, conn)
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
func nextNotice(ctx context.Context, conn *pgx.Conn) (string, error) {
	for {
		waiting, cancel := context.WithTimeout(ctx, patience)
		n, err := conn.WaitForNotification(waiting)
		cancel()
		if n != nil {
			return n.Payload, nil
		}
		if ctx.Err() != nil || !pgconn.Timeout(err) {
			return "", err
		}
		pinging, cancel := context.WithTimeout(ctx, patience)
		err = conn.Ping(pinging)
		cancel()
		if err != nil {
			return "", err
		}
	}
}
