package ledger

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"schafkopf/game"
)

var regulars = []string{"Anna", "Ben", "Cem", "Dora", "Eva", "Fritz", "Gitti"}

func openedInPub(t testing.TB) *Ledger {
	rules, err := game.Preset("wirtshaus")
	l := new(Ledger).Begin(Night)
	if err != nil || l.Open(Credentials{}, SeatingForm{Players: regulars[:4], Rules: &rules}) != nil {
		t.Fatal("the sheet does not open")
	}
	return l
}

// anyCommand may well be refused.
func anyCommand(r *rand.Rand, l *Ledger) Command {
	c := Command{Request: Request{ID: strconv.FormatUint(r.Uint64(), 36)}}
	row := &Entry{Kind: "solo", Declarers: []string{regulars[r.IntN(5)]}, Won: r.IntN(2) == 0}
	if r.IntN(8) == 0 {
		row = &Entry{Kind: kindBock}
	}
	place := []Place{{}, {}, {}, {Before: r.IntN(l.Seq()) + 1}, {Evening: r.IntN(3) + 1}}[r.IntN(5)]
	switch r.IntN(10) {
	case 0, 1:
		c.Seating = &SeatingForm{Players: regulars[r.IntN(2) : 5+r.IntN(3)], NewEvening: r.IntN(4) == 0}
	case 2:
		c.Row, c.Corrects, c.Place = row, new(r.IntN(l.Seq())+1), place
	case 3:
		c.Corrects = new(r.IntN(l.Seq()) + 1)
	case 4, 5:
		c.Undo = true
	default:
		c.Row, c.Place = row, place
	}
	return c
}

// checkSound fails unless each row sums to zero, and the stored log gives the same sheet.
func checkSound(t *testing.T, l *Ledger) {
	t.Helper()
	sheet, again := l.Sheet(0), &Ledger{}
	for _, row := range sheet.Rows {
		sum := row.Stock
		for _, amount := range row.Amounts {
			sum += amount
		}
		if sum != 0 {
			t.Fatalf("row %d sums to %d", row.Number, sum)
		}
	}
	if _, changes := l.Since(Head{}); again.Replay(changes) != nil || !reflect.DeepEqual(again.Sheet(0).Rows, sheet.Rows) {
		t.Fatal("the log replays to another sheet")
	}
}

// Three keepers write at random on their copies, and deliver at random times.
func FuzzKeepersApart(f *testing.F) {
	for seed := range uint64(200) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		r, original, now := rand.New(rand.NewPCG(seed, 0)), openedInPub(t), Night
		type keeper struct {
			copy   *Ledger
			seen   int
			outbox []Queued
		}
		var keepers [3]keeper
		for range 150 {
			k := &keepers[r.IntN(len(keepers))]
			if now += 1000; r.IntN(15) == 0 {
				now += 3 * Night
			}
			if k.copy != nil && r.IntN(6) > 0 {
				next := k.copy.Fork(now)
				if q, _ := next.Queue(anyCommand(r, next), new(next.Seq()), 4); q != nil {
					k.copy, k.outbox = next, append(k.outbox, *q)
				}
				continue
			}
			alone := original.Seq() == k.seen
			original = original.Fork(now)
			if clash := original.Fork(now).DeliverAll(k.outbox, k.seen, nil); alone && clash != nil {
				t.Fatalf("a keeper clashes with himself: %s", clash.Code)
			}
			for _, q := range k.outbox {
				_ = original.Deliver(q, nil) // he insists, and drops what is refused
			}
			checkSound(t, original)
			if alone && !reflect.DeepEqual(original.Sheet(0).Evenings, k.copy.Sheet(0).Evenings) {
				t.Fatal("the original differs from what the only keeper saw")
			}
			*k = keeper{original.Fork(now), original.Seq(), nil}
		}
	})
}

func FuzzDeliverAll(f *testing.F) {
	f.Add(`[{"id":"a","at":9,"row":{"kind":"solo","declarers":["X"]},"members":{"X":1},"evening":{"seq":1}},{"id":"b","undo":true,"target":{"id":"a"}}]`)
	f.Add(`[{"id":"a","seating":{"new_evening":true}},{"id":"b","corrects":0,"target":{"seq":-1}},{"id":"c","row":{"kind":"bock"},"place":{"before":7}}]`)
	f.Add(`[{"id":"a","at":1,"seating":{"rules":"classic","players":["A","B","C","D","E"]}},{"id":"b","merge":{"from":"A","to":"Ben"}},{"id":"c"}]`)
	f.Fuzz(func(t *testing.T, text string) {
		var commands []Queued
		if l := openedInPub(t); json.Unmarshal([]byte(text), &commands) == nil {
			l.DeliverAll(commands, 0, nil)
			checkSound(t, l)
		}
	})
}
