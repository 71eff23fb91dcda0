package app

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/round/ledger"
	"schafkopf/internal/round/tournament"
)

// directorPause is how often a director looks at his tournament.
const directorPause = 250 * time.Millisecond

// direct keeps an online tournament going on this node until it has nothing left to do. Any visit to it or to one of
// its tables begins that, so it resumes after a restart. Several nodes may direct at once: the logs settle their races.
func (a *App) direct(id string) {
	if _, directing := a.directors.LoadOrStore(id, nil); directing {
		return
	}
	a.workers.Go(func() {
		defer a.directors.Delete(id)
		d := director{a, id, map[string]*room{}}
		defer d.keepOpen(nil) //nolint:errcheck // it opens none
		for ; a.ctx.Err() == nil; sleep(a.ctx, directorPause) {
			if done, err := d.step(); done {
				return
			} else if err != nil && a.ctx.Err() == nil {
				a.Log.Error("a tournament could not go on", "error", err)
				sleep(a.ctx, retryPause)
			}
		}
	})
}

type director struct {
	*App
	id string
	// open are the rooms that he keeps running, whether or not anybody is there.
	open map[string]*room
}

func (d *director) step() (done bool, err error) {
	s, err := d.readTournament(d.ctx, d.id, acknowledged)
	if err != nil || !s.Running() {
		return err == nil || errors.Is(err, errNoTournament), err
	}
	playing := s.Unfinished(s.sheets)
	if err := d.keepOpen(playing); err != nil || len(playing) > 0 || s.NextDraw() > d.now() {
		return false, err
	}
	_, err = d.editTournament(d.ctx, d.id, func(t *tournamentDraft) error {
		if err := t.closeRound(d.ctx); err != nil || t.NextDraw() == 0 || t.NextDraw() > d.now() {
			return err
		}
		if err := t.DrawRound(false, t.before.sheets, newChance(), nil); err != nil {
			return err
		}
		return t.arrange(d.ctx)
	})
	return false, err
}

// keepOpen runs the bots and clocks of just those tables.
func (d *director) keepOpen(tables []tournament.Table) error {
	for id, r := range d.open {
		if !slices.ContainsFunc(tables, func(t tournament.Table) bool { return t.Sheet == id }) {
			d.leave(r)
			delete(d.open, id)
		}
	}
	for _, t := range tables {
		if d.open[t.Sheet] != nil {
			continue
		}
		r, err := d.enter(d.ctx, t.Sheet, fresh)
		if err != nil {
			return err
		}
		d.open[t.Sheet] = r
		r.start()
	}
	return nil
}

// closeRound ends an online round that all its tables have finished, and unseals them.
func (d *tournamentDraft) closeRound(ctx context.Context) error {
	for _, finished := range d.CloseRound(d.before.sheets) {
		if !d.Online.Duplicate {
			break
		}
		at, err := d.table(ctx, finished.Sheet)
		if err == nil {
			err = at.Table.Unseal()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// openTable starts a live table that has just been drawn. A round's duplicate deals are shuffled once, and stored with all its tables or none.
func (d *tournamentDraft) openTable(a tournament.Arrangement, at *draft) (err error) {
	for d.Online.Duplicate && len(d.hands) < d.Settings.Deals {
		d.hands = append(d.hands, at.env.Deal(d.Rules))
	}
	at.Table, err = d.OpenTable(a, at.Ledger, d.hands, at.env)
	return err
}

// EntryRequest enters a person in an online tournament. Whoever sends it again, with the same cookie or none as before, gets the same token.
type EntryRequest struct {
	TournamentRequest
	Repeatable
	// Name is a free one of the organiser's list, or a new one.
	Name string `json:"name"`
}

// Entered is where a person stands in an online tournament.
type Entered struct {
	// Entrant is absent for one who has not entered.
	Entrant *tournament.Entrant `json:"entrant,omitempty"`
	// Token opens his seat at each of his tables. Only the request that entered him has it.
	Token string `json:"token,omitempty"`
	// Table is the id of his table in the last round drawn, if he has a seat there.
	Table string `json:"table,omitempty"`
	// Now is the server's time, in milliseconds since 1970.
	Now int64 `json:"now"`
}

func (a *App) entered(s *snapshot, who ledger.Credentials) Entered {
	shown := Entered{Now: a.now()}
	e, held, found := s.Held(who)
	if !found {
		return shown
	}
	shown.Entrant = &e
	if at, _, drawn := s.Chair(e); drawn && s.sheets[at.Sheet] != nil && s.sheets[at.Sheet].Holder(held.Credentials) != ledger.Nobody {
		shown.Table = at.Sheet
	}
	return shown
}

// ViewEntry tells the caller his start number and his table.
func (a *App) ViewEntry(ctx context.Context, c Caller, r TournamentRequest) (Entered, error) {
	who, err := a.identify(ctx, c)
	if err != nil {
		return Entered{}, err
	}
	s, err := a.readTournament(ctx, r.Tournament, acknowledged)
	if err != nil {
		return Entered{}, err
	}
	return a.entered(s, who), nil
}

// EnterTournament gives the caller a name in an online tournament.
func (a *App) EnterTournament(ctx context.Context, c Caller, r EntryRequest) (Entered, error) {
	who, err := a.identify(ctx, c)
	if err = cmp.Or(r.check(), err); err != nil {
		return Entered{}, err
	}
	token := derivedSecret("entrant", r.Tournament, r.seed(c))
	after, err := a.editTournament(ctx, r.Tournament, func(d *tournamentDraft) error {
		if _, _, known := d.Held(ledger.Credentials{Key: who.Key}); !known {
			who = withToken(who, token)
		}
		if err := d.Join(r.Name, who); err != nil {
			return err
		}
		return d.seatLatecomer(ctx, who)
	})
	if err != nil {
		return Entered{}, err
	}
	shown := a.entered(after, who)
	if _, held, _ := after.Held(who); held.Key == keyOf(token) {
		shown.Token = token
	}
	return shown, nil
}

// seatLatecomer gives one who takes a name of the list the seat that nobody has held under it. In duplicate he waits
// for the next round, or anybody could look at a round's deals by taking a name.
func (d *tournamentDraft) seatLatecomer(ctx context.Context, who ledger.Credentials) error {
	e, held, _ := d.Held(who)
	drawn, chair, playing := d.Chair(e)
	if !playing || d.Online.Duplicate || d.before.sheets[drawn.Sheet] == nil {
		return nil
	}
	at, err := d.table(ctx, drawn.Sheet)
	if err != nil {
		return err
	}
	if member := at.Table.InChair(chair); len(at.Ledger.Members()[member].Keys) == 0 {
		return at.Ledger.Claim(member, held.Credentials)
	}
	return nil
}

// Withdraw takes the caller out of an online tournament's later draws.
func (a *App) Withdraw(ctx context.Context, c Caller, r TournamentRequest) (Entered, error) {
	who, err := a.identify(ctx, c)
	if err != nil {
		return Entered{}, err
	} else if who == (ledger.Credentials{}) {
		return Entered{}, fault.New(fault.Unauthorized, "no_token", "this takes the entrant's token")
	}
	after, err := a.editTournament(ctx, r.Tournament, func(d *tournamentDraft) error {
		d.Withdraw(who)
		return nil
	})
	if err != nil {
		return Entered{}, err
	}
	return a.entered(after, who), nil
}

// ComparisonRequest names an entrant in a round.
type ComparisonRequest struct {
	TournamentRoundRequest
	Entrant int `json:"-" path:"entrant"`
}

// CompareDeals sets an entrant's duplicate deals beside the others', once the round is over.
func (a *App) CompareDeals(ctx context.Context, _ Caller, r ComparisonRequest) (*tournament.Comparison, error) {
	s, err := a.readTournament(ctx, r.Tournament, acknowledged)
	if err != nil {
		return nil, err
	}
	return s.Compare(r.Round, r.Entrant, s.sheets)
}

// DuplicateDealRequest names a deal at one table.
type DuplicateDealRequest struct {
	TournamentRoundRequest
	Table int `json:"-" path:"table"`
	Deal  int `json:"-" path:"deal"`
}

// DuplicateDeal is a deal as one table played it.
type DuplicateDeal struct {
	Game game.Record `json:"game"`
}

// ViewDuplicateDeal returns a game for review, once its round is over.
func (a *App) ViewDuplicateDeal(ctx context.Context, _ Caller, r DuplicateDealRequest) (DuplicateDeal, error) {
	s, err := a.readTournament(ctx, r.Tournament, acknowledged)
	if err != nil {
		return DuplicateDeal{}, err
	}
	played, err := s.Game(r.Round, r.Table, r.Deal, s.sheets)
	return DuplicateDeal{played}, err
}
