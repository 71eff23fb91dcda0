package table

// Stage says how far a table has come.
type Stage string

// The stages.
const (
	InLobby Stage = "lobby"
	Running Stage = "running"
	Over    Stage = "ended"
)

// Summary is what a list of rounds says of a table. Its JSON is a stored format.
type Summary struct {
	Stage Stage `json:"stage"`
	// Deal counts from 1 in each evening.
	Deal int `json:"deal,omitempty"`
	// Daily is the date of the daily deals that are played here.
	Daily string `json:"daily,omitempty"`
	// DailyRules is their preset, unless that is the basic game.
	DailyRules string `json:"daily_rules,omitempty"`
	// Tournament is set at a tournament's table.
	Tournament *Slot `json:"tournament,omitempty"`
	// Public marks a table for strangers.
	Public bool `json:"public,omitempty"`
	// Currency is that of the totals.
	Currency string `json:"currency,omitempty"`
}

// Summary describes the table for a list.
func (t *Table) Summary() *Summary {
	s := &Summary{Stage: Running, Deal: t.sitting.Deal - t.sitting.PastDeals, Tournament: t.Tournament(), Public: t.IsPublic(), Currency: t.Rules().Currency()}
	if !t.started() {
		s.Stage = InLobby
	} else if t.Ended() {
		s.Stage = Over
	}
	if t.sitting.Daily != nil {
		s.Daily, s.DailyRules = t.sitting.Daily.Date, t.sitting.Daily.Variant()
	}
	return s
}
