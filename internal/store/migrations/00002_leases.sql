-- +goose Up
CREATE INDEX events_checkpoints ON events (log, seq) WHERE checkpoint;

CREATE TABLE leases (
    log     TEXT   NOT NULL PRIMARY KEY,
    node    TEXT   NOT NULL,
    epoch   BIGINT NOT NULL,
    expires BIGINT NOT NULL -- Unix milliseconds, by the database's clock
);
