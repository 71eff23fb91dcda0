package table

import "schafkopf/game"

// Daily are the deals that everyone gets on one day. No view holds them ahead. Its JSON is a stored format.
type Daily struct {
	Date  string           `json:"date"`
	Rules game.Rules       `json:"rules,omitzero"`
	Deals [][4][]game.Card `json:"deals"`
}

// Variant names the preset. It is empty for the basic game, whose stored days have no rules.
func (d *Daily) Variant() string {
	if d.Rules == (game.Rules{}) {
		return ""
	}
	return d.Rules.Options().Preset
}

// Daily returns nil at an ordinary table.
func (t *Table) Daily() *Daily { return t.sitting.Daily }

// HostName returns the name of the person in the first chair, who plays the daily deals.
func (t *Table) HostName() string { return t.ledger.Label(t.sitting.Chairs[0]) }

// HostSeat returns where the host sits in a deal, counted from 0, as long as he keeps his chair.
func HostSeat(deal int) int { return -deal & 3 }

func (t *Table) hands() [4][]game.Card {
	if daily := t.sitting.Daily; daily != nil && t.sitting.Deal <= len(daily.Deals) {
		return daily.Deals[t.sitting.Deal-1]
	}
	if t.drawn() && t.sitting.Drawn.Duplicate {
		return t.takeHands()
	}
	return t.env.Deal(t.sitting.Rules)
}
