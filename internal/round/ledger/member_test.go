package ledger

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"schafkopf/game"
)

func TestNamesThatLookAlikeAreOnePerson(t *testing.T) {
	p := openPub(t, `"basic"`, "J\u00fcrgen", "Ben", "Cem", "Dora")
	for _, typed := range []string{"Ju\u0308rgen", "JÜRGEN", " jür\u200bgen "} {
		if p.Named(typed) != 0 {
			t.Errorf("%q is somebody else", typed)
		}
	}
	p.refused("named_twice", seating(SeatingForm{Players: []string{"Zo\u00eb", "Zoe\u0308", "Cem", "Dora"}}, nil))
	for _, unseen := range []string{"\u200b", "\u2060 \ufeff", "\u3164", "\u2800", "\ufe0f", "\u0301"} {
		p.refused("bad_name", renaming("Ben", unseen))
	}
	p.must(renaming("Ben", "👩\u200d🌾"))
}

func TestABotGivesWayToAPersonOfItsNameAndIsMarked(t *testing.T) {
	p := openPub(t, `"basic"`, four...)
	p.must(online(game.Rules{}, game.Solo, []int{0}, "Resi", "Sepp", "Cem", "Dora"))
	p.must(seating(SeatingForm{Players: []string{"Resi", "Ben", "Cem", "Dora"}}, nil))
	p.add(`{"kind":"solo","declarers":["Resi"]}`)
	s, file := p.sheet(), bytes.Buffer{}
	if s.Totals["Resi"] != -150 || s.Totals["Resi (Bot)"] != 150 || !slices.Equal(s.Bots, []string{"Resi (Bot)", "Sepp"}) {
		t.Errorf("%v, bots %v", s.Totals, s.Bots)
	}
	if err := s.WriteCSV(&file, "en", ';'); err != nil || !strings.Contains(file.String(), ";Resi (Bot);Sepp (Bot);Resi;") {
		t.Errorf("%v\n%s", err, &file)
	}
	p.refused("no_player", renaming("Sepp", "Josef"))
}

func TestARenamedPersonStaysOne(t *testing.T) {
	p := openPub(t, `"basic"`, four...)
	p.must(online(game.Rules{}, game.Solo, []int{0}, four...))
	p.add(`{"kind":"solo","declarers":["Anna"],"won":true}`)
	p.must(renaming("Anna", "Anne"))
	p.must(seating(SeatingForm{Players: []string{"Annie", "Ben", "Cem", "Dora"}, Dealer: "annie", Renames: []NewName{{"Anne", "Annie"}}}, nil))
	if s := p.sheet(); s.Totals["Annie"] != 300 || len(s.Totals) != 4 || s.Next.Dealer != "Annie" {
		t.Errorf("%v, %+v", s.Totals, s.Next)
	}
	if p.must(undo); p.sheet().Totals["Anne"] != 300 {
		t.Errorf("undone: %v", p.sheet().Totals)
	}
}

func TestTwoColumnsAreMerged(t *testing.T) {
	p := openPub(t, `"basic"`, four...)
	p.add(`{"kind":"solo","declarers":["Ben"],"won":true}`)
	p.must(func(l *Ledger) error { _, err := l.AddPerson("Ben 2", Credentials{Key: "phone"}); return err })
	p.must(online(game.Rules{}, game.Solo, []int{0}, "Ben 2", "Ben", "Cem", "Dora"))
	before := jsonOf(p.sheet().Rows)
	p.refused("two_people", merging("Anna", "Ben"))
	p.refused("both_seated", func(l *Ledger) error { return l.Merge("Ben 2", "Ben", []ID{1, 4}, nil) })
	p.must(merging("Ben 2", "Ben"))
	p.want([]int{-50, 150, -50, -50, 0}, []int{0, 100, -50, -50, 0})
	if holder := p.Holder(Credentials{Key: "phone"}); p.Label(holder) != "Ben" || p.sheet().Undoable.Kind != UndoMerge {
		t.Errorf("the token is now %q's", p.Label(holder))
	}
	if p.must(undo); jsonOf(p.sheet().Rows) != before {
		t.Errorf("undone: %s", jsonOf(p.sheet().Rows))
	}
}
