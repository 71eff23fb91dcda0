-- +goose Up
CREATE TABLE events (
    log        TEXT    NOT NULL,
    seq        INTEGER NOT NULL,
    checkpoint BOOLEAN NOT NULL,
    body       TEXT    NOT NULL,
    PRIMARY KEY (log, seq)
);
