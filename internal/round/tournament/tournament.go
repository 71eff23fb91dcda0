// Package tournament is a field of entrants who are drawn to tables, round after round, and ranked.
// Each table is a round with a ledger of its own, which a tournament reads and never copies.
package tournament

import (
	"cmp"
	"maps"
	"slices"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
)

const (
	// MaxEntrants includes those who have dropped out.
	MaxEntrants = 1000

	maxRounds      = 12
	maxDeals       = 200
	maxTitleLength = 80
	maxOrganisers  = 100
	maxChanges     = 20_000
)

var errFull = fault.New(fault.TooMany, "tournament_full", "a tournament takes at most %d changes, and entries only within the first half", maxChanges)

// Scoring is how a deal becomes points.
type Scoring string

// The ways of scoring. Under Sum a player writes what he wins or pays. Under Plus only winners write, each the game's value once.
const (
	Sum  Scoring = "sum"
	Plus Scoring = "plus"
)

// Settings are what the organiser announces. Its JSON is a stored format.
type Settings struct {
	Name   string     `json:"name"`
	Rules  game.Rules `json:"rules"`
	Rounds int        `json:"rounds"`
	// Deals is how many count for each player in a round.
	Deals   int     `json:"deals"`
	Scoring Scoring `json:"scoring"`
	// Online is nil with real cards. It is replaced, never changed.
	Online *Online `json:"online,omitempty"`
}

// SettingsForm changes the settings. What is left out stays; at first that is two rounds of 32 deals, scored by sum.
type SettingsForm struct {
	Name    *string     `json:"name,omitempty"`
	Rules   *game.Rules `json:"rules,omitempty"`
	Rounds  *int        `json:"rounds,omitempty"`
	Deals   *int        `json:"deals,omitempty"`
	Scoring Scoring     `json:"scoring,omitempty"`
	Online  *OnlineForm `json:"online,omitempty"`
}

// Change is one entry of a tournament's log. Its JSON, and that of its parts, is a stored format.
type Change struct {
	// At is in milliseconds since 1970.
	At int64 `json:"at"`
	ledger.Request

	Settings *Settings `json:"settings,omitempty"`
	// Organisers replace the earlier ones.
	Organisers []ledger.Credentials `json:"organisers,omitempty"`
	// Entrants are new, or replace those with their numbers.
	Entrants []Entrant `json:"entrants,omitempty"`
	// Draw is a new round, or replaces the last. Table replaces one.
	Draw    *Round   `json:"draw,omitempty"`
	Table   *Table   `json:"table,omitempty"`
	Penalty *Penalty `json:"penalty,omitempty"`
	// Lifts is the number of a penalty.
	Lifts int `json:"lifts,omitempty"`
	// Holdings replace those of their entrants, and Closes is the number of an online round that is over.
	Holdings []Holding `json:"holdings,omitempty"`
	Closes   int       `json:"closes,omitempty"`
	// Forgets tells that a person has been taken out of earlier changes.
	Forgets bool `json:"forgets,omitempty"`
}

// Tournament is the replay of its log. Commands change it and queue their changes, so run them
// on the copy from [Tournament.Begin]. The zero Tournament does not exist yet.
type Tournament struct {
	Settings
	organisers []ledger.Credentials
	entrants   map[int]Entrant
	rounds     []Round
	penalties  []Penalty
	holdings   map[int]Holding
	// closed is the last change that closed a round.
	closed Change

	log []Change
	// stored is how many changes there were at Begin.
	stored int
	now    int64
}

// Sheets are the ledgers of a tournament's tables, by their ids.
type Sheets map[string]*ledger.Ledger

// Begin returns an independent copy that is ready for commands at that time.
func (t *Tournament) Begin(now int64) *Tournament {
	c := *t
	c.log, c.stored, c.now = slices.Clip(t.log), len(t.log), now
	c.entrants, c.rounds, c.penalties = map[int]Entrant{}, slices.Clone(t.rounds), slices.Clone(t.penalties)
	maps.Copy(c.entrants, t.entrants)
	c.holdings = map[int]Holding{}
	maps.Copy(c.holdings, t.holdings)
	return &c
}

// Seq returns the number of the last change, and 0 for a tournament that does not exist.
func (t *Tournament) Seq() int { return len(t.log) }

// ChangedAt returns the time of the last change.
func (t *Tournament) ChangedAt() int64 { return t.log[len(t.log)-1].At }

// Queued returns the changes of the commands run so far. The last one has number Seq.
func (t *Tournament) Queued() []Change { return t.log[t.stored:] }

// Replay applies the next changes of the log.
func (t *Tournament) Replay(changes []Change) {
	for _, c := range changes {
		t.log = append(t.log, c)
		if c.Settings != nil {
			t.Settings = *c.Settings
		}
		if c.Organisers != nil {
			t.organisers = c.Organisers
		}
		for _, e := range c.Entrants {
			t.entrants[e.Number] = e
		}
		for _, h := range c.Holdings {
			t.holdings[h.Entrant] = h
		}
		if c.Closes != 0 {
			t.closed = c
		}
		if c.Draw != nil {
			t.rounds = append(t.rounds[:c.Draw.Number-1], *c.Draw)
		}
		if c.Table != nil {
			r := &t.rounds[c.Table.Round-1]
			r.Tables = slices.Clone(r.Tables)
			r.Tables[c.Table.Number-1] = *c.Table
		}
		if c.Penalty != nil {
			t.penalties = append(t.penalties, *c.Penalty)
		}
		if c.Lifts != 0 {
			t.penalties = slices.DeleteFunc(t.penalties, func(p Penalty) bool { return p.Number == c.Lifts })
		}
	}
}

func (t *Tournament) emit(c Change) {
	c.At = t.now
	t.Replay([]Change{c})
}

// Once runs a command, unless that request has been carried out before. It returns the change that the request made, if any.
func (t *Tournament) Once(r ledger.Request, command func() error) (Change, error) {
	if i := slices.IndexFunc(t.log, func(c Change) bool { return c.ID == r.ID }); r.ID != "" && i >= 0 {
		if t.log[i].Sum != r.Sum {
			return Change{}, ledger.ErrIDReused
		}
		return t.log[i], nil
	}
	before := len(t.log)
	if before >= maxChanges {
		return Change{}, errFull
	}
	if err := command(); err != nil || len(t.log) == before {
		return Change{}, err
	}
	if r.ID != "" {
		t.log[len(t.log)-1].Request = r
	}
	return t.log[len(t.log)-1], nil
}

// checkFresh refuses a write that is based on the tournament of that seq, if a change since then bears on it.
func (t *Tournament) checkFresh(seq *int, bears func(Change) bool) error {
	if seq != nil && (*seq < 0 || *seq > len(t.log) || slices.ContainsFunc(t.log[*seq:], bears)) {
		return conflict("stale", "the tournament has changed since seq %d, and is at %d: look at it again", *seq, len(t.log))
	}
	return nil
}

// Open begins a tournament. The rules are those for a form that names none.
func (t *Tournament) Open(organiser ledger.Credentials, rules game.Rules, form SettingsForm, entrants []EntrantForm) error {
	t.Settings = Settings{Rules: rules, Rounds: 2, Deals: 32, Scoring: Sum}
	if err := cmp.Or(t.Configure(form, nil), t.Appoint(organiser)); err != nil || len(entrants) == 0 {
		return err
	}
	return t.Enter(entrants, 0, nil, nil)
}

// Configure changes the settings. Once a round is drawn, only the name and the number of rounds can change.
func (t *Tournament) Configure(form SettingsForm, seq *int) (err error) {
	if err := t.checkFresh(seq, func(c Change) bool { return c.Settings != nil }); err != nil {
		return err
	}
	s := Settings{
		*cmp.Or(form.Name, &t.Name), *cmp.Or(form.Rules, &t.Rules), *cmp.Or(form.Rounds, &t.Rounds), *cmp.Or(form.Deals, &t.Deals), cmp.Or(form.Scoring, t.Scoring), nil,
	}
	switch s.Name, err = ledger.CleanText(s.Name, "name", maxTitleLength); {
	case err != nil:
		return err
	case s.Rounds < max(len(t.rounds), 1) || s.Rounds > maxRounds:
		return invalid("bad_rounds", "this tournament can have from %d to %d rounds, not %d", max(len(t.rounds), 1), maxRounds, s.Rounds)
	case s.Deals < 1 || s.Deals > maxDeals:
		return invalid("bad_deals", "a round has from 1 to %d deals, not %d", maxDeals, s.Deals)
	case s.Scoring != Sum && s.Scoring != Plus:
		return invalid("bad_scoring", "scoring is sum or plus, not %.20q", s.Scoring)
	case len(t.rounds) > 0 && (s.Rules != t.Rules || s.Deals != t.Deals || s.Scoring != t.Scoring):
		return conflict("under_way", "the rules, the deals and the scoring stay as they are once a round is drawn")
	}
	if err := t.configureOnline(&s, form.Online); err != nil {
		return err
	}
	t.emit(Change{Settings: &s})
	return nil
}

// Close makes the last change of a tournament that is being deleted.
func (t *Tournament) Close() { t.emit(Change{}) }

func invalid(code, format string, args ...any) error {
	return fault.New(fault.Invalid, code, format, args...)
}

func conflict(code, format string, args ...any) error {
	return fault.New(fault.Conflict, code, format, args...)
}
