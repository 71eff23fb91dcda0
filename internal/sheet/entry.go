package sheet

import (
	"cmp"
	"slices"
	"strings"

	"schafkopf/game"
	"schafkopf/internal/fault"
	"schafkopf/internal/label"
)

const (
	maxNoteLength = 100
	maxAmount     = 1_000_000_000
)

// Entry is what the keeper of the sheet says of a row. Its JSON is a stored format.
type Entry struct {
	// Kind is a kind of contract, or pass, bock or free.
	Kind       string   `json:"kind"`
	Tout       bool     `json:"tout,omitempty"`
	Declarers  []string `json:"declarers,omitempty"`
	Out        []string `json:"out,omitempty"`
	Won        bool     `json:"won,omitempty"`
	Schneider  bool     `json:"schneider,omitempty"`
	Schwarz    bool     `json:"schwarz,omitempty"`
	Laufende   int      `json:"laufende,omitempty"`
	Jungfrauen int      `json:"jungfrauen,omitempty"`
	// Doublings are knocks, Kontra and Re together. The sheet adds those of a Bock.
	Doublings int    `json:"doublings,omitempty"`
	Note      string `json:"note,omitempty"`
	// Amounts are given in a free row, and worked out in any other.
	Amounts map[string]int `json:"amounts,omitempty"`
}

func invalid(code, format string, args ...any) error {
	return fault.New(fault.Invalid, code, format, args...)
}

// isDeal tells a row for which cards were dealt.
func (e *Entry) isDeal() bool { return e.Kind != kindFree && e.Kind != kindBock }

func (e *Entry) isGame() bool { return e.isDeal() && e.Kind != kindPass }

func (e *Entry) hasDeclarer() bool { return game.Contract{Kind: game.Kind(e.Kind)}.HasDeclarer() }

// checked returns the entry as it is stored: possible at this table, with the
// names as the sheet spells them, and with those who sit out.
func (s *state) checked(e Entry) (_ Entry, err error) {
	kind, tout := strings.CutSuffix(strings.ToLower(strings.TrimSpace(e.Kind)), "-tout")
	if e.Kind, e.Tout = kind, e.Tout || tout; e.Kind == "" && e.Amounts != nil {
		e.Kind = kindFree
	}
	if e.Note, err = label.Clean(e.Note, "note", maxNoteLength); err != nil {
		return e, err
	}
	if e.Declarers, err = s.find(e.Declarers); err != nil {
		return e, err
	}
	if e.Out, err = s.find(e.Out); err != nil {
		return e, err
	}
	if e.isDeal() && len(e.Out) == 0 {
		e.Out = s.sittingOut(s.dealer)
	}
	switch {
	case e.isDeal() && len(s.players)-len(e.Out) != 4:
		return e, invalid("bad_out", "four play, so %d of these %d players sit out, not %d", len(s.players)-4, len(s.players), len(e.Out))
	case e.Kind != kindFree && e.Amounts != nil:
		return e, invalid("bad_amounts", "only a row of the kind free has its amounts given")
	case e.isGame():
		return e, s.checkGame(e)
	case len(e.Declarers) > 0 || e.Tout || e.Won || e.Schneider || e.Schwarz || e.Laufende|e.Jungfrauen|e.Doublings != 0:
		return e, invalid("no_game", "a row of the kind %s has no declarers and no result", e.Kind)
	case e.Kind == kindFree:
		e.Amounts, err = s.checkedAmounts(e.Amounts)
	case e.Kind == kindPass && !s.mayPass():
		err = invalid("bad_kind", "under these rules a %s is played when all pass", s.rules.Options().AllPass)
	}
	return e, err
}

func (s *state) mayPass() bool {
	allPass := s.rules.Options().AllPass
	return allPass == game.AllPassRedeal || allPass == game.AllPassStock
}

func (s *state) checkGame(e Entry) error {
	k := s.kind(e.Kind)
	switch {
	case k == nil:
		var names []string
		for _, k := range s.kinds {
			names = append(names, string(k.Kind))
		}
		return invalid("bad_kind", "these rules have no %.30q: choose from %s, pass, bock and free", e.Kind, strings.Join(names, ", "))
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
	case e.Laufende != 0 && k.Jungfrauen:
		return invalid("bad_laufende", "a %s has no Laufende", k.Kind)
	case e.Laufende < 0 || e.Laufende > cmp.Or(k.fixedRun, k.longestRun):
		return invalid("bad_laufende", "a %s has from 0 to %d Laufende, not %d", k.Kind, cmp.Or(k.fixedRun, k.longestRun), e.Laufende)
	case e.Jungfrauen != 0 && !k.Jungfrauen, e.Jungfrauen < 0 || e.Jungfrauen > 3:
		return invalid("bad_jungfrauen", "only a Ramsch has Jungfrauen, and at most three")
	case e.Doublings < 0 || e.Doublings > k.Doublings:
		return invalid("bad_doublings", "these rules allow %d doublings of a %s, not %d; a Bock is a row of its own", k.Doublings, k.Kind, e.Doublings)
	}
	for _, name := range e.Declarers {
		if slices.Contains(e.Out, name) {
			return invalid("declarer_out", "%s sits out this deal: name in out who does instead", name)
		}
	}
	return nil
}

// call is the kind, with -tout where it was one.
func (e *Entry) call() string {
	if e.Tout {
		return e.Kind + "-tout"
	}
	return e.Kind
}

func (s *state) checkedAmounts(given map[string]int) (map[string]int, error) {
	amounts, sum := map[string]int{}, 0
	for typed, amount := range given {
		names, err := s.find([]string{typed})
		if err != nil {
			return nil, err
		}
		if amount < -maxAmount || amount > maxAmount {
			return nil, invalid("bad_amounts", "an amount is at most %d either way", maxAmount)
		}
		amounts[names[0]] += amount
		sum += amount
	}
	if len(amounts) == 0 {
		return nil, invalid("bad_amounts", "a free row needs amounts")
	} else if sum != 0 {
		return nil, invalid("bad_sum", "the amounts must sum to zero, not to %d", sum)
	}
	return amounts, nil
}
