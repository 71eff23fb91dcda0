package ledger

import (
	"cmp"
	"slices"
	"strings"

	"schafkopf/game"
)

const (
	maxNoteLength = 100
	maxAmount     = 1_000_000_000
)

// The kinds of row that are no game.
const (
	kindPass = "pass"
	kindFree = "free"
	kindBock = "bock"
)

type (
	// Entry is a row as people write and read it, with names.
	Entry = RowOf[string]
	// Row is a row as it is stored, with members.
	Row = RowOf[ID]
)

// RowOf is what is said of a deal, a Bock or free amounts. Its JSON is a stored format.
type RowOf[Player comparable] struct {
	// Kind is a kind of contract, or pass, bock or free.
	Kind string `json:"kind"`
	Tout bool   `json:"tout,omitempty"`
	// Suit is E, G, H or S. Only a Solo in Herz can have a price of its own.
	Suit string `json:"suit,omitempty"`
	// Muss marks a Rufspiel that was forced, which some rules judge more mildly.
	Muss bool `json:"muss,omitempty"`
	// Points are the declarers' card points. Won, Schneider and Draw follow from them.
	Points *int `json:"points,omitempty"`
	// Draw marks a game that pays nothing.
	Draw bool `json:"draw,omitempty"`
	// Declarers is, in a Ramsch, the player with the most points, and in a Kreuz the side that needs 61.
	Declarers  []Player `json:"declarers,omitempty"`
	Out        []Player `json:"out,omitempty"`
	Won        bool     `json:"won,omitempty"`
	Schneider  bool     `json:"schneider,omitempty"`
	Schwarz    bool     `json:"schwarz,omitempty"`
	Laufende   int      `json:"laufende,omitempty"`
	Jungfrauen int      `json:"jungfrauen,omitempty"`
	// Doublings are knocks, Kontra and Re together. The ledger adds those of a Bock.
	Doublings int    `json:"doublings,omitempty"`
	Note      string `json:"note,omitempty"`
	// Amounts are given in a free row, and worked out in any other.
	Amounts map[Player]int `json:"amounts,omitempty"`

	// Denied is checked against Points, and not stored.
	Denied Denied `json:"-"`
}

// Denied is what a request has called false, and not merely left out.
type Denied struct{ Won, Schneider bool }

// WithPlayers returns the same row about players of another type.
func WithPlayers[From, To comparable](r RowOf[From], declarers, out []To, amounts map[To]int) RowOf[To] {
	return RowOf[To]{
		r.Kind, r.Tout, r.Suit, r.Muss, r.Points, r.Draw, declarers, out,
		r.Won, r.Schneider, r.Schwarz, r.Laufende, r.Jungfrauen, r.Doublings, r.Note, amounts, Denied{},
	}
}

// isDeal tells a row for which cards were dealt.
func (r *RowOf[_]) isDeal() bool { return r.Kind != kindFree && r.Kind != kindBock }

func (r *RowOf[_]) isGame() bool { return r.isDeal() && r.Kind != kindPass }

// call is the kind, with -tout where it was one.
func (r *RowOf[_]) call() string {
	if r.Tout {
		return r.Kind + "-tout"
	}
	return r.Kind
}

// find returns the players at a table whom the names mean.
func (l *Ledger) find(t *realTable, names []string) (found []ID, err error) {
	for _, name := range names {
		id := l.named(name, t.players)
		if id == Nobody {
			return nil, invalid("no_player", "%.50q is not at the table, where %s sit", name, strings.Join(l.labelsOf(t.players), ", "))
		} else if slices.Contains(found, id) {
			return nil, invalid("named_twice", "%s is named twice", l.labels[id])
		}
		found = append(found, id)
	}
	return found, nil
}

// checked returns the row as it is stored: possible at that table, and with those who sit out.
func (l *Ledger) checked(t *realTable, e Entry) (r Row, err error) {
	if !t.HasRealCards() {
		return r, invalid("no_seating", "nobody sat at a real table then: name the players first")
	}
	r = WithPlayers[string, ID](e, nil, nil, nil)
	kind, tout := strings.CutSuffix(strings.ToLower(strings.TrimSpace(e.Kind)), "-tout")
	if r.Kind, r.Tout = kind, e.Tout || tout; r.Kind == "" && e.Amounts != nil {
		r.Kind = kindFree
	}
	if r.Note, err = CleanText(e.Note, "note", maxNoteLength); err != nil {
		return r, err
	}
	if r.Declarers, err = l.find(t, e.Declarers); err != nil {
		return r, err
	}
	if r.Out, err = l.find(t, e.Out); err != nil {
		return r, err
	}
	if r.isDeal() && len(r.Out) == 0 {
		r.Out = t.sittingOut(t.dealer)
	}
	r.Suit = strings.ToUpper(r.Suit)
	switch waiting := max(len(t.players)-4, 0); {
	case r.isDeal() && len(r.Out) != waiting:
		return r, invalid("bad_out", "%d of these %d players sit out, not %d", waiting, len(t.players), len(r.Out))
	case r.Kind != kindFree && e.Amounts != nil:
		return r, invalid("bad_amounts", "only a row of the kind free has its amounts given")
	case r.Kind == kindBock && l.fixture != nil:
		return r, ErrFixed
	case r.isGame():
		if r, err = t.judged(r, e.Denied); err == nil {
			err = l.checkGame(t, r)
		}
	case len(r.Declarers) > 0 || r.Tout || r.Suit != "" || r.Muss || r.Points != nil || r.Draw ||
		r.Won || r.Schneider || r.Schwarz || r.Laufende|r.Jungfrauen|r.Doublings != 0:
		return r, invalid("no_game", "a row of the kind %s has no declarers and no result", r.Kind)
	case r.Kind == kindFree:
		r.Amounts, err = l.checkedAmounts(t, e.Amounts)
	case r.Kind == kindPass && !t.throwsIn():
		err = invalid("bad_kind", "under these rules a %s is played when all pass", t.rules.Options().AllPass)
	}
	return r, err
}

func (l *Ledger) checkGame(t *realTable, e Row) error {
	k := t.traitsOf(e.Kind)
	switch {
	case k == nil:
		var names []string
		for _, k := range t.traits {
			names = append(names, string(k.Kind))
		}
		return invalid("bad_kind", "these rules have no %.30q for %d players: choose from %s, pass, bock and free", e.Kind, len(t.players), strings.Join(names, ", "))
	case !slices.Contains([]string{"", "E", "G", "H", "S"}, e.Suit):
		return invalid("bad_suit", "%.20q is no suit: write E, G, H or S", e.Suit)
	case e.Muss && (t.rules.Options().AllPass != game.AllPassMuss || t.ofThree()):
		return invalid("bad_kind", "at this table nobody must play when all pass")
	case e.Draw && !k.Draw:
		return invalid("bad_result", "under these rules a %s is never drawn", k.Kind)
	case e.Draw && (e.Won || e.Schneider || e.Schwarz):
		return invalid("bad_result", "a draw is neither won nor Schneider")
	case e.Tout && !k.Tout:
		return invalid("bad_kind", "under these rules a %s cannot be played as a Tout", k.Kind)
	case !e.Tout && !k.Plain:
		return invalid("bad_kind", "under these rules a %s is only played as a Tout", k.Kind)
	case len(e.Declarers) != k.Declarers && k.Jungfrauen:
		return invalid("bad_declarers", "in a %s, declarers names the one player with the most points", k.Kind)
	case len(e.Declarers) != k.Declarers:
		return invalid("bad_declarers", "a %s has %s, not %d", k.Kind, []string{1: "one declarer", 2: "two declarers"}[k.Declarers], len(e.Declarers))
	case e.Won && !k.MayWin:
		return invalid("bad_result", "without Durchmarsch the most points always lose a %s", k.Kind)
	case !e.Won && k.MayWin && e.Jungfrauen == 3:
		return invalid("bad_result", "with every trick, a %s is won as a Durchmarsch", k.Kind)
	case !e.Won && !k.MayLose:
		return invalid("bad_result", "a %s is always won", k.Kind)
	case (e.Schneider || e.Schwarz) && (e.Tout || !k.Schneider):
		return invalid("bad_result", "a %s has neither Schneider nor Schwarz", e.call())
	case e.Laufende != 0 && (k.Jungfrauen || k.MaxLaufende == 0):
		return invalid("bad_laufende", "a %s has no Laufende", k.Kind)
	case e.Laufende < 0 || e.Laufende > cmp.Or(k.FixedLaufende, k.MaxLaufende):
		return invalid("bad_laufende", "a %s has from 0 to %d Laufende, not %d", k.Kind, cmp.Or(k.FixedLaufende, k.MaxLaufende), e.Laufende)
	case e.Jungfrauen != 0 && !k.Jungfrauen, e.Jungfrauen < 0 || e.Jungfrauen > 3:
		return invalid("bad_jungfrauen", "only a Ramsch has Jungfrauen, and at most three")
	case e.Doublings < 0 || e.Doublings > k.Doublings:
		return invalid("bad_doublings", "these rules allow %d doublings of a %s, not %d; a Bock is a row of its own", k.Doublings, k.Kind, e.Doublings)
	}
	for _, id := range e.Declarers {
		if slices.Contains(e.Out, id) {
			return invalid("declarer_out", "%s sits out this deal: name in out who does instead", l.labels[id])
		}
	}
	return nil
}

func (l *Ledger) checkedAmounts(t *realTable, given map[string]int) (map[ID]int, error) {
	amounts, sum := map[ID]int{}, 0
	for typed, amount := range given {
		found, err := l.find(t, []string{typed})
		if err != nil {
			return nil, err
		}
		if amount < -maxAmount || amount > maxAmount {
			return nil, invalid("bad_amounts", "an amount is at most %d either way", maxAmount)
		}
		amounts[found[0]] += amount
		sum += amount
	}
	if len(amounts) == 0 {
		return nil, invalid("bad_amounts", "a free row needs amounts")
	} else if sum != 0 {
		return nil, invalid("bad_sum", "the amounts must sum to zero, not to %d", sum)
	}
	return amounts, nil
}
