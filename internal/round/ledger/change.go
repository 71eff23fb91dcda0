package ledger

import (
	"schafkopf/bot"
	"schafkopf/game"
)

// Change is one entry of a ledger's log. Its JSON, and that of the types in this file, is a stored format.
type Change struct {
	// At is in milliseconds since 1970.
	At int64 `json:"at"`
	Request

	// These say who belongs to the round, and no undo takes them back.
	Joined   []Joining `json:"joined,omitempty"`
	Claims   []Claim   `json:"claims,omitempty"`
	Keepers  *Keepers  `json:"keepers,omitempty"`
	Transfer *Transfer `json:"transfer,omitempty"`
	Erasure  *Erasure  `json:"erasure,omitempty"`
	// Fixture marks a change as that of a tournament's organiser.
	Fixture *Fixture `json:"fixture,omitempty"`

	// Evening is that of a row or a seating. An evening is known by the seq of the first change that names it.
	Evening int `json:"evening,omitempty"`
	// Online is the evening's number at the online table, which plays in it from now on.
	Online int `json:"online,omitempty"`
	// Apart keeps real cards out of an online evening from schema 2, so that its Stock and totals stay its own.
	Apart bool `json:"apart,omitempty"`

	Seating *Seating `json:"seating,omitempty"`
	Renames []Rename `json:"renames,omitempty"`
	Merge   *Merge   `json:"merge,omitempty"`

	// Row is new, and has the change's seq as its number, unless it Corrects one. Corrects alone deletes.
	Row      *Row `json:"row,omitempty"`
	Corrects int  `json:"corrects,omitempty"`
	Dealer   ID   `json:"dealer,omitempty"`
	// Before or After is the number of the row beside which this one goes.
	Before int `json:"before,omitempty"`
	After  int `json:"after,omitempty"`
	// Precedes is set where a row or a seating arrived after those of a later evening: it stands before the change of that seq.
	Precedes int `json:"precedes,omitempty"`
	// Resumes marks a seating that nobody asked for. It gives a later evening the table that it had before such an arrival.
	Resumes bool `json:"resumes,omitempty"`
	// Deal is set where Row was played online.
	Deal *Deal `json:"deal,omitempty"`

	// Imported marks the changes that a sheet began with when it was read from a file. No undo takes them back.
	Imported bool `json:"imported,omitempty"`
	// Given is set where Row has its amounts from that file.
	Given *Given `json:"given,omitempty"`

	// Undo takes back the keepers' last change that stands.
	Undo bool `json:"undo,omitempty"`
}

// Given is what a file says of a row's amounts, which are not worked out again unless the row is corrected.
type Given struct {
	Stock    int    `json:"stock,omitempty"`
	Currency string `json:"currency,omitempty"`
	// Fixed marks a row that no real table could have played, such as one with bots. It cannot be corrected.
	Fixed bool `json:"fixed,omitempty"`
}

// Request lets a repeat be known: ID is the sender's name for a change, and Sum a hash of what he asked.
type Request struct {
	ID  string `json:"id,omitempty"`
	Sum string `json:"sum,omitempty"`
}

// Joining makes a member.
type Joining struct {
	Member ID        `json:"member"`
	Name   string    `json:"name"`
	Bot    bot.Level `json:"bot,omitempty"`
}

// Credentials are what a request shows: the hash of a token, the id of a player, both or neither.
type Credentials struct {
	Key    string `json:"key,omitempty"`
	Player string `json:"player,omitempty"`
}

// Claim gives a member's column to the holder of some credentials.
type Claim struct {
	Member ID `json:"member"`
	Credentials
}

// Transfer gives one player's columns and pens to another, when two devices turn out to be one person's.
type Transfer struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Seating says who sits at the real table from now on.
type Seating struct {
	// Players sit clockwise.
	Players []ID `json:"players"`
	Dealer  ID   `json:"dealer"`
	// Rules are nil where they stay.
	Rules *game.Rules `json:"rules,omitempty"`
}

// Rename gives a member another name.
type Rename struct {
	Member ID     `json:"member"`
	Name   string `json:"name"`
}

// Merge shows one member in another's column, in all rows past and future.
type Merge struct {
	From ID `json:"from"`
	Into ID `json:"into"`
}

// Deal is what only an online table knows of a row.
type Deal struct {
	// Number counts from 1 in each evening. Deals that all passed for nothing have no row, except in a tournament.
	Number   int            `json:"number"`
	DealtAt  int64          `json:"dealt_at"`
	Rules    game.Rules     `json:"rules"`
	Seats    [4]ID          `json:"seats"`
	Contract *game.Contract `json:"contract,omitempty"`
	Reason   game.Reason    `json:"reason"`
	Knocks   int            `json:"knocks,omitempty"`
	Doubles  int            `json:"doubles,omitempty"`
	// Practice tells that a card was taken back.
	Practice bool `json:"practice,omitempty"`
	// Stakes are nil in a deal from schema 2, whose evening has no rows but its table's.
	Stakes *Stakes `json:"stakes,omitempty"`
	// Game is kept at a tournament's table, for comparing it with others.
	Game *game.Record `json:"game,omitempty"`
}

// Stakes are what an online deal was dealt for. A row that is entered while it is played does not raise them.
type Stakes struct {
	Stock int `json:"stock,omitempty"`
	Bock  int `json:"bock,omitempty"`
}

// byKeeper tells the changes that an undo can take back.
func (c *Change) byKeeper() bool {
	if c.Imported || c.Fixture != nil {
		return false
	}
	return c.Seating != nil && !c.Resumes || c.Renames != nil || c.Merge != nil || c.Corrects != 0 || c.Row != nil && c.Deal == nil
}

func (c *Change) addsRow() bool { return c.Row != nil && c.Corrects == 0 }

// rewrites reports whether earlier rows may have to be priced again.
func (c *Change) rewrites() bool { return c.Corrects != 0 || c.Before != 0 || c.After != 0 }
