package app

import (
	"context"
	"errors"
	"math"
	"time"

	"schafkopf/game"
	"schafkopf/internal/coach/progress"
	"schafkopf/internal/fault"
)

// Store keeps logs, and beside them the tables of what must be listed or looked up.
// An error that may pass by itself wraps [ErrUnavailable].
type Store interface {
	// Read returns, for each cursor, its log's entries from its seq on, without those before the last checkpoint. All are read at one moment.
	Read(ctx context.Context, from ...Cursor) ([][]Entry, error)
	// Commit writes all or nothing, and fails with [ErrConflict] unless each append follows the last entry of its log.
	// It cannot be cancelled, since the caller could then not tell what was stored.
	Commit(c *Commit) error
	// Player returns the player who has a device's key, or the zero record.
	Player(ctx context.Context, deviceKey string) (PlayerRecord, error)
	// Rounds and Deals return a player's, the latest first.
	Rounds(ctx context.Context, player string) ([]RoundRecord, error)
	Deals(ctx context.Context, q DealQuery) ([]DealRecord, error)
	CountDeals(ctx context.Context, player string) (DealCount, error)
	// Idle returns what has not been used since a time.
	Idle(ctx context.Context, since int64) (Keys, error)
	Ping(ctx context.Context) error
}

// Cluster is what nodes that share a store need besides.
type Cluster interface {
	// Lease gives a node the right to run a table's bots and timers for term, if the lease is free, has run out or is the node's own.
	Lease(ctx context.Context, log, node string, term time.Duration) (bool, error)
	// Listen blocks until ctx is done. It calls appended with the last number of every append, this node's own included,
	// and missed each time that it has connected, since appends before then went unheard. The calls must not block.
	Listen(ctx context.Context, appended func(log string, seq int), missed func())
}

var (
	// ErrConflict says that a log is not as the caller read it.
	ErrConflict = errors.New("the log has moved on")
	// ErrUnavailable says that the store cannot be used just now.
	ErrUnavailable = fault.New(fault.Unavailable, "storage", "the server cannot use its database just now; the game is kept, so try again")
)

// Cursor is a place in a log.
type Cursor struct {
	Log string
	Seq int
}

// wholeLog is past any entry.
const wholeLog = math.MaxInt32

// Entry is one event of a log. Entries are numbered from 1, without gaps.
type Entry struct {
	Seq int
	// Checkpoint marks an event that holds all that the earlier ones said.
	Checkpoint bool
	Body       []byte
}

// Entries are some entries of one log.
type Entries struct {
	Log     string
	Entries []Entry
}

// Commit is one transaction. Its parts are carried out in this order.
type Commit struct {
	// Appends have consecutive numbers.
	Appends []Entries
	// Heads may give, by log, the body of the entry that an append must follow. Its number
	// alone is not enough once a database has lost commits and another node has written on.
	Heads map[string][]byte
	// Rewrites replace entries, and Truncations delete those before them. Both leave no trace of what was there.
	Rewrites    []Entries
	Truncations []Cursor

	// These are inserted, or replace the record with the same key.
	Players   []PlayerRecord
	Devices   []DeviceRecord
	Rounds    []RoundRecord
	Listings  []Listing
	Documents []DocumentRecord
	// Deals are inserted. Only one that is imported or removed is replaced, and only by a later one.
	Deals []DealRecord
	// Grades and Sent change deals, and pass over those that have been deleted or replaced.
	Grades []GradesRecord
	Sent   []DealKey

	// Transfers give one owner's devices, listings and deals to another.
	Transfers []Transfer
	// Drops are deleted: a round with its listings and the deals that no player owns, a player with his devices, listings and deals.
	Drops Keys
}

// PlayerRecord is a player, who is an id and nothing else. Times are in milliseconds since 1970.
type PlayerRecord struct {
	ID     string
	SeenAt int64
}

// DeviceRecord ties the hash of a secret, a cookie's or a private link's, to a player.
type DeviceRecord struct{ Key, Player string }

// RoundRecord is a round with the JSON of its summary.
type RoundRecord struct {
	ID        string
	ChangedAt int64
	Summary   []byte
}

// Listing puts a round in a player's list.
type Listing struct{ Player, Round string }

// DealRecord is a finished deal as one seat's owner keeps it.
type DealRecord struct {
	// Owner is a player's id or, for a seat that no player holds, the hash of its token.
	Owner string
	// ID is the same for all who played the deal.
	ID string
	// Round is empty once the round has been deleted.
	Round        string
	At           int64
	Seat, Payout int
	// Game is JSON, and has no names.
	Game []byte
	// Practice tells that a card was taken back, so the deal is no measure of its player.
	Practice bool
	// Assisted tells that he had a hint, or that a bot moved for him. Such a deal is no measure of him either.
	Assisted bool
	// Evening counts the round's from 1, and is 0 where that is not known.
	Evening int
	Origin  Origin
	// Kind and Role are what the game says, for lists to filter by.
	Kind game.Kind
	Role progress.Skill
	// Grades is JSON, and empty until the deal is graded. Mistakes is how many it has.
	Grades   []byte
	Mistakes int
	// Sent tells on a device that the server has answered for the deal.
	Sent bool
	// Public tells that its owner played it at an open table. A transfer clears it, or he could choose among several players' deals.
	Public bool
}

// Origin tells how a deal that was not played at one of our tables came into a history.
type Origin string

// The origins. A removed deal keeps its id and nothing else, so that the player's other devices hear of its removal.
const (
	Imported Origin = "imported"
	Removed  Origin = "removed"
)

// DealKey names a deal, as it was at a time unless At is 0.
type DealKey struct {
	Owner, ID string
	At        int64
}

// GradesRecord completes a deal.
type GradesRecord struct {
	DealKey
	Grades   []byte
	Mistakes int
}

// DealQuery selects some of an owner's deals. Each other field narrows it, unless it is zero.
type DealQuery struct {
	Owner, ID string
	// BeforeAt and BeforeID are those of the last deal of the previous page.
	BeforeAt int64
	BeforeID string
	Limit    int
	Round    string
	Evening  int
	Kind     game.Kind
	Role     progress.Skill
	// Games are JSON, of which the deal has one.
	Games [][]byte
	// Played leaves imported deals out. Rated ones are graded, and a measure of their player.
	Played, Rated, Mistaken, Ungraded, Unsent, Public bool
	// WithRemoved widens the query, and WithoutGames leaves each Game empty.
	WithRemoved, WithoutGames bool
}

// DealCount counts an owner's deals. All includes the removed ones.
type DealCount struct{ All, Ungraded int }

// DocumentRecord dates a log that belongs to no round: a review, or a day's deals or ranking.
type DocumentRecord struct {
	Log       string
	ChangedAt int64
}

// Transfer names two owners.
type Transfer struct{ From, To string }

// Keys name records.
type Keys struct{ Rounds, Players, Documents []string }
