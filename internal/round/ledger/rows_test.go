package ledger

import (
	"reflect"
	"testing"
)

func TestAWriteIsStaleOnlyIfAChangeBearsOnIt(t *testing.T) {
	solo, players := Entry{Kind: "solo", Declarers: []string{"Ben"}}, SeatingForm{Players: four}
	for name, c := range map[string]struct {
		meanwhile                 func(*Ledger) error
		row, correction, reseated bool
	}{
		"a row":                    {adding(solo, Place{}, nil), true, false, true},
		"a correction of that row": {correcting(3, solo, Place{}, nil), false, true, true},
		"its deletion":             {deleting(3, nil), false, true, true},
		"its undoing":              {undo, false, true, true},
		"a correction of another":  {correcting(2, solo, Place{}, nil), false, false, true},
		"a seating":                {seating(players, nil), false, false, true},
		"a new keeper":             {func(l *Ledger) error { return l.GivePen("other", false) }, false, false, false},
	} {
		t.Run(name, func(t *testing.T) {
			p := openPub(t, `"basic"`, four...)
			p.add(`{"kind":"pass"}`)
			seen := new(p.add(`{"kind":"pass"}`))
			p.must(c.meanwhile)
			for i, write := range []func(*Ledger) error{adding(solo, Place{}, seen), correcting(3, solo, Place{}, seen), deleting(3, seen), seating(players, seen)} {
				if other := *p; []bool{c.row, c.correction, c.correction, c.reseated}[i] {
					other.refused("stale", write)
				} else {
					other.must(write)
				}
			}
			p.refused("stale", adding(solo, Place{}, new(99)))
		})
	}
}

func TestCorrectingWhoSatOutIsAsIfEnteredSo(t *testing.T) {
	const right = `{"kind":"solo","declarers":["Ben"],"out":["Dora"]}`
	atOnce, corrected := openPub(t, `"basic"`, five...), openPub(t, `"basic"`, five...)
	atOnce.add(right)
	corrected.must(correcting(corrected.add(`{"kind":"solo","declarers":["Ben"]}`), corrected.entry(right), Place{}, nil))
	if got, want := corrected.sheet(), atOnce.sheet(); got.Next.Dealer != "Eva" || !reflect.DeepEqual(got.Next, want.Next) || jsonOf(got.Rows) != jsonOf(want.Rows) {
		t.Errorf("got %+v, want %+v", got.Next, want.Next)
	}
}

func TestARowIsInsertedOrMovedToItsEvening(t *testing.T) {
	const won = `{"kind":"rufspiel","declarers":["Anna","Ben"],"won":true}`
	p := openPub(t, `{"all_pass":"stock"}`, four...)
	p.must(adding(Entry{Kind: kindPass}, Place{Before: p.add(won)}, nil))
	p.add(`{"kind":"pass"}`)
	p.now += 2 * Night
	p.must(correcting(p.add(won), p.entry(won), Place{Evening: 1}, nil))
	pass, withStock := []int{-10, -10, -10, -10, 40}, []int{40, 40, -20, -20, -40}
	p.want(pass, withStock, pass, withStock)
	if s := p.sheet(); len(s.Evenings) != 1 || !s.Next.NewEvening {
		t.Errorf("%+v", s)
	}
	p.refused("no_evening", adding(Entry{Kind: kindPass}, Place{Evening: 2}, nil))
	p.refused("no_row", adding(Entry{Kind: kindPass}, Place{Before: 1}, nil))
}
