package sheet

import (
	"maps"
	"slices"

	"schafkopf/game"
)

// Row is a deal at an online table. Its amounts and the change of the Stock sum to zero. Its JSON is a stored format.
type Row struct {
	Evening int `json:"evening"`
	// Deal counts from 1 in each evening. Deals that all passed for nothing have no row.
	Deal int `json:"deal"`
	// At is in milliseconds since 1970.
	At        int64          `json:"at"`
	Contract  *game.Contract `json:"contract,omitempty"`
	Declarers []string       `json:"declarers"`
	Reason    game.Reason    `json:"reason"`
	Price     game.Price     `json:"price"`
	Amounts   map[string]int `json:"amounts"`
	Stock     int            `json:"stock,omitempty"`
	// Bots are the names among the amounts that are no person's.
	Bots []string `json:"bots,omitempty"`
}

// Line is a row as the sheet shows it, whether it was played online or entered by hand.
type Line struct {
	// Number names an entered row for good, so that it can be corrected.
	Number int `json:"number,omitempty"`
	Entry
	At    int64      `json:"at"`
	Price game.Price `json:"price,omitempty"`
	// Stock is the change of the pot. With the amounts it sums to zero.
	Stock int `json:"stock,omitempty"`

	// Only an online table knows these.
	Deal     int            `json:"deal,omitempty"`
	Contract *game.Contract `json:"contract,omitempty"`
	Reason   game.Reason    `json:"reason,omitempty"`

	// encoded is kept since each new row is answered with all the old ones.
	encoded []byte
}

// line gives the row's players the names that they have on the sheet.
func (r Row) line(rename func(string) string) *Line {
	l := &Line{At: r.At, Price: r.Price, Stock: r.Stock, Deal: r.Deal, Contract: r.Contract, Reason: r.Reason}
	l.Kind, l.Amounts = kindPass, map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(r.Amounts)) {
		l.Amounts[rename(name)] += r.Amounts[name]
	}
	for _, name := range r.Declarers {
		l.Declarers, l.Won = append(l.Declarers, rename(name)), r.Amounts[name] > 0
	}
	if r.Contract != nil {
		l.Kind, l.Tout = string(r.Contract.Kind), r.Contract.Tout
	}
	return l
}
