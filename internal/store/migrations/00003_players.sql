-- Times are Unix milliseconds.

-- +goose Up
CREATE TABLE players (
    id      TEXT   NOT NULL PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
CREATE INDEX players_by_time ON players (seen_at);

CREATE TABLE devices (
    secret_hash TEXT NOT NULL PRIMARY KEY,
    player      TEXT NOT NULL
);
CREATE INDEX devices_by_player ON devices (player);

CREATE TABLE rounds (
    id         TEXT   NOT NULL PRIMARY KEY,
    changed_at BIGINT NOT NULL,
    summary    TEXT   NOT NULL
);
CREATE INDEX rounds_by_time ON rounds (changed_at);

CREATE TABLE listings (
    player TEXT NOT NULL,
    round  TEXT NOT NULL,
    PRIMARY KEY (player, round)
);
CREATE INDEX listings_by_round ON listings (round);

CREATE TABLE deals (
    owner     TEXT    NOT NULL,
    id        TEXT    NOT NULL,
    round     TEXT    NOT NULL,
    played_at BIGINT  NOT NULL,
    seat      INTEGER NOT NULL,
    payout    BIGINT  NOT NULL,
    game      TEXT    NOT NULL,
    practice  BOOLEAN NOT NULL DEFAULT FALSE,
    assisted  BOOLEAN NOT NULL DEFAULT FALSE,
    evening   INTEGER NOT NULL DEFAULT 0,
    origin    TEXT    NOT NULL DEFAULT '',
    kind      TEXT    NOT NULL DEFAULT '',
    role      TEXT    NOT NULL DEFAULT '',
    grades    TEXT    NOT NULL DEFAULT '',
    mistakes  INTEGER NOT NULL DEFAULT 0,
    sent      BOOLEAN NOT NULL DEFAULT FALSE,
    public    BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (owner, id)
);
CREATE INDEX deals_by_time ON deals (owner, played_at);
CREATE INDEX deals_by_round ON deals (round);

CREATE TABLE documents (
    log        TEXT   NOT NULL PRIMARY KEY,
    changed_at BIGINT NOT NULL
);
CREATE INDEX documents_by_time ON documents (changed_at);

-- The rounds and documents of schema 2 that have yet to be brought into the tables above. Each leaves this list in the transaction that does that.
CREATE TABLE old_logs (
    log    TEXT   NOT NULL PRIMARY KEY, -- a round's id stands for its sheet's log too
    events BIGINT NOT NULL
);
INSERT INTO old_logs (log, events)
SELECT CASE WHEN log LIKE 'sheet:%' THEN substr(log, 7) ELSE log END, sum(events)
FROM (SELECT log, count(*) AS events FROM events GROUP BY log) AS logs GROUP BY 1;
