package record_test

import (
	"errors"
	"strings"
	"testing"

	"schafkopf/game"
	"schafkopf/record"
)

func refusalOf(t *testing.T, err error) *game.Error {
	t.Helper()
	refusal, ok := errors.AsType[*game.Error](err)
	if !ok || !strings.HasPrefix(err.Error(), "line ") {
		t.Fatalf("%v is no refusal with a line", err)
	}
	return refusal
}

func TestTextErrorsNameLineCardAndRule(t *testing.T) {
	text, _ := textFixture(t)
	for _, c := range []struct {
		from, to string
		code     game.Code
		message  string
	}{
		{"1: EO H7", "1: EO EA", game.ErrFollowTrump, `line 12: player 2 "Ben" may not play EA`},
		{"1: EO H7", "1: Alte H7", game.ErrUnknownCard, `line 12: "Alte" is ambiguous: write der Alte (EO) or die Alte (EA)`},
		{"1: EO H7", "1: EO", game.ErrBadRecord, "line 13: trick 1 on line 12 has only 3"},
		{"1: EO H7", "1: EO H7 H7", game.ErrBadRecord, "line 12: trick 1 has 5 cards"},
		{"Trick 3", "Trick 4", game.ErrBadRecord, "line 14: trick 3 is due"},
		{"Trick 3", "Trik 3", game.ErrBadRecord, `line 14: "Trik" is no key word`},
		{"Schafkopf\nRules", "Rulse", game.ErrBadRecord, `line 1: "Rulse" is no key word`},
		{"classic", "modern", game.ErrBadRules, `line 2: "modern" is no preset`},
		{"classic", "classic deck 30", game.ErrBadRules, "line 2: deck must be 32 or 24"},
		{"classic", "classic deck 24", game.ErrHandSize, `line 4: player 1 "Anna" has 8 cards`},
		{"classic", "basic", game.ErrNotInRules, "line 10: these rules have no Kontra"},
		{"Re: 1", "Re: 3", game.ErrMayNotDouble, "line 11: player 3"},
		{"Kontra: 2", "", game.ErrMayNotDouble, "line 11: a Re needs a Kontra"},
		{"Anna, Ben", "Ben", game.ErrBadRecord, "line 3: a game has four names or none"},
		{"by 1", "by Eva", game.ErrBadRecord, `line 9: "Eva" is no player`},
		{"GA by", "EA by", game.ErrNeedsPlainCard, "line 9: player 1"},
		{"Rufspiel, pass", "Rufspiel, Rufspiel", game.ErrBidTooLow, "line 8: player 2"},
		{text, text + text, game.ErrBadRecord, "line 21: a second game"},
		{text, "Names: A, A, B, C\nContract: Herz-Solo by A", game.ErrBadRecord, `line 2: "A" is ambiguous: write 1 or 2`},
		{text, "Contract: Herz-Solo", game.ErrBadContract, "line 1: the contract names no declarer"},
		{text, "Dear all", game.ErrBadRecord, "there is no game"},
		{text, text + strings.Repeat(" ", 1<<20), game.ErrBadRecord, "over 1 MB"},
	} {
		_, err := record.Parse(strings.Replace(text, c.from, c.to, 1))
		if refusalOf(t, err).Code != c.code || !strings.Contains(err.Error(), c.message) {
			t.Errorf("%.30q: got %v, want %s: %s", c.to, err, c.code, c.message)
		}
	}
}
